// Joins the runs of one target and judges them.

import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { validateRun } from '../../drivers/api/validate-run.ts';
import type { CrawlState } from '../../engine/crawl-state.ts';
import { planOf } from '../../engine/plan.ts';
import { replayerFrom } from '../../fleet/precomputed-replays.ts';
import { RIGHTS, termsOf } from '../../fleet/shard.ts';
import { createPool, type WorkerPool } from '../../fleet/worker-pool.ts';
import { deadlineIn } from '../../model/deadline.ts';
import { isDevice } from '../../model/devices.ts';
import type { Failure } from '../../model/errors.ts';
import type { Finding } from '../../model/finding.ts';
import { groupBy } from '../../model/group-by.ts';
import { coverageOf } from '../../model/ledger.ts';
import type { Replayer } from '../../model/replayer.ts';
import type { Result, Screenshot, TargetSummary } from '../../model/result.ts';
import { emptyOutcome } from '../../model/task.ts';
import { withPlanAt } from '../../report/replay-command.ts';
import type { RunFolder } from '../../report/run-folder.ts';
import type { Redactor } from '../../safety/redact.ts';
import { forBaseDeploy } from '../../settings/base-deploy.ts';
import { readConfig } from '../../settings/config-file.ts';
import { resolveSettings } from '../../settings/resolve.ts';
import type { Settings, SettingsInput } from '../../settings/schema.ts';
import { SECRET_VARIABLES } from '../../settings/schema.ts';
import { assignStatuses, type BaselineSources } from '../../verdict/assign-statuses.ts';
import { trialOf } from '../../verdict/baseline.ts';
import { decide } from '../../verdict/gate.ts';
import { applyIgnores } from '../../verdict/ignore-rules.ts';
import { crawlStateOf } from './crawl-state.ts';
import type { Group } from './group-by-target.ts';
import { replayerOnDemand } from './replayer.ts';

export interface MergeContext {
  given: SettingsInput;
  settings: Settings;
  env: NodeJS.ProcessEnv;
  signal?: AbortSignal;
  redactor: Redactor;
  warn(message: string): void;
}

export interface Joined
  extends Pick<
    Result,
    'findings' | 'baselineOnly' | 'exhaustivenessLedger' | 'screenshots' | 'missing' | 'suggestedFlags' | 'strict'
  > {
  row: TargetSummary;
}

/** A merge crawls nothing, so it needs no address, and is itself no shard or part. */
export async function settingsOfMerge(given: SettingsInput, env: NodeJS.ProcessEnv): Promise<Settings> {
  const settings = await resolveSettings(
    { ...given, target: 'web', url: 'http://merge.invalid/', sourceMaps: '.' },
    env,
  );
  return { ...settings, shard: undefined, part: undefined };
}

export async function joinTarget(
  group: Group,
  past: BaselineSources,
  files: { folder: RunFolder; plan: string },
  job: MergeContext,
): Promise<Joined> {
  const { env, signal, redactor, warn } = job;
  const { name, pieces } = group;
  const results = pieces.map(({ result }) => result);
  const { target, part } = pieces[0].result;
  const given = { ...job.given, profile: await profileOf(group, job.given) };
  const settings = await settingsOfMerge(given, env);
  const crawlState = crawlStateOf(pieces);
  const { ledger } = crawlState;
  const failure = failureOf(group.failures) ?? validateMerged(group, crawlState);

  const timeUp = deadlineIn(settings.maxMs, signal);
  // With a shard missing, what was not seen has not been fixed.
  const trials = failure || !crawlState.pages.size ? AbortSignal.abort() : timeUp;
  const cannot = (where: string) => (why: string) => warn(`Nothing is replayed on ${where}: ${why}`);
  const here = replayerOnDemand(() => createPoolAt(group, given, job), trials, cannot(JSON.stringify(name)));
  const isAnswered = isDevice(target.kind) || !!part?.answers;
  const replay = isAnswered ? replayerFrom(trials.aborted ? [] : results) : here.replay;
  const baselineUrl = isAnswered ? '' : (settings.baselineUrl ?? '');
  const base = replayerOnDemand(
    async () => createPool(...forBaseDeploy(await settingsAt(group, given, env), baselineUrl, env), redactor, warn),
    trials,
    cannot('the base deploy'),
  );
  const judged = await confirmLoadFails(crawlState, part?.shard ? replay : undefined)
    .then(() =>
      assignStatuses(
        { findings: findingsOf(crawlState, results), ledger, stepsTo: crawlState.stepsTo.bind(crawlState), replay },
        target.address,
        { ...past, deploy: baselineUrl ? { address: baselineUrl, replay: base.replay, timeUp } : undefined },
      ),
    )
    .finally(() => Promise.all([here.close(), base.close()]));

  const planPath = join(files.folder.path, files.plan);
  const findings = applyIgnores(judged.findings, settings.ignore, new Date().toISOString().slice(0, 10), warn).map(
    (finding) => ({ ...finding, replay: withPlanAt(planPath, finding.replay) }),
  );
  files.folder.addPlan(planOf({ target, findings }, crawlState.visits, pieces[0].plan.viewport), files.plan);
  const { strict } = settings;
  const stoppedBy = signal?.aborted ? 'signal' : results.find((result) => result.stoppedBy)?.stoppedBy;
  const pages = crawlState.pages.size;
  return {
    row: {
      name,
      target,
      shards: part?.shard?.count,
      baseline: judged.baseline,
      durationMs: Math.max(...results.map(({ durationMs }) => durationMs)),
      ...decide({ kind: target.kind, findings, ledger, pages, strict, stoppedBy, failure }),
      stoppedBy,
      coverage: coverageOf(ledger),
      counts: { pages, states: crawlState.states.size, actions: crawlState.actions },
    },
    strict,
    findings,
    baselineOnly: judged.baselineOnly,
    exhaustivenessLedger: ledger,
    screenshots: copyScreenshots(group, files.folder, warn),
    missing: crawlState.missing,
    suggestedFlags: crawlState.suggestedFlags,
  };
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

function validateMerged({ pieces: [{ result }] }: Group, { learning }: CrawlState): Failure | undefined {
  if (!result.part?.learning) return undefined;
  return validateRun(result.target.address.replace(/\/$/, ''), learning.answers ?? []);
}

async function settingsAt({ pieces: [first] }: Group, given: SettingsInput, env: NodeJS.ProcessEnv): Promise<Settings> {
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
  const { target, part } = group.pieces[0].result;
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
async function confirmLoadFails(crawlState: CrawlState, replay: Replayer | undefined): Promise<void> {
  if (!replay) return;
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
    const source = copies.find((copy) => copy.source)?.source ?? null;
    const ignored = copies.every((copy) => copy.ignored) ? copies[0]?.ignored : undefined;
    return { ...finding, status: 'new', source, ignored, note: copies.find(({ note }) => note)?.note, replay: command };
  });
}

function copyScreenshots({ pieces }: Group, folder: RunFolder, warn: MergeContext['warn']): Screenshot[] {
  return pieces.flatMap(({ dir, result }) =>
    result.screenshots.flatMap(({ unit, file, way }) => {
      try {
        return [folder.addScreenshot(unit, readFileSync(join(dir, basename(file))), way)];
      } catch {
        warn(`The screenshot ${JSON.stringify(join(dir, basename(file)))} could not be copied.`);
        return [];
      }
    }),
  );
}
