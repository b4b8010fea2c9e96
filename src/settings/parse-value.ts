import { inspect } from 'node:util';
import { refuse } from '../model/errors.ts';
import type { Kind } from './setting.ts';

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A bad value for a message: short, on one line, and without a login that was put in the wrong place. */
export function quote(value: unknown): string {
  if (isRecord(value)) return 'an object';
  if (typeof value !== 'string') return Array.isArray(value) ? 'a list' : inspect(value);
  if (/^\s*\{/.test(value)) return 'JSON text';
  const shown = value.replace(/^(\w+:\/\/)?.*@/s, '$1…@');
  return JSON.stringify(shown.length > 100 ? `${shown.slice(0, 100)}…` : shown);
}

/** `where` names the flag, variable or key that gave the value. */
export function parseValue<T>(kind: Kind<T>, value: unknown, where: string): T {
  const parsed = kind.parse(value);
  if (parsed !== undefined) return parsed;
  const bad = kind.repeatable && Array.isArray(value) ? value.find((item) => !kind.parse([item])) : value;
  const explanation = kind.explain?.(value);
  const problem = explanation ? `In ${where}, ${explanation}` : `${where} cannot be ${quote(bad)}`;
  refuse(`${problem}. Expected ${kind.expected}.`);
}

function editDistance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (const letter of from) {
    const above = row;
    row = [(above[0] ?? 0) + 1];
    for (let index = 0; index < to.length; index++) {
      const replace = (above[index] ?? 0) + (letter === to[index] ? 0 : 1);
      row.push(Math.min(replace, (above[index + 1] ?? 0) + 1, (row[index] ?? 0) + 1));
    }
  }
  return row.at(-1) ?? 0;
}

/** A sentence that offers the nearest of the names, or else all of them. */
export function didYouMean(word: string, names: readonly string[]): string {
  const plain = (text: string) => text.slice(0, 50).toLowerCase().replace(/[-_ ]/g, '');
  const [nearest] = names
    .map((name) => ({ name, distance: editDistance(plain(word), plain(name)) }))
    .sort((a, b) => a.distance - b.distance);
  if (nearest && nearest.distance <= 2) return `Did you mean ${quote(nearest.name)}?`;
  return `Choose from: ${names.slice(0, 50).map(quote).join(', ')}${names.length > 50 ? ' and more' : ''}.`;
}
