// When a run with no verdict overwrites result.json, the previous result is kept beside it under another name.
import { readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Result } from '../model/result.ts';
import { readBaseline } from './baseline-file.ts';

const KEPT_NAME = /^baseline-\d{8}T\d{6}-[\da-f]+\.json$/;

export function keptBaselineName(runId: string): string {
  return `baseline-${runId}.json`;
}

/** The stored result or, if it has no verdict, the newest one in its folder that has. */
export async function readLastVerdict(path: string): Promise<Result | undefined> {
  const stored = await readBaseline(path);
  if (stored?.exitCode !== 2 || basename(path) !== 'result.json') return stored;
  const folder = dirname(realpathSync(path));
  const [newest] = readdirSync(folder)
    .filter((name) => KEPT_NAME.test(name))
    .map((name) => join(folder, name))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
  return newest ? readBaseline(newest) : stored;
}
