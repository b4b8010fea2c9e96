import { setTimeout as sleep } from 'node:timers/promises';
import { hasFailed, type PacedRequest, type Prober, type RequestResult, withoutQuery } from './paced-request.ts';

/** After so many failures that were the app's own, and no other, the next are checked without holding up the crawl. */
const ENOUGH_APP_FAILURES = 3;
/** If this many different requests recover within `RECENT_MS`, the cause is load and not chance. */
const ENOUGH_TRANSIENT = 3;
/**
 * How often one request's failure may be put down to load. If only its copies work, something else differs, such as a
 * bot filter.
 */
const MAX_OVERLOAD_COUNT = 3;
/** How often a request must work alone, to show that it does not fail at random. */
const TRIES_ALONE = 4;
const RECENT_MS = 10_000;
const LARGEST_BURST = 32;
const MAX_IN_BURSTS = 200;
/** A rate limit that answers 503 commonly counts by the second. */
const RATE_WINDOW_MS = 1100;
/** Other machines cannot be held back, so a request gets more chances. */
const SHARED_WAITS_MS = [150, 400, RATE_WINDOW_MS];
/** Near its limit a server lets some requests through by chance, so one that works proves little. */
const OVERLOADED_WAITS_MS = [100, 300];
/** While the whole server fails. Only a 503 says that it will be back, so only that gets them all. */
const OUTAGE_WAITS_MS = [RATE_WINDOW_MS, 2000, 4000, 8000, 16_000, 30_000];
const SHORT_OUTAGE = 3;

/** `concurrency`: too many requests at once. `rate`: too many in a row. */
export type Overload = 'concurrency' | 'rate';

export interface FailureOptions {
  prober: Prober;
  /** How many processes load the target, this one included. */
  peers: number;
  wasOverloaded: boolean;
  /** Holds all requests back. */
  pause(ms: number): void;
}

/** Tells a failure that our load caused from one of the app's own, by sending the request again without the load. */
export class FailureCheck {
  wasOverloaded: boolean;
  /** The status with which each request fails whatever the load. */
  private readonly appFailures = new Map<string, number | undefined>();
  /** When the failure of each request last went away. */
  private readonly recoveredAt = new Map<string, number>();
  /** How often in a row each request's failure has been put down to load. */
  private readonly overloadCounts = new Map<string, number>();
  /** A request whose failure was put down to load has worked since. */
  private hasRecovered = false;
  private overloadedAt = 0;
  /** The whole server failed, and waiting did not help. */
  private isDown = false;

  constructor(private readonly options: FailureOptions) {
    this.wasOverloaded = options.wasOverloaded;
  }

  noteSuccess(request: PacedRequest): void {
    this.appFailures.delete(keyOf(request));
    if (this.overloadCounts.delete(keyOf(request))) this.hasRecovered = true;
  }

  /** `concurrent` requests were open at once. Returns nothing where the failure is the app's own. */
  async causeOf(request: PacedRequest, failure: RequestResult, concurrent: number): Promise<Overload | undefined> {
    const { peers } = this.options;
    const key = keyOf(request);
    const wasUnloaded = concurrent * peers === 1 && failure.status !== 503 && !this.wasOverloaded;
    if (wasUnloaded || (this.appFailures.has(key) && this.appFailures.get(key) === failure.status)) return undefined;
    if ((this.overloadCounts.get(key) ?? 0) >= MAX_OVERLOAD_COUNT && !this.hasRecovered) return undefined;
    const cause = request.resend
      ? await this.retry(request, failure, concurrent)
      : await this.checkByControlRequest(request);
    if (!cause) return undefined;
    const overloadCounts = (this.overloadCounts.get(key) ?? 0) + 1;
    this.overloadCounts.set(key, overloadCounts);
    // Failures that were classified before any overload was known are checked again.
    if (!this.wasOverloaded) this.appFailures.clear();
    this.wasOverloaded = true;
    if (request.resend) this.overloadedAt = Date.now();
    return cause;
  }

