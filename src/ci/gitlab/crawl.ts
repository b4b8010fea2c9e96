// The steps that the one job of gitlab-ci-template.yml shares with those of gitlab-ci-matrix.yml.
import { join } from 'node:path';
import { refuse } from '../../model/errors.ts';
import type { Result } from '../../model/result.ts';
import { renderMarkdown } from '../../report/markdown.ts';
import { withFetchedPlans } from '../../report/replay-command.ts';
import { check, type Run, type RunOptions } from '../../run/commands.ts';
import { publishFailureOf } from '../../run/publish-failure.ts';
import { MissingUrlError, resolveSettings } from '../../settings/resolve.ts';
import type { Settings, SettingsInput } from '../../settings/schema.ts';
import { renderBoxes } from '../accept/boxes.ts';
import { REUSE_MESSAGE, rewriteRun } from '../accept/stored-run.ts';
import { configureAwsRole } from '../aws-role.ts';
import { changeUnderTest, type FilePatch, withoutChange } from '../change-under-test.ts';
import { refusePartOutsideMatrix } from '../matrix/plan.ts';
import { waitForPreview } from '../wait-for-preview.ts';
import { applyTicks, finalTicks, reusableRun } from './accept.ts';
import { fetchBaseline } from './baseline.ts';
import { connect } from './client.ts';
import { FORK_NOTE, restrictForFork } from './fork.ts';
import { artifactOf, type JobContext, log, note } from './job-context.ts';
import { explainFailure, upsertNote } from './note.ts';
import { AWS_TOKEN_VARIABLE, REPORTS } from './template.ts';

/** In a plan, in place of a job's id. */
const NO_BASELINE = 0;
const ACCEPT_ADVICE =
  'To accept a fail for this merge request, tick it, and then retry the job, which does not crawl again. Only maintainers can tick: as a developer, reply `comber accept ID`. To revoke, untick it or delete the reply, and retry.';

export function reportsIn(out: string): SettingsInput {
  return { out, junit: join(out, REPORTS.junit), codeQuality: join(out, REPORTS.codeQuality) };
}

/** No file is at `path` if there is none. */
export async function storedBaseline(
  context: JobContext,
  withScreenshots = false,
): Promise<{ path: string; from?: number }> {
  const path = join(context.tempFolder, 'baseline.json');
  const planned = context.plan?.baseline;
  if (planned === NO_BASELINE) return { path };
  const { missing, jobId } = await fetchBaseline(
    context.job,
    artifactOf(context, 'result.json'),
    path,
    planned,
    withScreenshots,
  );
  note(context, missing);
  return { path, from: missing ? NO_BASELINE : jobId };
}

/** The AWS SDK reads this process's environment. */
function logInToAws({ inputs: { ci }, tempFolder }: JobContext): void {
  const token = process.env[AWS_TOKEN_VARIABLE];
  if (ci.awsRegion) process.env.AWS_REGION = ci.awsRegion;
  if (ci.awsRole && token) configureAwsRole(ci.awsRole, token, tempFolder);
  else if (ci.awsRole) log(`The AWS role is not assumed, as the job has no ID token ${AWS_TOKEN_VARIABLE}.`);
}

/**
 * The default message suggests a command line. In GitLab the likely cause is an unset variable, which gives a blank
 * input.
 */
function withGitLabAdvice(error: unknown): never {
  if (!(error instanceof MissingUrlError)) throw error;
  refuse(
    'There is no URL to crawl. Set the input "url", and see that a variable in it is set and not protected. Or set "url" in the config.',
  );
}

async function changeOf(context: JobContext, settings: Settings): Promise<SettingsInput> {
  const { host, token, project, mergeRequest, diffBase } = context.job;
  if (!mergeRequest) return withoutChange(settings);
  // A job's own token cannot read a merge request's diff.
  const fetchPatches = async (): Promise<FilePatch[] | undefined> => {
    try {
      const files =
        token && (await connect(host, { token }).MergeRequests.allDiffs(project, mergeRequest, { perPage: 100 }));
      return files ? files.map(({ new_path, diff }) => ({ path: new_path, patch: diff })) : undefined;
    } catch (error) {
      log(`The merge request's diff was not fetched: ${explainFailure(error)}`);
    }
  };
  return changeUnderTest(settings, diffBase, fetchPatches, context.tempFolder);
}

export async function crawl(context: JobContext, given: SettingsInput, options: RunOptions): Promise<Run> {
  const { job, inputs, tempFolder } = context;
  if (job.isForkInParent) note(context, FORK_NOTE);
  else logInToAws(context);
  delete process.env[AWS_TOKEN_VARIABLE];
  const { settings, env }: { settings: SettingsInput; env: NodeJS.ProcessEnv } = job.isForkInParent
    ? await restrictForFork(job, given, process.env, tempFolder)
    : { settings: given, env: { ...process.env, ...inputs.env } };

  const resolved = await resolveSettings(settings, env).catch(withGitLabAdvice);
  if (!context.plan) refusePartOutsideMatrix(resolved);
  const amend = (result: Result): Promise<Result> => applyTicks(context, result);
  const stored = await reusableRun(context, resolved.commit);
  if (stored) {
    log(REUSE_MESSAGE);
    return rewriteRun(stored, resolved, { amend });
  }
  if (!resolved.baseline && !resolved.baselineUrl)
    settings.baseline = (await storedBaseline(context, resolved.screenshots)).path;

  const onWait = (reason: string) => log(`Waiting for the preview (${reason}).`);
  await waitForPreview(settings, { seconds: inputs.ci.waitSeconds, env, signal: options.signal, onWait });
  return check({ ...settings, ...(await changeOf(context, resolved)) }, { ...options, env, amend });
}

export async function report(context: JobContext, result: Result, { signal }: RunOptions): Promise<void> {
  const { job, inputs, notes } = context;
  // A cancelled job posts nothing: the pipeline that replaced it writes the note.
  if (!job.mergeRequest || !inputs.ci.prComment || signal?.aborted) return;
  const ticks = await finalTicks(context);
  // The note would erase the acceptances that could not be read.
  if (!ticks) return;
  const download = (folder: string, file: string): string =>
    `{ mkdir -p ${folder} && ${job.artifactCommand(artifactOf(context, file))} > ${folder}/${file}; }`;
  const markdown = renderMarkdown(withFetchedPlans(result, download), {
    notes,
    reportUrl: job.artifactUrl(artifactOf(context, 'report.html')),
    sourceUrl: ({ path, line }) => `${job.fileUrl(path)}#L${line}`,
  });
  log(await upsertNote(job, job.mergeRequest, markdown + renderBoxes(result, ticks, ACCEPT_ADVICE)));
}

/** Replaces the artifacts and the note of a job that threw, and throws again. */
export async function reportFailure(context: JobContext, thrown: unknown, options: RunOptions): Promise<never> {
  const { job, inputs, tempFolder, out } = context;
  const given = { commit: job.commit, ...inputs.settings, ...reportsIn(out) };
  // A fork's config must not choose connectors or paths, so a file that does not exist is named.
  const config = join(tempFolder, 'no.config.json');
  const { result } = job.isForkInParent
    ? await publishFailureOf(thrown, { ...given, config }, { ...options, env: {} })
    : await publishFailureOf(thrown, given, { ...options, env: { ...process.env, ...inputs.env } });
  await report(context, result, options);
  throw thrown;
}
