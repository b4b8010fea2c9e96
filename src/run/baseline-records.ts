// The records that a run follows and compares: a stored baseline's, or those of a crawl of the base deploy.
import { Coordinator } from '../engine/coordinator.ts';
import type { BareFinding, CrawlState } from '../engine/crawl-state.ts';
import { foldersOf, moveRoute, rebase } from '../engine/plan.ts';
import { shareOfCaps, shareOfStarts } from '../fleet/shard.ts';
import type { WorkerPool } from '../fleet/worker-pool.ts';
import { stableHash } from '../model/hash.ts';
import type { LedgerEntry } from '../model/ledger.ts';
import type { Records, StoredRecords } from '../model/records.ts';
import type { Result } from '../model/result.ts';
import type { Route } from '../model/step.ts';
import { packRecords, unpackRecords } from '../model/stored-records.ts';
import { CAPABILITIES } from '../model/target-kinds.ts';
import type { Redactor } from '../safety/redact.ts';
import type { Settings } from '../settings/schema.ts';

/** A first folder such as `pr-12` or `previews`, which the base deploy will not have. */
const PREVIEW_FOLDER = /^\/[^/]*(?:\d|preview|review|branch)/i;

export interface BaselineRecords {
  /** Where its crawl began. */
  address: string;
  records: Records;
  ledger: readonly LedgerEntry[];
  /** Present for a live base: what its crawl found. */
  findings?: BareFinding[];
}

export interface BasePool {
  pool: WorkerPool;
  settings: Settings;
}

export function moverOf(from: string, to: string): (route: Route) => Route {
  const isInFolder = foldersOf(from, to).length > 0;
  return (route) => moveRoute(route, from, to, isInFolder);
}

/** A crawl's records as they are stored. They are redacted again, as a cookie may have been learnt after it was shown. */
export function recordsOf({ records, learning }: CrawlState, settings: Settings, redactor: Redactor): StoredRecords {
  const { shard, viewport, allowWrites, allowRequests, allowReads, target = 'web' } = settings;
  const conditions = {
    browser: learning.browser?.[0],
    viewport: CAPABILITIES[target].hasUrl ? `${viewport.width}x${viewport.height}` : undefined,
    isSignedIn: !!(settings.login ?? settings.loginSteps ?? settings.storageState),
    allowsWrites: allowWrites,
    allowedRequests: stableHash(allowWrites ? '' : [...allowRequests, ...allowReads].toSorted().join()),
  };
  const visits = shard ? records.map((visit) => ({ ...visit, id: `${shard.index} ${visit.id}`, shard })) : records;
  const packed = packRecords({ conditions, visits });
  return { ...packed, items: redactor.deep(packed.items) };
}

export function storedRecordsOf(stored: Result | undefined): BaselineRecords | undefined {
  const records = stored?.exitCode === 2 ? undefined : stored?.records?.[0];
  if (!stored || !records) return undefined;
  return { address: stored.target.address, records: unpackRecords(records), ledger: stored.exhaustivenessLedger };
}

/** A bare base URL beside a preview with a path may mean the same path there, or that the path is the preview's folder. */
function startsToTry(preview: string, base: string): string[] {
  const [here, there] = [new URL(preview), new URL(base)];
  if (there.pathname !== '/' || there.hash || here.origin === there.origin) return [base];
  const samePath = rebase(here.origin + here.pathname + here.hash, `${here.origin}/`, base);
  return [...new Set(PREVIEW_FOLDER.test(here.pathname) ? [base, samePath] : [samePath, base])];
}

/** Gives the reason if the base cannot be crawled. `preview` is the URL of the deploy under test. */
export async function crawlBase(
  { pool, settings }: BasePool,
  preview: string,
  redactor: Redactor,
  signal?: AbortSignal,
): Promise<BaselineRecords | string> {
  const { target, urlScope, workers, minWorkers, load } = pool;
  let reason: string | undefined;
  for (const address of startsToTry(preview, target.address)) {
    const starts = pool.starts.map((start) => start.replace(target.address, () => address));
    const { crawlState, failure } = await new Coordinator({
      ...shareOfStarts({ ...pool, starts }, settings),
      ...{ workers, minWorkers, load, urlScope, redactor, signal },
      settings: { ...shareOfCaps(settings), maxMs: settings.maxMs / 2 },
      isOnBase: true,
    }).run();
    // Its tabs would go on running their pages' scripts beside the crawl of the preview.
    if (!settings.lambda) await Promise.all(workers.map((worker) => worker.close()));
    if (!failure && crawlState.pages.size) {
      const records = unpackRecords(recordsOf(crawlState, settings, redactor));
      return { address: redactor.text(address), records, ledger: crawlState.ledger, findings: crawlState.findings };
    }
    reason ??= failure?.message;
  }
  return `the base deploy could not be crawled. ${reason ?? 'No page loaded.'}`;
}
