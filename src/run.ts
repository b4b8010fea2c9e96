import { basename, dirname, join } from 'node:path';
import { withAudit } from './audit/crawl-audit.ts';
import { hasDeliveries } from './deliver/wanted.ts';
import { type Crew, hire } from './fleet/crew.ts';
import { isPart } from './fleet/shard.ts';
import { unlessAborted } from './model/deadline.ts';
import { isDevice } from './model/devices.ts';
import { ComberError } from './model/errors.ts';
import { newRunId } from './model/run-id.ts';
import { baselineOf } from './model/targets.ts';
import { writeReports } from './report/files.ts';
import { RunFolder } from './report/run-folder.ts';
import { carryOut } from './run/carry-out.ts';
import type { Replay, Run, RunOptions } from './run/job.ts';
import { checkOutputs } from './run/outputs.ts';
import { prepareReplay } from './run/replay.ts';
import { adviseOn } from './run/review.ts';
import { Redactor } from './safety/redact.ts';
import { isUrl } from './settings/addresses.ts';
import { forBaseDeploy } from './settings/base-deploy.ts';
import { readBaseline } from './settings/baseline-file.ts';
import { resolveSettings } from './settings/resolve.ts';
import type { Settings, SettingsInput } from './settings/schema.ts';

export type { Run, RunOptions };

/** Crawls a web, mobile or desktop app, or checks an API. Throws a ComberError for bad input; a target that cannot be tested gives a result with `error`. */
export async function check(input: SettingsInput, options: RunOptions = {}): Promise<Run> {
  return run(await resolveSettings(input, options.env), options, input.profile);
}

/** Joins shards, parts and finished runs into one verdict. Whatever is missing, doubled or mismatched gives a result with `error`. */
export async function merge(
  dirs: string[],
  input: SettingsInput & { expect?: string[] } = {},
  options: RunOptions = {},
): Promise<Run> {
  const { mergeRuns, settingsOfMerge } = await import('./fleet/merge/merge.ts');
  const { env = process.env, signal } = options;
  const { expect = [], ...given } = input;
  const settings = await settingsOfMerge(given, env);
  const folders = dirs.map((dir) => (basename(dir) === 'result.json' ? dirname(dir) : dir));
  return published(settings, options, (redactor, warn) =>
    mergeRuns(folders, [expect].flat(), { given, settings, env, signal, redactor, warn }),
  );
}

/** Repeats the crawl that wrote a plan, or one of its findings, on the same deploy or the one at `url`. */
export async function replay(
  path: string,
  input: SettingsInput & { finding?: string } = {},
  options: RunOptions = {},
): Promise<Run> {
  const [settings, replaying] = await prepareReplay(path, input, options.env);
  return run(settings, options, input.profile, replaying);
}

/** Does the work, then writes the reports that were asked for and delivers. */
async function published(
  settings: Settings,
  { listen, signal, env = process.env }: RunOptions,
  work: (redactor: Redactor, warn: (message: string) => void) => Promise<Run>,
): Promise<Run> {
  await checkOutputs(settings);
  const redactor = new Redactor([]);
  const warn = (message: string): void => listen?.({ type: 'warning', message: redactor.text(message) });
  const deliver =
    !isPart(settings) && hasDeliveries(settings, env)
      ? await (await import('./deliver/deliver.ts')).prepareDeliveries(settings, env)
      : undefined;
  const finished = await work(redactor, warn);
  const { result, out } = finished;
  // A run that a signal has ended is still told of.
  const late = signal?.aborted ? undefined : signal;
  const leave = (error: unknown): void => {
    if (!late?.aborted) throw error;
    warn('A signal came during the deliveries, so some may not have arrived.');
  };
  await writeReports(result, settings).finally(
    () => deliver && unlessAborted(deliver(result, out, warn), late).catch(leave),
  );
  return finished;
}

/** A spec or a schema that is fetched may take minutes, and until it is there the run has nothing to write. */
function whenHired(hiring: Promise<Crew>, { target, openapi, graphql }: Settings, signal?: AbortSignal): Promise<Crew> {
  if (target !== 'api' || !(graphql || isUrl(openapi))) return hiring;
  return unlessAborted(hiring, signal).catch((error) => {
    if (!signal?.aborted) throw error;
    hiring.then((crew) => crew.close()).catch(() => {});
    throw new ComberError('interrupted', "The run was interrupted while it waited for the API's description.");
  });
}

function run(settings: Settings, options: RunOptions, profile?: string, replaying?: Replay): Promise<Run> {
  const { env = process.env } = options;
  return published(settings, options, async (redactor, warn) => {
    // A plan holds what Claude chose, so a replay asks nothing.
    const advisers = replaying ? undefined : await adviseOn(settings, env, { redactor, warn, signal: options.signal });
    const whole = settings.baseline ? await readBaseline(settings.baseline) : undefined;
    const crew = await whenHired(hire(settings, env, redactor, warn, options.signal), settings, options.signal);
    if (isDevice(settings.target) && !settings.dryRun)
      warn("Comber cannot hold back this app's requests, so it judges controls by name alone. Use a test account.");
    const base =
      settings.baselineUrl && !isPart(settings)
        ? await hire(...forBaseDeploy(settings, settings.baselineUrl, env), redactor, warn)
        : undefined;
    const stored = whole && baselineOf(whole, redactor.deep(crew.target), settings.part ?? profile);
    try {
      const startedAt = new Date().toISOString();
      const runId = newRunId(startedAt);
      const folder = new RunFolder(settings.out ?? join('runs', runId));
      const job = {
        advisers,
        settings,
        crew,
        base,
        whole,
        stored,
        redactor,
        replaying,
        warn,
        startedAt,
        runId,
        folder,
      };
      const audited = {
        out: folder.path,
        identity: { ...options.identity, runId },
        target: crew.target,
        redactor,
        env,
      };
      return await withAudit(audited, (onEntries) => carryOut({ ...job, onEntries }, options));
    } finally {
      advisers?.close();
      await Promise.all([crew.close(), base?.close()]);
    }
  });
}
