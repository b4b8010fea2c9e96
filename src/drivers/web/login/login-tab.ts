import { ProtocolError } from '../../../browser/cdp.ts';
import { readOrigin, readState } from '../../../browser/storage-state.ts';
import { Tab, type TabEvents } from '../../../browser/tab.ts';
import type { RequestPolicy } from '../../../safety/requests.ts';
import type { StorageState, StoredOrigin } from '../../../settings/storage-state.ts';
import { Frame } from '../../../steps/frame.ts';
import { withoutQuery } from '../../../steps/navigation.ts';
import { AttachedStepTarget } from '../../../steps/step-target.ts';
import { displayUrl } from '../checks/action-evidence.ts';
import type { Site } from '../site.ts';
import type { Survey } from './survey-page.ts';
import surveyScript from './survey-page.ts?bundle';

export const SIGNED_OUT: StorageState = { cookies: [], origins: [] };
const MAX_FRAMES = 8;

export type FrameSurvey = Survey & { frame: Frame };

/** A tab outside the crawl, in which to log in or to check that a login still works. */
export class LoginTab {
  readonly stepTarget: AttachedStepTarget;
  /** All that the tab has recorded. */
  readonly log: Pick<TabEvents, 'exchanges' | 'refused' | 'leads'> = { exchanges: [], refused: [], leads: [] };
  private origins: StoredOrigin[] = [];

  private constructor(
    readonly tab: Tab,
    private readonly site: Site,
  ) {
    const stepTarget = new AttachedStepTarget(tab.session);
    tab.setTargetListener((session, target) => stepTarget.add(session, target));
    this.stepTarget = stepTarget;
  }

  /** A `policy` takes the place of the crawl's, for this tab alone. */
  static async open(site: Site, state: StorageState, policy?: RequestPolicy): Promise<LoginTab> {
    const tab = await Tab.open(site.browser, {
      viewport: site.settings.viewport,
      isWatched: true,
      socketPatterns: (policy ?? site.policy).socketPatterns,
      credentials: state,
      policy,
      admits: (url) => site.policy.trusts(url) || !site.policy.isExternal(url),
    });
    return new LoginTab(tab, site);
  }

  /** Gives the browser's error if no page came. */
  async load(address: string): Promise<string | undefined> {
    const { error } = await this.tab.load(address);
    await this.settle();
    return error;
  }

  async settle(): Promise<void> {
    await this.tab.settle({ realClock: true, endless: [...this.site.endless] }, () => {}).catch(unlessLost(this.tab));
    const { exchanges, refused, leads, endless } = this.tab.take();
    for (const path of endless) this.site.endless.add(path);
    this.log.exchanges.push(...exchanges);
    this.log.refused.push(...refused);
    this.log.leads.push(...leads);
    // A login may pass through several origins, and only the present one's storage can be read.
    this.origins.push(
      ...((await this.tab.withWatchdog(readOrigin(this.tab.session)).catch(unlessLost(this.tab))) ?? []),
    );
  }

  /** What the popups, the page and their frames show, in that order. It is empty while the page changes. */
  async surveyFrames(): Promise<FrameSurvey[]> {
    const survey = async (frame: Frame): Promise<FrameSurvey> => {
      await frame.load(surveyScript);
      return { ...(await frame.valueFrom<Survey>('comberLogin.survey')), frame };
    };
    const pages = [...this.stepTarget.popups(), this.stepTarget.page].map(async (page) => {
      const top = await Frame.top(page);
      const elements = (await top.find('visible', ...(await top.find('frames')))).slice(0, MAX_FRAMES);
      const inner = elements.map((element) =>
        top
          .inside(element, this.stepTarget)
          .then(survey)
          .catch(() => []),
      );
      return [await survey(top), ...(await Promise.all(inner)).flat()];
    });
    return (await this.tab.withWatchdog(Promise.all(pages.map((surveys) => surveys.catch(() => []))))).flat();
  }

  state(): Promise<StorageState> {
    return this.tab.withWatchdog(readState(this.tab.session, this.origins));
  }

  hasWrittenAfter(count: number): boolean {
    return this.log.exchanges.slice(count).some(({ method, isPage }) => method !== 'GET' || isPage);
  }

  /** The last POST after the first `count` requests, if the server refused it. */
  refusalAfter(count: number): string | undefined {
    const last = this.log.exchanges
      .slice(count)
      .findLast(({ method, url }) => method === 'POST' && this.site.policy.trusts(url));
    return last?.status && last.status >= 400
      ? `POST ${withoutQuery(displayUrl(last.url, { hosts: this.site.ownHosts.current }))} answered ${last.status}.`
      : undefined;
  }

  /** The requests that the guard blocked, with the flags that would allow them. */
  describeBlocks(): string[] {
    const { policy } = this.site;
    const addresses = [
      ...this.log.leads,
      ...this.log.refused.filter(({ why }) => why !== 'destructive-address').map(({ url }) => url),
    ];
    const foreign = addresses.filter((url) => url.startsWith('http') && !policy.trusts(url)).slice(-3);
    return [...new Set(foreign.map(withoutQuery))].map(
      (url) => `Comber blocked ${url}; if it is part of the login, give --allow-host ${new URL(url).host}.`,
    );
  }
}

/** A navigation fails whatever was being asked of the page. That matters only if the tab has gone. */
function unlessLost(tab: Tab): (error: unknown) => undefined {
  return (error) => {
    if (tab.closeReason || !(error instanceof ProtocolError)) throw error;
  };
}
