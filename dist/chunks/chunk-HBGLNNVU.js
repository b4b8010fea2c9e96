import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/browser/load/pacer.ts
import { setTimeout as sleep2 } from "node:timers/promises";

// src/browser/load/concurrency-limit.ts
var LEASE_MS = 1e3;
var FORGOTTEN_MS = 5e3;
var POLL_MS = 50;
var ConcurrencyLimit = class {
  constructor(limit = Infinity) {
    this.limit = limit;
  }
  limit;
  /** A moving average of the server's time. */
  usualMs = 0;
  open = /* @__PURE__ */ new Set();
  waiting = /* @__PURE__ */ new Map();
  sentTimes = [];
  timer;
  get hasWaiting() {
    return this.waiting.size > 0;
  }
  /** How many requests were sent in the second before the latest. */
  get recentRate() {
    return this.sentTimes.length;
  }
  /** Settles when the request may be sent, or has been released. */
  take(slot) {
    if (!this.waiting.size && this.hasRoomFor(slot)) return void this.open.add(slot);
    return new Promise((resolve) => {
      this.waiting.set(slot, resolve);
      this.admit();
    });
  }
  markSent(slot) {
    slot.sentAt = performance.now();
    this.sentTimes.push(slot.sentAt);
    while (this.sentTimes[0] < slot.sentAt - 1e3) this.sentTimes.shift();
    const sent = [...this.open].filter(({ sentAt }) => sentAt < Infinity);
    for (const each of sent) each.concurrent = Math.max(each.concurrent, sent.length);
  }
  release(slot, serverMs) {
    if (serverMs !== void 0) this.usualMs += (serverMs - this.usualMs) / 8;
    this.open.delete(slot);
    this.waiting.get(slot)?.();
    this.waiting.delete(slot);
    this.admit();
  }
  admit() {
    clearTimeout(this.timer);
    for (const [slot, resolve] of this.waiting) {
      if (!this.hasRoomFor(slot)) break;
      this.waiting.delete(slot);
      this.open.add(slot);
      resolve();
    }
    if (this.waiting.size) this.timer = setTimeout(() => this.admit(), POLL_MS);
  }
  hasRoomFor({ mode, path }) {
    const now = performance.now() - 4 * this.usualMs;
    const overdue = /* @__PURE__ */ new Set();
    let leased = 0;
    for (const slot of this.open) {
      if (now - slot.sentAt > FORGOTTEN_MS) this.open.delete(slot);
      else if (now - slot.sentAt > LEASE_MS) overdue.add(slot.path);
      else if (slot.mode === "alone") return false;
      else leased++;
    }
    if (mode === "alone") return !leased && overdue.size < 2 && !overdue.has(path);
    return mode === "burst" || leased < Math.floor(this.limit);
  }
};

