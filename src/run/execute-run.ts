import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { BaselineSamples } from '../engine/baseline-samples.ts';
import { BaselineScripts } from '../engine/baseline-scripts.ts';
import type { ChangeImpact } from '../engine/change-impact.ts';
import type { CrawlResult } from '../engine/coordinator.ts';
import { Coordinator } from '../engine/coordinator.ts';
import type { CrawlState } from '../engine/crawl-state.ts';
import { moverOf } from '../engine/plan.ts';
import { precomputeReplays } from '../fleet/precomputed-replays.ts';
import { isPart, partOf, shareOfCaps, shareOfStarts } from '../fleet/shard.ts';
import type { Deploy } from '../model/deploy.ts';
import type { Behaviour } from '../model/difference.ts';
import type { Finding } from '../model/finding.ts';
import { groupBy } from '../model/group-by.ts';
import { FORMAT_VERSION, type Result } from '../model/result.ts';
import { routeTo } from '../model/step.ts';
import { unpackRecords } from '../model/stored-records.ts';
import { CAPABILITIES } from '../model/target-kinds.ts';
import { VERSION } from '../model/version.ts';
import { replayCommand } from '../report/replay-command.ts';
import type { Settings } from '../settings/schema.ts';
import { notCompared } from '../verdict/behaviour/apply-behaviour.ts';
import { idOf } from '../verdict/behaviour/compare-records.ts';
import { type BaselineRecords, crawlBase, recordsOf, storedRecordsOf } from './baseline-records.ts';
import { changedCodeOf, indexOpener } from './changed-code.ts';
import { compareBehaviour, NO_RECORDS, withPlannedRegressions } from './compare-behaviour.ts';
import { comparisonSignals, currentRunOf, finalize } from './finalize.ts';
import { liveCamera, pictureDifferences, storedCamera } from './picture-differences.ts';
import { accessTo } from './pool-access.ts';
import type { Preview } from './preview.ts';
import { Review } from './review.ts';
import type { RunContext, RunOptions } from './run-context.ts';

/** A crawl may use all its time, and a fail that is not compared would pass for new. */
const MIN_COMPARISON_MS = 30_000;

