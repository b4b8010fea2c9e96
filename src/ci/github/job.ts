import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { getInput } from '@actions/core';
import { context } from '@actions/github';
import type { GitHub } from '../../deliver/github/client.ts';
import type { Failure } from '../../model/errors.ts';
import type { Inputs } from '../../settings/ci-inputs.ts';
import { readValidInputs } from '../../settings/ci-inputs.ts';
import { parseValue } from '../../settings/parse-value.ts';
import { count } from '../../settings/value-types.ts';
import type { Ticks } from '../accept/acceptances.ts';
import type { MatrixPlan } from '../matrix/plan.ts';
import { connectFromAction } from './api.ts';
import { type CommitUnderTest, findCommitUnderTest } from './commit-under-test.ts';
import type { Trigger } from './event.ts';
import type { Log } from './log.ts';
import { type ReportNames, reportNamesOf } from './report-names.ts';

export interface WorkflowPlan extends MatrixPlan {
  /** The attempt of the run that made it. */
  attempt: number;
  /** The merge job may replay steps on the preview, so its runner depends on this. */
  isOwn: boolean;
  /** Why there is nothing to run. */
  failure?: Failure;
}

/** All that is known before the crawl. */
export interface ActionJob {
  inputs: Inputs;
  /** The error of an input that `inputs` leaves out. */
  badInput?: unknown;
  trigger: Trigger;
  underTest: CommitUnderTest;
  names: ReportNames;
  github: GitHub;
  log: Log;
  tempFolder: string;
  /** The repository's URL on the web. */
  repositoryUrl: string;
  /** In the jobs that follow the plan of the reusable workflow. */
  plan?: WorkflowPlan;
  /** Set by `finalTicks`. */
  ticks?: Promise<Ticks | undefined>;
}

export async function openJob(trigger: Trigger, log: Log, signal: AbortSignal): Promise<ActionJob> {
  const { env } = process;
  const token = getInput('github-token');
  log.mask([token, getInput('sink-token'), getInput('sink-url'), getInput('anthropic-api-key'), env.ANTHROPIC_API_KEY]);
  const { inputs, badInput } = readValidInputs(getInput);
  Object.assign(env, inputs.env);
  const pull = getInput('pr-number') ? parseValue(count(1), getInput('pr-number'), 'The input "pr-number"') : undefined;
  const repository = env.GITHUB_REPOSITORY ?? '';
  const github = connectFromAction({ token, repository, apiUrl: context.apiUrl, signal });
  const traits = {
    name: inputs.ci.name,
    project: trigger.filter.hasOneCheck ? undefined : trigger.project,
    profile: inputs.settings.profile,
  };
  // All jobs of the reusable workflow share one check and comment, so the job and step are left out of the names.
  const naming = getInput('stage') ? { workflow: context.workflow } : context;
  const matrixIndex = getInput('stage') ? '' : getInput('matrix-index');
  return {
    inputs,
    badInput,
    trigger,
    underTest: await findCommitUnderTest(github, trigger, pull, log),
    names: reportNamesOf({ ...traits, matrixIndex }, naming),
    github,
    log,
    tempFolder: mkdtempSync(join(env.RUNNER_TEMP || tmpdir(), 'comber-')),
    repositoryUrl: `${context.serverUrl}/${repository}`,
  };
}
