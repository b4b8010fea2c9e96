import { RetryableStepError } from '../../steps/retry.ts';
import { renderIfSlow } from '../browser/keep-rendering.ts';
import type { AttachedTab, DaemonTab } from '../browser/tab.ts';
import type { Call, OutputFolder } from '../daemon/call.ts';
import type { Action, GuardedTab, Limits } from '../daemon/guarded-tab.ts';
import { BridgeError } from '../errors.ts';
import { goTo } from '../operations/loading.ts';
import { shownMode, switchMode } from './modes.ts';
import { Page } from './page.ts';
import type { Citation } from './page-markdown.ts';
import { type Progress, Question } from './question.ts';
import { isMainPage, type Mode } from './selectors.ts';
import { enter, enterShortcut, lastTurn, send } from './submit-question.ts';

const PROGRESS_MS = 1000;
const LOG_FOLDERS: Partial<Record<Mode, OutputFolder>> = { research: 'research', labs: 'labs' };
const NOTES: Partial<Record<Progress, string>> = {
  working: 'Perplexity is still answering. comet_poll gets the rest.',
  stopped: 'The answer was stopped before its end.',
};

export interface AskOptions {
  prompt?: string;
  shortcut?: string;
  context?: string;
  mode?: Mode;
  newChat?: boolean;
  timeoutMs: number;
}

export interface Answer {
  status: Progress;
  partial: boolean;
  note?: string;
  question: string;
  mode?: Mode;
  citations: Citation[];
  tab: string;
  url: string;
  log?: string;
  /** The answer, as Markdown. */
  content: string;
}

/** The last question of each tab. */
const questions = new WeakMap<AttachedTab, Question>();

/** A conversation with Perplexity, in one tab. */
export class Thread {
  constructor(
    private readonly call: Call,
    readonly tab: GuardedTab,
  ) {}

  /** The caller's own tab that shows Perplexity. A person's tab and the side panel are never taken. */
  static async find(call: Call): Promise<Thread | undefined> {
    const tab = await ownTab(call, (url) => isMainPage(url, call.caller.config.perplexityUrl));
    return tab && new Thread(call, await call.tab(tab.id));
  }

  /** It becomes the current tab, so that it can be read. A tab that shows another site is left as it is. */
  static async open(call: Call): Promise<Thread> {
    const known = (await Thread.find(call))?.tab ?? (await ownTab(call, (url) => url === 'about:blank'));
    const tab = await (known ? call.tab(known.id) : call.newTab());
    const { tabs } = await call.browser();
    for (const callerKey of callerKeysOf(call)) tabs.select(callerKey, tabs.byId(tab.id));
    return new Thread(call, tab);
  }

  /** Switches to a mode if one is given, and gives the one that is on. */
  mode(wanted?: Mode): Promise<Mode | undefined> {
    return this.use('click', {}, async (page) => {
      await this.ensureOpen(page);
      if (wanted) await switchMode(page, wanted);
      return shownMode(page);
    });
  }

  ask({ prompt, shortcut, context, mode, newChat, timeoutMs }: AskOptions): Promise<Answer> {
    return this.use('fill', {}, async (page) => {
      const began = Date.now();
      const isFresh = await this.ensureOpen(page, newChat);
      if ((await page.until(() => page.find('stopButton'))).length)
        throw new BridgeError(
          'BLOCKED',
          'Perplexity is still answering the last question. Use comet_poll or comet_stop, or pass newChat.',
        );
      // A new page is in that mode already, whatever its language calls it.
      if (mode && !(isFresh && mode === 'search' && !(await shownMode(page)))) await switchMode(page, mode);
      const text = [context, prompt].filter(Boolean).join('\n\n').replace(/\r\n?/g, '\n').trim();
      const turnQuery = { after: await lastTurn(page), prompt: shortcut ? undefined : text };
      await (shortcut ? enterShortcut(page, shortcut, context) : enter(page, text));
      const question = new Question(turnQuery, (await shownMode(page)) ?? mode);
      questions.set(page.target, question);
      await send(page, turnQuery).catch((error) => {
        questions.delete(page.target);
        throw error;
      });
      return this.answer(page, question, timeoutMs - (Date.now() - began));
    });
  }

