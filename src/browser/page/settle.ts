import type { ListenerRegistry } from './listener-registry.ts';
import { importsRun, usesModules } from './module-imports.ts';
import type { PendingWork, Timer } from './pending-work.ts';
import type { SettleOptions } from './protocol.ts';
import { KNOWN_ENDLESS_TIMEOUT_MS, MAX_LATE_TIMER_MS } from './protocol.ts';
import { sendNote } from './send-note.ts';
import { rejectionsReported } from './unhandled-rejections.ts';

/** What waiting needs to know of how a page is drawn. */
export type Rendering = Pick<
  ListenerRegistry,
  'version' | 'drawnAt' | 'markChanged' | 'roots' | 'hasListener' | 'reactsToFrames'
>;

const MAX_TIMER_MS = 1000;
/** How far one action may put the page's clock forward. */
const MAX_SKIP_MS = 4000;
/** How far the clock advances for each animation frame that is run early. */
const FRAME_STRIDE_MS = 50;
/** A longer animation is a countdown, such as a toast's, and a person acts before it ends. */
const MAX_ANIMATION_MS = 2000;
const DEADLINE_MS = 20_000;
/** A page that is busy for this long without asking anything of a server will never be done. */
const MAX_BUSY_MS = 2000;
const MIN_ROUNDS = 5;
/** What a frame changes may need another, but a page that changes on every frame is never done. */
const MAX_FRAMES = 3;

const realNow = performance.now.bind(performance);
const { setTimeout: realTimeout, clearTimeout: clearRealTimeout, requestAnimationFrame: realFrame } = window;
const channel = new MessageChannel();
const post = channel.port2.postMessage.bind(channel.port2);
const tasks: (() => void)[] = [];
channel.port1.onmessage = () => tasks.shift()?.();

/** Runs work as a task of its own, where what it throws is uncaught, as it would be in a real timer. */
function nextTask(work?: () => void): Promise<void> {
  return new Promise((resolve) => {
    tasks.push(() => {
      // Posted after the work, this also waits for the tasks that the work queues.
      try {
        work?.();
      } finally {
        tasks.push(resolve);
        post(0);
      }
    });
    post(0);
  });
}

export function nextFrame(): Promise<void> {
  return new Promise<void>((resolve) => {
    realFrame(() => resolve());
    realTimeout(resolve, 250);
  }).then(() => nextTask());
}

/**
 * Waits for all that the latest action caused, and for nothing else. `noteErrorTexts` is called before any timer is
 * run early.
 */
