// The checks that all platforms share: error messages on the screen, and freezes.
import type { Signal } from '../../model/finding.ts';
import { type Layer, nodesOf } from './device.ts';

/** "Invalid" and "required" are left out, as they are a form's correct response to made-up values. */
const ERROR_TEXT =
  /something went wrong|\b(?:unexpected|unknown|internal|fatal|server) error\b|\ban error (?:has )?occurred|^error\s*[:!]|\b(?:unhandled|uncaught) exception|\bfailed to (?:load|fetch|connect)\b|traceback \(most recent|\[object Object\]/i;
const EXCEPTION = /\b[A-Z]\w+(?:Exception\b|Error:)/;
const LONGEST_MESSAGE = 300;

/** Only the start of each text, as an open document may mention errors anywhere. */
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

/** The action before a signal: its description, and an identity that is stable across builds. */
export interface Cause {
  words: string;
  identity: string;
}

/** Adds the preceding action to a signal with no identity, so that crashes without stacks get different signatures. */
export function withCause(signal: Signal, { words, identity }: Cause): Signal {
  if (signal.identity) return signal;
  return { ...signal, message: `${signal.message} ${words}`, identity: `${signal.message} ${identity}` };
}
