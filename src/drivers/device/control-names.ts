// What the name of a control says about where it leads.
import type { ControlPurpose } from '../../model/control.ts';
import * as words from '../../model/control-words.ts';
import { entriesOf, readingsOf } from '../../safety/vocabulary.ts';

const CANCELLING = entriesOf(words.CANCELLING);
const CLOSING = entriesOf(words.CLOSING);
const RETURNING = entriesOf(words.RETURNING);
const ADVANCING = entriesOf(`${words.ADVANCING}, ${words.ADVANCING_ALONE}`);

/** Matches a whole name only, so "Cancel order" and "Close account" do not count. A mnemonic, as in 取消(C), is ignored. */
function isAmong(list: Map<string, string>, name = ''): boolean {
  return list.has(readingsOf(name.replace(/\([&_]?\w\)/, ''))[0]?.join(' ') ?? '');
}

export const cancels = (name?: string): boolean => isAmong(CANCELLING, name);
export const closes = (name?: string): boolean => isAmong(CLOSING, name);
export const returns = (name?: string): boolean => isAmong(RETURNING, name);

export function purposeOfName(name: string): ControlPurpose | undefined {
  if (cancels(name) || closes(name) || returns(name)) return 'closes';
  return isAmong(ADVANCING, name) ? 'advances' : undefined;
}
