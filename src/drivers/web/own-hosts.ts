import { getDomainWithoutSuffix } from 'tldts';
import type { LoggedRequest } from '../../browser/request-log.ts';
import { isOwnHost } from '../../safety/hosts.ts';
import { isPublicService } from '../../safety/third-parties.ts';

/** Build tools name an app's bundles by their content, or put them in folders of their own. */
const BUILT_BUNDLE =
  /\/_(next|nuxt|app|astro)\/|\/static\/(js|css)\/|\/(assets|build|packs|dist)\/.*[.-](?=[a-z]*[A-Z\d])[\w-]{8,}\.(m?js|css)$/;
const ENTRY_BUNDLE =
  /\/(app|application|main|index|bundle|runtime|client|site)([.-][\w-]{8,}|\.bundle)?(\.min)?\.m?js$/;

/** What is known of the app's own hosts at one time. */
export interface AppHosts {
  /** The start URL. */
  target: string;
  allowHosts: string[];
  /** Hosts that serve the app's own bundles. */
  bundleHosts: string[];
}

export function isOwnUrl(url: string, { target, allowHosts, bundleHosts }: AppHosts): boolean {
  return bundleHosts.includes(new URL(url).host) || isOwnHost(url, target, allowHosts);
}

/** A call to another domain that the app's code alone has made. Wrappers of `fetch` from public services do not count. */
export function isOwnCall({ url, callers = [] }: LoggedRequest, hosts: AppHosts): boolean {
  const caller = callers.find((script) => !isPublicService(script));
  return !!caller && isOwnUrl(caller, hosts) && !isPublicService(url);
}

/** Learns the app's own hosts from its requests. A preview often has a domain apart from those of its API and bundles. */
export class OwnHosts {
  readonly bundleHosts = new Set<string>();
  private readonly apiHosts = new Set<string>();
  /** Every request asks, and finding a registrable domain is slow. */
  private readonly ownOrigins = new Set<string>();
  /** The scripts of other hosts that pages have in their markup. */
  private readonly declaredScripts = new Set<string>();

  constructor(
    private readonly target: string,
    private readonly allowHosts: string[],
  ) {}

  get current(): AppHosts {
    return { target: this.target, allowHosts: this.allowHosts, bundleHosts: [...this.bundleHosts] };
  }

  isOwn(url: string): boolean {
    const { origin } = new URL(url);
    if (!this.ownOrigins.has(origin) && isOwnUrl(url, this.current)) this.ownOrigins.add(origin);
    return this.ownOrigins.has(origin);
  }

  /** An own host, or one that the app's code has called. Our load on it counts. */
  servesApp = (url: string): boolean => this.isOwn(url) || this.apiHosts.has(new URL(url).host);

  learn(exchanges: readonly LoggedRequest[]): void {
    for (const { url, type, fromMarkup } of exchanges) {
      if (type !== 'Script' || !fromMarkup || this.isOwn(url) || isPublicService(url)) continue;
      this.declaredScripts.add(url);
      const { host, pathname } = new URL(url);
      if (BUILT_BUNDLE.test(pathname) || ENTRY_BUNDLE.test(pathname) || this.sharesName(host))
        this.bundleHosts.add(host);
    }
    for (const exchange of exchanges)
      if (!this.isOwn(exchange.url) && isOwnCall(exchange, this.current)) this.apiHosts.add(new URL(exchange.url).host);
    // No third party's script knows the app's API.
    for (const { url, callers = [] } of exchanges) {
      const isOnlyCaller = callers.length === 1 && this.declaredScripts.has(callers[0] as string);
      if (isOnlyCaller && this.isOwn(url)) this.bundleHosts.add(new URL(callers[0] as string).host);
    }
  }

  /** Hosts name a preview after its project or team: `acme-git-fix.vercel.app` goes with `cdn.acme.com`. */
  private sharesName(host: string): boolean {
    const name = getDomainWithoutSuffix(host);
    return !!name && `-${new URL(this.target).hostname.replaceAll('.', '-')}`.includes(`-${name}-`);
  }
}
