import type { StepDifference } from '../../model/difference.ts';
import { isWrite, type RequestRecord, type StepRecord } from '../../model/records.ts';
import { isFindable } from './check-control.ts';
import { describeEffects, describeRequest, listed } from './describe.ts';
import { type Seen, shapeOf } from './seen.ts';
import type { StepPair } from './step-pair.ts';

export function isAnswered({ status = 0, isRefused }: RequestRecord): boolean {
  return status > 0 && status < 400 && !isRefused;
}

/** The preview's request to the same address. */
export function counterpartOf(request: RequestRecord, { now, normaliser }: StepPair): RequestRecord | undefined {
  return now.requests?.find((each) => describeRequest(each, normaliser) === describeRequest(request, normaliser));
}

export function checkUnanswered(pair: StepPair): StepDifference | undefined {
  const { base, label, normaliser } = pair;
  const request = base.requests?.find((each) => isAnswered(each) && counterpartOf(each, pair)?.status === -1);
  if (!request) return undefined;
  const name = describeRequest(request, normaliser);
  return {
    kind: 'request-unanswered',
    cause: name,
    summary: `${name} was answered, now is not`,
    isOfControl: !!label,
    before: [`${name} answered ${request.status}`],
    after: [`${name} gets no answer`],
    expected: { type: 'request', method: request.method, path: normaliser.path(request.path), isAnswered: true },
  };
}

/** No check finds a refusal that comes with a status of success. */
export function checkRefused(pair: StepPair): StepDifference | undefined {
  const { base, now, label, normaliser, divergence, hasNewField, lacksEarlierStep } = pair;
  const request = base.requests?.find(
    (each) => isWrite(each) && isAnswered(each) && counterpartOf(each, pair)?.isRefused,
  );
  if (!request || hasNewField || lacksEarlierStep) return undefined;
  const name = describeRequest(request, normaliser);
  const message = divergence.extra.find(({ role }) => !role);
  return {
    kind: 'request-failed',
    cause: name,
    summary: `${name} was accepted, now its answer says that it failed`,
    isOfControl: !!label,
    before: describeEffects(base, 'past', normaliser),
    after: describeEffects(now, 'present', normaliser),
    // An exported test can see the message, and would take the status for a success.
    expected:
      message && isFindable(message)
        ? { type: 'text', text: message.text, isShown: false }
        : { type: 'request', method: request.method, path: normaliser.path(request.path), isAnswered: true },
  };
}

/** One address may take several shapes of body, so only those count that the other deploy never sent. */
function changedFields(pair: StepPair): StepDifference[] {
  const { base, now, seen, normaliser } = pair;
  const unshared = (step: StepRecord, other: Seen): RequestRecord[] =>
    step.requests?.filter((request) => !other.requests.has(shapeOf(request, normaliser))) ?? [];
  const requests = unshared(now, seen.base);
  return unshared(base, seen.now).flatMap((request) => {
    const [before, after] = [request.fields, counterpartOf(request, { ...pair, now: { requests } })?.fields];
    if (!before || !after) return [];
    const name = describeRequest(request, pair.normaliser);
    const gone = listed(
      before.filter((field) => !after.includes(field)),
      3,
    );
    const come = listed(
      after.filter((field) => !before.includes(field)),
      3,
    );
    const how = !come ? `no longer has ${gone}` : gone ? `had ${gone}, now has ${come}` : `now also has ${come}`;
    const summary = `${name} ${how}`;
    return {
      kind: 'changed-request',
      cause: summary,
      summary,
      isOfControl: !!pair.label,
      before: [name, ...before],
      after: [name, ...after],
    };
  });
}

/** Whether a read is made depends on caches, so it counts only if the other deploy never made it. */
export function checkRequests(pair: StepPair): StepDifference[] {
  const { base, now, seen, normaliser, label, hasOtherData } = pair;
  const only = (own: RequestRecord[] = [], other: RequestRecord[] = [], ever: Set<string>): string[] => {
    const names = new Set(other.map((request) => describeRequest(request, normaliser)));
    return own.flatMap((request) => {
      const name = describeRequest(request, normaliser);
      return (isWrite(request) && label ? names.has(name) : hasOtherData || ever.has(name)) ? [] : name;
    });
  };
  const before = only(base.requests, now.requests, seen.now.requests).sort();
  const after = only(now.requests, base.requests, seen.base.requests).sort();
  if (!before.length && !after.length) return changedFields(pair);
  const summary = !after.length
    ? `no longer sends ${listed(before)}`
    : before.length
      ? `sent ${listed(before)}, now sends ${listed(after)}`
      : `now also sends ${listed(after)}`;
  const difference = {
    kind: 'changed-request',
    cause: `${before} ${after}`,
    summary,
    isOfControl: !!label,
    before,
    after,
  };
  return [difference, ...changedFields(pair)];
}

/** What a step sends, apart from all that follows from the answers. */
export function checkWrites(pair: StepPair): StepDifference[] {
  const [base, now] = [pair.base, pair.now].map(({ requests }) => ({
    requests: requests?.filter(isWrite).slice(0, 1),
  }));
  return checkRequests({ ...pair, base: base ?? {}, now: now ?? {} });
}
