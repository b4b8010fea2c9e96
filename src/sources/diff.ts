// The lines that a change adds or alters.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { parsePatch } from 'diff';
import { refuse, toFailure } from '../model/errors.ts';
import { readTextFile } from '../settings/json-file.ts';
import type { Settings } from '../settings/schema.ts';
import { isLibrary } from './source-path.ts';

const LARGEST_DIFF = 64 * 1024 * 1024;
const CODE = /\.(?:[cm]?[jt]sx?|vue|svelte|astro|marko|coffee|res|elm|clj[sc]|dart|kt|gts|gjs|mdx)$/i;

/** The text of each line by its number, by the file's path. */
export type Diff = Map<string, Map<number, string>>;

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

export function parseDiff(text: string): Diff {
  const files = parsePatch(text).map(({ newFileName = '', hunks }) => {
    const lines = new Map<number, string>();
    for (const hunk of hunks) {
      let line = hunk.newStart;
      for (const each of hunk.lines) {
        if (each[0] === '+') lines.set(line, each.slice(1).replace(/^\uFEFF|\r$/g, ''));
        if (each[0] !== '-' && each[0] !== '\\') line++;
      }
    }
    return [newFileName.replace(/^b\//, ''), lines] as const;
  });
  return new Map(files.filter(([, lines]) => lines.size));
}

/** A text says why git gave no diff. The deployed commit is compared if git has it, and else the working tree. */
export async function readDiff({
  diff,
  changedSince = '',
  commit,
}: Pick<Settings, 'diff' | 'changedSince' | 'commit'>): Promise<Diff | string> {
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
