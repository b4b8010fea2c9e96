import { isRecord } from '../../../settings/parse-value.ts';
import { type Attempt, gap, type Sent } from '../call.ts';
import { checkReply, denialInErrors, parseJson, signalFor } from '../replies.ts';

/** `name` is the field's, such as `query orders`. */
export function checkGraphqlResponse(name: string, { call, reply, isGuess }: Sent): Attempt {
  const answer = checkReply(name, call, reply);
  if (!('status' in answer)) return answer;
  if (answer.cut) return gap('opaque', `its body ${answer.cut}`);
  const body = parseJson(answer.text);
  const errors = isRecord(body) && Array.isArray(body.errors) ? body.errors : [];
  if (denialInErrors(errors)) return gap('login-required');
  if (isGuess && (errors.length || answer.status >= 400)) return gap('guessed', 'it refused a made-up argument');
  const warn = (kind: string, problem: string): Attempt => ({
    signals: [signalFor(name, call, kind, 'warn', problem)],
  });
  if (answer.status !== 200) return warn('graphql-http-status', `answered ${answer.status}`);
  if (!isRecord(body)) return warn('graphql-error', 'answered with a body that is not JSON');
  if (!errors.length) return { signals: [] };
  // A resolver's message may quote the data.
  const places = errors.map((error) =>
    [error?.path ?? []]
      .flat()
      .filter((part) => typeof part === 'string')
      .join('.'),
  );
  const where = [...new Set(places.filter(Boolean))].sort().slice(0, 5).join(', ');
  return warn('graphql-error', where ? `gave errors at ${where}` : 'gave errors');
}