export async function settle(
  pendingWork: PendingWork,
  registry: Rendering,
  options: SettleOptions,
  noteErrorTexts: () => void,
): Promise<void> {
  const began = realNow();
  pendingWork.isLingering = !!options.linger;
  if (options.linger === 'page') pendingWork.adoptEarlierTimers();
  // A late timer may be the time limit for an answer that is still on its way, so then it is not run early.
  const realClock = options.realClock || (!!options.linger && pendingWork.overdue.size > 0);
  const offsetLimit = pendingWork.clockOffset + MAX_SKIP_MS;
  const horizon = pendingWork.now() + MAX_LATE_TIMER_MS;
  const isAwaited = ({ delay, due, isLoop }: Timer): boolean =>
    options.linger
      ? delay <= MAX_LATE_TIMER_MS && due <= horizon
      : !isLoop && delay <= MAX_TIMER_MS && pendingWork.clockOffset < offsetLimit;
  const busyLimit = realClock ? (options.linger ? MAX_LATE_TIMER_MS : MAX_TIMER_MS) + MAX_SKIP_MS : MAX_BUSY_MS;
  let answeredAt = began;
  let rounds = 0;
  let framesLeft = MAX_FRAMES;
  let cleared: Timer | undefined;

  function waitForPendingLoads(): Promise<void> {
    return new Promise((resolve) => {
      pendingWork.onResume = resolve;
      sendNote({ type: 'before-early-timer' });
    });
  }

  function change(within: number): Promise<void> {
    return new Promise((resolve) => {
      const timeout = realTimeout(resolve, within);
      pendingWork.onChange = () => {
        clearRealTimeout(timeout);
        resolve();
      };
    });
  }

  /** How long the action's open requests may still take. */
  function remainingWaitMs(): number {
    let left = 0;
    for (const wait of pendingWork.waits) {
      if (wait.path && options.endless.includes(wait.path))
        wait.until = Math.min(wait.until, began + KNOWN_ENDLESS_TIMEOUT_MS);
      const remaining = wait.until - realNow();
      if (remaining > 0 && !wait.owner.closed) left = left ? Math.min(left, remaining) : remaining;
      else if (pendingWork.waits.delete(wait) && remaining <= 0) {
        pendingWork.overdue.add(wait);
        if (wait.path) sendNote({ type: 'endless', path: wait.path });
      }
    }
    return left;
  }

  function nextTimer(): Timer | undefined {
    let next: Timer | undefined;
    for (const timer of pendingWork.timers) {
      if (isAwaited(timer) && !timer.owner.closed && (!next || timer.due < next.due)) next = timer;
    }
    return next;
  }

  function runEarly(timer: Timer): void {
    // The page may have cleared it, or asked a server for something, since it was chosen.
    if (!pendingWork.timers.has(timer) || pendingWork.waits.size) return;
    const early = timer.due - pendingWork.now();
    if (early > 0) pendingWork.clockOffset += timer.isFrame ? FRAME_STRIDE_MS : early;
    timer.fireEarly();
  }

  const giveUp = (): void => sendNote({ type: 'given-up', what: 'the page never came to rest' });

  for (;;) {
    if (realNow() - began > DEADLINE_MS) {
      giveUp();
      break;
    }
    const left = remainingWaitMs();
    if (left) {
      await change(left);
      answeredAt = realNow();
      continue;
    }
    const { changeCount } = pendingWork;
    await nextTask();
    if (pendingWork.changeCount === changeCount && !nextTimer() && usesModules()) await importsRun();
    const isBusy = pendingWork.changeCount !== changeCount;
    // One long task, such as the layout of a large page, is not a page that never rests.
    if (++rounds > MIN_ROUNDS && realNow() - answeredAt > busyLimit) {
      if (isBusy) giveUp();
      break;
    }
    if (isBusy || pendingWork.waits.size) continue;

    const timer = nextTimer();
    if (timer && timer.delay > FRAME_STRIDE_MS) {
      noteErrorTexts();
      // The timer may be a timeout for an animation, or for a script load that only Node can see.
      if (await endAnimations(pendingWork, registry, realClock, timer.due - pendingWork.now())) continue;
      if (!realClock && cleared !== timer) {
        await waitForPendingLoads();
        cleared = timer;
        answeredAt = realNow();
        continue;
      }
    }
    if (timer) {
      if (!realClock) await nextTask(() => runEarly(timer));
      else {
        await change(timer.due - pendingWork.now() + 1);
        if (timer.isFrame && pendingWork.timers.has(timer)) await nextFrame();
      }
      continue;
    }
    if (await endAnimations(pendingWork, registry, realClock)) continue;
    const wantsFrame =
      (pendingWork.hasFrameLoop && framesLeft === MAX_FRAMES) ||
      (registry.drawnAt !== registry.version && registry.reactsToFrames());
    if (!wantsFrame || !framesLeft--) break;
    pendingWork.hasFrameLoop = false;
    await draw(registry);
  }
  pendingWork.onChange = undefined;
  pendingWork.isLingering = false;
  await rejectionsReported();
}

const ended = new WeakSet<Animation>();

/** Ends the animations that have no more than `within` ms to go, and says whether there were any. */
async function endAnimations(
  pendingWork: PendingWork,
  registry: Rendering,
  realClock: boolean,
  within = MAX_ANIMATION_MS,
): Promise<boolean> {
  const isDue = (animation: Animation): boolean => {
    const end = Number(animation.effect?.getComputedTiming().endTime);
    return (
      animation.playState === 'running' &&
      animation.playbackRate !== 0 &&
      end <= MAX_ANIMATION_MS &&
      end - Number(animation.currentTime) <= within
    );
  };
  const due = registry
    .roots()
    .flatMap((root) => root.getAnimations())
    .filter((animation) => !ended.has(animation) && isDue(animation));
  if (!due.length) return false;
  for (const animation of due) ended.add(animation);
  const hasListener = registry.hasListener('animation');
  if (realClock && hasListener) {
    const finished = Promise.allSettled(due.map((animation) => animation.finished));
    await Promise.race([finished, new Promise((resolve) => realTimeout(resolve, MAX_ANIMATION_MS))]);
  } else for (const animation of due) animation.finish();
  pendingWork.changeCount++;
  registry.markChanged();
  // The events that mark an animation's end come with the next frame.
  if (hasListener) await draw(registry);
  return true;
}

function draw(registry: Rendering): Promise<void> {
  registry.drawnAt = registry.version;
  return nextFrame();
}
