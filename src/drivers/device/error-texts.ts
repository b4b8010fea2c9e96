// What goes wrong in the same way on every platform.
import type { Signal } from '../../model/finding.ts';
import { type Layer, nodesOf } from './device.ts';

/** Not "invalid" or "required": a form is right to say those of made-up values. */
const ERROR_TEXT =
  /something went wrong|\b(?:unexpected|unknown|internal|fatal|server) error\b|\ban error (?:has )?occurred|^error\s*[:!]|\b(?:unhandled|uncaught) exception|\bfailed to (?:load|fetch|connect)\b|traceback \(most recent|\[object Object\]/i;
const EXCEPTION = /\b[A-Z]\w+(?:Exception\b|Error:)/;
const LONGEST_MESSAGE = 300;

/** Only their starts, as a document on view may speak of errors anywhere. */
function textsOf(layers: readonly Layer[]): string[] {
  const nodes = layers.flatMap(({ kind, root }) => (kind === 'foreign' ? [] : nodesOf(root)));
  return nodes.flatMap(({ role, name }) => (role === 'text' && name ? name.trim().slice(0, LONGEST_MESSAGE) : []));
}

/** The error messages that are in view now, and were not before. */
export function errorTexts(before: readonly Layer[], after: readonly Layer[]): Signal[] {
  const old = new Set(textsOf(before));
  return [...new Set(textsOf(after))]
    .filter((text) => !old.has(text) && (ERROR_TEXT.test(text) || EXCEPTION.test(text)))
    .map((text) => ({ kind: 'error-text', severity: 'warn', message: text }));
}

export const FROZEN: Signal = { kind: 'frozen', severity: 'warn', message: 'The app stopped answering' };

/** What came last before a signal: in words, and by a name that the next build has too. */
export interface Cause {
  words: string;
  identity: string;
}

/** Two crashes with no stack to tell them apart differ in what led to them. */
export function withCause(signal: Signal, { words, identity }: Cause): Signal {
  if (signal.identity) return signal;
  return { ...signal, message: `${signal.message} ${words}`, identity: `${signal.message} ${identity}` };
}
