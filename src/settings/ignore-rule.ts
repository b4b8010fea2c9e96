import { isRecord, quote } from './parse-value.ts';
import type { Kind } from './setting.ts';

/** A finding is ignored when it meets every condition that the rule has. */
export interface IgnoreRule {
  signature?: string;
  kind?: string;
  /** Text that the message contains. */
  message?: string;
  /** A glob that covers every place where it occurred. */
  path?: string;
  reason: string;
  /** The last day on which the rule holds, in UTC. */
  expires?: string;
}

const CONDITIONS = ['signature', 'kind', 'message', 'path'];
const TEXT = { type: 'string', minLength: 1 };

function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text);
}

export const ignoreRule: Kind<IgnoreRule> = {
  expected:
    'rules with a "reason", one or more of "signature", "kind", "message" and "path" (such as /admin/*), and perhaps "expires" as YYYY-MM-DD',
  jsonSchema: {
    type: 'object',
    properties: {
      ...Object.fromEntries([...CONDITIONS, 'reason'].map((name) => [name, TEXT])),
      expires: { type: 'string', pattern: '^\\d{4}-\\d\\d-\\d\\d$' },
    },
    required: ['reason'],
    anyOf: CONDITIONS.map((name) => ({ required: [name] })),
    additionalProperties: false,
  },
  parse: (value) => (problemIn(value) ? undefined : (value as IgnoreRule)),
  explain: problemIn,
};

function problemIn(rule: unknown): string | undefined {
  if (!isRecord(rule)) return `${quote(rule)} is no rule`;
  for (const [name, text] of Object.entries(rule)) {
    if (![...CONDITIONS, 'reason', 'expires'].includes(name)) return `a rule has the unknown key ${quote(name)}`;
    const isValid =
      typeof text === 'string' &&
      (name === 'expires' ? isDay(text) : name === 'path' ? /^[/*]/.test(text) : text.trim());
    if (!isValid) return `a rule's "${name}" is ${quote(text)}`;
  }
  if (!rule.reason) return 'a rule has no reason';
  return CONDITIONS.some((name) => name in rule)
    ? undefined
    : `the rule ${quote(rule.reason)} says nothing of what to ignore`;
}
