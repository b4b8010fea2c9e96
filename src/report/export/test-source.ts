// Building blocks of an exported test's source. The app's text enters only through `quote` and `escapePattern`, never
// as a comment.

import type { Finding } from '../../model/finding.ts';

/** Whatever could end a line, or hide or reorder code for its reader. */
const INVISIBLE = /[\p{C}\p{Zl}\p{Zp}]/gu;
const WILD = '\0';
const MAX_PATTERN = 160;
/** What differs between builds, deploys and records: URLs, masks, file hashes, ids and minified names. */
const VOLATILE =
  /\b\w+:\/\/[^\s"')]+|(?:\[|%5B)redacted(?:\]|%5D)|(?<=[-./])(?=[\w-]*[\dA-Z])[\w-]{8}(?=\.(?:\w+\.)?(?:[cm]?js|css)\b)|\w*\d\w*|(?<![\w$./-])[\w$]{1,2}(?=\??\.[A-Za-z_$]|[[(]| is )|(?<=')[\w$]{1,2}(?=')/g;

function escapeInvisible(text: string): string {
  return text.replace(INVISIBLE, (character) =>
    character.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  );
}

export function quote(text: string): string {
  return `'${escapeInvisible(text.replace(/['\\]/g, '\\$&'))}'`;
}

/** Text as a part of a regular expression's literal. */
export function escapePattern(text: string): string {
  return escapeInvisible(text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
}

/** A regular expression for a message's first line, on any build. With `whole`, nothing may come before or after. */
export function patternFor(message: string, whole = false): string {
  const line = message.trim().split('\n')[0] ?? '';
  const parts = line
    .replaceAll(WILD, '')
    .replace(VOLATILE, WILD)
    .slice(0, MAX_PATTERN)
    .split(/\0(?:\W{0,2}\0)*/);
  const source = parts.map(escapePattern).join('.*');
  return whole ? `/^${source}${line.length > MAX_PATTERN ? '' : '$'}/` : `/${source || '.*'}/`;
}

export function indent(lines: readonly string[]): string[] {
  return lines.map((line) => line && `  ${line}`);
}

/** What a test file is put together from. */
export interface TestParts {
  /** The deploy that it runs on, unless the environment names another. */
  origin: string;
  /** Comment lines at the top of the file. */
  notes?: string[];
  imports?: string[];
  /** Constants at the top of the file. */
  constants?: string[];
  /** The members of `test.use`. */
  options: string[];
  fixtures: string;
  body: string[];
  helpers: string[];
}

/** Gives nothing for a kind of finding that has no test. `crawled` is the target's URL. */
export type TestExporter = (finding: Finding, crawled: string) => TestParts | { problem: string } | undefined;

export const SECRET = `function secret(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error('Set ' + name + ' in the environment.');
  return value;
}`;
