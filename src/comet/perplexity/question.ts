import { setTimeout as sleep } from 'node:timers/promises';
import { ACTION_TIMEOUT_MS, type Page, pageChanged } from './page.ts';
import type { TurnQuery } from './page-tools.ts';
import type { Mode } from './selectors.ts';

const POLL_MS = 100;
/** The last words and citations may come just after the stop button has gone. */
const SETTLE_MS = 500;
/** If no busy indicator was ever seen, the answer is complete only after this long with no change. */
const NO_SPINNER_SETTLE_MS = 2500;

export type Progress = 'completed' | 'working' | 'stopped';

/**
 * A question that has been sent, and what has been seen of its answer. The page's words for "finished" are localised,
 * so they are not used.
 */
export class Question {
  isStopped = false;
  /** The file of its conversation log. */
  log?: string;
  /** The page in which its answer was last read. */
  document?: string;
  private wasBusy = false;
  private length = 0;
  private changedAt = Date.now();

  constructor(
    readonly turnQuery: TurnQuery,
    readonly mode?: Mode,
  ) {}

  /** Some of the answer has been seen. */
  get hasBegun(): boolean {
    return this.length > 0;
  }

  /**
   * Polls until the answer is complete or the time is up. Once streaming has stopped, it waits past the deadline for
   * the text to settle.
   */
  async waitForAnswer(page: Page, timeoutMs: number, onGrowth: (length: number) => void): Promise<Progress> {
    const deadline = Date.now() + timeoutMs;
    let seenAt = Date.now();
    for (; ; await sleep(POLL_MS, undefined, { signal: page.signal })) {
      const { isBusy, turn, length } = await page.callTool('look', this.turnQuery);
      if (turn === undefined) await page.callTool('toEnd');
      else seenAt = Date.now();
      // A turn that was scrolled away is drawn again a moment later.
      if (turn === undefined && this.length && Date.now() - seenAt < NO_SPINNER_SETTLE_MS) continue;
      if (isBusy || length !== this.length) this.changedAt = Date.now();
      const isStreaming = isBusy || (length !== this.length && this.length > 0);
      this.wasBusy ||= isBusy;
      this.length = length;
      onGrowth(length);
      const stillMs = Date.now() - this.changedAt;
      if (!isBusy && this.isStopped) return 'stopped';
      if (!isBusy && length && stillMs >= (this.wasBusy ? SETTLE_MS : NO_SPINNER_SETTLE_MS)) return 'completed';
      if (!isBusy && !length) await page.throwIfBlocked();
      if (!length && stillMs >= (this.wasBusy ? NO_SPINNER_SETTLE_MS : ACTION_TIMEOUT_MS))
        throw pageChanged(turn === undefined ? 'did not find the question in the thread' : 'found no answer after it');
      const isSettling = !isStreaming && length > 0 && Date.now() < deadline + NO_SPINNER_SETTLE_MS + POLL_MS;
      if (Date.now() >= deadline && !isSettling) return 'working';
    }
  }
}