  /** The answer to the last question, as far as it has got. Undefined if none was asked. */
  poll(timeoutMs = 0): Promise<Answer | undefined> {
    return this.use('scroll', { skipsQueue: true }, async (page) => {
      const question = await this.lastQuestion(page);
      return question && this.answer(page, question, timeoutMs);
    });
  }

  /** Returns whether there was an answer to stop. */
  stop(): Promise<boolean> {
    return this.use('click', { skipsQueue: true }, async (page) => {
      const question = await this.lastQuestion(page);
      const wasBusy = await page.until(async (frame) => {
        const [button, secondButton] = await page.find('stopButton');
        if (secondButton)
          throw new RetryableStepError('found more than one button that might stop the answer, and pressed none');
        if (!button) return false;
        await page.click(frame, button);
        if (question) question.isStopped = true;
        return true;
      });
      await page.until(async () => {
        if ((await page.find('stopButton')).length)
          throw new RetryableStepError('pressed stop, and the answer went on');
      });
      return wasBusy;
    });
  }

  private use<Value>(action: Action, { skipsQueue }: Limits, work: (page: Page) => Promise<Value>): Promise<Value> {
    return this.tab.act(
      action,
      (target, signal) => {
        const page = new Page(target, signal);
        // An action that skips the queue runs beside another, whose handles must not be released.
        return renderIfSlow(target.page, work(page)).finally(() => skipsQueue || page.release());
      },
      { deadlineMs: Infinity, skipsQueue },
    );
  }

  /** Returns whether it opened a new page. */
  private async ensureOpen(page: Page, newChat = false): Promise<boolean> {
    const { perplexityUrl } = this.call.caller.config;
    const isFresh = newChat || !isMainPage((await this.tab.readInfo()).url, perplexityUrl);
    if (isFresh) {
      questions.delete(page.target);
      await goTo(page.target, `${perplexityUrl}/`, page.signal);
    }
    await page.throwIfBlocked();
    const { url } = await this.tab.readInfo();
    if (!isMainPage(url, perplexityUrl))
      throw new BridgeError('FAILED', `Perplexity led to ${URL.parse(url)?.origin}, so nothing was typed there.`);
    await page.until(() => page.first('input', 'field for the question'));
    return isFresh;
  }

  /** In a new daemon, or a page that has been loaded since, it is the thread's last turn. */
  private async lastQuestion(page: Page): Promise<Question | undefined> {
    const known = questions.get(page.target);
    if (known?.document && known.document !== (await page.document())) questions.delete(page.target);
    const last = questions.has(page.target) ? -1 : await lastTurn(page);
    if (last >= 0 && !questions.has(page.target))
      questions.set(page.target, new Question({ after: last - 1 }, await shownMode(page)));
    return questions.get(page.target);
  }

  private async answer(page: Page, question: Question, timeoutMs: number, isRetry = false): Promise<Answer> {
    const { call } = this;
    let reportedAt = Date.now();
    const status = await question.waitForAnswer(page, timeoutMs, (length) => {
      if (Date.now() - reportedAt < PROGRESS_MS) return;
      reportedAt = Date.now();
      call.channel.progress({ message: `${length} characters of the answer` });
    });
    const { answer, ...read } = await page.callTool('read', question.turnQuery);
    // The turn was scrolled out of the DOM since the last poll.
    if (!answer && question.hasBegun && !isRetry) return this.answer(page, question, 0, true);
    const { tab, url } = await this.tab.readInfo();
    question.document = await page.document();
    const { mode } = question;
    const facts = { status, partial: status !== 'completed', ...read, mode, url };
    const entry = { runId: call.run.audit.envelope.runId, agentId: call.caller.identity.agentId, ...facts, answer };
    const masked = JSON.stringify(call.daemon.redactor.forAudit(entry), null, 2);
    question.log = call.save(masked, (mode && LOG_FOLDERS[mode]) ?? 'assistant', 'json', question.log);
    return { ...facts, note: NOTES[status], tab, log: question.log, content: answer };
  }
}

/** The keys of the caller's current tab, and of the tab in which it last asked. */
const callerKeysOf = ({ callerKey }: Call): string[] => [callerKey, `${callerKey} perplexity`];

async function ownTab(call: Call, fits: (url: string) => boolean): Promise<DaemonTab | undefined> {
  const { tabs } = await call.browser();
  const current = callerKeysOf(call).map((callerKey) => tabs.currentTabOf(callerKey));
  return current.find((tab) => tab?.owner === call.owner && fits(tab.summary.url));
}
