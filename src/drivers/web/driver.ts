import { setTimeout as sleep } from 'node:timers/promises';
import { ProtocolError } from '../../browser/cdp.ts';
import { LIKE_ROWS_SCANNED } from '../../browser/page/protocol.ts';
import { Tab } from '../../browser/tab.ts';
import type { ScriptRanges } from '../../model/changed-code.ts';
import type { Driver, Learning, Observation, OpenOptions } from '../../model/driver.ts';
import { ComberError, toFailure } from '../../model/errors.ts';
import type { FormReading } from '../../model/picker.ts';
import { areAllOff } from '../../model/severity.ts';
import type { Action, StepDetails } from '../../model/step.ts';
import { checkAccessibility } from './checks/accessibility.ts';
import type { ActionEvidence } from './checks/action-evidence.ts';
import { missingAnchor } from './checks/anchors.ts';
import { checkAction } from './checks/check-action.ts';
import { checkEndlessLoading } from './checks/content.ts';
import { checkPageLoad } from './checks/page-load.ts';
import { keyOf } from './checks/root-causes.ts';
import { CoverageCollector } from './coverage-collector.ts';
import { EvidenceCollector, emptyObservation } from './evidence-collector.ts';
import { isAfterSteps } from './login/after-steps.ts';
import { takeAction } from './perform-action.ts';
import type { History, InSecondTab, OpenRoute, SecondTabOptions } from './second-tab.ts';
import type { Site } from './site.ts';
import { isOwnError } from './stub-replay.ts';
import type { TargetHealthCheck } from './target-health-check.ts';

/** How long an empty page gets to draw itself by means that nothing announces. */
const BLANK_GRACE_MS = [50, 150, 300, 500, 1000];

/** How long a spinner gets to go by such means, as when it waits for a socket or a poll. */
const LOADING_GRACE_MS = [100, 400, 1000, 1500];
/** axe takes about a minute on 100,000. */
const MAX_AXE_ELEMENTS = 25_000;

/** Drives one tab of a web app. */
export class WebDriver implements Driver {
  protected collector?: EvidenceCollector;
  /** What the last observation was made from. */
  evidence?: ActionEvidence;
  private realClock = false;
  private tracesSteps = false;
  private coverage?: CoverageCollector;
  private browserVersion?: string;
  protected closing = new AbortController();
  /** The start URL may redirect to any page of its site, whatever the filters say. */
  private isOpeningStart = false;
  /** All that has been done since the page was opened. */
  private history: History = { address: '', openRoute: {}, actions: [] };

  constructor(
    protected readonly site: Site,
    private readonly healthCheck?: TargetHealthCheck,
    private readonly secondTab?: SecondTabOptions,
  ) {}

  async open(address: string, options: OpenOptions): Promise<Observation> {
    if (isAfterSteps(address) && !this.site.credentials.leadIn)
      throw new ComberError('bad-input', `${address} lies behind a step file. Give the same --steps as the crawl had.`);
    return this.enter(address, options, {});
  }

  async enter(address: string, options: OpenOptions, openRoute: OpenRoute): Promise<Observation> {
    this.collector?.begin(address);
    if (this.site.urlScope.isProbed(address)) return this.probe(address);
    this.history = { address, openRoute, actions: [] };
    const seen = await this.load(address, options, openRoute);
    const { site, evidence } = this;
    if (
      evidence &&
      site.hasLogin &&
      !this.secondTab &&
      seen.status === 'done' &&
      !seen.startPageError &&
      !openRoute.state &&
      !openRoute.lead
    ) {
      seen.startPageError = await site.sessions.check(address, seen, evidence, this.inSecondTab);
      if (seen.startPageError) seen.refusal = { reason: 'login-required' };
      else if (site.sessions.isNewRefusal(evidence)) await this.healthCheck?.check();
    }
    const isWalled = seen.startPageError?.code === 'login-wall' && this.site.hasLogin;
    if (isWalled || seen.refusal?.reason === 'unanswered') await this.healthCheck?.check();
    else if (!seen.startPageError && seen.status === 'done') this.healthCheck?.noteOpened(address);
    return seen;
  }

