// Checks a response against the spec. It sends nothing.
import { toFailure } from '../../../model/errors.ts';
import { type Answer, type Attempt, gap, type Sent } from '../call.ts';
import { checkReply, isJson, parseJson, signalFor } from '../replies.ts';
import { type Content, type Endpoint, responseFor } from './endpoints.ts';
import type { Documents } from './ref-loader.ts';
import type { Schemas } from './schemas.ts';
import { describeViolations, sharedCauseOf } from './violations.ts';

/** How a server says that an id or an argument is wrong. */
const REFUSALS = new Set([400, 404, 409, 410, 412, 415, 422]);

export function isRefusal({ reply }: Sent): boolean {
  return 'answer' in reply && REFUSALS.has(reply.answer.status);
}

export async function checkContract(
  endpoint: Endpoint,
  sent: Sent,
  documents: Documents,
  schemas: Schemas,
): Promise<Attempt> {
  const answer = checkReply(endpoint.name, sent.call, sent.reply);
  if (!('status' in answer)) return answer;
  const { status, type, text, cut } = answer;
  if (sent.isGuess && isRefusal(sent)) return gap('guessed', `answered ${status}`);
  const warn = (kind: string, problem: string): Attempt => ({
    signals: [signalFor(endpoint.name, sent.call, kind, 'warn', problem)],
  });

  const documented = responseFor(documents, endpoint, status);
  if (!documented)
    return endpoint.node.responses
      ? warn('undocumented-status', `answered ${status}, which its spec does not list`)
      : { signals: [] };
  const offered = Object.keys(documented.content);
  if (status >= 300 || status === 204 || endpoint.method === 'HEAD' || !offered.length) return { signals: [] };
  const media = mediaFor(answer, documented.content);
  if (!media)
    return warn(
      'content-type-mismatch',
      `answered ${essenceOf(type) || 'with no content type'}, not ${offered.join(' or ')}`,
    );
  const { schema } = media;
  if (!isJson(type) || !schema) return { signals: [] };
  if (cut) return gap('opaque', `its body ${cut}`);
  const body = parseJson(text);
  if (body === undefined) return warn('response-shape-mismatch', 'answered with a body that is not JSON');

  try {
    const violations = await schemas.violations(schema, body);
    if (!violations.length) return { signals: [] };
    const problem = `breaks its schema: ${describeViolations(violations)}`;
    const identity = sharedCauseOf(violations);
    return {
      signals: [{ ...signalFor(endpoint.name, sent.call, 'response-schema-violation', 'warn', problem), identity }],
    };
  } catch (error) {
    if (error instanceof RangeError) return gap('opaque', 'its body is nested too deeply');
    const refusal = { reason: 'unreadable' as const, detail: toFailure(error).message };
    const missing = schemas.missingFields(schema, body);
    return {
      ...(missing.length ? warn('response-shape-mismatch', `lacks ${missing.join(', ')}`) : { signals: [] }),
      refusal,
    };
  }
}

function essenceOf(type: string): string {
  return type.replace(/;.*/, '').trim().toLowerCase();
}

function mediaFor({ type }: Answer, content: Content): Content[string] {
  const actual = essenceOf(type);
  const named = (wanted: string): string | undefined => Object.keys(content).find((each) => essenceOf(each) === wanted);
  // Specs write octet-stream for a file of any type.
  const name =
    named(actual) ?? named(actual.replace(/\/.*/, '/*')) ?? named('*/*') ?? named('application/octet-stream');
  return name === undefined ? undefined : (content[name] ?? {});
}
