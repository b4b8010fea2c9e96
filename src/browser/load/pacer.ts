import { setTimeout as sleep } from 'node:timers/promises';
import { ConcurrencyLimit, type Slot } from './concurrency-limit.ts';
import { FailureCheck, type Overload } from './failure-check.ts';
import { LatencyCheck } from './latency-check.ts';
import {
  hasFailed,
  type PacedRequest,
  type ProbeMode,
  type Prober,
  type RequestResult,
  withoutQuery,
} from './paced-request.ts';

const MAX_PAUSE_MS = 30_000;
const MAX_GAP_MS = 1000;
/** How long the limit stays down. It doubles each time, as every try at a higher one may cost a step. */
const FIRST_HOLD_MS = 500;
const MAX_HOLD_MS = 8000;
/** Slow answers alone never bring the limit below this. */
const MIN_WHEN_SLOW = 2;
/** On a server that usually answers sooner, a request that times out did not wait in a queue. */
const SLOW_MS = 1000;

export interface Pace {
  /** The most requests a second. */
  rate?: number;
  /** The time between requests to begin with, where the server has asked others to slow down. */
  gapMs?: number;
  /** The most requests at once to begin with. */
  limit?: number;
  /** How many processes load the target, this one included. */
  peers?: number;
  /** Our load has made the target fail before. */
  wasOverloaded?: boolean;
}

export interface QueuedRequest {
  /** Settles when the request may be sent. Rejects if its signal ends the wait. */
  ready: Promise<void>;
  /** Takes the answer, or nothing if the request was given up. Says whether our own load made it fail. */
  end(result?: RequestResult): Promise<boolean>;
}

/** Limits the rate of requests and how many are open. Backs off when the server is overloaded, and speeds up again. */
export class Pacer {
  readonly rate?: number;
  private readonly leastGap: number;
  private nextTurn = 0;
  private pausedUntil = 0;
  private gap: number;
  private readonly slots: ConcurrencyLimit;
  private readonly failures: FailureCheck;
  private readonly latencies = new Map<string, LatencyCheck>();
  private readonly controls = new Map<string, ReturnType<Prober['controlFor']>>();
  private readonly prober: Prober = {
    send: (request, signal, mode) => this.probe(request, signal, mode),
    recentRate: () => this.slots.recentRate,
    controlFor: ({ url }) => this.controls.get(new URL(url).origin),
  };
  private backedOffAt = -Infinity;
  private holdMs = 0;
  /** Failures whose cause is not known yet. */
  private undecided = 0;

  constructor({ rate, gapMs = 0, limit, peers = 1, wasOverloaded = false }: Pace = {}) {
    this.rate = rate;
    this.leastGap = rate ? 1000 / rate : 0;
    this.gap = Math.max(gapMs, this.leastGap);
    this.slots = new ConcurrencyLimit(limit);
    this.failures = new FailureCheck({ prober: this.prober, peers, wasOverloaded, pause: (ms) => this.pause(ms) });
  }

  get isHolding(): boolean {
    return this.nextTurn + this.gap > Date.now() || this.slots.hasWaiting;
  }

  /** The most requests at once. */
  get limit(): number {
    return Math.floor(this.slots.limit);
  }

  get wasOverloaded(): boolean {
    return this.failures.wasOverloaded;
  }

  /** Present once the server has asked us to slow down, or we have backed off. */
  get slowed(): { gapMs: number; pauseMs: number } | undefined {
    if (!this.pausedUntil && !this.holdMs) return undefined;
    return { gapMs: this.gap, pauseMs: Math.max(0, this.pausedUntil - Date.now()) };
  }

  /** Says whether this began a pause. Answers to requests that were sent before it do not count again. */
  slowDown(retryAfter = ''): boolean {
    const now = Date.now();
    if (now < this.pausedUntil) return false;
    const asked = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - now;
    this.widenGap();
    this.pause(asked > 0 ? asked : 1000);
    return true;
  }

  /** Queues a request to the target. */
  begin(request: PacedRequest): QueuedRequest {
    const slot = slotFor(request);
    return {
      ready: this.admit(slot, request.signal),
      end: async (result) => {
        this.slots.release(slot, result?.serverMs);
        if (!result || (result.isTimeout && this.slots.usualMs < SLOW_MS)) return false;
        if (hasFailed(result)) return this.classifyFailure(request, result, slot);
        if (result.serverMs !== undefined && result.status !== 429) this.noteResponse(request, result, slot);
        return false;
      },
    };
  }

