import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { BaselineSamples } from '../engine/baseline-samples.ts';
import type { CrawlResult } from '../engine/coordinator.ts';
import { Coordinator } from '../engine/coordinator.ts';
import type { CrawlState } from '../engine/crawl-state.ts';
import { foldersOf, rebase } from '../engine/plan.ts';
import { replayerOn } from '../engine/trial-runner.ts';
import { precomputeReplays } from '../fleet/precomputed-replays.ts';
import { isPart, partOf, shareOfCaps, shareOfStarts } from '../fleet/shard.ts';
import type { WorkerPool } from '../fleet/worker-pool.ts';
import type { Deploy } from '../model/deploy.ts';
import type { Finding } from '../model/finding.ts';
import { FORMAT_VERSION, type Result } from '../model/result.ts';
import type { Route } from '../model/step.ts';
import { CAPABILITIES } from '../model/target-kinds.ts';
import type { Replayer } from '../model/trial.ts';
import { VERSION } from '../model/version.ts';
import { replayCommand } from '../report/replay-command.ts';
import type { Redactor } from '../safety/redact.ts';
import { REDACTED } from '../safety/secret-patterns.ts';
import type { Settings } from '../settings/schema.ts';
import { comparisonSignals, currentRunOf, finalize } from './finalize.ts';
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
  const endsAt = Date.now() + settings.maxMs;
  const review = await Review.open({ settings, advisers, stored: targetBaseline, warn }, folder);
  options.listen?.({ type: 'start', target, concurrency: workerPool.atOnce });
  const crawled = await crawlTarget(context, options, review);
  const { crawlState } = crawled;
  const reviewed = review.finish(crawlState);
  const findings = await findingsWithSources(crawlState, workerPool, settings, signal);

  const comparisonMs = Math.max(endsAt - Date.now(), settings.maxMs / 2, MIN_COMPARISON_MS);
  const { timeUp, replays } = comparisonSignals(crawled, comparisonMs, signal);
  const replay = replayerAt(workerPool, redactor, replays);
  const crawl = { ...crawled, target, findings, replay, isShard: !!settings.shard, isReplay: !!replaying };
  const answers =
    isPart(settings) && !hasUrl
      ? await precomputeReplays(currentRunOf(crawl), targetBaseline, target.address, settings.shard)
      : undefined;
  const deploy = base && {
    address: redactor.text(base.target.address),
    replay: replayerAt(base, redactor, replays),
    timeUp,
  };
  const planPath = join(folder.path, 'plan.json');
  // A replay into the plan's own folder must not replace the plan with a part of it.
  const keepsPlan = !!replaying && realpathSync(replaying.path) === join(realpathSync(folder.path), 'plan.json');
  const { verdict, details } = await finalize(crawl, {
    // The merge compares and gates a part.
    baselines: isPart(settings)
      ? { isAsked: false }
      : { isAsked: !!settings.baseline, stored: targetBaseline, lacksTarget: !!baselineFile, deploy },
    strict: settings.strict && !isPart(settings),
    ignore: settings.ignore,
    severity: settings.severity,
    annotate: async (finding) => ({
      ...finding,
      note: (replaying ?? (await reviewed)).notes.get(finding.signature),
      // An API's finding has its own curl command.
      replay:
        (unitsAreStarts && finding.replay) ||
        replayCommand(planPath, settings, finding.signature, keepsPlan && hasUrl ? settings.url : undefined),
    }),
    plan: keepsPlan ? undefined : { folder, viewport: settings.viewport },
    redactor,
    signal,
    warn,
  });

  const { pictures, llm } = await reviewed;
  const { exhaustivenessLedger, ...lists } = details;
  return {
    formatVersion: FORMAT_VERSION,
    comberVersion: VERSION,
    runId,
    command: replaying ? 'replay' : 'check',
    part: isPart(settings) ? { ...partOf(settings, workerPool, crawlState, targetBaseline), answers } : undefined,
    commit: settings.commit,
    startedAt,
    durationMs: Date.now() - Date.parse(startedAt),
    ...verdict,
    ...lists,
    changes: [],
    screenshots: folder.screenshots,
    pictures,
    extra: redactor.deep({ ...workerPool.extra?.(), ...(llm && { llm }) }),
    exhaustivenessLedger,
  };
}

async function crawlTarget(
  { advisers, settings, workerPool, targetBaseline, redactor, replaying, folder, onEntries }: RunContext,
  { signal, listen }: RunOptions,
  review: Review,
): Promise<CrawlResult> {
  const { target, urlScope, workers, minWorkers, load } = workerPool;
  const from = targetBaseline?.target.address ?? target.address;
  const toThisDeploy = (url: string): string =>
    rebase(url, from, target.address, foldersOf(from, target.address).length > 0);
  const { crawlState, stoppedBy, failure } = await new Coordinator({
    ...(replaying ? { tasks: replaying.tasks } : shareOfStarts(workerPool, settings)),
    workers,
    minWorkers,
    load,
    minShare: CAPABILITIES[target.kind].unitsAreStarts ? 1 : undefined,
    urlScope,
    redactor,
    settings: shareOfCaps(settings),
    rechecks: redactor.deep(replaying?.rechecks),
    earlier: targetBaseline && new BaselineSamples(targetBaseline.exhaustivenessLedger, urlScope, toThisDeploy),
    signal,
    listen,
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
  for (const gap of workerPool.gaps?.() ?? []) crawlState.enter(redactor.deep(gap));
  return { crawlState, stoppedBy, failure: runFailure };
}

/** Findings hold the start URLs redacted, and only this run knows them whole. */
function replayerAt({ starts, workers, minWorkers }: WorkerPool, redactor: Redactor, signal: AbortSignal): Replayer {
  const replay = replayerOn(workers.slice(0, minWorkers), signal);
  const restore = ([start, ...actions]: Route): Route => {
    const url = start.url.includes(REDACTED) && starts.find((each) => redactor.text(each) === start.url);
    return [url ? { ...start, url } : { ...start, via: start.via && restore(start.via) }, ...actions];
  };
  return (trials) => replay(trials.map((trial) => ({ ...trial, steps: restore(trial.steps) })));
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
    fetchText && findings.some(({ stack }) => stack)
      ? await (await import('../sources/locate.ts')).locateSources(findings, { fetchText, ...options })
      : await locate?.(findings);
  return findings.map((finding) => ({ ...finding, source: sources?.get(finding.signature) ?? null }));
}
