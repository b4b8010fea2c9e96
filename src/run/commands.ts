import { basename, dirname } from 'node:path';
import { withAudit } from '../audit/crawl-audit.ts';
import { createPool } from '../fleet/create-pool.ts';
import { learnUrls } from '../fleet/open-deploy.ts';
import { isPart, watchDeploy } from '../fleet/shard.ts';
import type { WorkerPool } from '../fleet/worker-pool.ts';
import { unlessAborted } from '../model/deadline.ts';
import { ComberError, toFailure } from '../model/errors.ts';
import type { LedgerEntry } from '../model/ledger.ts';
import { baselineOf } from '../model/merged-targets.ts';
import type { Result } from '../model/result.ts';
import { CAPABILITIES } from '../model/target-kinds.ts';
import { forBaseDeploy } from '../settings/base-deploy.ts';
import { readLastVerdict } from '../settings/kept-baseline.ts';
import { REPORT_KEYS } from '../settings/output-settings.ts';
import { resolveSettings } from '../settings/resolve.ts';
import type { Settings, SettingsInput } from '../settings/schema.ts';
import { isUrl } from '../settings/urls.ts';
import type { BasePool } from './baseline-records.ts';
import { withChange } from './changed-code.ts';
import { executeRun } from './execute-run.ts';
import { Outputs } from './outputs.ts';
import { prepareReplay } from './prepare-replay.ts';
import { isResult, publishFailure, publishFailureOf } from './publish-failure.ts';
import { openAdvisers } from './review.ts';
import type { Replay, Run, RunContext, RunOptions } from './run-context.ts';

export type { Run, RunOptions };

/** Crawls a web, mobile or desktop app, or checks an API. Throws a ComberError for bad input; a target that cannot be tested gives a result with `error`. */
export async function check(input: SettingsInput, options: RunOptions = {}): Promise<Run> {
  const settings = await resolveSettings(input, options.env).catch(publishAndThrow(input, options));
  return run(settings, options, input.profile);
}

/** Joins shards, parts and finished runs into one verdict. Whatever is missing, doubled or mismatched gives a result with `error`. */
export async function merge(
  dirs: string[],
  input: SettingsInput & { expect?: string[] } = {},
  options: RunOptions = {},
): Promise<Run> {
  const { mergeRuns, settingsOfMerge } = await import('./merge/merge.ts');
  const { env = process.env, signal } = options;
  const { expect = [], ...given } = input;
  const folders = dirs.map((dir) => (basename(dir) === 'result.json' ? dirname(dir) : dir));
  const settings = await settingsOfMerge(given, env).catch(publishAndThrow(given, options, folders));
  const outputs = new Outputs(settings, options, folders);
  return published(settings, outputs, async (baselineFile) => {
    if (!folders.length) throw new ComberError('bad-input', 'There is nothing to merge. Name the folders of the runs.');
    const { redactor, warn, runId } = outputs;
    const output = { folder: await outputs.openFolder(), runId, baselineFile };
    return outputs.write(
      await mergeRuns(folders, [expect].flat(), output, { given, settings, env, signal, redactor, warn }),
    );
  });
}

/** Repeats the crawl that wrote a plan, or one of its findings, on the same deploy or the one at `url`. */
export async function replay(
  path: string,
  input: SettingsInput & { finding?: string } = {},
  options: RunOptions = {},
): Promise<Run> {
  const [settings, replaying] = await prepareReplay(path, input, options.env).catch(publishAndThrow(input, options));
  // The config's paths hold the whole run's verdict, which the replay of one finding must not replace.
  const unnamed = input.finding === undefined ? [] : (['out', ...REPORT_KEYS] as const).filter((key) => !input[key]);
  for (const key of unnamed) settings[key] = undefined;
  return run(settings, options, input.profile, replaying);
}

function publishAndThrow(input: SettingsInput, options: RunOptions, folders?: string[]) {
  return async (thrown: unknown): Promise<never> => {
    await publishFailureOf(thrown, input, options, folders);
    throw thrown;
  };
}

