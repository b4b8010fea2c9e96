import { setTimeout as sleep } from 'node:timers/promises';
import { ProtocolError } from '../../browser/cdp.ts';
import { LIKE_ROWS_SCANNED } from '../../browser/page/protocol.ts';
import { DOWNLOAD, Tab } from '../../browser/tab.ts';
import type { Driver, Learning, Observation, OpenOptions } from '../../model/driver.ts';
import { ComberError, toFailure } from '../../model/errors.ts';
import type { FormReading } from '../../model/picker.ts';
import type { Action, Particulars } from '../../model/step.ts';
import type { Scene } from './checks/action-evidence.ts';
import { isLoginWall, serverPageAtStart, unfitnessOf } from './checks/start-page.ts';
import { Observer, unseen } from './evidence-collector.ts';
import { isAfterSteps } from './login/after-steps.ts';
import { takeAction } from './perform-action.ts';
import type { Aside, Entrance, History, RunAside } from './second-tab.ts';
import type { Site } from './site.ts';
import { isOwnError } from './stub-replay.ts';
import type { Lookout } from './target-health-check.ts';

/** How long an empty page gets to draw itself by means that nothing announces. */
const BLANK_GRACE_MS = [50, 150, 300, 500, 1000];

/** axe takes about a minute on 100,000. */
const MAX_AUDITED_ELEMENTS = 25_000;

/** Drives one tab of a web app. */
export class WebDriver implements Driver {
  protected observer?: Observer;
  /** What the last observation was made from. */
  scene?: Scene;
  private realClock = false;
  protected closing = new AbortController();
  /** The start address may redirect to any page of its site, whatever the filters say. */
  private isOpeningStart = false;
  /** All that has been done since the page was opened. */
  private history: History = { address: '', entrance: {}, actions: [] };

  constructor(
    protected readonly site: Site,
    private readonly lookout?: Lookout,
    private readonly aside?: Aside,
  ) {}

  async open(address: string, options: OpenOptions): Promise<Observation> {
    if (isAfterSteps(address) && !this.site.credentials.leadIn)
      throw new ComberError('bad-input', `${address} lies behind a step file. Give the same --steps as the crawl had.`);
    return this.enter(address, options, {});
  }

  async enter(address: string, options: OpenOptions, entrance: Entrance): Promise<Observation> {
    this.observer?.begin(address);
    if (this.site.geography.isProbed(address)) return this.probe(address);
    this.history = { address, entrance, actions: [] };
    const seen = await this.load(address, options, entrance);
    const { site, scene } = this;
    if (
      scene &&
      site.hasLogin &&
      !this.aside &&
      seen.status === 'done' &&
      !seen.unfit &&
      !entrance.state &&
      !entrance.lead
    ) {
      seen.unfit = await site.sessions.check(address, seen, scene, this.runAside);
      if (seen.unfit) seen.refusal = { reason: 'login-required' };
      else if (site.sessions.isNewRefusal(scene)) await this.lookout?.check();
    }
    const isWalled = seen.unfit?.code === 'login-wall' && this.site.hasLogin;
    if (isWalled || seen.refusal?.reason === 'unanswered') await this.lookout?.check();
    else if (!seen.unfit && seen.status === 'done') this.lookout?.noteOpened(address);
    return seen;
  }

  async perform(action: Action): Promise<Observation> {
    const particulars: Particulars = {};
    const seen = await this.observe(action, async (observer) => {
      if (action.type === 'change' && action.control.role !== 'option') observer.typed.add(action.value ?? '');
      observer.stay('control' in action && !!action.stay);
      const { surface } = observer.glimpse('done');
      const outcome = await takeAction(observer.tab, action, (aimed) => Object.assign(particulars, aimed));
      await this.settle(observer);
      if (outcome === 'missing') return observer.glimpse(outcome);
      if (outcome !== 'done') return { ...observer.glimpse('covered'), ...outcome };
      if (observer.missed) return observer.glimpse('missed');
      this.history.actions.push(action);
      // Under the real clock that would take seconds for each step, so there it is left to `linger`.
      if (!this.realClock && observer.mayRunLateTimers(surface))
        await observer.settle({ realClock: false, linger: 'action' });
      const scene = observer.takeScene();
      this.scene = scene;
      if (observer.file) particulars.file = observer.file;
      const asksForLogin =
        this.site.hasLogin &&
        ((scene.view?.loginForm && !scene.before?.loginForm) || this.site.sessions.isNewRefusal(scene));
      const lostServer = scene.exchanges.some(
        ({ url, error }) => error?.includes('CONNECTION') && this.site.policy.isTarget(url),
      );
      if (asksForLogin || lostServer) await this.lookout?.check();
      return this.judge(observer, scene);
    });
    return particulars.locator ? { ...seen, particulars } : seen;
  }

  async audit(): Promise<Observation> {
    const { observer } = this;
    if (!observer?.hasPage) return unseen('', 'done');
    if (observer.tab.elements > MAX_AUDITED_ELEMENTS) {
      const detail = `more than ${MAX_AUDITED_ELEMENTS} elements`;
      return { ...observer.glimpse('done'), refusal: { reason: 'capped', detail } };
    }
    const { checkAccessibility } = await import('./checks/accessibility.ts');
    try {
      return { ...observer.glimpse('done'), signals: await checkAccessibility(observer.tab) };
    } catch (error) {
      const refusal = { reason: 'fault' as const, detail: toFailure(error).message.split('\n')[0] };
      return { ...observer.glimpse(observer.tab.fate ? 'lost' : 'done'), refusal };
    }
  }

