import { type CallRecord, succeeded } from '../../model/operation-records.ts';
import { isRecord } from '../../settings/parse-value.ts';
import { type Answer, type LoggedCall, type Sent, statusOf } from './call.ts';
import { hasRecords } from './find-records.ts';
import { denialOf, errorsIn, jsonOf, valuesOf } from './replies.ts';

/** A GraphQL server may refuse a caller with null. */
function isNull(answer: Answer): boolean {
  const body = jsonOf(answer);
  return isRecord(body) && isRecord(body.data) && Object.values(body.data).every((value) => value === null);
}

/** What a record keeps of a request. One that was never sent, or was given up, leaves nothing. */
export function logCall(label: string, { call, reply, isGuess }: Sent, more?: Partial<CallRecord>): LoggedCall[] {
  if ('refusal' in reply) return [];
  const answer = 'answer' in reply ? reply.answer : undefined;
  const isGraphql = !!answer && !!call.body?.startsWith('{"query"');
  return [
    {
      call,
      label,
      status: statusOf(reply),
      isDenied:
        (answer && (denialOf(call, answer) || (isGraphql && more?.caller && isNull(answer))) && true) || undefined,
      hasErrors: (isGraphql && errorsIn(answer).length > 0) || undefined,
      doubt: isGuess ? 'value' : undefined,
      hasRecords: more?.caller ? undefined : hasRecords(valuesOf(reply)),
      ms: label || answer?.ms === undefined ? undefined : Math.round(answer.ms),
      ...more,
    },
  ];
}

/** It got a 2xx that holds neither a denial nor errors. */
export function hasSucceeded(sent: Sent): boolean {
  return logCall('', sent).some(succeeded);
}
