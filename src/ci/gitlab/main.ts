import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Run, RunOptions } from '../../run/commands.ts';
import { runInTerminal } from '../../run/run-in-terminal.ts';
import { crawl, report, reportFailure, reportsIn } from './crawl.ts';
import { readJob } from './job.ts';
import { getInput, type JobContext, openJobContext } from './job-context.ts';
import { crawlShard, mergeAll, plan } from './matrix.ts';
import { BASE_BRANCH_FAILED, MATRIX_VARIABLES } from './template.ts';

async function runSingleJob(context: JobContext, options: RunOptions): Promise<Run> {
  const url = process.env.CI_ENVIRONMENT_URL || undefined;
  const given = { url, commit: context.job.commit, ...context.inputs.settings, ...reportsIn(context.out) };
  const run = await crawl(context, given, options);
  await report(context, run.result, options);
  return run;
}

/** The job of gitlab-ci-template.yml, and each job of gitlab-ci-matrix.yml. */
export async function runOnGitlab(): Promise<void> {
  const step = process.env[MATRIX_VARIABLES.step];
  const own = readJob(process.env);
  // The note and the baseline go by the merge job's name.
  const job = { ...own, name: (step && getInput('name')) || own.name };
  const tempFolder = mkdtempSync(join(tmpdir(), 'comber-gitlab-'));
  process.on('exit', (code) => {
    rmSync(tempFolder, { recursive: true, force: true });
    if (code === 1 && job.storesBaseline) process.exitCode = BASE_BRANCH_FAILED;
  });
  const context = openJobContext(job, tempFolder);
  const checked = async <Value>(start: () => Promise<Value>): Promise<Value> => {
    if (context.badInput) throw context.badInput;
    return start();
  };
  // If planning fails no merge job runs, so this job reports the failure itself.
  if (step === 'plan') return checked(() => plan(context)).catch((error) => reportFailure(context, error, {}));
  await runInTerminal((_library, options) => {
    if (step === 'crawl') return checked(() => crawlShard(context, options));
    const run = step === 'merge' ? mergeAll : runSingleJob;
    return checked(() => run(context, options)).catch((error) => reportFailure(context, error, options));
  });
}
