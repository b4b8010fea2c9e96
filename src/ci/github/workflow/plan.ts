import * as core from '@actions/core';
import { refuse, toFailure } from '../../../model/errors.ts';
import { readMatrixOptions } from '../../../settings/ci-inputs.ts';
import { jobsOf, type MatrixPlan, planMatrix, titleOf } from '../../matrix/plan.ts';
import { whyUploadIsUnavailable } from '../artifacts.ts';
import { findBaseline } from '../baseline.ts';
import { deployUnderTest } from '../deploy-under-test.ts';
import { baseConfig, isForkWithSecrets } from '../fork.ts';
import type { ActionJob, WorkflowPlan } from '../job.ts';
import { attemptOfRun, enterCheckout } from './job-artifacts.ts';

/** A self-hosted runner can have any label, so only GitHub's own names count. */
const HOSTED_LABEL = /^(?:ubuntu|windows|macos|xcode)-(?:latest|slim|[\d.]+)(?:-(?:arm|intel|large|xlarge|vs\d{4}))*$/i;

async function createPlan(job: ActionJob): Promise<MatrixPlan> {
  const { inputs, trigger, underTest, github, names, tempFolder, log } = job;
  if (job.badInput) throw job.badInput;
  const unavailable = whyUploadIsUnavailable(process.env);
  if (unavailable) refuse(`The jobs cannot pass on artifacts, as ${unavailable}. Use the action by itself.`);
  enterCheckout();
  const { config, url } = inputs.settings;
  const isFork = underTest.origin !== 'own';
  const hasDeploy = !!(url || trigger.deploy?.url);
  const matrix = await planMatrix({
    ...readMatrixOptions(core.getInput),
    config: isFork ? await baseConfig(github, underTest.base, config, tempFolder) : config,
    hasDeploy,
    isFork,
    isForkWithSecrets: isForkWithSecrets(job),
    isHosted: (labels) => labels.length === 1 && labels.every((label) => HOSTED_LABEL.test(label)),
  });
  for (const note of matrix.notes) log.note(note);
  const mustFind = !hasDeploy && matrix.targets.some(({ urlSource }) => urlSource === 'deploy');
  const [found, baseline] = await Promise.all([
    mustFind ? deployUnderTest(job, false) : undefined,
    log.attempt('The baseline was not fetched', 'actions: read', () =>
      findBaseline(github, names.baseline, underTest.base),
    ),
  ]);
  return { ...matrix, url: found?.url, baseline };
}

/** The plan job. It posts nothing: the merge job reports its failure too. */
export async function plan(job: ActionJob): Promise<number> {
  const { log, underTest } = job;
  const matrixPlan = await createPlan(job).catch((error) => {
    const { code, message } = toFailure(error);
    return { targets: [], failure: { code, message: log.clean(message) } };
  });
  const output: WorkflowPlan = {
    ...matrixPlan,
    notes: log.notes,
    attempt: attemptOfRun(),
    isOwn: underTest.origin === 'own',
  };
  const rows = jobsOf(output.targets).map((each, number) => ({
    number,
    title: titleOf(each),
    labels: each.target.runsOn,
    artifact: each.target.artifact ?? '',
  }));
  for (const { title, labels } of rows) log.info(`${title} runs on ${labels.join(', ')}`);
  core.setOutput('plan', output);
  if (rows.length) core.setOutput('matrix', rows);
  if (output.failure) core.error(output.failure.message);
  return output.failure ? 2 : 0;
}
