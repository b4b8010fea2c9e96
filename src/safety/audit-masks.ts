// An audit log is kept for long and records whatever agents send, so it is masked more than a report.
import { REDACTED } from './secret-patterns.ts';

export const MASKED = '[REDACTED]';

const SENSITIVE_FIELD =
  /passw(?:or)?d|secret|(?:^| )(?:token|api ?key|credit card|card number|cvv|ssn|social security|authorization|bearer|(?:set|session) cookie|jwt|(?:private|signing) key|t?otp|mfa code)\d*(?: |$)/;
const PARTLY_SHOWN_FIELD = /(?:account|routing) ?number$/;
const DEBUGGER_FIELD = /(?:cdp|debugger|web ?socket) ?url$|ws ?endpoint$/;
const SECRET_FLAG = /^(--(?:password|token|secret|key|credential|auth|api-key|private-key))(=.*)?$/is;
/** These name the audit's files and tie its streams together. */
const ID_FIELD = /^(?:runId|auditSessionId)$/;
const DEBUGGER_PATH = /(wss?:\/\/[^\s/]+)\/devtools\/[^\s"']*/g;
const SHORTEST_SHAPE = 'ws://a/devtools/a'.length;
const HEX = /[\da-f]{40,}/gi;
const BLOB = /[\w+/-]{40,}={0,2}/g;

/** Random text changes between capitals, small letters and digits far more often than words and paths do. */
function looksRandom(text: string): boolean {
  const runs = text.match(/[a-z]+|[A-Z]+|\d+/g)?.length ?? 0;
  return /[a-z]/.test(text) && /[A-Z]/.test(text) && runs > text.length * 0.42;
}

export function maskText(text: string): string {
  if (text.length < SHORTEST_SHAPE) return text.replaceAll(REDACTED, MASKED);
  if (/^[A-Za-z\d+][A-Za-z\d+/]{39,}={0,2}$/.test(text)) return MASKED;
  return text
    .replace(DEBUGGER_PATH, `$1/${MASKED}`)
    .replace(HEX, MASKED)
    .replace(BLOB, (blob) => (looksRandom(blob) ? MASKED : blob))
    .replaceAll(REDACTED, MASKED);
}

/** What stands for a field's value because of its name, or undefined if its name says nothing. */
export function maskField(name: string, value: unknown): unknown {
  if (ID_FIELD.test(name)) return value;
  if (value === null || value === '' || typeof value === 'boolean' || value === undefined) return undefined;
  const words = /^[a-z]*$/.test(name)
    ? name
    : name
        .replace(/([a-z\d])([A-Z])/g, '$1 $2')
        .replace(/[\W_]+/g, ' ')
        .toLowerCase();
  if (SENSITIVE_FIELD.test(words)) return MASKED;
  if (PARTLY_SHOWN_FIELD.test(words)) {
    const text = String(value);
    return typeof value === 'object' || text.length <= 4 ? MASKED : text.slice(-4).padStart(text.length, '*');
  }
  if (!DEBUGGER_FIELD.test(words)) return undefined;
  const url = URL.parse(String(value));
  return url ? `${url.protocol}//${url.host}/${MASKED}` : MASKED;
}

/** Hides the values of secret flags in a command line. Other lists pass unchanged. */
export function maskFlags(list: readonly unknown[]): unknown[] {
  const flagOf = (item: unknown): RegExpExecArray | null => (typeof item === 'string' ? SECRET_FLAG.exec(item) : null);
  return list.map((item, index) => {
    const [before, own] = [flagOf(list[index - 1]), flagOf(item)];
    if (before && !before[2]) return MASKED;
    return own?.[2] ? `${own[1]}=${MASKED}` : item;
  });
}
