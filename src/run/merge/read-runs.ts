import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ComberError } from '../../model/errors.ts';
import type { Plan } from '../../model/plan.ts';
import type { Result } from '../../model/result.ts';
import { readResult } from '../../settings/baseline-file.ts';
import { isRecord } from '../../settings/parse-value.ts';
import { readPlan } from '../../settings/plan-file.ts';
import { isBehaviour } from '../../settings/stored-shapes.ts';
import { shard } from '../../settings/value-types.ts';

/** One run's folder, as a merge reads it. */
export interface RunFiles {
  dir: string;
  result: Result;
  plan: Plan;
}

const FIX = 'Run its job again.';
const resultIn = (dir: string): string => join(dir, 'result.json');

/** A folder that cannot be read is a problem of the merge, which still writes its files. */
export async function readRuns(
  dirs: readonly string[],
  out: string,
): Promise<{ runs: RunFiles[]; problems: string[] }> {
  const runs: RunFiles[] = [];
  const problems: string[] = [];
  for (const given of dirs) {
    const folders = runFoldersIn(given).filter((dir) => resolve(dir) !== resolve(out));
    if (!folders.length) problems.push(`There is no result.json in ${JSON.stringify(given)} or in its subfolders.`);
    for (const dir of folders) {
      try {
        runs.push(await readRun(dir));
      } catch (error) {
        if (!(error instanceof ComberError)) throw error;
        problems.push(error.message);
      }
    }
  }
  return { runs, problems };
}

function runFoldersIn(dir: string): string[] {
  if (existsSync(resultIn(dir))) return [dir];
  if (!existsSync(dir) || !statSync(dir).isDirectory()) return [];
  return readdirSync(dir)
    .map((name) => join(dir, name))
    .filter((folder) => existsSync(resultIn(folder)));
}

async function readRun(dir: string): Promise<RunFiles> {
  const result = await readResult(resultIn(dir), 'result', FIX);
  const refuse = (problem: string): never => {
    throw new ComberError('bad-input', `The result ${JSON.stringify(resultIn(dir))} ${problem}`);
  };
  if (result.unfinished) refuse(`has no verdict: ${result.error?.message}`);
  if (result.targets) refuse('is a merge already. Name the runs that it was made from.');
  const { part, counts, startedAt } = result;
  const soundness = {
    counts: isRecord(counts) && [counts.pages, counts.states, counts.actions].every(Number.isInteger),
    startedAt: Number.isFinite(Date.parse(startedAt) + result.durationMs),
    exitCode: [0, 1, 2].includes(result.exitCode),
    runId: typeof result.runId === 'string',
    screenshots:
      Array.isArray(result.screenshots) && result.screenshots.every((each) => typeof each?.file === 'string'),
    suggestedFlags: Array.isArray(result.suggestedFlags),
    missing: Array.isArray(result.missing),
    extra: isRecord(result.extra),
    part:
      !part ||
      ([part.pages, part.states, part.credentials ?? []].every(Array.isArray) &&
        [part.terms, part.routes].every(isRecord) &&
        (!part.deploy || (Array.isArray(part.deploy) && part.deploy.every((each) => isRecord(each?.marks)))) &&
        isBehaviour(part.behaviour) &&
        (!part.shard || !!shard.parse(part.shard))),
  };
  for (const [where, isSound] of Object.entries(soundness)) if (!isSound) refuse(`is damaged at ${where}. ${FIX}`);
  return { dir, result, plan: await readPlan(join(dir, 'plan.json')) };
}
