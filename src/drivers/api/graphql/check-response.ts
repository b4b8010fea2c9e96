import { MAX_FAULTS } from '../../../model/operation-records.ts';
import { isRecord } from '../../../settings/parse-value.ts';
import { fieldsOf } from '../answer-fields.ts';
import { type Attempt, gap, type Sent } from '../call.ts';
import { logCall } from '../log-call.ts';
import { checkReply, denialInErrors, deniedGap, errorsIn, jsonOf, warningFor } from '../replies.ts';

/** `name` is the field's, such as `query orders`. */
export function checkGraphqlResponse(name: string, { call, reply, isGuess }: Sent): Attempt {
  const answer = checkReply(name, call, reply);
  if (!('status' in answer)) return answer;
  if (answer.cut) return gap('opaque', `its body ${answer.cut}`);
  const errors = errorsIn(answer);
  const denial = denialInErrors(errors);
  if (denial) return deniedGap(call, denial);
  if (isGuess && (errors.length || answer.status >= 400)) return gap('guessed', 'it refused a made-up argument');
  const warn = (kind: string, problem: string): Attempt => ({ signals: [warningFor(name, call, kind, problem)] });
  if (answer.status !== 200) return warn('graphql-http-status', `answered ${answer.status}`);
  if (!isRecord(jsonOf(answer))) return warn('graphql-error', 'answered with a body that is not JSON');
  if (!errors.length) return { signals: [] };
  // A resolver's message may quote the data.
  const places = errors.map((error) =>
    [error?.path ?? []]
      .flat()
      .filter((part) => typeof part === 'string')
      .join('.'),
  );
  const where = [...new Set(places.filter(Boolean))].sort().slice(0, MAX_FAULTS);
  if (!where.length) return warn('graphql-error', 'gave errors');
  const faults = where.map((place) => ({ call: '', rule: `error at ${place}` }));
  return { signals: [{ ...warningFor(name, call, 'graphql-error', `gave errors at ${where.join(', ')}`), faults }] };
}

/** Checks a field's plain request, and records it. */
export function checkPlain(name: string, sent: Sent): Attempt {
  return { ...checkGraphqlResponse(name, sent), calls: logCall('', sent), fields: fieldsOf(sent.reply) };
}
