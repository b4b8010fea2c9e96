import { setTimeout as sleep } from 'node:timers/promises';
import { frozenAfterMs } from '../../browser/freeze-watchdog.ts';
import type { GuardedBrowser } from '../../browser/guarded-browser.ts';
import { applyControlChanges } from '../../browser/page/control-changes.ts';
import type { PageReading, SettleOptions } from '../../browser/page/protocol.ts';
import type { Tab } from '../../browser/tab.ts';
import type { Control, Snapshot } from '../../model/control.ts';
import type { Observation, UrlScope } from '../../model/driver.ts';
import type { Signal } from '../../model/finding.ts';
import { stableHash } from '../../model/hash.ts';
import type { Action } from '../../model/step.ts';
import type { Redactor } from '../../safety/redact.ts';
import type { RequestPolicy } from '../../safety/requests.ts';
import { shellQuote } from '../../safety/shell.ts';
import { type ActionEvidence, displayUrl } from './checks/action-evidence.ts';
import { blockedRequests, gapIn } from './checks/check-action.ts';
import { checkLostTab } from './checks/lost-tab.ts';
import { effectsOf } from './effects.ts';
import type { OwnHosts } from './own-hosts.ts';
import type { Throttling } from './throttling.ts';
import { withoutAnchor } from './url-scope.ts';

export function emptyObservation(address: string, status: Observation['status']): Observation {
  return { status, snapshot: { address, controls: [], content: '' }, signals: [], blocked: [], leads: [] };
}

/** Stands for narrowing the window, so that what only a phone shows is found, replayed and compared as any other state is. */
const PHONE_WIDTH: Control = {
  key: stableHash('phone width'),
  role: 'window',
  name: 'Phone width',
  labels: [],
  action: 'resize',
  purpose: 'narrows',
};

/** What the collectors of one site share. */
interface SharedState {
  browser: GuardedBrowser;
  urlScope: UrlScope;
  policy: RequestPolicy;
  ownHosts: OwnHosts;
  throttling: Throttling;
  endless: Set<string>;
  redactor: Redactor;
}

/** Collects what a tab shows and records, for the checks. */
export class EvidenceCollector {
  private snapshot: Snapshot = emptyObservation('', 'lost').snapshot;
  /** The controls as the page last sent them. */
  private received: Control[] = [];
  private view?: PageReading;
  /** The page as it was when the last observation was made. */
  private before?: { view: PageReading; documents: number };
  private transient = { errorTexts: new Set<string>(), leads: [] as string[] };
  /** Requests that the page makes by itself, so that no control is blamed for them. */
  private blockedOnLoad = new Set<string>();
  missed = false;
  private folded = false;
  private isResponsive = false;
  private isHalfClicked?: true;
  /** The dummy file that the last step chose. */
  file?: string;
  /** What we have typed since the page was opened. */
  readonly typed = new Set<string>();

  constructor(
    readonly tab: Tab,
    private readonly site: SharedState,
  ) {}

  get address(): string {
    return this.snapshot.address;
  }

  get hasPage(): boolean {
    return !!this.view;
  }

  get isEmpty(): boolean {
    return !!this.view && !this.view.errorScreen && (this.view.blank || this.view.loading);
  }

  get wasEmpty(): boolean {
    return !!this.before && (this.before.view.blank || this.before.view.loading);
  }

  /** The last action has timers of a few seconds, and has brought up no control that they could take away again. */
  mayRunLateTimers(before: Snapshot): boolean {
    if (this.view?.lateTimers !== 'action') return false;
    const keys = new Set(before.controls.map(({ key }) => key));
    return this.snapshot.controls.every(({ key }) => keys.has(key));
  }

  begin(address: string): void {
    this.snapshot = emptyObservation(address, 'lost').snapshot;
    this.view = undefined;
    this.received = [];
    this.typed.clear();
    this.stay(false);
    this.before = undefined;
  }

  /** A page that reloads itself is always let through: that is how it shows a change. */
  stay(stays: boolean): void {
    const { urlScope } = this.site;
    const { address } = this.snapshot;
    const isElsewhere = (url: string): boolean => urlScope.locate(url).id !== urlScope.locate(address).id;
    this.tab.holdBack(stays ? isElsewhere : undefined);
  }

  async settle(options: Omit<SettleOptions, 'endless'>): Promise<void> {
    if (!options.linger) {
      this.missed = false;
      this.folded = false;
      this.isHalfClicked = undefined;
      this.file = undefined;
    }
    await this.tab.settle({ ...options, endless: [...this.site.endless] }, (view) => this.addReading(view));
  }

  /** The page as it is when no step has been taken. What was recorded meanwhile waits for the next step. */
  currentObservation(status: Observation['status']): Observation {
    return {
      ...emptyObservation('', status),
      snapshot: this.snapshot,
      hasLateEffects: !!this.view?.lateTimers || this.tab.hasReports,
    };
  }

