import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { getInput } from '@actions/core';
import { context } from '@actions/github';
import { loadCredentials } from '../../drivers/credentials.ts';
import { unlessAborted } from '../../model/deadline.ts';
import type { RunListener } from '../../model/events.ts';
import { createProgress } from '../../report/progress.ts';
import { check, type Run } from '../../run/commands.ts';
import type { Outcome } from '../../run/outputs.ts';
import { publishFailureOf } from '../../run/publish-failure.ts';
import type { RunOptions } from '../../run/run-context.ts';
import { readBaseline } from '../../settings/baseline-file.ts';
import { readConfig } from '../../settings/config-file.ts';
import { deviceKindOf } from '../../settings/device-target.ts';
import { parseValue } from '../../settings/parse-value.ts';
import { resolveSettings } from '../../settings/resolve.ts';
import type { Settings, SettingsInput } from '../../settings/schema.ts';
import { httpUrl } from '../../settings/value-types.ts';
import { REUSE_MESSAGE, rewriteRun } from '../accept/stored-run.ts';
import { changeUnderTest, withoutChange } from '../change-under-test.ts';
import { namesItsApi, refusePartOutsideMatrix } from '../matrix/plan.ts';
import { waitForPreview } from '../wait-for-preview.ts';
import { type Announcement, productionOf } from './announcements.ts';
import { patchesOf } from './api.ts';
import { loadUploader, whyUploadIsUnavailable } from './artifacts.ts';
import { downloadBaseline, findBaseline } from './baseline.ts';
import { prepareBrowser } from './browser.ts';
import { branchUnderTest } from './commit-under-test.ts';
import { deployUnderTest } from './deploy-under-test.ts';
import { isForkWithSecrets, refuseForkOnSelfHosted, restrictForFork, safeOutputs, withoutCredentials } from './fork.ts';
import type { ActionJob } from './job.ts';
import { withAccessToLambda } from './lambda.ts';
import { reusableRun } from './stored-run.ts';
import { applyTicks } from './ticks.ts';

async function settingsOf(job: ActionJob): Promise<{ input: SettingsInput; deploy?: Announcement }> {
  const { inputs, trigger, underTest } = job;
  const given = isForkWithSecrets(job) ? await restrictForFork(inputs.settings, job) : inputs.settings;
  const named: SettingsInput = { ...(await readConfig(given.config, given.profile)), ...given };
  const input = { commit: underTest.sha, ...given };
  if (deviceKindOf(named as Partial<Settings>)) {
    refuseForkOnSelfHosted(job);
    return { input };
  }
  if (namesItsApi(named) && !named.url && !trigger.deploy?.url) return { input };
  // Start the download now, so that it overlaps the wait for the deploy.
  void prepareBrowser(given);
  const deploy = inputs.settings.url ? undefined : await deployUnderTest(job, !!named.url);
  const url = parseValue(httpUrl, deploy?.url ?? named.url, "The deploy's URL");
  return { deploy, input: { ...input, url: isForkWithSecrets(job) ? withoutCredentials(url) : url } };
}

/** Where nothing is stored, a host's live site may serve as the baseline. */
async function baselineOf(job: ActionJob, deploy?: Announcement): Promise<SettingsInput> {
  const baseline = await storedBaseline(job);
  const baselineUrl = job.trigger.filter.hasOneCheck && deploy && productionOf(deploy);
  return baselineUrl && !existsSync(baseline) ? { baselineUrl } : { baseline };
}

/**
 * A fork's pages must not spend the API key, and Dependabot gets no secrets. Both run without Claude instead of
 * failing.
 */
async function withClaudeIfAllowed(input: SettingsInput, { underTest, log }: ActionJob): Promise<SettingsInput> {
  const { env } = process;
  const isKeyless = context.actor === 'dependabot[bot]' && !env.ANTHROPIC_API_KEY;
  if (underTest.origin === 'own' && !isKeyless) return input;
  delete env.ANTHROPIC_API_KEY;
  if ((await resolveSettings(input)).llm) log.note('Claude is not used for a fork, or for Dependabot without a key.');
  return { ...input, llm: false };
}