// src/browser/load/failure-check.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/browser/load/paced-request.ts
function hasFailed({ status = 500 }) {
  return status >= 500;
}
function withoutQuery(url) {
  return url.replace(/[?#].*/s, "");
}

// src/browser/load/failure-check.ts
var ENOUGH_APP_FAILURES = 3;
var ENOUGH_TRANSIENT = 3;
var MAX_OVERLOAD_COUNT = 3;
var TRIES_ALONE = 4;
var RECENT_MS = 1e4;
var LARGEST_BURST = 32;
var MAX_IN_BURSTS = 200;
var RATE_WINDOW_MS = 1100;
var SHARED_WAITS_MS = [150, 400, RATE_WINDOW_MS];
var OVERLOADED_WAITS_MS = [100, 300];
var OUTAGE_WAITS_MS = [RATE_WINDOW_MS, 2e3, 4e3, 8e3, 16e3, 3e4];
var SHORT_OUTAGE = 3;
var FailureCheck = class {
  constructor(options) {
    this.options = options;
    this.wasOverloaded = options.wasOverloaded;
  }
  options;
  wasOverloaded;
  /** The status with which each request fails whatever the load. */
  appFailures = /* @__PURE__ */ new Map();
  /** When the failure of each request last went away. */
  recoveredAt = /* @__PURE__ */ new Map();
  /** How often in a row each request's failure has been put down to load. */
  overloadCounts = /* @__PURE__ */ new Map();
  /** A request whose failure was put down to load has worked since. */
  hasRecovered = false;
  overloadedAt = 0;
  /** The whole server failed, and waiting did not help. */
  isDown = false;
  noteSuccess(request) {
    this.appFailures.delete(keyOf(request));
    if (this.overloadCounts.delete(keyOf(request))) this.hasRecovered = true;
  }
  /** `concurrent` requests were open at once. Returns nothing where the failure is the app's own. */
  async causeOf(request, failure, concurrent) {
    const { peers } = this.options;
    const key = keyOf(request);
    const wasUnloaded = concurrent * peers === 1 && failure.status !== 503 && !this.wasOverloaded;
    if (wasUnloaded || this.appFailures.has(key) && this.appFailures.get(key) === failure.status) return void 0;
    if ((this.overloadCounts.get(key) ?? 0) >= MAX_OVERLOAD_COUNT && !this.hasRecovered) return void 0;
    const cause = request.resend ? await this.retry(request, failure, concurrent) : await this.checkByControlRequest(request);
    if (!cause) return void 0;
    const overloadCounts = (this.overloadCounts.get(key) ?? 0) + 1;
    this.overloadCounts.set(key, overloadCounts);
    if (!this.wasOverloaded) this.appFailures.clear();
    this.wasOverloaded = true;
    if (request.resend) this.overloadedAt = Date.now();
    return cause;
  }
  async retry(request, failure, concurrent) {
    const { prober, peers, pause } = this.options;
    const { signal } = request;
    const isUnavailable = failure.status === 503;
    const isThorough = () => this.wasOverloaded || this.recoveredAt.size > 0 || this.appFailures.size < ENOUGH_APP_FAILURES;
    const waits = peers > 1 ? [...SHARED_WAITS_MS] : isUnavailable ? [RATE_WINDOW_MS] : [];
    const lastWaits = [...OVERLOADED_WAITS_MS];
    const outageWaits = OUTAGE_WAITS_MS.slice(0, isUnavailable ? void 0 : SHORT_OUTAGE);
    let sawOutage = false;
    for (let round = 0; ; round++) {
      if (!isAlike(await prober.send(request, signal, isThorough() ? "alone" : void 0), failure)) {
        this.isDown = false;
        if (round) return "rate";
        if (failure.retryAfter || await this.isLoadRelated(request, failure, concurrent))
          return concurrent > 1 ? "concurrency" : "rate";
        return void 0;
      }
      const isOutage = await this.controlFails(request);
      sawOutage ||= isOutage;
      const usual = isOutage ? this.isDown ? [] : outageWaits : isThorough() ? waits : [];
      const wait = usual.shift() ?? (this.wasOverloaded || sawOutage && !isOutage ? lastWaits.shift() : void 0);
      if (wait === void 0) {
        this.isDown = isOutage;
        this.appFailures.set(keyOf(request), failure.status);
        return void 0;
      }
      if (isOutage) pause(wait);
      await sleep(wait * (peers > 1 ? 1 + Math.random() / 2 : 1), void 0, { signal });
    }
  }
  /** A failure that went away may have been a single fault. It was our load if as many requests at once bring it back. */
  async isLoadRelated(request, failure, concurrent) {
    const { prober, peers } = this.options;
    const { signal } = request;
    this.recoveredAt.set(keyOf(request), Date.now());
    const isProven = () => this.wasOverloaded || [...this.recoveredAt.values()].filter(isRecent).length >= ENOUGH_TRANSIENT;
    if (isProven()) return true;
    const length = Math.min(concurrent * peers, LARGEST_BURST);
    let hasRecurred = false;
    let left = failure.status === 503 ? Math.min(prober.recentRate(), MAX_IN_BURSTS) : 0;
    do {
      const burst = await Promise.all(Array.from({ length }, () => prober.send(request, signal, "burst")));
      hasRecurred = burst.some((result) => isAlike(result, failure));
      left -= length;
    } while (left > 0 && !hasRecurred && !isProven());
    if (isProven()) return true;
    if (!hasRecurred) return false;
    if (peers > 1 || failure.status === 503) return true;
    for (let tries = 0; tries < TRIES_ALONE; tries++) {
      if (isAlike(await prober.send(request, signal, "alone"), failure)) return this.controlFails(request);
    }
    return true;
  }
  /** A write is never sent again, so its failure counts as overload only if a read that used to work fails too. */
  async checkByControlRequest(request) {
    if (isRecent(this.overloadedAt)) return "concurrency";
    if (!await this.controlFails(request)) return void 0;
    return await this.controlFails(request, "alone") ? void 0 : "concurrency";
  }
  async controlFails(request, mode) {
    const { prober } = this.options;
    const control = prober.controlFor(request)?.request;
    return !!control && keyOf(control) !== keyOf(request) && hasFailed(await prober.send(control, request.signal, mode));
  }
};
function isRecent(at) {
  return Date.now() - at < RECENT_MS;
}
function isAlike(result, failure) {
  return result.status === failure.status;
}
function keyOf({ method, url, body = "" }) {
  return `${method} ${withoutQuery(url)} ${body}`;
}

// src/browser/load/latency-check.ts
var WINDOW = 12;
var MIN_PATHS = 3;
var MARGIN_MS = 200;
function isSlower(ms, usualMs) {
  return ms > 2 * usualMs + MARGIN_MS;
}
var LatencyCheck = class {
  constructor(prober) {
    this.prober = prober;
  }
  prober;
  recent = [];
  /** How slow this server has been shown to be without our load. */
  unloadedMs = 0;
  isChecking = false;
  /** Takes in a read that succeeded, and gives how many times slower our load makes the server, if it does. */
  async slowdown(request, serverMs) {
    const control = this.prober.controlFor(request);
    if (this.isChecking || !control || this.recent.push({ request, serverMs }) < WINDOW) return void 0;
    const usualMs = Math.max(control.serverMs, this.unloadedMs);
    const slow = this.recent.splice(0).filter((each) => isSlower(each.serverMs, usualMs));
    const paths = new Set(slow.map((each) => withoutQuery(each.request.url)));
    const typical = slow.sort((a, b) => a.serverMs - b.serverMs)[slow.length >> 1];
    if (!typical || slow.length < WINDOW / 3 || paths.size < MIN_PATHS) return void 0;
    const time = async (sent, mode) => (await this.prober.send(sent, request.signal, mode)).serverMs ?? 0;
    this.isChecking = true;
    try {
      const [loadedMs, controlMs] = await Promise.all([time(typical.request), time(control.request)]);
      if (!isSlower(loadedMs, usualMs)) return void 0;
      if (isSlower(controlMs, usualMs)) return loadedMs / usualMs;
      const aloneMs = await time(typical.request, "alone");
      if (loadedMs > 2 * aloneMs) return loadedMs / aloneMs;
      this.unloadedMs = aloneMs;
      return void 0;
    } finally {
      this.isChecking = false;
    }
  }
};

// src/browser/load/pacer.ts
var MAX_PAUSE_MS = 3e4;
var MAX_GAP_MS = 1e3;
var FIRST_HOLD_MS = 500;
var MAX_HOLD_MS = 8e3;
var MIN_WHEN_SLOW = 2;
var SLOW_MS = 1e3;
var Pacer = class {
  rate;
  leastGap;
  nextTurn = 0;
  pausedUntil = 0;
  gap;
  slots;
  failures;
  latencies = /* @__PURE__ */ new Map();
  controls = /* @__PURE__ */ new Map();
  prober = {
    send: (request, signal, mode) => this.probe(request, signal, mode),
    recentRate: () => this.slots.recentRate,
    controlFor: ({ url }) => this.controls.get(new URL(url).origin)
  };
  backedOffAt = -Infinity;
  holdMs = 0;
  /** Failures whose cause is not known yet. */
  undecided = 0;
  constructor({ rate, gapMs = 0, limit, peers = 1, wasOverloaded = false } = {}) {
    this.rate = rate;
    this.leastGap = rate ? 1e3 / rate : 0;
    this.gap = Math.max(gapMs, this.leastGap);
    this.slots = new ConcurrencyLimit(limit);
    this.failures = new FailureCheck({ prober: this.prober, peers, wasOverloaded, pause: (ms) => this.pause(ms) });
  }
  get isHolding() {
    return this.nextTurn + this.gap > Date.now() || this.slots.hasWaiting;
  }
  /** The most requests at once. */
  get limit() {
    return Math.floor(this.slots.limit);
  }
  get wasOverloaded() {
    return this.failures.wasOverloaded;
  }
  /** Present once the server has asked us to slow down, or we have backed off. */
  get slowed() {
    if (!this.pausedUntil && !this.holdMs) return void 0;
    return { gapMs: this.gap, pauseMs: Math.max(0, this.pausedUntil - Date.now()) };
  }
  /** Says whether this began a pause. Answers to requests that were sent before it do not count again. */
  slowDown(retryAfter = "") {
    const now = Date.now();
    if (now < this.pausedUntil) return false;
    const asked = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1e3 : Date.parse(retryAfter) - now;
    this.widenGap();
    this.pause(asked > 0 ? asked : 1e3);
    return true;
  }
  /** Queues a request to the target. */
  begin(request) {
    const slot = slotFor(request);
    return {
      ready: this.admit(slot, request.signal),
      end: async (result) => {
        this.slots.release(slot, result?.serverMs);
        if (!result || result.isTimeout && this.slots.usualMs < SLOW_MS) return false;
        if (hasFailed(result)) return this.classifyFailure(request, result, slot);
        if (result.serverMs !== void 0 && result.status !== 429) this.noteResponse(request, result, slot);
        return false;
      }
    };
  }
  /** Waits for the rate alone. Without a signal to end it, the wait does not keep the process alive. */
  async turn(signal) {
    if (!this.gap && Date.now() >= this.pausedUntil) return;
    do {
      const turn = Math.max(this.nextTurn, Date.now());
      this.nextTurn = turn + this.gap;
      await sleep2(turn - Date.now(), void 0, { signal, ref: !!signal });
    } while (Date.now() < this.pausedUntil);
    this.gap = Math.max(this.gap < 2 ? 0 : this.gap * 0.99, this.leastGap);
  }
  async admit(slot, signal) {
    const release = () => this.slots.release(slot);
    const queued = this.slots.take(slot);
    if (queued) {
      signal.addEventListener("abort", release);
      await queued;
      signal.removeEventListener("abort", release);
    }
    await this.turn(signal);
    signal.throwIfAborted();
    this.slots.markSent(slot);
  }
  async probe(request, signal, mode) {
    const slot = slotFor(request, mode);
    try {
      await this.admit(slot, signal);
      const result = await request.resend?.(signal) ?? {};
      signal.throwIfAborted();
      return result;
    } finally {
      this.slots.release(slot);
    }
  }
  async classifyFailure(request, failure, slot) {
    this.undecided++;
    const cause = await this.failures.causeOf(request, failure, slot.concurrent).catch(() => this.wasOverloaded ? "concurrency" : void 0);
    if (cause) this.backOff(slot, cause, Math.max(1, slot.concurrent - this.undecided));
    this.undecided--;
    return !!cause;
  }
  noteResponse(request, { status = 0, serverMs = 0 }, slot) {
    const { slots } = this;
    this.failures.noteSuccess(request);
    const mayGrow = !this.undecided && performance.now() > this.backedOffAt + this.holdMs;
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
      (times) => times && this.backOff(slot, "concurrency", slot.concurrent * 2 / times, MIN_WHEN_SLOW),
      () => {
      }
    );
  }
  /** Halves the limit, or lowers it to `most` if that is less. */
  backOff({ sentAt, concurrent }, cause, most, least = 1) {
    if (cause === "rate" && (sentAt >= this.backedOffAt || this.gap === this.leastGap)) this.widenGap();
    if (sentAt < this.backedOffAt) return;
    this.backedOffAt = performance.now();
    this.holdMs = Math.min(this.holdMs * 2 || FIRST_HOLD_MS, MAX_HOLD_MS);
    this.slots.limit = Math.max(least, Math.floor(Math.min(this.limit / 2, concurrent / 2, most)));
  }
  widenGap() {
    this.gap = Math.max(Math.min(Math.max(this.gap * 2, 50), MAX_GAP_MS), this.leastGap);
  }
  pause(ms) {
    this.pausedUntil = Math.max(this.pausedUntil, Date.now() + Math.min(ms, MAX_PAUSE_MS));
    this.nextTurn = Math.max(this.nextTurn, this.pausedUntil);
  }
};
function slotFor({ url }, mode) {
  return { path: withoutQuery(url), mode, sentAt: Infinity, concurrent: 1 };
}

export {
  Pacer
};
