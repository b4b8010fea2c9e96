import type { UrlIdentity, UrlScope } from '../../model/driver.ts';
import { stableHash } from '../../model/hash.ts';
import type { Refusal } from '../../model/ledger.ts';
import { routeTemplate } from '../../model/route-template.ts';
import type { RequestPolicy } from '../../safety/requests.ts';

/** A URL without its plain anchor. A hash route stays. */
export function withoutAnchor(address: string): string {
  return address.replace(/#(?!!?\/.).*$/s, '');
}

export class WebUrlScope implements UrlScope {
  constructor(
    private readonly policy: RequestPolicy,
    private readonly settings: { externalLinks: boolean; crossOrigin: boolean },
  ) {}

  locate(address: string): UrlIdentity {
    const url = new URL(withoutAnchor(address));
    // The target's own host is left out, so that ids are the same on every deploy.
    const site =
      this.policy.isExternal(address) || !url.protocol.startsWith('http') ? `${url.protocol}//${url.host}` : '';
    url.searchParams.sort();
    const template = site + routeTemplate(url.href);
    const queries = /\?[^#]*/g;
    return {
      id: stableHash(`page ${site}${url.pathname}${url.search}${url.hash}`),
      scope: site + url.pathname + url.hash.replace(queries, ''),
      template,
      family: template.replace(queries, ''),
      options: (template.match(queries) ?? []).flatMap((query) => query.slice(1).split('&')),
    };
  }

  refuse(address: string, method?: string, labels?: readonly string[]): Refusal | undefined {
    const refusal = this.policy.refuseLink(address, method, labels);
    return refusal?.reason === 'out-of-scope' && this.isProbed(address) ? undefined : refusal;
  }

  /** Whether a URL is only checked to answer, and not explored. */
  isProbed(address: string): boolean {
    return this.settings.externalLinks && !this.settings.crossOrigin && this.policy.isExternal(address);
  }
}
