import type { Pace } from '../../browser/load/pacer.ts';
import type { InvocationResponse } from './protocol.ts';

/** A worker with fewer requests a second than this would be paid mostly to wait. */
const MIN_RATE = 10;
/** How many requests the whole fleet has open at first: about as many as one machine. */
const FIRST_REQUESTS = 32;
const FIRST_BACKOFF_MS = 50;
const MAX_BACKOFF_MS = 4000;
const MAX_REFUSALS = 10;

/** Limits concurrent invocations and their request rate, backing off when Lambda throttles or the target slows. */
export class Throttle {
  readonly most: number;
  window: number;
  pausedUntil = 0;
  wasOverloaded = false;
  private gapMs = 0;
  /** The most requests at once that an invocation begins with. */
  private limit: number;
  private refusals = 0;

  constructor(
    workers: number,
    private readonly maxRate?: number,
  ) {
    this.most = Math.min(workers, Math.ceil((maxRate ?? Infinity) / MIN_RATE));
    this.window = this.most;
    this.limit = Math.ceil(FIRST_REQUESTS / this.most);
  }

  /** The pace for one of `inFlight` invocations. More may start if the fleet `hasOtherTasks`. */
  paceAmong(inFlight: number, hasOtherTasks: boolean): Pace {
    const { maxRate, gapMs, limit, wasOverloaded } = this;
    const peers = Math.max(inFlight, hasOtherTasks ? this.window : 1);
    return { rate: maxRate && maxRate / this.most, gapMs, limit, peers, wasOverloaded };
  }

  /** Lambda has rejected every invocation for about 20 seconds. */
  get isAlwaysRefused(): boolean {
    return this.refusals >= MAX_REFUSALS;
  }

  noteReply({ slowed, limit = this.limit, wasOverloaded = false }: InvocationResponse): void {
    this.wasOverloaded ||= wasOverloaded;
    this.limit = slowed ? Math.min(this.limit, limit) : Math.max(this.limit, limit);
    this.refusals = 0;
    this.window = slowed ? Math.max(1, this.window >> 1) : Math.min(this.window + 1, this.most);
    this.gapMs = slowed?.gapMs ?? this.gapMs >> 1;
    if (slowed) this.pause(slowed.pauseMs);
  }

  /** `others` invocations are still under way, and the account has no room for more. */
  noteThrottled(others: number): void {
    this.window = Math.max(1, Math.min(this.window, others));
    this.noteRefusal(others);
  }

  noteRefusal(others: number): void {
    if (!others) this.refusals++;
    this.pause(Math.min(FIRST_BACKOFF_MS * 2 ** this.refusals, MAX_BACKOFF_MS));
  }

  private pause(ms: number): void {
    this.pausedUntil = Math.max(this.pausedUntil, Date.now() + ms);
  }
}
