import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { BaselineSamples } from '../engine/baseline-samples.ts';
import { Coordinator } from '../engine/coordinator.ts';
import { foldersOf, planOf, rebase } from '../engine/plan.ts';
import { replayerOn } from '../engine/replay-pool.ts';
import { precomputeReplays } from '../fleet/precomputed-replays.ts';
import { isPart, partOf, shareOfCaps, shareOfStarts } from '../fleet/shard.ts';
import type { WorkerPool } from '../fleet/worker-pool.ts';
import { deadlineIn } from '../model/deadline.ts';
import type { Deploy } from '../model/deploy.ts';
import { isDevice } from '../model/devices.ts';
import type { Finding, SourceLocation } from '../model/finding.ts';
import { coverageOf } from '../model/ledger.ts';
import type { Replayer } from '../model/replayer.ts';
import { FORMAT_VERSION, type Result } from '../model/result.ts';
import type { Route } from '../model/step.ts';
import { VERSION } from '../model/version.ts';
import { replayCommand } from '../report/replay-command.ts';
import type { Redactor } from '../safety/redact.ts';
import { REDACTED } from '../safety/secret-patterns.ts';
import type { Settings } from '../settings/schema.ts';
import { assignStatuses } from '../verdict/assign-statuses.ts';
import { decide } from '../verdict/gate.ts';
import { applyIgnores } from '../verdict/ignore-rules.ts';
import { Review } from './review.ts';
import type { Run, RunContext, RunOptions } from './run-context.ts';

/** A crawl may use all its time, and a fail that is not compared would pass for new. */
const LEAST_COMPARISON_MS = 30_000;

