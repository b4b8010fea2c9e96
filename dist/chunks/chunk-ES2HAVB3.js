import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/browser/pacer.ts
import { setTimeout as sleep } from "node:timers/promises";
var MAX_PAUSE_MS = 3e4;
var MAX_GAP_MS = 1e3;
var Pacer = class {
  rate;
  leastGap;
  nextTurn = 0;
  pausedUntil = 0;
  gap;
  constructor({ rate, gapMs = 0 } = {}) {
    this.rate = rate;
    this.leastGap = rate ? 1e3 / rate : 0;
    this.gap = Math.max(gapMs, this.leastGap);
  }
  get isHolding() {
    return this.nextTurn + this.gap > Date.now();
  }
  /** What the server has asked for, if it has. */
  get slowed() {
    return this.pausedUntil ? { gapMs: this.gap, pauseMs: Math.max(0, this.pausedUntil - Date.now()) } : void 0;
  }
  /** Says whether this began a pause. Answers to requests that were sent before it do not count again. */
  slowDown(retryAfter = "") {
    const now = Date.now();
    if (now < this.pausedUntil) return false;
    const asked = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1e3 : Date.parse(retryAfter) - now;
    this.gap = Math.max(Math.min(Math.max(this.gap * 2, 50), MAX_GAP_MS), this.leastGap);
    this.pausedUntil = now + Math.min(asked > 0 ? asked : 1e3, MAX_PAUSE_MS);
    this.nextTurn = Math.max(this.nextTurn, this.pausedUntil);
    return true;
  }
  /** Without a signal to end it, the wait does not keep the process alive. */
  async turn(signal) {
    if (!this.gap) return;
    do {
      const turn = Math.max(this.nextTurn, Date.now());
      this.nextTurn = turn + this.gap;
      await sleep(turn - Date.now(), void 0, { signal, ref: !!signal });
    } while (Date.now() < this.pausedUntil);
    this.gap = Math.max(this.gap < 2 ? 0 : this.gap * 0.99, this.leastGap);
  }
};

export {
  Pacer
};