  /** Waits for the rate alone. Without a signal to end it, the wait does not keep the process alive. */
  async turn(signal?: AbortSignal): Promise<void> {
    if (!this.gap && Date.now() >= this.pausedUntil) return;
    do {
      const turn = Math.max(this.nextTurn, Date.now());
      this.nextTurn = turn + this.gap;
      await sleep(turn - Date.now(), undefined, { signal, ref: !!signal });
    } while (Date.now() < this.pausedUntil);
    this.gap = Math.max(this.gap < 2 ? 0 : this.gap * 0.99, this.leastGap);
  }

  private async admit(slot: Slot, signal: AbortSignal): Promise<void> {
    const release = (): void => this.slots.release(slot);
    const queued = this.slots.take(slot);
    if (queued) {
      signal.addEventListener('abort', release);
      await queued;
      signal.removeEventListener('abort', release);
    }
    await this.turn(signal);
    signal.throwIfAborted();
    this.slots.markSent(slot);
  }

  private async probe(request: PacedRequest, signal: AbortSignal, mode?: ProbeMode): Promise<RequestResult> {
    const slot = slotFor(request, mode);
    try {
      await this.admit(slot, signal);
      const result = (await request.resend?.(signal)) ?? {};
      signal.throwIfAborted();
      return result;
    } finally {
      this.slots.release(slot);
    }
  }

  private async classifyFailure(request: PacedRequest, failure: RequestResult, slot: Slot): Promise<boolean> {
    this.undecided++;
    const cause = await this.failures
      .causeOf(request, failure, slot.concurrent)
      // The time cap or a closed tab has ended the check.
      .catch(() => (this.wasOverloaded ? ('concurrency' as const) : undefined));
    // The requests that did not fail with it show how many the server takes.
    if (cause) this.backOff(slot, cause, Math.max(1, slot.concurrent - this.undecided));
    this.undecided--;
    return !!cause;
  }

  private noteResponse(request: PacedRequest, { status = 0, serverMs = 0 }: RequestResult, slot: Slot): void {
    const { slots } = this;
    this.failures.noteSuccess(request);
    const mayGrow = !this.undecided && performance.now() > this.backedOffAt + this.holdMs;
    // Until the first overload the limit doubles with each round of answers. After it, it rises by one in two rounds.
    if (mayGrow && slot.concurrent * 2 >= slots.limit)
      slots.limit += this.holdMs || this.wasOverloaded ? 0.5 / slots.limit : 1;
    if (!request.resend || status >= 400) return;

    const { origin } = new URL(request.url);
    if (serverMs < (this.controls.get(origin)?.serverMs ?? Infinity)) this.controls.set(origin, { request, serverMs });
    const latency = this.latencies.get(origin) ?? new LatencyCheck(this.prober);
    this.latencies.set(origin, latency);
    if (slot.sentAt < this.backedOffAt || this.limit <= MIN_WHEN_SLOW) return;
    latency.slowdown(request, serverMs).then(
      // Aims at a queue in which an answer takes twice its usual time.
      (times) => times && this.backOff(slot, 'concurrency', (slot.concurrent * 2) / times, MIN_WHEN_SLOW),
      () => {},
    );
  }

  /** Halves the limit, or lowers it to `most` if that is less. */
  private backOff({ sentAt, concurrent }: Slot, cause: Overload, most: number, least = 1): void {
    if (cause === 'rate' && (sentAt >= this.backedOffAt || this.gap === this.leastGap)) this.widenGap();
    // Requests that were sent before the last back-off say nothing about the present limit.
    if (sentAt < this.backedOffAt) return;
    this.backedOffAt = performance.now();
    this.holdMs = Math.min(this.holdMs * 2 || FIRST_HOLD_MS, MAX_HOLD_MS);
    this.slots.limit = Math.max(least, Math.floor(Math.min(this.limit / 2, concurrent / 2, most)));
  }

  private widenGap(): void {
    this.gap = Math.max(Math.min(Math.max(this.gap * 2, 50), MAX_GAP_MS), this.leastGap);
  }

  private pause(ms: number): void {
    this.pausedUntil = Math.max(this.pausedUntil, Date.now() + Math.min(ms, MAX_PAUSE_MS));
    this.nextTurn = Math.max(this.nextTurn, this.pausedUntil);
  }
}

function slotFor({ url }: PacedRequest, mode?: ProbeMode): Slot {
  return { path: withoutQuery(url), mode, sentAt: Infinity, concurrent: 1 };
}
