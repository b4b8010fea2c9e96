import type { BrowserRequests } from '../../browser/load/browser-requests.ts';
import type { Pacer } from '../../browser/load/pacer.ts';
import type { LoggedRequest } from '../../browser/request-log.ts';

const MAX_REFUSALS = 3;

/** Slows a web crawl by what its server answers. */
export class Throttling {
  /** How many pauses in a row have not helped a URL. */
  private readonly refusals = new Map<string, number>();

  constructor(
    private readonly pacer: Pacer,
    private readonly isOwn: (url: string) => boolean,
    private readonly requests: BrowserRequests,
  ) {
    requests.isOwn = isOwn;
  }

  /** Takes in the answers to one step, and says whether the step must be done again. */
  async observe(exchanges: readonly LoggedRequest[]): Promise<boolean> {
    const isLimited = this.isRateLimited(exchanges);
    // Nothing on the page depends on a prefetch.
    const needed = exchanges.filter(({ type }) => type !== 'Prefetch');
    const overloads = await Promise.all(needed.map(({ id }) => this.requests.wasOverload(id)));
    return isLimited || overloads.includes(true);
  }

  private isRateLimited(exchanges: readonly LoggedRequest[]): boolean {
    let throttled = false;
    for (const { url, status, retryAfter, isPage } of exchanges) {
      if (status !== 429) this.refusals.delete(url);
      if (status !== 429 || !this.isOwn(url)) continue;
      const refusals = this.refusals.get(url) ?? 0;
      if (refusals >= MAX_REFUSALS && !isPage) continue;
      if (this.pacer.slowDown(retryAfter)) this.refusals.set(url, refusals + 1);
      throttled = true;
    }
    return throttled;
  }
}