/** The path of the base branch's newest result. No file is there if it has none. */
export async function storedBaseline({ github, names, underTest, tempFolder, log, plan }: ActionJob): Promise<string> {
  const path = join(tempFolder, 'baseline.json');
  const { base, onDefaultBranch } = underTest;
  await log.attempt('The baseline was not fetched', 'actions: read', async () => {
    const id = plan ? plan.baseline : await findBaseline(github, names.baseline, base);
    if (!id) return;
    await downloadBaseline(github, names.baseline, id, path);
    if (!onDefaultBranch) return;
    // Drop a damaged baseline: it would make every run on this branch exit with 2, so none would replace it.
    await readBaseline(path).catch((error) => {
      rmSync(path);
      throw error;
    });
  });
  return path;
}

async function changeOf(
  { github, underTest: { pull, base }, tempFolder, log }: ActionJob,
  settings: Settings,
): Promise<SettingsInput> {
  if (!pull) return withoutChange(settings);
  const fetchPatches = () =>
    log.attempt("The pull request's diff was not fetched", 'pull-requests: read', () => patchesOf(github, pull));
  return changeUnderTest(settings, base && `origin/${base}`, fetchPatches, tempFolder);
}

export async function crawl(job: ActionJob): Promise<Run> {
  const { log, github, inputs } = job;
  const { signal } = github;
  const { input: found, deploy } = await settingsOf(job);
  const input = await withClaudeIfAllowed(found, job);
  const settings = await resolveSettings(input);
  if (!job.plan) refusePartOutsideMatrix(settings);
  log.mask((await loadCredentials(settings)).secrets);
  const options: RunOptions = { ...branchUnderTest(job.underTest), amend: (result) => applyTicks(job, result) };
  const stored = await reusableRun(job, settings.commit);
  if (stored) {
    log.info(REUSE_MESSAGE);
    return rewriteRun(stored, settings, options);
  }
  const seconds = inputs.ci.waitSeconds;
  const onWait = (reason: string): void => log.info(`Waiting up to ${seconds} s for the preview (${reason})`);
  const [baseline, change] = await Promise.all([
    settings.baseline || settings.baselineUrl ? {} : baselineOf(job, deploy),
    changeOf(job, settings),
    waitForPreview(input, { seconds, signal, onWait }),
    unlessAborted(prepareBrowser(input), signal).catch(() => {}),
  ]);
  const withLambda = settings.lambda ? await withAccessToLambda(input, job) : input;
  const progress = createProgress(process.stdout);
  const listen: typeof progress.listen = (event) => {
    // An upload that needs the library reports its failure.
    if (event.type === 'progress' && !whyUploadIsUnavailable(process.env)) loadUploader().catch(() => {});
    progress.listen(event);
  };
  return check({ ...withLambda, ...change, ...baseline }, { ...options, signal, listen }).finally(progress.stop);
}

/** Where the files of a run that threw may go. */
function outputsOf(job: ActionJob): SettingsInput {
  const { inputs, underTest, tempFolder } = job;
  const given = { commit: underTest.sha, ...(isForkWithSecrets(job) ? safeOutputs(job) : inputs.settings) };
  if (!getInput('stage')) return given;
  // The jobs of the reusable workflow work in a fresh folder, and only the merge delivers.
  return { ...given, out: join(tempFolder, 'run'), part: getInput('stage') === 'crawl' ? 'failed' : undefined };
}

/** Turns a thrown error into a result with no verdict, which replaces an earlier green check, comment or file. */
export async function outcomeOf(job: ActionJob, work: (job: ActionJob) => Promise<Run>): Promise<Outcome> {
  const { log } = job;
  try {
    if (job.badInput) throw job.badInput;
    return await work(job);
  } catch (thrown) {
    if (thrown instanceof Error) Object.defineProperty(thrown, 'message', { value: log.clean(thrown.message) });
    const listen: RunListener = (event) => event.type === 'warning' && log.warn(event.message);
    const { result, out } = await publishFailureOf(thrown, outputsOf(job), {
      ...branchUnderTest(job.underTest),
      listen,
      env: isForkWithSecrets(job) ? {} : process.env,
    });
    const error = result.error && { ...result.error, message: log.clean(result.error.message) };
    return { result: { ...result, error }, out };
  }
}