/** Crawls and judges. The caller writes the result. */
export async function executeRun(job: RunContext, { signal, listen }: RunOptions): Promise<Run> {
  const { advisers, settings, workerPool, base, baselineFile, targetBaseline, redactor, replaying } = job;
  const { startedAt, runId, folder, onEntries, warn } = job;
  const { urlScope, workers, leastWorkers } = workerPool;

  const { address } = workerPool.target;
  const target = redactor.deep(workerPool.target);
  const endsAt = Date.now() + settings.maxMs;

  const review = await Review.open({ settings, advisers, stored: targetBaseline, warn }, folder);
  listen?.({ type: 'start', target, concurrency: workerPool.atOnce });

  const crawl = await new Coordinator({
    ...(replaying ? { tasks: replaying.tasks } : shareOfStarts(workerPool, settings)),
    workers,
    leastWorkers,
    load: workerPool.load,
    // An operation is one state and one action.
    leastShare: target.kind === 'api' ? 1 : undefined,
    urlScope,
    redactor,
    settings: shareOfCaps(settings),
    rechecks: redactor.deep(replaying?.rechecks),
    earlier:
      targetBaseline &&
      new BaselineSamples(targetBaseline.exhaustivenessLedger, urlScope, (old) =>
        rebase(
          old,
          targetBaseline.target.address,
          address,
          foldersOf(targetBaseline.target.address, address).length > 0,
        ),
      ),
    signal,
    listen,
    onEntries,
    picker: advisers?.picker,
    onIdle: (crawlState) => review.begin(crawlState),
    onScreenshot: (unit, png, way) => folder.addScreenshot(unit, png, way),
  }).run();
  const { crawlState } = crawl;
  review.begin(crawlState);
  // A page that a signal cut short fails to load, which is no fault of the app's.
  const failure = signal?.aborted
    ? undefined
    : (crawl.failure ?? (settings.shard ? undefined : workerPool.validateRun?.(crawlState.learning)));
  workerPool.keep?.((name, data) => folder.addJson(name, redactor.deep(data)));
  for (const gap of workerPool.gaps?.() ?? []) crawlState.enter(redactor.deep(gap));
  const { ledger } = crawlState;

  const bare = crawlState.findings.map(
    ({ command = '', ...finding }): Finding => ({ ...finding, status: 'new', source: null, replay: command }),
  );
  const sources = await sourcesOf(bare, workerPool, settings, signal);
  const found = bare.map((finding) => ({ ...finding, source: sources?.get(finding.signature) ?? null }));
  const timeUp = deadlineIn(Math.max(endsAt - Date.now(), settings.maxMs / 2, LEAST_COMPARISON_MS), signal);
  // An app that could not be tested has fixed nothing.
  const trials = failure || !crawlState.pages.size ? AbortSignal.abort() : timeUp;
  const replay = replayerAt(workerPool, redactor, trials);
  const present = { findings: found, ledger, stepsTo: crawlState.stepsTo.bind(crawlState), replay };
  const answers =
    isPart(settings) && isDevice(target.kind)
      ? await precomputeReplays(present, targetBaseline, target.address, settings.shard)
      : undefined;
  const judged = await assignStatuses(
    present,
    target.address,
    isPart(settings)
      ? { isAsked: false }
      : {
          isAsked: !!settings.baseline,
          stored: targetBaseline,
          lacksTarget: !!baselineFile,
          deploy: base && {
            address: redactor.text(base.target.address),
            replay: replayerAt(base, redactor, trials),
            timeUp,
          },
        },
  );
  const { notes, pictures, llm } = await review.finish(crawlState);

  const planPath = join(folder.path, 'plan.json');
  // A replay into the plan's own folder must not replace the plan with a part of it.
  const keepsPlan = !!replaying && realpathSync(replaying.path) === join(realpathSync(folder.path), 'plan.json');
  const findings = applyIgnores(judged.findings, settings.ignore, startedAt.slice(0, 10), warn).map((finding) => ({
    ...finding,
    note: (replaying?.notes ?? notes).get(finding.signature),
    replay:
      (target.kind === 'api' && finding.replay) ||
      replayCommand(
        planPath,
        settings,
        finding.signature,
        keepsPlan && target.kind === 'web' ? settings.url : undefined,
      ),
  }));
  const { commit, shard } = settings;
  const strict = settings.strict && !isPart(settings);
  const stoppedBy = signal?.aborted ? 'signal' : crawl.stoppedBy;
  const result: Result = {
    formatVersion: FORMAT_VERSION,
    comberVersion: VERSION,
    runId,
    command: replaying ? 'replay' : 'check',
    target,
    part: isPart(settings) ? { ...partOf(settings, workerPool, crawlState, targetBaseline), answers } : undefined,
    commit,
    startedAt,
    durationMs: Date.now() - Date.parse(startedAt),
    strict,
    stoppedBy,
    coverage: coverageOf(ledger.filter(({ reason }) => reason !== 'other-shard')),
    counts: { pages: crawlState.pages.size, states: crawlState.states.size, actions: crawlState.actions },
    ...redactor.deep({
      ...decide({
        kind: target.kind,
        findings,
        ledger,
        pages: crawlState.pages.size,
        strict,
        stoppedBy,
        failure,
        isShard: !!shard,
      }),
      ...judged,
      findings,
      suggestedFlags: crawlState.suggestedFlags,
    }),
    missing: crawlState.missing,
    screenshots: folder.screenshots,
    pictures,
    extra: redactor.deep({ ...workerPool.extra?.(), ...(llm && { llm }) }),
    exhaustivenessLedger: ledger,
  };
  if (!keepsPlan) folder.addPlan(planOf(result, crawlState.visits, settings.viewport));
  return { result, out: folder.path };
}

/** Findings hold the start URLs redacted, and only this run knows them whole. */
function replayerAt({ starts, workers, leastWorkers }: WorkerPool, redactor: Redactor, signal: AbortSignal): Replayer {
  const replay = replayerOn(workers.slice(0, leastWorkers), signal);
  const restore = ([start, ...actions]: Route): Route => {
    const url = start.url.includes(REDACTED) && starts.find((each) => redactor.text(each) === start.url);
    return [url ? { ...start, url } : { ...start, via: start.via && restore(start.via) }, ...actions];
  };
  return (trials) => replay(trials.map((trial) => ({ ...trial, steps: restore(trial.steps) })));
}

async function sourcesOf(
  findings: Finding[],
  { locate, fetchText }: Deploy,
  settings: Settings,
  signal?: AbortSignal,
): Promise<Map<string, SourceLocation> | undefined> {
  if (!fetchText || !findings.some(({ stack }) => stack)) return locate?.(findings);
  const { locateSources } = await import('../sources/locate.ts');
  return locateSources(findings, { fetchText, folder: settings.sourceMaps, root: process.cwd(), signal });
}
