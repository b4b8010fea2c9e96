// Matches findings whose signatures differ. In one message an id may look like a word; comparing two messages reveals it.
import type { Finding, MessagePattern } from './finding.ts';
import { foldBuildIds, foldBundleHashes, foldRandomIds, wordLikeness } from './random-ids.ts';
import { normalise } from './signature.ts';
import { throwerOf } from './stack.ts';

/** What is compared of a finding or a signal. */
export type Description = Pick<Finding, 'kind' | 'message' | 'stack' | 'messagePattern'>;

/** `certain`: one cause, wherever each occurred. `likely`: one cause if they occurred at one place. */
export type Match = 'certain' | 'likely' | undefined;

const LONGEST_TEXT = 2000;
const TOKEN = /([\w$-]+)/;
const ENGINE_ERROR = /\b(?:Type|Reference)Error: /;
/** A number or an error's code. The signature has already told those that name an error from those that count. */
const NUMBER_OR_CODE = /^(?:[A-Z]{1,4}-?)?\d+$/;

export function describe({ kind, message, stack, messagePattern }: Description): Description {
  return { kind, message, stack, messagePattern };
}

/** A text without the hosts, queries and folders in which two deploys differ. */
export function relativeText(text: string, folders: readonly string[]): string {
  let relative = text.slice(0, LONGEST_TEXT).replace(/\bhttps?:\/\/[^/\s]+|(?<=\/[^\s?]{0,200})\?\S+/g, '');
  for (const folder of folders)
    relative = `${relative} `.replaceAll(folder, '/').replaceAll(`${folder.slice(0, -1)} `, '/ ');
  return foldBuildIds(relative.trim());
}

/** `before` is the text that leads up to the tokens. */
function matchTokens(first: string, second: string, before: string, whole: string): Match {
  if (ENGINE_ERROR.test(whole) && !before.includes('/')) {
    // The engine's messages name code. A minifier renames variables, and never properties or globals.
    const isVariable = !/(?:\.|(?:reading|setting|property) ')$/.test(before) && !whole.includes('is not defined');
    return isVariable && first.length <= 3 && second.length <= 3 ? 'likely' : undefined;
  }
  const prefix = /^[A-Za-z]+[-_]/.exec(first)?.[0] ?? '';
  const tokens = [first, second].map((token) => (second.startsWith(prefix) ? token.slice(prefix.length) : token));
  const [a = '', b = ''] = tokens;
  if (Math.min(a.length, b.length) < 4 || Math.abs(a.length - b.length) > 1) return undefined;
  if (tokens.every((token) => NUMBER_OR_CODE.test(token)) || a.replace(/\d/g, '') === b.replace(/\d/g, ''))
    return undefined;
  const likeness = tokens.map(wordLikeness);
  if (Math.max(...likeness) < 0.35 && a.length >= 6) return 'certain';
  return Math.min(...likeness) < 0.8 ? 'likely' : undefined;
}

/** Compares two relative texts, and takes the tokens in which they differ for ids where they can be. */
export function matchTexts(first: string, second: string): Match {
  // Where one bundle has a hash, so has the other, even if that is spelt like a word.
  const hasHash = /[-.]\*\./.test(first + second);
  const [a = [], b = []] = [first, second].map((text) => (hasHash ? foldBundleHashes(text) : text).split(TOKEN));
  let match: Match = 'certain';
  for (let index = 1; a.length === b.length && index < a.length; index += 2) {
    if (a[index] === b[index]) continue;
    const tokens = matchTokens(a[index] as string, b[index] as string, a.slice(0, index).join(''), first);
    if (!tokens) continue;
    if (tokens === 'likely') match = tokens;
    a[index] = b[index] = 'id';
  }
  return normalise(foldRandomIds(a.join(''))) === normalise(foldRandomIds(b.join(''))) ? match : undefined;
}

/** Whether two findings with different signatures have one cause. `folders` are those that the two deploys lie in. */
export function matchCauses(a: Description, b: Description, folders: readonly string[] = []): Match {
  if (a.kind !== b.kind) return undefined;
  if (a.kind !== 'console-error' && throwerOf(a.stack) !== throwerOf(b.stack)) return undefined;
  const text = relativeText(a.message, folders);
  const match = matchTexts(text, relativeText(b.message, folders));
  // A message with no path, such as that of a crash, may leave it to the place to say what is broken.
  if (match) return text.includes('/') ? match : 'likely';
  return fits(a.message, b.messagePattern) || fits(b.message, a.messagePattern) ? 'likely' : undefined;
}

function fits(message: string, pattern: MessagePattern | undefined): boolean {
  return !!pattern && message.startsWith(pattern.start) && message.endsWith(pattern.end);
}

/** The whole words with which two readings of one message both start and both end. */
export function patternOf(first: string, second: string): MessagePattern {
  const [a, b] = [first.split(TOKEN), second.split(TOKEN)];
  const shorter = Math.min(a.length, b.length);
  let start = 0;
  while (start < shorter && a[start] === b[start]) start++;
  let end = 0;
  while (start + end < shorter && a.at(-1 - end) === b.at(-1 - end)) end++;
  return { start: a.slice(0, start).join(''), end: a.slice(a.length - end).join('') };
}
