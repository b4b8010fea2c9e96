// Joins the runs of one target into its verdict.

import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { validateRun } from '../../drivers/api/validate-run.ts';
import type { CrawlState } from '../../engine/crawl-state.ts';
import { createPool } from '../../fleet/create-pool.ts';
import { replayerFrom } from '../../fleet/precomputed-replays.ts';
import { RIGHTS, termsOf } from '../../fleet/shard.ts';
import type { WorkerPool } from '../../fleet/worker-pool.ts';
import { joinChangedCode } from '../../model/changed-code.ts';
import type { ApiAccess } from '../../model/deploy.ts';
import type { Failure } from '../../model/errors.ts';
import type { Finding } from '../../model/finding.ts';
import { groupBy } from '../../model/group-by.ts';
import { emptyOutcome } from '../../model/outcome.ts';
import type { Result, TargetSummary } from '../../model/result.ts';
import type { Screenshot } from '../../model/screenshots.ts';
import { packRecords } from '../../model/stored-records.ts';
import { CAPABILITIES } from '../../model/target-kinds.ts';
import type { Replayer } from '../../model/trial.ts';
import { withPlanAt } from '../../report/replay-command.ts';
import type { RunFolder } from '../../report/run-folder.ts';
import type { Redactor } from '../../safety/redact.ts';
import { forBaseDeploy } from '../../settings/base-deploy.ts';
import { readConfig } from '../../settings/config-file.ts';
import { readSettings, resolveSettings } from '../../settings/resolve.ts';
import type { Settings, SettingsInput } from '../../settings/schema.ts';
import { SECRET_VARIABLES } from '../../settings/schema.ts';
import type { BaselineSources } from '../../verdict/assign-statuses.ts';
import { trialOf } from '../../verdict/baseline.ts';
import { type BaselineRecords, crawlBase, storedRecordsOf } from '../baseline-records.ts';
import { NO_RECORDS } from '../compare-behaviour.ts';
import { comparisonSignals, finalize, type TargetDetails } from '../finalize.ts';
import type { Group } from './group-by-target.ts';
import { joinBehaviour, joinRecords } from './join-behaviour.ts';
import { crawlStateOf } from './join-crawl-states.ts';
import { poolOnDemand } from './lazy-pool.ts';

export interface MergeContext {
  given: SettingsInput;
  settings: MergeSettings;
  env: NodeJS.ProcessEnv;
  signal?: AbortSignal;
  redactor: Redactor;
  warn(message: string): void;
}

export interface JoinedTarget extends TargetDetails, Pick<Result, 'screenshots' | 'records'> {
  row: TargetSummary;
}

export type MergeSettings = Omit<Settings, 'url'>;

/** A merge takes its targets from the runs, and is itself no shard or part. */
export async function settingsOfMerge(given: SettingsInput, env: NodeJS.ProcessEnv): Promise<MergeSettings> {
  const { url: _, ...settings } = await readSettings(given, env);
  return { ...settings, shard: undefined, part: undefined };
}

