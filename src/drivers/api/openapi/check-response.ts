// Checks a response against the spec. It sends nothing.
import { toFailure } from '../../../model/errors.ts';
import { type Answer, type Attempt, type Call, gap, joinAttempts, type Sent } from '../call.ts';
import { checkReply, isJson, jsonOf, signalFor, warningFor } from '../replies.ts';
import { type Content, type Endpoint, essenceOf, responseFor } from './endpoints.ts';
import { type Documents, type Node, orUndefined } from './ref-loader.ts';
import type { Schemas } from './schemas.ts';
import { describeViolations, faultsOf, sharedCauseOf } from './violations.ts';

/** How a server says that an id or an argument is wrong. */
const REFUSALS = new Set([400, 404, 409, 410, 412, 415, 422]);

export function isRefusal({ reply }: Sent): boolean {
  return 'answer' in reply && REFUSALS.has(reply.answer.status);
}

/** `name` is the operation's, with what sets this request apart. */
export async function checkResponse(
  endpoint: Endpoint,
  sent: Sent,
  documents: Documents,
  schemas: Schemas,
  name = endpoint.name,
): Promise<Attempt> {
  const answer = checkReply(name, sent.call, sent.reply);
  if (!('status' in answer)) return answer;
  if (sent.isGuess && isRefusal(sent)) return gap('guessed', `answered ${answer.status}`);
  const headers = Object.entries<Node>(responseFor(documents, endpoint, answer.status)?.node.headers ?? {});
  const missing = headers.flatMap(([header, rules]) =>
    orUndefined(() => documents.resolve(rules))?.required === true &&
    answer.headers?.[header.toLowerCase()] === undefined
      ? header
      : [],
  );
  const checked = await checkBody(endpoint, name, sent.call, answer, documents, schemas);
  if (!missing.length) return checked;
  const signal = {
    ...signalFor(
      name,
      sent.call,
      'missing-header',
      'warn',
      `lacks the header ${missing.join(', ')}, which its spec requires`,
    ),
    identity: missing.join(),
    needsRecords: true as const,
    faults: missing.map((header) => ({ call: '', rule: `header ${header.toLowerCase()}` })),
  };
  return joinAttempts(checked, { signals: [signal] });
}

async function checkBody(
  endpoint: Endpoint,
  name: string,
  call: Call,
  answer: Answer,
  documents: Documents,
  schemas: Schemas,
): Promise<Attempt> {
  const { status, type, cut } = answer;
  const warn = (kind: string, problem: string): Attempt => ({ signals: [warningFor(name, call, kind, problem)] });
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
  const body = jsonOf(answer);
  if (body === undefined) return warn('response-shape-mismatch', 'answered with a body that is not JSON');

  try {
    const violations = await schemas.violations(schema, body);
    if (!violations.length) return { signals: [] };
    const problem = `breaks its schema: ${describeViolations(violations)}`;
    const identity = sharedCauseOf(violations);
    const faults = faultsOf(violations);
    return { signals: [{ ...signalFor(name, call, 'response-schema-violation', 'warn', problem), identity, faults }] };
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

function mediaFor({ type }: Answer, content: Content): Content[string] {
  const actual = essenceOf(type);
  const named = (wanted: string): string | undefined => Object.keys(content).find((each) => essenceOf(each) === wanted);
  // Specs write octet-stream for a file of any type.
  const name =
    named(actual) ?? named(actual.replace(/\/.*/, '/*')) ?? named('*/*') ?? named('application/octet-stream');
  return name === undefined ? undefined : (content[name] ?? {});
}
