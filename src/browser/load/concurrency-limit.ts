import type { ProbeMode } from './paced-request.ts';

/** A request that is open for longer than this, beyond the usual time, may be a long poll, and frees its slot. */
const LEASE_MS = 1000;
/** Nothing waits for a request that is older. */
const FORGOTTEN_MS = 5000;
const POLL_MS = 50;

export interface Slot {
  path: string;
  mode?: ProbeMode;
  /** Infinite until it is sent. */
  sentAt: number;
  /** The most requests that were open at once while it was, itself included. */
  concurrent: number;
}

/** Limits how many requests are open at once. */
export class ConcurrencyLimit {
  /** A moving average of the server's time. */
  usualMs = 0;
  private readonly open = new Set<Slot>();
  private readonly waiting = new Map<Slot, () => void>();
  private readonly sentTimes: number[] = [];
  private timer?: NodeJS.Timeout;

  constructor(public limit = Infinity) {}

  get hasWaiting(): boolean {
    return this.waiting.size > 0;
  }

  /** How many requests were sent in the second before the latest. */
  get recentRate(): number {
    return this.sentTimes.length;
  }

  /** Settles when the request may be sent, or has been released. */
  take(slot: Slot): Promise<void> | undefined {
    if (!this.waiting.size && this.hasRoomFor(slot)) return void this.open.add(slot);
    return new Promise((resolve) => {
      this.waiting.set(slot, resolve);
      this.admit();
    });
  }

  markSent(slot: Slot): void {
    slot.sentAt = performance.now();
    this.sentTimes.push(slot.sentAt);
    while ((this.sentTimes[0] as number) < slot.sentAt - 1000) this.sentTimes.shift();
    const sent = [...this.open].filter(({ sentAt }) => sentAt < Infinity);
    for (const each of sent) each.concurrent = Math.max(each.concurrent, sent.length);
  }

  release(slot: Slot, serverMs?: number): void {
    if (serverMs !== undefined) this.usualMs += (serverMs - this.usualMs) / 8;
    this.open.delete(slot);
    this.waiting.get(slot)?.();
    this.waiting.delete(slot);
    this.admit();
  }

  private admit(): void {
    clearTimeout(this.timer);
    for (const [slot, resolve] of this.waiting) {
      if (!this.hasRoomFor(slot)) break;
      this.waiting.delete(slot);
      this.open.add(slot);
      resolve();
    }
    // Leases run out with no event.
    if (this.waiting.size) this.timer = setTimeout(() => this.admit(), POLL_MS);
  }

  private hasRoomFor({ mode, path }: Slot): boolean {
    const now = performance.now() - 4 * this.usualMs;
    const overdue = new Set<string>();
    let leased = 0;
    for (const slot of this.open) {
      if (now - slot.sentAt > FORGOTTEN_MS) this.open.delete(slot);
      else if (now - slot.sentAt > LEASE_MS) overdue.add(slot.path);
      else if (slot.mode === 'alone') return false;
      else leased++;
    }
    // One slow path is a long poll or a slow endpoint. Several may be what overloads the server.
    if (mode === 'alone') return !leased && overdue.size < 2 && !overdue.has(path);
    return mode === 'burst' || leased < Math.floor(this.limit);
  }
}