export async function joinTarget(
  group: Group,
  baselines: BaselineSources,
  files: { folder: RunFolder; plan: string },
  context: MergeContext,
): Promise<JoinedTarget> {
  const { env, signal, redactor, warn } = context;
  const { name, runs } = group;
  const results = runs.map(({ result }) => result);
  const { target, part } = runs[0].result;
  const given = { ...context.given, profile: await profileOf(group, context.given) };
  const settings = await settingsOfMerge(given, env);
  const crawlState = crawlStateOf(runs);
  const failure = failureOf(group.failures) ?? validateMerged(group, crawlState);
  const { timeUp, replays } = comparisonSignals({ crawlState, failure }, settings.maxMs, signal);

  const cannot = (where: string) => (why: string) => warn(`Nothing is replayed on ${where}: ${why}`);
  const here = poolOnDemand(() => createPoolAt(group, given, context), redactor, replays, cannot(JSON.stringify(name)));
  const isPrecomputed = !CAPABILITIES[target.kind].hasUrl || !!part?.answers;
  const replay = isPrecomputed ? replayerFrom(replays.aborted ? [] : results) : here.replay;
  const baselineUrl = isPrecomputed ? '' : (settings.baselineUrl ?? '');
  const baseSettings = async () => forBaseDeploy(await settingsAt(group, given, env), baselineUrl, env);
  const base = poolOnDemand(
    async () => createPool(...(await baseSettings()), redactor, warn),
    redactor,
    replays,
    cannot('the base deploy'),
  );
  const commandFor = ({ signature }: Finding): string =>
    String(part?.replay ?? '').replace('--finding SIGNATURE', `--finding ${signature}`);
  async function baselineRecords(): Promise<BaselineRecords | string | undefined> {
    const stored = storedRecordsOf(baselines.stored);
    if (stored && isPrecomputed) return "the app's own job was not given the baseline.";
    const pool = !stored && baselineUrl && (await base.open());
    if (!pool) return stored ?? (baselines.stored && NO_RECORDS);
    return crawlBase({ pool, settings: (await baseSettings())[0] }, target.address, redactor, replays);
  }
  try {
    if (part?.shard) await confirmLoadFails(crawlState, replay);
    const findings = findingsOf(crawlState, results);
    const records = joinRecords(results);
    const locate: ApiAccess['locate'] = async (parts) => {
      // A schema's index holds only in the run that gave it, so the merge finds lines by operation.
      const api = parts.length ? (await here.open())?.api : undefined;
      return api?.locate(parts.map(({ operation }) => ({ operation }))) ?? [];
    };
    const api = CAPABILITIES[target.kind].unitsAreStarts ? { locate } : undefined;
    const preview = { address: target.address, api, records, findings, replay, read: here.read };
    const behaviour = await joinBehaviour(results, preview, { records: baselineRecords, read: base.read });
    const { verdict, details } = await finalize(
      {
        target,
        crawlState,
        findings,
        replay,
        failure,
        stoppedBy: results.find((result) => result.stoppedBy)?.stoppedBy,
        isReplay: results.some(({ command }) => command === 'replay'),
      },
      {
        baselines: {
          ...baselines,
          deploy: baselineUrl ? { address: baselineUrl, replay: base.replay, timeUp } : undefined,
        },
        behaviour,
        changedCode: joinChangedCode(results.map(({ changedCode }) => changedCode)),
        strict: settings.strict,
        ignore: settings.ignore,
        severity: settings.severity,
        annotate: (finding) => ({
          ...finding,
          replay: withPlanAt(join(files.folder.path, files.plan), finding.replay || commandFor(finding)),
        }),
        plan: { folder: files.folder, name: files.plan, viewport: runs[0].plan.viewport },
        redactor,
        signal,
        warn,
      },
    );
    const durationMs = Math.max(...results.map((result) => result.durationMs));
    const row = { name, ...shardsOf(results), durationMs, strict: settings.strict, ...verdict };
    // A finished run has compared its behaviour already.
    const finished = results.find(({ baseline }) => baseline?.behaviour);
    if (row.baseline && finished) row.baseline = { ...row.baseline, behaviour: finished.baseline?.behaviour };
    return {
      row,
      ...details,
      changes: finished?.changes ?? details.changes,
      screenshots: copyScreenshots(group, files.folder, warn),
      records: records && [packRecords(records)],
    };
  } finally {
    await Promise.all([here.close(), base.close()]);
  }
}

function shardsOf(results: readonly Result[]): Pick<TargetSummary, 'shards' | 'missingShards'> {
  const shards = results[0]?.part?.shard?.count;
  const missing = (shards ?? 0) - new Set(results.map(({ part }) => part?.shard?.index)).size;
  return { shards, missingShards: missing > 0 ? missing : undefined };
}

/** Several failures as one, under the first one's code. */
export function failureOf(failures: readonly Failure[]): Failure | undefined {
  return failures[0] && { code: failures[0].code, message: failures.map(({ message }) => message).join(' ') };
}

