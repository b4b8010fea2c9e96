// A warning is a regression where the baseline made the same request and kept the rule.
import { describeStatus, type Fault, MAX_FAULTS, succeeded } from '../../model/operation-records.ts';
import { type AnswerDifference, type AnswerPair, type Answers, callOf } from './answer-pair.ts';
import { likenessOf } from './same-data.ts';

/** They need no baseline to be certain, so they gate on a new operation too. */
const OF_THE_SPEC = /^(?:response-|content-type-mismatch$|missing-header$)/;

function raised({ signature }: Answers['signals'][number], call: string, before?: string): AnswerDifference {
  return { kind: 'changed-response', cause: signature, raises: signature, call, what: '', before };
}

export function checkFaults({ base, now, known, data }: AnswerPair): AnswerDifference[] {
  const broken = new Set(base.faults?.flat().map(({ rule }) => rule));
  // The baseline's list was cut, so the rule may have been broken there too.
  const wasCut = base.signals.some(
    ({ kind }, index) => /^(?:response-schema|graphql)/.test(kind) && base.faults?.[index]?.length === MAX_FAULTS,
  );
  // The baseline's records may only have had a value where these have none.
  const hasOtherData = data === 'other' && likenessOf(base.fields, now.fields).data !== 'same';
  const wasKept = ({ call, rule, path, isBlank }: Fault): boolean => {
    const old = callOf(base, call);
    if (!old || broken.has(rule) || (isBlank && hasOtherData)) return false;
    if (old.isInvalid) return old.status >= 400 && old.status < 500;
    return (
      (succeeded(old) || (!!old.hasErrors && !wasCut && rule.startsWith('error at'))) &&
      (path === undefined || (!wasCut && !!base.fields?.some((field) => field.path === path)))
    );
  };
  return now.signals.flatMap((signal, index) => {
    const fault = signal.isFail || known.has(signal.signature) ? undefined : now.faults?.[index]?.find(wasKept);
    const [old, call] = [base, now].map((answers) => fault && callOf(answers, fault.call));
    // Another 2xx status is a change, and another record may lack what the baseline's had.
    const isExcused = call && (succeeded(call) || (call.doubt === 'record' && data === 'other'));
    if (!fault || !old || (signal.kind === 'undocumented-status' && isExcused)) return [];
    return raised(signal, fault.call, `${describeStatus(old)}, ${old.isInvalid ? 'a refusal' : 'without this fault'}`);
  });
}

export function checkNewOperation(now: Answers, known: ReadonlySet<string>): AnswerDifference[] {
  return now.signals
    .filter(({ kind, signature, isFail }) => !isFail && OF_THE_SPEC.test(kind) && !known.has(signature))
    .map((signal) => raised(signal, '', 'no such operation'));
}
