// Follows a page's links to fragments, in a second tab where they lead to another page.

import type { FragmentLink } from '../../browser/page/protocol.ts';
import type { Tab } from '../../browser/tab.ts';
import type { UrlScope } from '../../model/driver.ts';
import type { Refusal } from '../../model/ledger.ts';
import { hasAnchor } from './checks/anchors.ts';
import type { InSecondTab } from './second-tab.ts';

/** Each costs a page load. */
const MAX_SUSPECTS_PER_PAGE = 20;

interface PageAnchors {
  ids: Set<string>;
  content: string;
}

/** One for each site, so that a page is loaded once for all the links to it. */
export class MissingAnchorFinder {
  private readonly pages = new Map<string, Promise<PageAnchors | undefined>>();
  private readonly loadsByTemplate = new Map<string, number>();

  /** `samples` is how many pages of one template are loaded. */
  constructor(
    private readonly urlScope: UrlScope,
    private readonly samples: number,
  ) {}

  async find(tab: Tab, inSecondTab: InSecondTab): Promise<{ missing: FragmentLink[]; gap?: Refusal }> {
    const links = new Map((await tab.call('fragmentLinks')).map((link) => [link.url, link]));
    if (!links.size) return { missing: [] };
    const ownIds = new Set(await tab.call('anchorIds'));
    const missing: FragmentLink[] = [];
    let suspects = 0;
    let gap: Refusal | undefined;
    for (const link of links.values()) {
      const { url, name, isSamePage } = link;
      if ((isSamePage && hasAnchor(ownIds, url)) || this.urlScope.refuse(url, undefined, [name])) continue;
      const pageUrl = url.split('#')[0] as string;
      if (!this.mayLoad(pageUrl)) {
        gap = { reason: 'sampled', detail: 'links to anchors' };
        continue;
      }
      const page = await this.read(pageUrl, inSecondTab);
      if (!page || hasAnchor(page.ids, url)) continue;
      if (++suspects > MAX_SUSPECTS_PER_PAGE)
        return { missing, gap: { reason: 'capped', detail: `more than ${MAX_SUSPECTS_PER_PAGE} missing anchors` } };
      // An app may read the fragment itself, and draw another view or the element for it.
      const withFragment = await this.read(url, inSecondTab);
      if (withFragment?.content === page.content && !hasAnchor(withFragment.ids, url)) missing.push(link);
    }
    return { missing, gap };
  }

  private mayLoad(url: string): boolean {
    if (this.pages.has(url)) return true;
    const { template } = this.urlScope.locate(url);
    const loads = (this.loadsByTemplate.get(template) ?? 0) + 1;
    this.loadsByTemplate.set(template, loads);
    return loads <= this.samples;
  }

  /** Gives nothing for a page that did not load whole, or that redirects. */
  private read(url: string, inSecondTab: InSecondTab): Promise<PageAnchors | undefined> {
    const reading =
      this.pages.get(url) ??
      inSecondTab({}, async (driver) => {
        const { status, absent, refusal, gap, blocked, snapshot } = await driver.enter(url, {}, {});
        const isThere = this.urlScope.locate(snapshot.address || url).id === this.urlScope.locate(url).id;
        if (status !== 'done' || absent || refusal || gap || blocked.length || !isThere) return undefined;
        const ids = await driver.anchorIds();
        return ids && { ids: new Set(ids), content: snapshot.content };
      });
    this.pages.set(url, reading);
    return reading;
  }
}