async function profileOf({ part }: Group, { config, profile }: SettingsInput): Promise<string | undefined> {
  return readConfig(config, part ?? profile).then(
    () => part ?? profile,
    () => profile,
  );
}

function validateMerged({ runs: [{ result }] }: Group, { learning }: CrawlState): Failure | undefined {
  if (!result.part?.learning) return undefined;
  return validateRun(result.target.address.replace(/\/$/, ''), learning.answers ?? []);
}

async function settingsAt({ runs: [first] }: Group, given: SettingsInput, env: NodeJS.ProcessEnv): Promise<Settings> {
  const { kind, address } = first.result.target;
  const place = { target: kind, url: address, ...(kind === 'api' && { apiBase: address }) };
  const settings = await resolveSettings({ ...given, ...place, viewport: first.plan.viewport, sourceMaps: '.' }, env);
  return { ...settings, shard: undefined, part: undefined, lambda: undefined, screenshots: false };
}

/** A replay with other rights, or on another deploy, could run clean and so call a finding fixed. */
async function createPoolAt(
  group: Group,
  given: SettingsInput,
  { env, redactor, warn }: MergeContext,
): Promise<WorkerPool> {
  const { target, part } = group.runs[0].result;
  const settings = await settingsAt(group, given, env);
  const terms = termsOf(settings);
  const others = RIGHTS.filter((right) => part && part.terms[right] !== terms[right]);
  if (others.length) throw new Error(`the merge needs the ${others.join(', ')} that the run had.`);
  const withheld = Object.keys(SECRET_VARIABLES).filter(
    (name) => part?.credentials && !part.credentials.includes(name),
  );
  const own = Object.fromEntries(Object.entries(env).filter(([name]) => !withheld.includes(name)));
  const workerPool = await createPool(settings, own, redactor, warn);
  if (workerPool.target.address === target.address) return workerPool;
  await workerPool.close();
  throw new Error(`the settings of the merge name ${workerPool.target.address}.`);
}

/** A shard leaves the fails of a page's loading to the page's owner, which may not have met them. */
async function confirmLoadFails(crawlState: CrawlState, replay: Replayer): Promise<void> {
  const waiting = crawlState.findings.filter(
    ({ confirmation, places }) => confirmation === 'not-replayed' && places.every(({ control }) => !control),
  );
  const results = await replay(waiting.map((finding) => trialOf(finding, finding.steps)));
  const rechecks = waiting.flatMap(({ signature, steps }, index) => {
    if (results[index] === 'reproduced') return [{ task: 'merge', signature, reproducedBy: steps }];
    return results[index] === 'clean' ? [{ task: 'merge', signature }] : [];
  });
  crawlState.merge({ ...emptyOutcome('merge'), rechecks });
}

/** Each run has found its own source lines and applied its own ignore rules. */
function findingsOf(crawlState: CrawlState, results: readonly Result[]): Finding[] {
  const all = groupBy(
    results.flatMap(({ findings }) => findings),
    ({ signature }) => [signature],
  );
  return crawlState.findings.map(({ command = '', ...finding }) => {
    const copies = all.get(finding.signature) ?? [];
    const located = copies.filter((copy) => copy.source);
    const source = (located.find((copy) => copy.message === finding.message) ?? located[0])?.source ?? null;
    const ignored = copies.every((copy) => copy.ignored) ? copies[0]?.ignored : undefined;
    const { before, after, expected } = copies[0] ?? {};
    const note = copies.find((copy) => copy.note)?.note;
    return { ...finding, before, after, expected, status: 'new', source, ignored, note, replay: command };
  });
}

function copyScreenshots({ runs }: Group, folder: RunFolder, warn: MergeContext['warn']): Screenshot[] {
  return runs.flatMap(({ dir, result }) =>
    result.screenshots.flatMap(({ file, ...subject }) => {
      try {
        return [folder.addScreenshot(readFileSync(join(dir, basename(file))), subject)];
      } catch {
        warn(`The screenshot ${JSON.stringify(join(dir, basename(file)))} could not be copied.`);
        return [];
      }
    }),
  );
}
