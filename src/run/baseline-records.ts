// The records that a run follows and compares: a stored baseline's, or those of a crawl of the base deploy.
import { Coordinator } from '../engine/coordinator.ts';
import type { BareFinding, CrawlState } from '../engine/crawl-state.ts';
import { rebase } from '../engine/plan.ts';
import { shareOfCaps, shareOfStarts } from '../fleet/shard.ts';
import type { WorkerPool } from '../fleet/worker-pool.ts';
import type { Deploy } from '../model/deploy.ts';
import { stableHash } from '../model/hash.ts';
import type { LedgerEntry } from '../model/ledger.ts';
import type { Records, StoredRecords } from '../model/records.ts';
import type { Result } from '../model/result.ts';
import { packRecords, unpackRecords } from '../model/stored-records.ts';
import { CAPABILITIES } from '../model/target-kinds.ts';
import type { Redactor } from '../safety/redact.ts';
import type { Settings } from '../settings/schema.ts';

/** A first folder such as `pr-12` or `previews`, which the base deploy will not have. */
const PREVIEW_FOLDER = /^\/[^/]*(?:\d|preview|review|branch)/i;

const ONE_SPEC =
  'Both deploys were read with one spec, so changes to it were not compared. Name it by its URL on the preview, or use a stored baseline.';

export interface BaselineRecords {
  /** Where its crawl began. */
  address: string;
  records: Records;
  ledger: readonly LedgerEntry[];
  /** Present for a live base: what its crawl found. */
  findings?: BareFinding[];
  /** Why only a part of it can be compared. */
  note?: string;
}

export interface BasePool {
  pool: WorkerPool;
  settings: Settings;
}

/** A crawl's records as they are stored. They are redacted again, as a cookie may have been learnt after it was shown. */
export function recordsOf(
  { records, learning }: CrawlState,
  settings: Settings,
  { api }: Deploy,
  redactor: Redactor,
  { visits: taken, sourceFiles }: Pick<Records, 'visits' | 'sourceFiles'> = { visits: records },
): StoredRecords {
  const { shard, viewport, allowWrites, allowRequests, allowReads, target = 'web' } = settings;
  const conditions = {
    browser: learning.browser?.[0],
    viewport: CAPABILITIES[target].hasUrl && !api ? `${viewport.width}x${viewport.height}` : undefined,
    role: api?.role,
    isSignedIn: api?.isSignedIn ?? !!(settings.login ?? settings.loginSteps ?? settings.storageState),
    allowsWrites: allowWrites,
    allowedRequests: stableHash(allowWrites ? '' : [...allowRequests, ...allowReads].toSorted().join()),
  };
  const visits = taken.map((visit) => ({
    ...visit,
    ...(shard && { id: `${shard.index} ${visit.id}`, shard }),
    steps: visit.steps.map(({ ran: _, ...step }) => step),
  }));
  const packed = packRecords({ conditions, visits, sourceFiles, contract: api?.contract() });
  return { ...packed, ...redactor.deep({ items: packed.items, sourceFiles }) };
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

function hasOneSpec({ openapi, url }: Settings): boolean {
  return !!openapi && !openapi.startsWith(`${new URL(url).origin}/`);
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
  for (const address of pool.api ? [target.address] : startsToTry(preview, target.address)) {
    const starts = pool.starts.map((start) => start.replace(target.address, () => address));
    const { crawlState, ...crawled } = await new Coordinator({
      ...shareOfStarts({ ...pool, starts }, settings),
      ...{ workers, minWorkers, load, urlScope, redactor, signal },
      settings: { ...shareOfCaps(settings), maxMs: settings.maxMs / 2 },
      minShare: pool.api ? 1 : undefined,
      isOnBase: true,
    }).run();
    const failure = crawled.failure ?? (settings.shard ? undefined : pool.validateRun?.(crawlState.learning));
    // Its tabs would go on running their pages' scripts beside the crawl of the preview.
    if (!settings.lambda) await Promise.all(workers.map((worker) => worker.close()));
    const isCrawled = !failure && crawlState.pages.size > 0;
    reason ??= failure?.message;
    // An API's spec can be compared without its answers.
    if (!isCrawled && (!pool.api?.contract() || hasOneSpec(settings))) continue;
    const records = unpackRecords(recordsOf(crawlState, settings, pool, redactor));
    const found = {
      address: redactor.text(address),
      records,
      ledger: crawlState.ledger,
      findings: crawlState.findings,
    };
    if (isCrawled) return { ...found, note: hasOneSpec(settings) ? ONE_SPEC : undefined };
    const note = `Only the specs were compared, as the base deploy could not be tested. ${reason ?? ''}`.trim();
    return { ...found, records: { ...records, visits: [] }, note };
  }
  return `the base deploy could not be crawled. ${reason ?? 'No page loaded.'}`;
}