  async linger(): Promise<Observation | undefined> {
    if (!this.observer?.hasPage) return undefined;
    return this.observe(undefined, async (observer) => {
      observer.stay(!this.realClock);
      await observer.settle({ realClock: this.realClock, linger: 'page' });
      this.scene = observer.takeScene();
      // What these timers start in their turn is a loop, and is not followed.
      return { ...(await this.judge(observer, this.scene)), hasLateEffects: false };
    });
  }

  async readForm(key: string): Promise<FormReading | undefined> {
    return this.observer?.tab.call('readForm', key).catch(() => undefined);
  }

  async screenshot(key?: string): Promise<string | undefined> {
    const tab = this.observer?.tab;
    if (key) await tab?.call('scrollTo', key).catch(() => {});
    return (
      await tab?.watched(tab.session.send('Page.captureScreenshot', { optimizeForSpeed: true })).catch(() => undefined)
    )?.data;
  }

  exchange({ bundleHosts = [], endless = [], opened = [] }: Learning): Learning {
    this.lookout?.hearOf(opened[0]);
    for (const host of bundleHosts) this.site.ownership.bundleHosts.add(host);
    for (const path of endless) this.site.endless.add(path);
    return {
      bundleHosts: [...this.site.ownership.bundleHosts],
      endless: [...this.site.endless],
      opened: this.lookout?.first ? [this.lookout.first] : [],
    };
  }

  async close(): Promise<void> {
    this.closing.abort();
    this.closing = new AbortController();
    this.observer?.tab.close();
  }

  private async load(
    address: string,
    { realClock = false }: OpenOptions,
    { url = address, state, lead }: Entrance,
  ): Promise<Observation> {
    this.realClock = realClock;
    if (!(await this.ensureTab())) return unseen(address, 'lost');
    return this.observe(undefined, async (observer) => {
      this.isOpeningStart = address === this.site.settings.url || !!lead;
      observer.begin(address);
      const { error, isHtml } = await observer.tab.load(url, state);
      if (isHtml) await this.settle(observer);
      if (isHtml && lead) await lead(observer).then(() => this.settle(observer));
      this.isOpeningStart = false;

      const scene = observer.takeScene();
      this.scene = scene;
      const seen = await this.judge(observer, scene);
      const status = scene.exchanges.findLast((exchange) => exchange.isPage)?.status ?? 0;
      seen.absent = status >= 400;
      seen.unfit = unfitnessOf(
        address,
        scene,
        error,
        seen.signals,
        seen.blocked.flatMap(({ flag }) => flag ?? []),
      );
      if (address === this.site.settings.url) seen.unfit ??= serverPageAtStart(address, scene);
      if (isLoginWall(address, scene.view)) seen.refusal = { reason: 'login-required' };
      if (error && scene.leads.length)
        seen.refusal = { reason: 'out-of-scope', detail: `redirects to ${scene.leads[0]}` };
      if (seen.status === 'done' && error && error !== DOWNLOAD && !status && !seen.refusal && !seen.blocked.length) {
        seen.refusal = { reason: 'unanswered', detail: error };
        const message = `GET ${this.site.show(address)} failed: ${error}`;
        if (!seen.signals.length) seen.signals.push({ kind: 'broken-link', severity: 'warn', message });
      }

      return seen;
    });
  }

  private judge(observer: Observer, scene: Scene): Promise<Observation> {
    return observer.judge(
      scene,
      async (fail) => !this.aside && isOwnError(fail, this.history, this.site, this.runAside),
    );
  }

  private readonly runAside: RunAside = async (aside, work) => {
    const driver = new WebDriver(this.site, undefined, aside);
    const { signal } = this.closing;
    const close = (): void => void driver.close();
    signal.addEventListener('abort', close);
    try {
      return await work(driver);
    } finally {
      signal.removeEventListener('abort', close);
      close();
    }
  };

  private async settle(observer: Observer): Promise<void> {
    const wasEmpty = observer.wasEmpty;
    await observer.settle({ realClock: this.realClock });
    for (const grace of wasEmpty ? [] : BLANK_GRACE_MS) {
      if (!observer.isEmpty) break;
      await sleep(grace);
      await observer.settle({ realClock: this.realClock });
    }
  }

  private async ensureTab(): Promise<boolean> {
    if (this.observer && !this.observer.tab.fate) return true;
    const { browser, settings, policy, credentials } = this.site;
    const { signal } = this.closing;
    const admits = (url: string): boolean => !policy.judgeLink(url) || (this.isOpeningStart && !policy.isExternal(url));
    try {
      const tab = await Tab.open(browser, {
        viewport: settings.viewport,
        isWatched: settings.headed || settings.screenshots,
        socketPatterns: policy.socketPatterns,
        credentials,
        admits,
        endless: this.site.endless,
        scansAllRows: settings.samples > LIKE_ROWS_SCANNED,
        stubsRefusals: this.aside?.stubsRefusals,
        onCookie: (name, value) => this.site.redactor.learnCookie(name, value),
      });
      this.observer = new Observer(tab, this.site);
      if (signal.aborted) tab.close();
      return !tab.fate;
    } catch (error) {
      if (error instanceof ProtocolError) return false;
      throw error;
    }
  }

  /** A frozen page, a crashed tab or a dead browser ends the work with an observation, not an error. */
  private async observe(
    action: Action | undefined,
    work: (observer: Observer) => Promise<Observation>,
  ): Promise<Observation> {
    const observer = this.observer as Observer;
    try {
      return await work(observer);
    } catch (error) {
      if (!(error instanceof ProtocolError)) throw error;
      observer.tab.close();
      return observer.mourn(action, error);
    }
  }

  private async probe(address: string): Promise<Observation> {
    const { probeLink } = await import('./external-link.ts');
    return { ...unseen(address, 'done'), ...(await probeLink(address, this.site.policy, this.closing.signal)) };
  }
}