/** Crawls one target and gives its result, which the caller writes. */
export async function executeRun(context: RunContext, options: RunOptions): Promise<Result> {
  const { advisers, settings, workerPool, base, baselineFile, targetBaseline, redactor, replaying } = context;
  const { startedAt, runId, folder, warn } = context;
  const { signal } = options;
  const target = redactor.deep(workerPool.target);
  const { hasUrl, unitsAreStarts } = CAPABILITIES[target.kind];
  const review = await Review.open({ settings, advisers, stored: targetBaseline, warn }, folder);
  options.listen?.({ type: 'start', target, concurrency: workerPool.atOnce });
  const recording = replaying ? undefined : recordsToFollow(context, signal);
  // An API's requests do not depend on the baseline's, so its base is read at the same time.
  const recorded = unitsAreStarts ? undefined : await recording;
  const guide = typeof recorded === 'string' ? undefined : recorded;
  const openIndex = indexOpener(context, signal);
  const { impact, whyAll } = context.change
    ? await (await import('./plan-impact.ts')).planImpact(context, guide, openIndex, signal)
    : {};
  const endsAt = Date.now() + settings.maxMs;
  const [crawled, earlier] = await Promise.all([crawlTarget(context, options, review, guide, impact), recording]);
  const followed = typeof earlier === 'string' ? undefined : earlier;
  const { crawlState } = crawled;
  const reviewed = review.finish(crawlState);
  const located = await findingsWithSources(crawlState, workerPool, settings, signal);

  const comparisonMs = Math.max(endsAt - Date.now(), settings.maxMs / 2, MIN_COMPARISON_MS);
  const { timeUp, replays } = comparisonSignals(crawled, comparisonMs, signal);
  const { replay, read } = accessTo(workerPool, redactor, replays);
  const onBase = base && accessTo(base.pool, redactor, replays);
  const findings = replaying ? await withPlannedRegressions(located, replaying.findings, read) : located;
  const filesRun = crawlState.records.some(({ steps }) => steps.some(({ ran }) => ran?.length))
    ? await (await import('../sources/files-run.ts')).withFilesRun(crawlState.records, await openIndex())
    : undefined;
  const records = replaying ? undefined : recordsOf(crawlState, settings, workerPool, redactor, filesRun);
  let behaviour = typeof earlier === 'string' ? notCompared(earlier) : undefined;
  if (followed && records) {
    // The rest of the time is kept for the replays that tell new findings from known ones.
    const limit = comparisonSignals(crawled, comparisonMs * 0.7, signal).replays;
    behaviour = await compareAndPicture(context, followed, { records: unpackRecords(records), findings }, limit);
    if (impact) behaviour = impact.withoutLeftOut(behaviour);
  }
  const suspects = [...groupBy(behaviour?.differences ?? [], (each) => [idOf(each)]).values()].map(
    ([first]) => first?.place.unit ?? '',
  );
  const lines = await changedCodeOf(context, { visits: crawlState.records, suspects, read }, openIndex);
  const changedCode = lines && { ...lines, whyAll };
  const crawl = { ...crawled, target, findings, replay, isShard: !!settings.shard, isReplay: !!replaying };
  const answers =
    isPart(settings) && !hasUrl
      ? await precomputeReplays(currentRunOf(crawl), targetBaseline, target.address, settings.shard)
      : undefined;
  const deploy = onBase && {
    address: redactor.text(base.pool.target.address),
    replay: onBase.replay,
    timeUp,
    crawled: followed?.findings,
  };
  const planPath = join(folder.path, 'plan.json');
  // A replay into the plan's own folder must not replace the plan with a part of it.
  const keepsPlan = !!replaying && realpathSync(replaying.path) === join(realpathSync(folder.path), 'plan.json');
  const { verdict, details } = await finalize(crawl, {
    // The merge compares and gates a part.
    baselines: isPart(settings)
      ? { isAsked: false }
      : { isAsked: !!settings.baseline, stored: targetBaseline, lacksTarget: !!baselineFile, deploy },
    behaviour: isPart(settings) ? undefined : behaviour,
    changedCode,
    strict: settings.strict && !isPart(settings),
    ignore: settings.ignore,
    severity: settings.severity,
    annotate: async (finding) => ({
      ...finding,
      note: (replaying ?? (await reviewed)).notes.get(finding.signature),
      // An API's finding has its own curl command.
      replay: unitsAreStarts
        ? finding.replay
        : replayCommand(planPath, settings, finding.signature, keepsPlan && hasUrl ? settings.url : undefined),
    }),
    plan: keepsPlan ? undefined : { folder, viewport: settings.viewport },
    redactor,
    signal,
    warn,
  });

  const leftBehind = await workerPool.cleanUp?.();
  const { pictures, llm } = await reviewed;
  const { exhaustivenessLedger, ...lists } = details;
  return {
    formatVersion: FORMAT_VERSION,
    comberVersion: VERSION,
    runId,
    command: replaying ? 'replay' : 'check',
    part: isPart(settings)
      ? {
          ...partOf(settings, workerPool, crawlState, targetBaseline),
          answers,
          behaviour,
          replay: unitsAreStarts ? undefined : replayCommand(planPath, settings, 'SIGNATURE'),
        }
      : undefined,
    commit: settings.commit,
    startedAt,
    durationMs: Date.now() - Date.parse(startedAt),
    ...verdict,
    ...lists,
    changedCode,
    screenshots: folder.screenshots,
    pictures,
    extra: redactor.deep({ ...workerPool.extra?.(), ...(llm && { llm }), ...(leftBehind?.length && { leftBehind }) }),
    exhaustivenessLedger,
    records: records && [records],
  };
}

async function compareAndPicture(
  { settings, workerPool, base, targetBaseline, redactor, folder }: RunContext,
  followed: BaselineRecords,
  found: Pick<Preview, 'records' | 'findings'>,
  signal: AbortSignal,
): Promise<Behaviour> {
  const address = redactor.text(workerPool.target.address);
  const access = accessTo(workerPool, redactor, signal);
  const readBase = base && accessTo(base.pool, redactor, signal).read;
  const behaviour = await compareBehaviour(followed, { ...found, ...access, address, api: workerPool.api }, readBase);
  if (!settings.screenshots || workerPool.api) return behaviour;
  const baseCamera =
    readBase && followed.findings
      ? liveCamera(readBase, moverOf(address, followed.address))
      : storedCamera([targetBaseline?.screenshots ?? []].flat(), dirname(settings.baseline ?? ''));
  await pictureDifferences(behaviour, found.findings, { preview: liveCamera(access.read), base: baseCamera }, folder);
  return behaviour;
}

