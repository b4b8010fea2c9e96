import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { getInput } from '@actions/core';
import { ComberError, toFailure } from '../../../model/errors.ts';
import { merge, type Run } from '../../../run/commands.ts';
import { readResult } from '../../../settings/baseline-file.ts';
import { readConfig } from '../../../settings/config-file.ts';
import type { SettingsInput } from '../../../settings/schema.ts';
import { configForMerge } from '../../matrix/fork-merge-config.ts';
import { jobsOf, titleOf } from '../../matrix/plan.ts';
import { download, listOfRun } from '../artifacts.ts';
import { branchUnderTest } from '../commit-under-test.ts';
import { storedBaseline } from '../crawl.ts';
import { baseConfig, isForkWithSecrets, restrictForFork } from '../fork.ts';
import type { ActionJob, WorkflowPlan } from '../job.ts';
import { applyTicks } from '../ticks.ts';
import { artifactOf, attemptOfRun, enterCheckout, readPlan, saveLogin } from './job-artifacts.ts';

/** Fetches each job's latest attempt since the plan's, and says whether every job left a finished run. */
async function collect(job: ActionJob, plan: WorkflowPlan, folder: string): Promise<boolean> {
  const ids = await listOfRun();
  const attempts = Array.from({ length: attemptOfRun() - plan.attempt + 1 }, (_, back) => attemptOfRun() - back);
  const fetched = jobsOf(plan.targets).map(async (each, number) => {
    const id = attempts.map((attempt) => ids.get(artifactOf(job, number, attempt))).find(Boolean);
    if (!id) return false;
    const own = join(folder, `${number + 1}-${each.target.name}`);
    try {
      await download(id, own);
      return (await readResult(join(own, 'result.json'), 'result', 'Run its job again.')).exitCode !== 2;
    } catch (error) {
      job.log.warn(`The result of ${titleOf(each)} was not fetched: ${toFailure(error).message}`);
      return false;
    }
  });
  return (await Promise.all(fetched)).every(Boolean);
}

async function settingsOf(job: ActionJob, plan: WorkflowPlan): Promise<SettingsInput> {
  const { inputs, github, underTest, tempFolder } = job;
  if (!isForkWithSecrets(job)) return inputs.settings;
  const { connectors } = await restrictForFork({ ...inputs.settings, target: 'web' }, job);
  const base = await baseConfig(github, underTest.base, inputs.settings.config, tempFolder);
  return { strict: inputs.settings.strict, connectors, config: await configForMerge(base, plan, tempFolder) };
}

/** The merge job, the only one whose result is published. */
export async function run(job: ActionJob): Promise<Run> {
  const { log, underTest, github, tempFolder } = job;
  const plan = readPlan();
  log.notes.push(...plan.notes);
  if (plan.failure) throw new ComberError(plan.failure.code, plan.failure.message);
  if (!plan.targets.length)
    throw new ComberError('nothing-tested', 'Every target was left out. Push the commit to a branch to test it.');
  enterCheckout();
  saveLogin(tempFolder);
  const given = await settingsOf(job, plan);
  const named = await readConfig(given.config);
  const folder = join(tempFolder, 'parts');
  mkdirSync(folder);
  const [isComplete, baseline] = await Promise.all([
    collect(job, plan, folder),
    named.baseline || named.baselineUrl ? undefined : storedBaseline({ ...job, plan }),
  ]);
  // The artifacts may be from an earlier attempt of a job that has now failed.
  if (isComplete && getInput('crawl-result') !== 'success')
    throw new ComberError('bad-merge', 'A crawl job did not succeed. See its log, and re-run the failed jobs.');
  const expect = plan.targets.map(({ name }) => name);
  return merge(
    [folder],
    { commit: underTest.sha, ...given, out: join(tempFolder, 'run'), baseline, expect },
    {
      ...branchUnderTest(underTest),
      signal: github.signal,
      listen: (event) => event.type === 'warning' && log.warn(event.message),
      amend: (result) => applyTicks(job, result),
    },
  );
}
