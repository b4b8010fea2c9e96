import { ProtocolError } from '../../browser/cdp.ts';
import { deadlineIn } from '../../model/deadline.ts';
import { Frame, type Handle, OBJECT_GROUP } from '../../steps/frame.ts';
import { aimAt, StepInput } from '../../steps/input.ts';
import { RetryableStepError, retry, StepError } from '../../steps/retry.ts';
import type { AttachedTab } from '../browser/tab.ts';
import { BridgeError } from '../errors.ts';
import type { PageTools } from './page-tools.ts';
import toolScript from './page-tools.ts?bundle';

export const ACTION_TIMEOUT_MS = 10_000;

const BLOCKERS = {
  'sign-in': 'Perplexity shows a sign-in wall. Sign in once in this browser, whose profile keeps the login.',
  challenge: 'Perplexity shows a check for bots. Pass it by hand in this browser, then ask again.',
};

type Finder = { [Name in keyof PageTools]: ReturnType<PageTools[Name]> extends Node[] ? Name : never }[keyof PageTools];

export function pageChanged(what: string): BridgeError {
  return new BridgeError(
    'FAILED',
    `Perplexity's page has changed: comet ${what}. See it with comet_read_page, and update Comber.`,
  );
}

/** Perplexity in one tab, for the length of one action. */
export class Page {
  readonly input = new StepInput();
  private topFrame?: Frame;

  constructor(
    readonly target: AttachedTab,
    readonly signal: AbortSignal,
  ) {}

  /** Retries until the work succeeds. On timeout it returns the last error instead of throwing. */
  async attempt<Value>(work: (frame: Frame) => Promise<Value>, timeoutMs: number): Promise<Value | StepError> {
    const once = async (): Promise<Value> => {
      if (this.target.page.detached) throw new BridgeError('NO_TAB', "Perplexity's tab has been closed.");
      try {
        return await work(await this.frame());
      } catch (error) {
        if (error instanceof ProtocolError) this.topFrame = undefined;
        throw error;
      }
    };
    try {
      return await retry(once, deadlineIn(timeoutMs, this.signal));
    } catch (error) {
      this.signal.throwIfAborted();
      if (error instanceof StepError) return error;
      throw error;
    }
  }

  /** As `attempt`, but throws on timeout. */
  async until<Value>(work: (frame: Frame) => Promise<Value>): Promise<Value> {
    const outcome = await this.attempt(work, ACTION_TIMEOUT_MS);
    if (!(outcome instanceof StepError)) return outcome;
    await this.throwIfBlocked();
    throw pageChanged(outcome.message);
  }

  callTool<Name extends keyof PageTools>(name: Name, ...args: unknown[]): Promise<ReturnType<PageTools[Name]>> {
    return this.attempt(
      (frame) => frame.valueFrom<ReturnType<PageTools[Name]>>(`comberPerplexity.${name}`, args),
      ACTION_TIMEOUT_MS,
    ).then((answer) => {
      if (answer instanceof StepError) throw new BridgeError('TIMEOUT', `Reading Perplexity ${answer.message}.`);
      return answer;
    });
  }

  async find(name: Finder): Promise<Handle[]> {
    return (await this.frame()).nodesFrom(`comberPerplexity.${name}`);
  }

  /** For use within an attempt. */
  async first(name: Finder, what: string): Promise<Handle> {
    const [element] = await this.find(name);
    if (element) return element;
    await this.throwIfBlocked();
    throw new RetryableStepError(`found no ${what}`);
  }

  async click(frame: Frame, element: Handle): Promise<void> {
    const point = await aimAt(frame, element);
    this.signal.throwIfAborted();
    await this.input.click(frame.page, point);
  }

  press(keys: string): Promise<void> {
    this.signal.throwIfAborted();
    return this.input.press(this.target.page, keys);
  }

  async throwIfBlocked(): Promise<void> {
    const blocker = await this.callTool('blocker');
    if (blocker) throw new BridgeError('BLOCKED', BLOCKERS[blocker]);
  }

  /** Changes when a page is loaded, but not when a page changes its own URL. */
  document(): Promise<string> {
    return this.until(async ({ page }) => (await page.send('Page.getFrameTree')).frameTree.frame.loaderId);
  }

  release(): void {
    this.target.page.post('Runtime.releaseObjectGroup', { objectGroup: OBJECT_GROUP });
  }

  private async frame(): Promise<Frame> {
    if (this.topFrame) return this.topFrame;
    this.topFrame = (await Frame.top(this.target.page)).with(toolScript);
    return this.topFrame;
  }
}
