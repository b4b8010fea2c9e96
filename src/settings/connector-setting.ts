import { isRecord } from './parse-value.ts';
import type { Kind } from './setting.ts';

export interface ConnectorSettings {
  /** A built-in's name, or a module specifier. */
  use: string;
  on?: (typeof DELIVERY_LEVELS)[number];
  [setting: string]: unknown;
}

const DELIVERY_LEVELS = ['always', 'warn', 'fail'] as const;

export const connector: Kind<ConnectorSettings> = {
  expected: 'objects with "use", and perhaps "on" as "always", "warn" or "fail"',
  jsonSchema: {
    type: 'object',
    properties: { use: { type: 'string', minLength: 1 }, on: { enum: DELIVERY_LEVELS } },
    required: ['use'],
  },
  parse(value) {
    if (!isRecord(value) || typeof value.use !== 'string' || !value.use.trim()) return undefined;
    const on = DELIVERY_LEVELS.find((level) => level === String(value.on).trim().toLowerCase());
    return on || value.on === undefined ? { ...value, use: value.use.trim(), on } : undefined;
  },
};
