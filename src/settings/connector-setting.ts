import { isRecord } from './parse-value.ts';
import type { Kind } from './setting.ts';

export interface ConnectorSettings {
  /** A built-in's name, or a module specifier. */
  use: string;
  on?: (typeof GATES)[number];
  [setting: string]: unknown;
}

const GATES = ['always', 'warn', 'fail'] as const;

export const connector: Kind<ConnectorSettings> = {
  expected: 'objects with "use", and perhaps "on" as "always", "warn" or "fail"',
  jsonSchema: {
    type: 'object',
    properties: { use: { type: 'string', minLength: 1 }, on: { enum: GATES } },
    required: ['use'],
  },
  parse(value) {
    if (!isRecord(value) || typeof value.use !== 'string' || !value.use.trim()) return undefined;
    const on = GATES.find((gate) => gate === String(value.on).trim().toLowerCase());
    return on || value.on === undefined ? { ...value, use: value.use.trim(), on } : undefined;
  },
};