  async perform(action: Action): Promise<Observation> {
    const stepDetails: StepDetails = {};
    const seen = await this.observe(action, async (collector) => {
      if (action.type === 'change' && action.control.role !== 'option') collector.typed.add(action.value ?? '');
      collector.stay('control' in action && !!action.stay);
      const { snapshot } = collector.currentObservation('done');
      const outcome = await takeAction(collector.tab, action, this.site.policy, (aimed) =>
        Object.assign(stepDetails, aimed),
      );
      await this.settle(collector);
      if (outcome === 'missing') return collector.currentObservation(outcome);
      if (outcome !== 'done') return { ...collector.currentObservation('covered'), ...outcome };
      if (collector.missed) return collector.currentObservation('missed');
      this.history.actions.push(action);
      // Under the real clock that would take seconds for each step, so there it is left to `linger`.
      if (!this.realClock && collector.mayRunLateTimers(snapshot))
        await collector.settle({ realClock: false, linger: 'action' });
      const evidence = collector.collectEvidence();
      this.evidence = evidence;
      if (collector.file) stepDetails.file = collector.file;
      const asksForLogin =
        this.site.hasLogin &&
        ((evidence.view?.loginForm && !evidence.before?.loginForm) || this.site.sessions.isNewRefusal(evidence));
      const lostServer = evidence.exchanges.some(
        ({ url, error }) => error?.includes('CONNECTION') && this.site.policy.isTarget(url),
      );
      if (asksForLogin || lostServer) await this.healthCheck?.check();
      return this.check(collector, evidence);
    });
    return stepDetails.locator ? { ...seen, stepDetails } : seen;
  }

  async runPageChecks(): Promise<Observation> {
    const { collector } = this;
    if (!collector?.hasPage) return emptyObservation('', 'done');
    if (collector.tab.elements > MAX_AXE_ELEMENTS) {
      const detail = `more than ${MAX_AXE_ELEMENTS} elements`;
      return { ...collector.currentObservation('done'), refusal: { reason: 'capped', detail } };
    }
    const axe = areAllOff('a11y', this.site.settings.severity) ? undefined : await import('./run-axe.ts');
    try {
      const signals = axe ? checkAccessibility(await axe.runAxe(collector.tab)) : [];
      const { missing, gap } = await this.site.anchors.find(collector.tab, this.inSecondTab);
      signals.push(...missing.map((link) => missingAnchor(link, { hosts: this.site.ownHosts.current })));
      return { ...collector.currentObservation('done'), signals, gap };
    } catch (error) {
      const refusal = { reason: 'fault' as const, detail: toFailure(error).message.split('\n')[0] };
      return { ...collector.currentObservation(collector.tab.closeReason ? 'lost' : 'done'), refusal };
    }
  }

  async linger(): Promise<Observation | undefined> {
    if (!this.collector?.hasPage) return undefined;
    return this.observe(undefined, async (collector) => {
      collector.stay(!this.realClock);
      await collector.settle({ realClock: this.realClock, linger: 'page' });
      this.evidence = collector.collectEvidence();
      // What these timers start in their turn is a loop, and is not followed.
      return { ...(await this.check(collector, this.evidence)), hasLateEffects: false };
    });
  }

  async readForm(key: string): Promise<FormReading | undefined> {
    return this.collector?.tab.call('readForm', key).catch(() => undefined);
  }

  async anchorIds(): Promise<string[] | undefined> {
    return this.collector?.hasPage ? this.collector.tab.call('anchorIds').catch(() => undefined) : undefined;
  }

  async screenshot(key?: string, how = 'scroll'): Promise<string | undefined> {
    const tab = this.collector?.tab;
    if (key) await tab?.call(how === 'outline' ? 'outline' : 'scrollTo', key).catch(() => {});
    const shot = await tab
      ?.withWatchdog(tab.session.send('Page.captureScreenshot', { optimizeForSpeed: true }))
      .catch(() => undefined);
    if (how === 'outline') await tab?.call('outline', '').catch(() => {});
    return shot?.data;
  }

  async takeCoverage(onlyIfDue = false): Promise<ScriptRanges[] | undefined> {
    return onlyIfDue && !this.coverage?.isDue ? undefined : this.coverage?.take();
  }

  shareLearning({ bundleHosts = [], endless = [], opened = [] }: Learning): Learning {
    this.healthCheck?.noteOpenedElsewhere(opened[0]);
    for (const host of bundleHosts) this.site.ownHosts.bundleHosts.add(host);
    for (const path of endless) this.site.endless.add(path);
    return {
      bundleHosts: [...this.site.ownHosts.bundleHosts],
      endless: [...this.site.endless],
      browser: this.browserVersion ? [this.browserVersion] : [],
      opened: this.healthCheck?.first ? [this.healthCheck.first] : [],
    };
  }

  async close(): Promise<void> {
    this.closing.abort();
    this.closing = new AbortController();
    this.collector?.tab.close();
  }

