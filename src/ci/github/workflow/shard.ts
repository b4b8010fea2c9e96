import { join } from 'node:path';
import { getInput } from '@actions/core';
import { ComberError, toFailure } from '../../../model/errors.ts';
import type { Run } from '../../../run/commands.ts';
import { readConfig } from '../../../settings/config-file.ts';
import { jobsOf, settingsFor } from '../../matrix/plan.ts';
import { filesOf, upload } from '../artifacts.ts';
import { crawl } from '../crawl.ts';
import type { ActionJob } from '../job.ts';
import { artifactOf, attemptOfRun, enterCheckout, readPlan, saveLogin } from './job-artifacts.ts';
import { unpackApp } from './unpack-app.ts';

/** One job of the matrix. It leaves its folder as an artifact, and posts nothing. */
export async function run(job: ActionJob): Promise<Run> {
  const { inputs, trigger, github, tempFolder } = job;
  const plan = readPlan();
  const number = Number(getInput('job'));
  const mine = jobsOf(plan.targets)[number];
  if (!mine) throw new ComberError('internal', `The plan has no job ${number}. Re-run all jobs.`);
  enterCheckout();
  saveLogin(tempFolder);
  const { urlSource, artifact, profile } = mine.target;
  if (artifact) unpackApp(artifact, (await readConfig(inputs.settings.config, profile)).appPath as string | undefined);
  const url = inputs.settings.url ?? (urlSource === 'deploy' ? plan.url : undefined);
  const finished = await crawl({
    ...job,
    plan,
    inputs: { ...inputs, settings: settingsFor(mine, { ...inputs.settings, url, out: join(tempFolder, 'run') }) },
    trigger: urlSource === 'own' ? { ...trigger, deploy: undefined, filter: {} } : trigger,
  });
  if (github.signal?.aborted) return finished;
  const name = artifactOf(job, number, attemptOfRun());
  await upload(name, finished.out, filesOf(finished.result, finished.out), github.signal).catch((error) => {
    throw new ComberError('internal', `The result was not uploaded: ${toFailure(error).message}. Re-run this job.`);
  });
  return finished;
}
