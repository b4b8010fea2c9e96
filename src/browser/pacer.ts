import { setTimeout as sleep } from 'node:timers/promises';

const MAX_PAUSE_MS = 30_000;
const MAX_GAP_MS = 1000;

export interface Pace {
  /** The most requests a second. */
  rate?: number;
  /** The time between requests to begin with, where the server has asked others to slow down. */
  gapMs?: number;
}

/** Keeps requests to a rate. Slows them all when the server has answered 429, and lets them speed up again. */
export class Pacer {
  readonly rate?: number;
  private readonly leastGap: number;
  private nextTurn = 0;
  private pausedUntil = 0;
  private gap: number;

  constructor({ rate, gapMs = 0 }: Pace = {}) {
    this.rate = rate;
    this.leastGap = rate ? 1000 / rate : 0;
    this.gap = Math.max(gapMs, this.leastGap);
  }

  get isHolding(): boolean {
    return this.nextTurn + this.gap > Date.now();
  }

  /** What the server has asked for, if it has. */
  get slowed(): { gapMs: number; pauseMs: number } | undefined {
    return this.pausedUntil ? { gapMs: this.gap, pauseMs: Math.max(0, this.pausedUntil - Date.now()) } : undefined;
  }

  /** Says whether this began a pause. Answers to requests that were sent before it do not count again. */
  slowDown(retryAfter = ''): boolean {
    const now = Date.now();
    if (now < this.pausedUntil) return false;
    const asked = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - now;
    this.gap = Math.max(Math.min(Math.max(this.gap * 2, 50), MAX_GAP_MS), this.leastGap);
    this.pausedUntil = now + Math.min(asked > 0 ? asked : 1000, MAX_PAUSE_MS);
    this.nextTurn = Math.max(this.nextTurn, this.pausedUntil);
    return true;
  }

  /** Without a signal to end it, the wait does not keep the process alive. */
  async turn(signal?: AbortSignal): Promise<void> {
    if (!this.gap) return;
    do {
      const turn = Math.max(this.nextTurn, Date.now());
      this.nextTurn = turn + this.gap;
      await sleep(turn - Date.now(), undefined, { signal, ref: !!signal });
    } while (Date.now() < this.pausedUntil);
    this.gap = Math.max(this.gap < 2 ? 0 : this.gap * 0.99, this.leastGap);
  }
}
