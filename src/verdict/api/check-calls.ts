// Compares the statuses, lists and times of an operation's requests.
import { type CallRecord, describeStatus, succeeded } from '../../model/operation-records.ts';
import { isClearlySlower } from '../behaviour/check-page.ts';
import { type AnswerDifference, type AnswerPair, callOf } from './answer-pair.ts';
import { OTHER_STATUS } from './compare-openapi.ts';

/** They say that a record is missing or in the way, which other data explains. */
const OF_DATA = new Set([404, 409, 410]);

function otherStatus(
  kind: AnswerDifference['kind'],
  cause: string,
  old: CallRecord,
  now: CallRecord,
): AnswerDifference {
  const [before, after] = [describeStatus(old), describeStatus(now)];
  const subject = now.label ? `a request ${now.label}` : 'it';
  return { kind, cause, call: now.label, what: `${subject} got ${before} and now gets ${after}`, before, after };
}

/** A caller who was refused is let in. The same caller on many operations is one cause, as with a lost middleware. */
function checkAdmitted(
  { now: { key, signals }, data, mayBeOtherAccount }: AnswerPair,
  old: CallRecord,
  now: CallRecord,
): AnswerDifference | undefined {
  const { caller, label, isMixed } = now;
  const kind = caller === 'stranger' ? 'broken-object-authorization' : 'broken-auth';
  // A 404 hides a private record, and the other deploy's record may be a public one.
  const hides = !!caller && old.status === 404 && (caller === 'stranger' || data === 'same' || !key.includes('{'));
  if (!(old.isDenied || hides) || (isMixed && data !== 'same')) return undefined;
  if (signals.some((signal) => signal.kind === kind && signal.isFail) && caller !== 'role') return undefined;
  const difference = otherStatus(
    !caller && mayBeOtherAccount ? 'changed-response' : kind,
    caller === 'stranger' ? `${caller} ${key}` : label,
    old,
    now,
  );
  return caller === 'stranger'
    ? { ...difference, what: `it now gives ${label.replace(/^for /, '')}, who got ${difference.before}` }
    : difference;
}

function checkRefused(pair: AnswerPair, old: CallRecord, now: CallRecord): AnswerDifference | undefined {
  const { data, told, known } = pair;
  const { label, status, doubt, caller, isDenied } = now;
  const cause = `${pair.now.key} ${label.replace(/=.*/s, '')}`;
  if (status === 429) return undefined;
  if (caller) {
    const isTold = told.some(({ kind }) => kind === 'newly-required');
    return isDenied && !isTold && (caller !== 'stranger' || data === 'same')
      ? otherStatus('changed-response', label, old, now)
      : undefined;
  }
  if (!status || status >= 500) {
    // A finding of its own, unless a known one has the same signature.
    const isTold = pair.now.signals.some(({ isFail, signature }) => isFail && !known.has(signature));
    return isTold || doubt ? undefined : otherStatus('http-5xx', cause, old, now);
  }
  if (told.some(({ kind }) => kind === 'newly-required' || kind === 'request-refused')) return undefined;
  if (isDenied) return otherStatus('request-refused', `denied ${label}`, old, now);
  if (status >= 300 && status < 400) return label ? undefined : otherStatus('changed-response', `${status}`, old, now);
  // The baseline had a real id where this run had none.
  if (doubt === 'value' && old.doubt !== 'value') return undefined;
  const mayBeData = OF_DATA.has(status)
    ? !!(doubt ?? label)
    : doubt === 'record' || (doubt && (label || now.hasErrors));
  if (!mayBeData || data === 'same' || (status === 405 && data !== 'other'))
    return otherStatus('request-refused', cause, old, now);
  return label || pair.hasWritten ? undefined : otherStatus('changed-data', cause, old, now);
}

function checkAccepted(pair: AnswerPair, old: CallRecord, now: CallRecord): AnswerDifference[] {
  const { label } = now;
  const { key } = pair.now;
  const differences: AnswerDifference[] = [];
  if (old.hasRecords && now.hasRecords === false && !pair.hasWritten) {
    const isAlone = !label.includes(', ') && callOf(pair.now, '')?.hasRecords;
    const emptied = {
      cause: `${key} ${label.replace(/=.*/s, '')}`,
      call: label,
      what: `its list ${label && `${label} `}had records and is now empty`,
    };
    if (!label) differences.push({ ...emptied, kind: pair.data === 'other' ? 'changed-data' : 'empty-list' });
    // A record's own value must find that record, whatever the data.
    else if (isAlone && (pair.data === 'same' || label.endsWith("record's value>")))
      differences.push({ ...emptied, kind: 'empty-list' });
  }
  if (label) return differences;
  if (old.status !== now.status && !pair.told.some(({ fields }) => fields?.includes(OTHER_STATUS)))
    differences.push(otherStatus('changed-response', `${old.status} ${now.status}`, old, now));
  if (isClearlySlower(old.ms ?? Infinity, now.ms ?? 0)) {
    const [before, after] = [`${old.ms} ms`, `${now.ms} ms`];
    differences.push({
      kind: 'slower-operation',
      cause: key,
      call: '',
      what: `the server answered in ${before}, now in ${after}`,
      before,
      after,
    });
  }
  return differences;
}

export function checkCalls(pair: AnswerPair): AnswerDifference[] {
  const isPlainLost = !pair.now.calls.slice(0, 1).some(succeeded);
  return pair.now.calls.flatMap((now) => {
    const old = callOf(pair.base, now.label);
    if (!old || now.isInvalid || (isPlainLost && now.caller && !succeeded(now))) return [];
    if (succeeded(old))
      return succeeded(now) ? (now.caller ? [] : checkAccepted(pair, old, now)) : (checkRefused(pair, old, now) ?? []);
    return (succeeded(now) && (now.caller || !now.label) && checkAdmitted(pair, old, now)) || [];
  });
}
