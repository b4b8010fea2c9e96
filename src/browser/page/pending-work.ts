import { type FailedRequest, MAX_LATE_TIMER_MS } from './protocol.ts';
import { sendNote } from './send-note.ts';

const nativeNow = performance.now.bind(performance);
const resolved = Promise.resolve();
const nativeMicrotask = resolved.then.bind(resolved);
/** How many promise callbacks in a row still count as part of the callback that began them. */
const MICROTASK_REACH = 16;

/** Why some code runs. */
export interface Cause {
  /** The action that it follows from; none for polling and clocks. */
  action?: number;
  /** The request whose failure it follows from. */
  failed?: FailedRequest;
  /** How many timers led to it. */
  depth: number;
}

export interface Timer {
  /** On the page's clock. */
  due: number;
  delay: number;
  /** A frame, or a timer that stands in for one. */
  isFrame: boolean;
  /** An interval, or a timer that keeps being set again. */
  isLoop: boolean;
  owner: Window;
  cause: Cause;
  fireEarly(): void;
}

export interface Wait {
  /** On the real clock. */
  until: number;
  /** The request's path, or "a worker". Set where a timeout must be reported as a gap. */
  path?: string;
  owner: Window;
  cause: Cause;
}

/** What the latest action has started and not finished, in a page and its same-origin frames. */
export class PendingWork {
  readonly timers = new Set<Timer>();
  readonly waits = new Set<Wait>();
  /** This action's waits that timed out, and whose response may still come. */
  readonly overdue = new Set<Wait>();
  /** How far the page's clock has been put forward. */
  clockOffset = 0;
  /** Rises whenever the page does anything that may lead to more. */
  changeCount = 0;
  /** A loop that draws on every frame, and may show an action's effect with its next. */
  hasFrameLoop = false;
  /** True while `settle` runs or awaits the late timers. */
  isLingering = false;
  onChange?: () => void;
  onResume?: () => void;
  /** Called before the page's own handlers learn that a request has failed. */
  onFailure?: () => void;
  private action = 0;
  /** The late timers of earlier actions. */
  private readonly earlierTimers = new Set<Timer>();
  private running?: Cause;
  private failed?: FailedRequest;
  private readonly repeats = new Map<string, number>();

  now(): number {
    return nativeNow() + this.clockOffset;
  }

  /** False while all that has happened follows from the page's loading. */
  get hasActed(): boolean {
    return this.action > 0;
  }

  get lateTimers(): 'action' | 'page' | undefined {
    if ([...this.timers].some(isLate)) return 'action';
    return this.earlierTimers.size ? 'page' : undefined;
  }

  beginAction(): void {
    this.action++;
    for (const timer of this.timers) if (isLate(timer)) this.earlierTimers.add(timer);
    this.timers.clear();
    // A request that began since the last action ended, such as a prefetch, may be what this one uses.
    for (const wait of this.waits) {
      if (wait.path) wait.cause.action = this.action;
      else this.waits.delete(wait);
    }
    this.overdue.clear();
    this.repeats.clear();
    this.setFailed(undefined);
  }

  /** Makes the late timers of earlier actions the latest action's. */
  adoptEarlierTimers(): void {
    for (const timer of this.earlierTimers) {
      timer.cause.action = this.action;
      this.timers.add(timer);
    }
    this.earlierTimers.clear();
  }

  /** The action's loops have turned out to poll a server, so running them early would only load it. */
  forgetLoops(): void {
    for (const timer of this.timers) if (timer.isLoop) this.timers.delete(timer);
  }

  forget(timer: Timer): void {
    this.timers.delete(timer);
    this.earlierTimers.delete(timer);
  }

  /** The cause of the code that is running now. */
  cause(): Cause {
    return {
      action: this.running ? this.running.action : this.action,
      failed: this.failed,
      depth: this.running?.depth ?? 0,
    };
  }

  isCurrent(cause: Cause): boolean {
    return cause.action === this.action;
  }

  /** Marks what runs next, and its promise callbacks, as following from a cause. */
  enter(cause: Cause): void {
    const entered = { ...cause };
    // A failed request stays the cause until the action has a new one, as its effects also come in later tasks. A
    // background timer does not replace it.
    const lasting = this.isCurrent(cause) || cause.failed;
    const interrupted = this.failed;
    this.running = entered;
    this.setFailed(cause.failed);
    let reach = MICROTASK_REACH;
    const leave = (): void => {
      if (this.running !== entered) return;
      if (reach-- > 0) nativeMicrotask(leave);
      else {
        this.running = undefined;
        if (!lasting) this.setFailed(interrupted);
      }
    };
    nativeMicrotask(leave);
  }

  setFailed(request: FailedRequest | undefined): void {
    if (request !== this.failed) sendNote({ type: 'after', request });
    this.failed = request;
  }

  countRepeat(name: string): void {
    this.repeats.set(name, (this.repeats.get(name) ?? 0) + 1);
  }

  /** Whether this action has finished the same timer or request so often that it must be polling. */
  isPolling(name: string): boolean {
    return (this.repeats.get(name) ?? 0) >= 2;
  }

  /** Makes the action wait until the returned function is called, or the timeout passes. */
  waitFor(owner: Window, timeoutMs: number, cause = this.cause(), path?: string): () => void {
    const wait = { until: nativeNow() + timeoutMs, path, owner, cause };
    if (this.isCurrent(cause)) this.waits.add(wait);
    return () => {
      this.overdue.delete(wait);
      if (this.waits.delete(wait)) this.onChange?.();
    };
  }
}

function isLate({ delay, isFrame, owner }: Timer): boolean {
  return delay <= MAX_LATE_TIMER_MS && !isFrame && !owner.closed;
}
