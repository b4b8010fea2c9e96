import { getDomainWithoutSuffix } from 'tldts';
import type { LoggedRequest } from '../../browser/request-log.ts';
import { isOwnHost } from '../../safety/hosts.ts';
import { isPublicService } from '../../safety/third-parties.ts';

/** Build tools name an app's bundles by their content, or put them in folders of their own. */
const BUILT_BUNDLE =
  /\/_(next|nuxt|app|astro)\/|\/static\/(js|css)\/|\/(assets|build|packs|dist)\/.*[.-](?=[a-z]*[A-Z\d])[\w-]{8,}\.(m?js|css)$/;
const ENTRY_BUNDLE =
  /\/(app|application|main|index|bundle|runtime|client|site)([.-][\w-]{8,}|\.bundle)?(\.min)?\.m?js$/;

/** Tells the app's own hosts and requests from those of third parties. A preview often has a domain apart from both. */
export class OwnHosts {
  /** Hosts that serve the app's own bundles. */
  readonly bundleHosts = new Set<string>();
  private readonly apiHosts = new Set<string>();
  private readonly ownOrigins = new Map<string, boolean>();
  /** The scripts of other hosts that pages have in their markup. */
  private readonly declaredScripts = new Set<string>();

  constructor(
    private readonly target: string,
    private readonly allowHosts: string[],
  ) {}

  isOwn = (url: string): boolean => {
    const { origin, host } = new URL(url);
    if (!this.ownOrigins.has(origin)) this.ownOrigins.set(origin, isOwnHost(url, this.target, this.allowHosts));
    return this.ownOrigins.get(origin) || this.bundleHosts.has(host);
  };

  /** A call to another domain that the app's code alone has made. Wrappers of `fetch` from public services do not count. */
  isOwnCall = ({ url, callers = [] }: LoggedRequest): boolean => {
    const caller = callers.find((script) => !isPublicService(script));
    return !!caller && this.isOwn(caller) && !isPublicService(url);
  };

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
      if (!this.isOwn(exchange.url) && this.isOwnCall(exchange)) this.apiHosts.add(new URL(exchange.url).host);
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