/** Reads the baseline, runs `work`, which writes the result, and delivers. If `work` throws, the failure is written and delivered. */
async function published(
  settings: Partial<Settings>,
  outputs: Outputs,
  work: (baseline?: Result) => Promise<Run>,
): Promise<Run> {
  learnUrls(settings, outputs.redactor);
  let finished: Run;
  try {
    // The baseline is read first, as it may be the result that `open` replaces.
    const baseline = settings.baseline ? await readLastVerdict(settings.baseline) : undefined;
    await outputs.open();
    finished = await work(baseline);
  } catch (thrown) {
    const { result, out } = await publishFailure(thrown, outputs);
    if (out && isResult(thrown)) return { result, out };
    throw thrown;
  }
  outputs.close(finished.result);
  await outputs.deliver(finished);
  return finished;
}

/** Fetching a spec or a schema may take minutes, so a signal must end that wait. */
function whenPoolReady(
  creating: Promise<WorkerPool>,
  { target, openapi, graphql }: Settings,
  signal?: AbortSignal,
): Promise<WorkerPool> {
  if (target !== 'api' || !(graphql || isUrl(openapi))) return creating;
  return unlessAborted(creating, signal).catch((error) => {
    if (!signal?.aborted) throw error;
    creating.then((workerPool) => workerPool.close()).catch(() => {});
    throw new ComberError('interrupted', "The run was interrupted while it waited for the API's description.");
  });
}

function run(given: Settings, options: RunOptions, profile?: string, replaying?: Replay): Promise<Run> {
  const { env = process.env, signal } = options;
  const outputs = new Outputs(given, options);
  const { redactor, warn, runId } = outputs;
  return published(given, outputs, async (baselineFile) => {
    const { settings, change } = replaying
      ? { settings: { ...given, codeCoverage: 'off' as const } }
      : await withChange(given, warn);
    // A plan holds what Claude chose, so a replay asks nothing.
    const advisers = replaying ? undefined : await openAdvisers(settings, env, { redactor, warn, signal });
    const workerPool = await whenPoolReady(createPool(settings, env, redactor, warn, signal), settings, signal);
    let base: BasePool | undefined;
    try {
      if (!CAPABILITIES[workerPool.target.kind].isGuarded && !settings.dryRun)
        warn(
          "Comber cannot hold back this app's requests, so it tells safe controls by name alone. Use a test account.",
        );
      // A part leaves the replays on the base to its merge, but follows the base's steps itself.
      if (settings.baselineUrl && (!isPart(settings) || CAPABILITIES[workerPool.target.kind].hasUrl)) {
        const [baseSettings, baseEnv] = forBaseDeploy(settings, settings.baselineUrl, env);
        base = { settings: baseSettings, pool: await createPool(baseSettings, baseEnv, redactor, warn) };
      }
      const targetBaseline =
        baselineFile && baselineOf(baselineFile, redactor.deep(workerPool.target), settings.part ?? profile);
      const folder = await outputs.openFolder();
      const startedAt = new Date().toISOString();
      const context: Omit<RunContext, 'onEntries'> = {
        advisers,
        settings,
        workerPool,
        base,
        baselineFile,
        targetBaseline,
        redactor,
        replaying,
        change,
        warn,
        startedAt,
        runId,
        folder,
      };
      const identity = { ...options.identity, runId };
      const deploy = watchDeploy(workerPool, settings, env, signal);
      return await withAudit(
        { out: folder.path, identity, target: workerPool.target, redactor, env, warn },
        async (audit) => {
          const onEntries = (entries: LedgerEntry[]): void => {
            if (entries.length) deploy.begin();
            audit(entries);
          };
          const result = await executeRun({ ...context, onEntries }, options);
          return outputs.write({ ...result, part: result.part && { ...result.part, ...(await deploy.end()) } });
        },
      );
    } finally {
      advisers?.close();
      const leave = (error: unknown): void => warn(`Cleaning up failed: ${toFailure(error).message}`);
      await Promise.all([workerPool.close().catch(leave), base?.pool.close().catch(leave)]);
    }
  });
}
