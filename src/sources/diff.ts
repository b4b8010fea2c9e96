// The files and lines that a change touches.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { parsePatch, type StructuredPatchHunk } from 'diff';
import { refuse, toFailure } from '../model/errors.ts';
import { readTextFile } from '../settings/json-file.ts';
import type { Settings } from '../settings/schema.ts';
import { isLibrary } from './source-path.ts';

const LARGEST_DIFF = 64 * 1024 * 1024;
const CODE = /\.(?:[cm]?[jt]sx?|vue|svelte|astro|marko|coffee|res|elm|clj[sc]|dart|kt|gts|gjs|mdx)$/i;
/** Brackets, comments and imports. A bundler maps them to wherever their neighbours went. */
const NO_CODE =
  /^(?:[\s(){}[\];,<>/]|else|try|finally)*(?:\/\/.*)?$|^\s*(?:\{?\/\*.*\*\/\}?\s*$|\/\*[^/]*$|\*[ /]|import [^(]|<\/[\w.]*>[\s);,}]*$)/;
export const LONGEST_LINE = 200;

/** The text of each added or altered line by its number, by the file's path. */
export type Diff = Map<string, Map<number, string>>;

export interface ChangeSet {
  lines: Diff;
  /** All the files that it touches, with those that it deletes or renames, and binary ones. */
  paths: string[];
  /** Those with a change that no new line shows: code was only removed there, or the diff has no text. */
  shortened: string[];
}

export function hasCode(line: string): boolean {
  return !NO_CODE.test(line.slice(0, LONGEST_LINE));
}

export function mayRunInBrowser(path: string): boolean {
  return CODE.test(path) && !isLibrary(path);
}

async function git(...args: string[]): Promise<string> {
  return (await promisify(execFile)('git', ['-c', 'core.quotePath=false', ...args], { maxBuffer: LARGEST_DIFF }))
    .stdout;
}

/** Undefined where there is no git, or its history does not reach that far. */
export function mergeBaseOf(ref: string, commit = 'HEAD'): Promise<string | undefined> {
  return git('merge-base', '--end-of-options', ref, commit).then(
    (text) => text.trim(),
    () => undefined,
  );
}

function newLinesOf(hunks: readonly StructuredPatchHunk[]): Map<number, string> {
  const lines = new Map<number, string>();
  for (const hunk of hunks) {
    let line = hunk.newStart;
    for (const each of hunk.lines) {
      if (each[0] === '+') lines.set(line, each.slice(1).replace(/^\uFEFF|\r$/g, ''));
      if (each[0] !== '-' && each[0] !== '\\') line++;
    }
  }
  return lines;
}

/** Some run of changed lines takes code away and puts none in its place. */
function onlyRemovesCode({ lines }: StructuredPatchHunk): boolean {
  const marks = lines.map((each) => (/^[+-]/.test(each) && !hasCode(each.slice(1)) ? '' : each[0] || ' ')).join('');
  return marks.split(' ').some((run) => run.includes('-') && !run.includes('+'));
}

export function parseDiff(text: string): ChangeSet {
  const files = parsePatch(text).map(({ oldFileName = '', newFileName = '', hunks }) => {
    const names = [newFileName.replace(/^b\//, ''), oldFileName.replace(/^a\//, '')];
    const paths = [...new Set(names)].filter((name) => name && name !== '/dev/null');
    return { paths, lines: newLinesOf(hunks), isShortened: !hunks.length || hunks.some(onlyRemovesCode) };
  });
  return {
    lines: new Map(files.flatMap(({ paths: [path], lines }) => (path && lines.size ? [[path, lines]] : []))),
    paths: [...new Set(files.flatMap(({ paths }) => paths))],
    shortened: files.flatMap(({ paths, isShortened }) => (isShortened ? paths : [])),
  };
}

/** A text says why git gave no diff. The deployed commit is compared if git has it, and else the working tree. */
export async function readDiff({
  diff,
  changedSince = '',
  commit,
}: Pick<Settings, 'diff' | 'changedSince' | 'commit'>): Promise<ChangeSet | string> {
  if (diff) {
    const text = await readTextFile(diff, 'diff', LARGEST_DIFF);
    try {
      if (text.trim() && !/^(?:\+\+\+|diff --git) /m.test(text)) throw new Error('it names no file');
      return parseDiff(text);
    } catch (error) {
      return refuse(`${JSON.stringify(diff)} is not a unified diff: ${toFailure(error).message}.`);
    }
  }
  const atCommit = commit && (await mergeBaseOf(changedSince, commit));
  const base = atCommit || (await mergeBaseOf(changedSince));
  const options = [
    '--no-ext-diff',
    '--no-textconv',
    '--no-color',
    '--no-relative',
    '--find-renames',
    '--unified=0',
    '--src-prefix=a/',
    '--dst-prefix=b/',
  ];
  const text =
    base && (await git('diff', ...options, base, ...(atCommit ? [commit] : []), '--').catch(() => undefined));
  if (base && text !== undefined) return parseDiff(text);
  return `git could not compare with ${JSON.stringify(changedSince)}. Run in a checkout whose history reaches it, or give the change as --diff.`;
}
