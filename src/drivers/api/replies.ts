// What every kind of API makes of a reply in the same way.
import type { Severity, Signal } from '../../model/finding.ts';
import type { Answer, Call, Reply } from './client.ts';
import { curlFor } from './curl.ts';
import { type Attempt, gap } from './operation.ts';

/** 2^53 has sixteen digits and starts with a 9. */
const UNSAFE_INTEGER = /(?:^|[\s:,[])-?(?:\d{17}|9\d{15})/;

/** `name` is the operation's, so that no id from the concrete address gets into the message. */
export function signalFor(name: string, call: Call, kind: string, severity: Severity, problem: string): Signal {
  return { kind, severity, message: `${name} ${problem}`, command: curlFor(call) };
}

/** Gives the answer, unless the reply settles the matter without a contract: no answer, a 5xx, a wall. */
export function screen(name: string, call: Call, reply: Reply): Attempt | Answer {
  if ('refusal' in reply) return { signals: [], refusal: reply.refusal };
  if ('error' in reply) return { signals: [signalFor(name, call, 'request-failed', 'fail', `failed: ${reply.error}`)] };
  const { status, location = '' } = reply.answer;
  if (status >= 500) return { signals: [signalFor(name, call, 'http-5xx', 'fail', `answered ${status}`)] };
  const isSentToLogin = status >= 300 && status < 400 && /log[-_]?in|sign[-_]?in|\bsso\b/i.test(location);
  return status === 401 || status === 403 || isSentToLogin ? gap('login-required', `answered ${status}`) : reply.answer;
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