  private async load(
    address: string,
    { realClock = false, tracesSteps = false }: OpenOptions,
    { url = address, state, lead }: OpenRoute,
  ): Promise<Observation> {
    this.realClock = realClock;
    this.tracesSteps = tracesSteps;
    // What the tab's last task left is no step's.
    if (tracesSteps) await this.takeCoverage();
    if (!(await this.ensureTab())) return emptyObservation(address, 'lost');
    return this.observe(undefined, async (collector) => {
      this.isOpeningStart = address === this.site.settings.url || !!lead;
      collector.begin(address);
      const { error, isHtml } = await collector.tab.load(url, state);
      if (isHtml) await this.settle(collector);
      if (isHtml && lead) await lead(collector).then(() => this.settle(collector));
      this.isOpeningStart = false;

      const evidence = collector.collectEvidence();
      this.evidence = evidence;
      return checkPageLoad(
        address,
        this.site.browser.explain(address, error),
        evidence,
        await this.check(collector, evidence),
      );
    });
  }

  /** Runs the checks. For a fail that followed a blocked request, the evidence first gets the result of a replay with stubs. */
  private async check(collector: EvidenceCollector, evidence: ActionEvidence): Promise<Observation> {
    if (await collector.wasThrottled(evidence)) return emptyObservation(collector.address, 'throttled');
    if (checkEndlessLoading(evidence).length) await collector.waitForIndicators(evidence, LOADING_GRACE_MS);
    const { signals, unclear } = checkAction(evidence);
    for (const fail of this.secondTab ? [] : unclear)
      if (await isOwnError(fail, this.history, this.site, this.inSecondTab)) evidence.ownErrors.push(keyOf(fail));
    return collector.observationOf(evidence, evidence.ownErrors.length ? checkAction(evidence).signals : signals);
  }

  private readonly inSecondTab: InSecondTab = async (secondTab, work) => {
    const driver = new WebDriver(this.site, undefined, secondTab);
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

  private async settle(collector: EvidenceCollector): Promise<void> {
    const wasEmpty = collector.wasEmpty;
    await collector.settle({ realClock: this.realClock });
    for (const grace of wasEmpty ? [] : BLANK_GRACE_MS) {
      if (!collector.isEmpty) break;
      await sleep(grace);
      await collector.settle({ realClock: this.realClock });
    }
  }

  private async ensureTab(): Promise<boolean> {
    if (this.collector && !this.collector.tab.closeReason) return true;
    const { browser, settings, policy, credentials, coverage, ownHosts } = this.site;
    const { signal } = this.closing;
    const admits = (url: string): boolean =>
      !policy.refuseLink(url) || (this.isOpeningStart && !policy.isExternal(url));
    const takesCoverage = coverage.isOn && !this.secondTab;
    try {
      const tab = await Tab.open(browser, {
        viewport: settings.viewport,
        isWatched: settings.headed || settings.screenshots,
        socketPatterns: policy.socketPatterns,
        credentials,
        admits,
        endless: this.site.endless,
        scansAllRows: settings.samples > LIKE_ROWS_SCANNED,
        takesCoverage,
        stubsRefusals: this.secondTab?.stubsRefusals,
        onCookie: (name, value) => this.site.redactor.learnCookie(name, value),
      });
      this.collector = new EvidenceCollector(tab, this.site);
      this.coverage = takesCoverage ? new CoverageCollector(tab, coverage, ownHosts.servesApp) : undefined;
      this.browserVersion = tab.browserVersion;
      if (signal.aborted) tab.close();
      return !tab.closeReason;
    } catch (error) {
      if (error instanceof ProtocolError) return false;
      throw error;
    }
  }

  /** A frozen page, a crashed tab or a dead browser ends the work with an observation, not an error. */
  private async observe(
    action: Action | undefined,
    work: (collector: EvidenceCollector) => Promise<Observation>,
  ): Promise<Observation> {
    const collector = this.collector as EvidenceCollector;
    try {
      const seen = await work(collector);
      const ran = this.tracesSteps && (await this.takeCoverage());
      return ran ? { ...seen, effects: { ...seen.effects, ran } } : seen;
    } catch (error) {
      if (!(error instanceof ProtocolError)) throw error;
      collector.tab.close();
      return collector.observeLostTab(action, error);
    }
  }

  private async probe(address: string): Promise<Observation> {
    const { probeLink } = await import('./external-link.ts');
    return {
      ...emptyObservation(address, 'done'),
      ...(await probeLink(address, this.site.policy, this.closing.signal)),
    };
  }
}