  collectEvidence(): ActionEvidence {
    const { tab, site, before, transient } = this;
    const events = tab.take();
    for (const exchange of events.exchanges) {
      const { id, method, url, type } = exchange;
      if (!site.browser.hasRefused(url)) continue;
      exchange.blocked = 'private-host';
      const flag = `--allow-host ${shellQuote(new URL(url).host)}`;
      events.refused.push({ id, method, url, type, why: exchange.blocked, flag });
    }
    site.ownHosts.learn(events.exchanges);
    if (!site.browser.pacer.isHolding) for (const path of events.endless) site.endless.add(path);
    const view = this.view && { ...this.view, errorTexts: [...transient.errorTexts] };
    const leads = [...new Set([...events.leads, ...transient.leads])];
    this.before = this.view && { view: this.view, documents: tab.documents };
    this.transient = { errorTexts: new Set(), leads: [] };
    const moved = !!before && this.hasLeft(before.view.url, before.documents);
    return {
      ...events,
      leads,
      view,
      before: before?.view,
      moved,
      typed: [...this.typed],
      hosts: site.ownHosts.current,
      ownErrors: [],
    };
  }

  /** Takes out of the evidence the loading indicators that go within the pauses. All else waits for the next step. */
  async waitForIndicators({ view }: ActionEvidence, pauses: readonly number[]): Promise<void> {
    for (const pause of pauses) {
      if (!view?.loadingIndicators.length) return;
      await sleep(pause);
      await this.settle({ realClock: true, linger: 'action' });
      view.loadingIndicators = view.loadingIndicators.filter((text) => this.view?.loadingIndicators.includes(text));
    }
  }

  /** Whether the server asked for a slower pace. If pauses have not helped a URL, its 429 is entered as a block instead. */
  async wasThrottled(evidence: ActionEvidence): Promise<boolean> {
    if (await this.site.throttling.observe(evidence.exchanges)) return true;
    for (const exchange of evidence.exchanges) {
      const { id, method, url, type, status } = exchange;
      if (status !== 429 || !this.site.ownHosts.isOwn(url)) continue;
      exchange.blocked = 'rate-limited';
      evidence.refused.push({ id, method, url, type, why: exchange.blocked });
    }
    return false;
  }

  /** `signals` are what the checks made of the evidence. */
  observationOf(evidence: ActionEvidence, signals: Signal[]): Observation {
    const blocked = blockedRequests(evidence);
    if (!evidence.before) this.blockedOnLoad = new Set(blocked.map(({ summary }) => summary));
    return {
      status: 'done',
      snapshot: this.snapshot,
      signals,
      blocked: evidence.before ? blocked.filter(({ summary }) => !this.blockedOnLoad.has(summary)) : blocked,
      effects: { ...effectsOf(evidence, this.site.redactor), isHalfClicked: this.isHalfClicked },
      gap: gapIn(evidence),
      hasLateEffects: !!evidence.view?.lateTimers,
      leads: evidence.leads.map(withoutAnchor),
      moved: evidence.moved,
      destination: evidence.destination && withoutAnchor(evidence.destination),
    };
  }

  observeLostTab(action: Action | undefined, { message: error }: Error): Observation {
    const { address, tab } = this;
    const frozenMs = frozenAfterMs(tab.elements);
    const loop = tab.loop?.map((url) => displayUrl(url, { hosts: this.site.ownHosts.current }));
    return {
      ...emptyObservation(address, 'lost'),
      ...checkLostTab({ address, action, closeReason: tab.closeReason, loop, frozenMs, error }),
    };
  }

  private addReading(view: PageReading): void {
    if (view.controls) this.received = applyControlChanges(this.received, view.controls);
    // Only a frame of an allowed host is clicked in.
    const controls =
      view.controls &&
      this.received.filter(({ frameUrl }) => frameUrl === undefined || this.site.policy.trusts(frameUrl));
    this.snapshot = {
      address: withoutAnchor(view.url),
      controls: this.withPhoneWidth(controls ?? this.snapshot.controls, view),
      content: view.content,
      text: view.text ?? this.snapshot.text,
      language: view.language,
    };
    this.view = view;
    this.missed ||= !!view.missed;
    this.folded ||= !!view.folded;
    if (view.isHalfClicked) this.isHalfClicked = true;
    this.file ??= view.file;
    for (const text of view.errorTexts) this.transient.errorTexts.add(text);
    if (view.lead) this.transient.leads.push(view.lead);
  }

  private withPhoneWidth(controls: Control[], { isResponsive, blank }: PageReading): Control[] {
    this.isResponsive = isResponsive ?? this.isResponsive;
    const isWanted = this.isResponsive && this.tab.mayNarrow && !blank;
    if (isWanted === (controls.at(-1) === PHONE_WIDTH)) return controls;
    return isWanted ? [...controls, PHONE_WIDTH] : controls.slice(0, -1);
  }

  /** A change of options within one document is a state of the same page. */
  private hasLeft(url: string, documents: number): boolean {
    if (!this.view || this.view.url === url) return false;
    // A panel that writes its own deep link after the # is still a part of this page.
    if (this.folded && documents === this.tab.documents && url.split('#')[0] === this.view.url.split('#')[0])
      return false;
    const from = this.site.urlScope.locate(url);
    const to = this.site.urlScope.locate(this.view.url);
    return from.scope !== to.scope || (from.id !== to.id && documents !== this.tab.documents);
  }
}