/** A stored baseline's records come first, as they cost no crawl. A text says why there are none. */
async function recordsToFollow(
  { targetBaseline, base, workerPool, redactor }: RunContext,
  signal?: AbortSignal,
): Promise<BaselineRecords | string | undefined> {
  const stored = storedRecordsOf(targetBaseline);
  if (stored || !base) return stored ?? (targetBaseline && NO_RECORDS);
  // A failure to start shows again when the first task needs the browser.
  workerPool.prepare?.().catch(() => {});
  return crawlBase(base, workerPool.target.address, redactor, signal);
}

async function crawlTarget(
  { advisers, settings, workerPool, targetBaseline, redactor, replaying, folder, onEntries }: RunContext,
  { signal, listen }: RunOptions,
  review: Review,
  followed?: BaselineRecords,
  impact?: ChangeImpact,
): Promise<CrawlResult> {
  const { target, urlScope, workers, minWorkers, load } = workerPool;
  const { unitsAreStarts } = CAPABILITIES[target.kind];
  // An API has no samples to repeat, and its operations keep their order.
  const ledger = unitsAreStarts ? undefined : (followed?.ledger ?? targetBaseline?.exhaustivenessLedger);
  const move = moverOf(followed?.address ?? targetBaseline?.target.address ?? target.address, target.address);
  const knownFails = new Set(
    (followed?.findings ?? targetBaseline?.findings)?.flatMap(({ severity, signature }) =>
      severity === 'fail' ? signature : [],
    ),
  );
  const { crawlState, stoppedBy, failure } = await new Coordinator({
    ...(replaying ? { tasks: replaying.tasks } : shareOfStarts(workerPool, settings)),
    workers,
    minWorkers,
    load,
    minShare: unitsAreStarts ? 1 : undefined,
    urlScope,
    redactor,
    settings: shareOfCaps(settings),
    rechecks: redactor.deep(replaying?.rechecks),
    earlier: ledger && new BaselineSamples(ledger, urlScope, (url) => move(routeTo(url))[0].url),
    scripts: followed && new BaselineScripts(followed.records.visits, followed.ledger, urlScope, move),
    impact,
    signal,
    listen,
    onConfirmed({ signature, signal: { kind, message } }) {
      if (!knownFails.has(signature)) listen?.({ type: 'confirmed', kind, signature, message });
    },
    onEntries,
    picker: advisers?.picker,
    onIdle: (state) => review.begin(state),
    onScreenshot: (screenshot) => folder.addScreenshot(screenshot.png, screenshot),
  }).run();
  // A page that a signal cut short fails to load, which is no fault of the app's.
  const runFailure = signal?.aborted
    ? undefined
    : (failure ?? (settings.shard ? undefined : workerPool.validateRun?.(crawlState.learning)));
  workerPool.keep?.((name, data) => folder.addJson(name, redactor.deep(data)));
  const gaps = [...(workerPool.gaps?.() ?? []), ...(impact?.entriesBeyond(crawlState.ledger) ?? [])];
  for (const gap of gaps) crawlState.enter(redactor.deep(gap));
  return { crawlState, stoppedBy, failure: runFailure };
}

async function findingsWithSources(
  crawlState: CrawlState,
  { locate, fetchText }: Deploy,
  settings: Settings,
  signal?: AbortSignal,
): Promise<Finding[]> {
  const findings = crawlState.findings.map(
    ({ command = '', ...finding }): Finding => ({ ...finding, status: 'new', source: null, replay: command }),
  );
  const options = { folder: settings.sourceMaps, root: process.cwd(), signal };
  const sources =
    fetchText && findings.some(({ stack, callStack }) => stack ?? callStack)
      ? await (await import('../sources/locate.ts')).locateSources(findings, { fetchText, ...options })
      : await locate?.(findings);
  return findings.map((finding) => ({ ...finding, source: sources?.get(finding.signature) ?? null }));
}
