// The response checks and parsing that OpenAPI, GraphQL and HAR share.
import type { Severity } from '../../model/finding.ts';
import { isRecord } from '../../settings/parse-value.ts';
import { type Answer, type Attempt, type Call, gap, isSuccess, type OperationSignal, type Reply } from './call.ts';
import { curlFor } from './curl.ts';

/** 2^53 has sixteen digits and starts with a 9. */
const UNSAFE_INTEGER = /(?:^|[\s:,[])-?(?:\d{17}|9\d{15})/;

/** `name` is the operation's, so that no id from the concrete URL gets into the message. */
export function signalFor(
  name: string,
  call: Call,
  kind: string,
  severity: Severity,
  problem: string,
): OperationSignal {
  return { kind, severity, message: `${name} ${problem}`, command: curlFor(call) };
}

/** A warning about the plain request, which is a regression if the baseline's had none such. */
export function warningFor(name: string, call: Call, kind: string, problem: string): OperationSignal {
  return { ...signalFor(name, call, kind, 'warn', problem), faults: [{ call: '', rule: problem }] };
}

/**
 * Returns a result for a failed request, a 5xx or a denied login. Otherwise returns the response, for the contract
 * checks.
 */
export function checkReply(name: string, call: Call, reply: Reply): Attempt | Answer {
  if ('refusal' in reply) return { signals: [], refusal: reply.refusal };
  if ('error' in reply) return { signals: [signalFor(name, call, 'request-failed', 'fail', `failed: ${reply.error}`)] };
  const { status } = reply.answer;
  if (status >= 500) return { signals: [signalFor(name, call, 'http-5xx', 'fail', `answered ${status}`)] };
  const denial = denialIn(reply.answer);
  return denial ? deniedGap(call, denial, `answered ${status}`) : reply.answer;
}

export function deniedGap({ secrets }: Call, denial: Denial, detail?: string): Attempt {
  return gap(denial === 'forbidden' && secrets.length ? 'forbidden' : 'login-required', detail);
}

/** `refused`: the server does not know the caller. `forbidden`: it may, but does not allow this. */
export type Denial = 'refused' | 'forbidden';

export function denialIn({ status, location = '' }: Answer): Denial | undefined {
  const isSentToLogin = status >= 300 && status < 400 && /log[-_]?in|sign[-_]?in|\bsso\b/i.test(location);
  return status === 401 || isSentToLogin ? 'refused' : status === 403 ? 'forbidden' : undefined;
}

const UNKNOWN_CALLER =
  /unauthenticated|not authenticated|authentication (?:is )?(?:required|failed)|(?:must be|not) (?:logged|signed) in|(?:invalid|expired|bad)[ _-](?:\w+ )?(?:token|jwt|credentials|api.key)|(?:token|jwt|session|signature)[ _](?:is |has )?(?:expired|invalid|malformed)/i;
const NOT_ALLOWED = /unauthori[sz]ed|not authori[sz]ed|forbidden|access[ _-]denied/i;

export type GraphqlError = { message?: unknown; path?: unknown; extensions?: { code?: unknown } } | null;

/** GraphQL servers deny with status 200 and `errors`. */
export function denialInErrors(errors: readonly GraphqlError[]): Denial | undefined {
  const texts = errors.map((error) => `${error?.extensions?.code} ${error?.message}`);
  if (!texts.length || !texts.every((text) => UNKNOWN_CALLER.test(text) || NOT_ALLOWED.test(text))) return undefined;
  return texts.some((text) => UNKNOWN_CALLER.test(text)) ? 'refused' : 'forbidden';
}

/** The `errors` of a GraphQL answer. */
export function errorsIn(answer: Answer): GraphqlError[] {
  const body = answer.text.includes('"errors"') ? jsonOf(answer) : undefined;
  return isRecord(body) && Array.isArray(body.errors) ? body.errors : [];
}

/** In whichever way the server denies: by its status, by GraphQL's `errors`, or with a login page. */
export function denialOf(call: Call, answer: Answer): Denial | undefined {
  return (
    denialIn(answer) ?? denialInErrors(errorsIn(answer)) ?? (isUnexpectedHtml(call, answer) ? 'forbidden' : undefined)
  );
}

/** An HTML page where JSON was asked for. */
export function isUnexpectedHtml({ headers }: Call, { status, type }: Answer): boolean {
  return status === 200 && type.includes('html') && !!headers.accept?.includes('json');
}

export function isJson(type: string): boolean {
  return /[/+]json\s*(?:;|$)/i.test(type);
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const bodies = new WeakMap<Answer, unknown>();

/** An answer's body, parsed once for all who read it. */
export function jsonOf(answer: Answer): unknown {
  if (!bodies.has(answer)) bodies.set(answer, parseJson(answer.text));
  return bodies.get(answer);
}

const exactBodies = new WeakMap<Answer, unknown>();

/** The body of a success, to take values from. */
export function valuesOf(reply: Reply): unknown {
  if (!isSuccess(reply)) return undefined;
  const { answer } = reply;
  if (!exactBodies.has(answer))
    exactBodies.set(answer, UNSAFE_INTEGER.test(answer.text) ? parseExactly(answer.text) : jsonOf(answer));
  return exactBodies.get(answer);
}

/** Keeps long integers as text. `JSON.parse` would round an id above 2^53 to another record's. */
export function parseExactly(text: string): unknown {
  if (!UNSAFE_INTEGER.test(text)) return parseJson(text);
  return parseJson(
    text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g, (token) =>
      /^-?\d{16,}$/.test(token) ? `"${token}"` : token,
    ),
  );
}

/** The server gave no answer or failed, which is no mistake of the user's. */
export function isDown(reply: Reply): boolean {
  return 'error' in reply || ('answer' in reply && reply.answer.status >= 500);
}