  private async retry(
    request: PacedRequest,
    failure: RequestResult,
    concurrent: number,
  ): Promise<Overload | undefined> {
    const { prober, peers, pause } = this.options;
    const { signal } = request;
    const isUnavailable = failure.status === 503;
    const isThorough = (): boolean =>
      this.wasOverloaded || this.recoveredAt.size > 0 || this.appFailures.size < ENOUGH_APP_FAILURES;
    const waits = peers > 1 ? [...SHARED_WAITS_MS] : isUnavailable ? [RATE_WINDOW_MS] : [];
    const lastWaits = [...OVERLOADED_WAITS_MS];
    const outageWaits = OUTAGE_WAITS_MS.slice(0, isUnavailable ? undefined : SHORT_OUTAGE);
    let sawOutage = false;
    for (let round = 0; ; round++) {
      if (!isAlike(await prober.send(request, signal, isThorough() ? 'alone' : undefined), failure)) {
        this.isDown = false;
        if (round) return 'rate';
        if (failure.retryAfter || (await this.isLoadRelated(request, failure, concurrent)))
          return concurrent > 1 ? 'concurrency' : 'rate';
        return undefined;
      }
      const isOutage = await this.controlFails(request);
      sawOutage ||= isOutage;
      const usual = isOutage ? (this.isDown ? [] : outageWaits) : isThorough() ? waits : [];
      const wait = usual.shift() ?? (this.wasOverloaded || (sawOutage && !isOutage) ? lastWaits.shift() : undefined);
      if (wait === undefined) {
        this.isDown = isOutage;
        this.appFailures.set(keyOf(request), failure.status);
        return undefined;
      }
      if (isOutage) pause(wait);
      // Workers that failed together must not all come back together.
      await sleep(wait * (peers > 1 ? 1 + Math.random() / 2 : 1), undefined, { signal });
    }
  }

  /** A failure that went away may have been a single fault. It was our load if as many requests at once bring it back. */
  private async isLoadRelated(request: PacedRequest, failure: RequestResult, concurrent: number): Promise<boolean> {
    const { prober, peers } = this.options;
    const { signal } = request;
    this.recoveredAt.set(keyOf(request), Date.now());
    const isProven = (): boolean =>
      this.wasOverloaded || [...this.recoveredAt.values()].filter(isRecent).length >= ENOUGH_TRANSIENT;
    if (isProven()) return true;
    const length = Math.min(concurrent * peers, LARGEST_BURST);
    let hasRecurred = false;
    // A 503 may come from a rate limit, which only as many requests in a row bring back.
    let left = failure.status === 503 ? Math.min(prober.recentRate(), MAX_IN_BURSTS) : 0;
    do {
      const burst = await Promise.all(Array.from({ length }, () => prober.send(request, signal, 'burst')));
      hasRecurred = burst.some((result) => isAlike(result, failure));
      left -= length;
    } while (left > 0 && !hasRecurred && !isProven());
    if (isProven()) return true;
    if (!hasRecurred) return false;
    if (peers > 1 || failure.status === 503) return true;
    for (let tries = 0; tries < TRIES_ALONE; tries++) {
      if (isAlike(await prober.send(request, signal, 'alone'), failure)) return this.controlFails(request);
    }
    return true;
  }

  /** A write is never sent again, so its failure counts as overload only if a read that used to work fails too. */
  private async checkByControlRequest(request: PacedRequest): Promise<Overload | undefined> {
    if (isRecent(this.overloadedAt)) return 'concurrency';
    if (!(await this.controlFails(request))) return undefined;
    return (await this.controlFails(request, 'alone')) ? undefined : 'concurrency';
  }

  private async controlFails(request: PacedRequest, mode?: 'alone'): Promise<boolean> {
    const { prober } = this.options;
    const control = prober.controlFor(request)?.request;
    return (
      !!control && keyOf(control) !== keyOf(request) && hasFailed(await prober.send(control, request.signal, mode))
    );
  }
}

function isRecent(at: number): boolean {
  return Date.now() - at < RECENT_MS;
}

/** An overload's 503 may stand in front of the app's own 500. */
function isAlike(result: RequestResult, failure: RequestResult): boolean {
  return result.status === failure.status;
}

function keyOf({ method, url, body = '' }: PacedRequest): string {
  return `${method} ${withoutQuery(url)} ${body}`;
}
