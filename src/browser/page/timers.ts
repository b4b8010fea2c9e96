import type { PendingWork, Timer } from './pending-work.ts';
import { wrap } from './wrap-native.ts';

/** Anything that repeats faster than this is an animation; anything slower, a clock. */
const FRAME_LIMIT_MS = 100;
/** A chain of timers this long is a loop that never ends. */
const MAX_DEPTH = 24;

type Callback = (...args: unknown[]) => void;

/** Tracks this window's timers so that they can be run early, and keeps its clocks in step when they are. */
export function trackTimers(pendingWork: PendingWork): void {
  const {
    clearTimeout: clearNative,
    cancelAnimationFrame: cancelNativeFrame,
    cancelIdleCallback: cancelNativeIdle,
  } = window;

  function track(
    timers: Map<number, Timer>,
    start: (fire: Callback) => number,
    callback: Callback,
    { delay, name, cancel }: { delay: number; name?: string; cancel?: (id: number) => void },
  ): number {
    const cause = pendingWork.cause();
    const repeats = !cancel;
    const isLoop = repeats ? delay >= FRAME_LIMIT_MS : !!name && pendingWork.isPolling(name);
    // A loop that an action starts may be a countdown, so its first seconds count as late timers.
    if (isLoop && !pendingWork.hasActed) cause.action = undefined;
    const fire: Callback = (...args) => {
      if (++cause.depth > MAX_DEPTH) cause.action = undefined;
      const wasAwaited = pendingWork.timers.has(timer);
      timer.due = pendingWork.now() + delay;
      if (!repeats) timers.delete(id);
      if (!repeats || !pendingWork.isCurrent(cause)) pendingWork.forget(timer);
      if (name && wasAwaited) pendingWork.countRepeat(name);
      pendingWork.enter(isLoop && !pendingWork.isLingering ? { ...cause, action: undefined } : cause);
      if (wasAwaited) pendingWork.onChange?.();
      callback(...args);
    };
    const id = start(fire);
    const fireEarly = (): void => {
      cancel?.call(window, id);
      fire();
    };
    const timer: Timer = {
      due: pendingWork.now() + delay,
      delay,
      isFrame: delay > 4 && delay < 35,
      isLoop,
      owner: window,
      cause,
      fireEarly,
    };
    timers.set(id, timer);
    if (pendingWork.isCurrent(cause)) pendingWork.timers.add(timer);
    return id;
  }

  const timeouts = new Map<number, Timer>();
  for (const method of ['setTimeout', 'setInterval'] as const) {
    wrap(window as Window, method, (native, [handler, asked, ...args]) => {
      if (typeof handler !== 'function') return native();
      const delay = Math.max(Number(asked) || 0, 0);
      const name = delay >= FRAME_LIMIT_MS ? `${delay} ${handler}` : undefined;
      const cancel = method === 'setTimeout' ? clearNative : undefined;
      return track(
        timeouts,
        (fire) => native(fire, asked),
        () => handler.apply(window, args),
        { delay, name, cancel },
      );
    });
  }
  const frames = new Map<number, Timer>();
  wrap(window as Window, 'requestAnimationFrame', (native, [callback]) => {
    if (typeof callback !== 'function') return native();
    pendingWork.hasFrameLoop ||= !pendingWork.isCurrent(pendingWork.cause());
    const paint: Callback = (time) =>
      callback(typeof time === 'number' ? time + pendingWork.clockOffset : performance.now());
    return track(frames, native, paint, { delay: 16, cancel: cancelNativeFrame });
  });
  const idleCallbacks = new Map<number, Timer>();
  wrap(window as Window, 'requestIdleCallback', (native, [callback, options]) => {
    const work: Callback = (deadline) => callback((deadline as IdleDeadline) ?? idleDeadline());
    return track(idleCallbacks, (fire) => native(fire, options), work, { delay: 50, cancel: cancelNativeIdle });
  });

  const cancellers = {
    clearTimeout: timeouts,
    clearInterval: timeouts,
    cancelAnimationFrame: frames,
    cancelIdleCallback: idleCallbacks,
  };
  for (const [method, timers] of Object.entries(cancellers)) {
    wrap(window as Window, method as keyof typeof cancellers, (native, [id]) => {
      pendingWork.forget(timers.get(id as number) as Timer);
      timers.delete(id as number);
      return native();
    });
  }
  offsetClocks(pendingWork);
}

function idleDeadline(): IdleDeadline {
  const end = performance.now() + 50;
  return { didTimeout: false, timeRemaining: () => Math.max(end - performance.now(), 0) };
}

/** A debounce checks the time when its timer fires, and would set it again if too little had passed. */
function offsetClocks(pendingWork: PendingWork): void {
  wrap(Performance.prototype, 'now', (now) => now() + pendingWork.clockOffset);
  wrap(Date, 'now', (now) => now() + Math.ceil(pendingWork.clockOffset));
  window.Date = new Proxy(Date, {
    construct: (native, args, subclass) => Reflect.construct(native, args.length ? args : [native.now()], subclass),
  });
  Date.prototype.constructor = Date;
}
