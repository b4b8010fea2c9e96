// The response checks and parsing that OpenAPI, GraphQL and HAR share.
import type { Severity, Signal } from '../../model/finding.ts';
import { type Answer, type Attempt, type Call, gap, type Reply } from './call.ts';
import { curlFor } from './curl.ts';

/** 2^53 has sixteen digits and starts with a 9. */
const UNSAFE_INTEGER = /(?:^|[\s:,[])-?(?:\d{17}|9\d{15})/;

/** `name` is the operation's, so that no id from the concrete URL gets into the message. */
export function signalFor(name: string, call: Call, kind: string, severity: Severity, problem: string): Signal {
  return { kind, severity, message: `${name} ${problem}`, command: curlFor(call) };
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
  return denialIn(reply.answer) ? gap('login-required', `answered ${status}`) : reply.answer;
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

/** GraphQL servers deny with status 200 and `errors`. */
export function denialInErrors(
  errors: readonly ({ message?: unknown; extensions?: { code?: unknown } } | null)[],
): Denial | undefined {
  const texts = errors.map((error) => `${error?.extensions?.code} ${error?.message}`);
  if (!texts.length || !texts.every((text) => UNKNOWN_CALLER.test(text) || NOT_ALLOWED.test(text))) return undefined;
  return texts.some((text) => UNKNOWN_CALLER.test(text)) ? 'refused' : 'forbidden';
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
