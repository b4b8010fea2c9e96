import type { GuardedBrowser } from '../../browser/guarded-browser.ts';
import type { Exchange } from '../../browser/traffic.ts';
import { isOwnHost } from '../../safety/hosts.ts';
import type { Redactor } from '../../safety/redact.ts';
import type { RequestPolicy } from '../../safety/requests.ts';
import type { Credentials } from '../../settings/credentials.ts';
import type { Settings } from '../../settings/schema.ts';
import type { WebGeography } from './geography.ts';
import { Throttling } from './throttling.ts';

/** Build tools name an app's bundles by their content, or put them in folders of their own. */
const APP_BUNDLE =
  /\/_(next|nuxt|app|astro)\/|\/static\/(js|css)\/|\/(assets|build|packs|dist)\/.*[.-](?=[a-z]*[A-Z\d])[\w-]{8,}\.(m?js|css)$|\/(app|main|index|bundle|runtime)[.-][\w-]{8,}\.m?js$/;

/** What all the tabs of one web target share. */
export class Site {
  /** Hosts that serve the app's own bundles. */
  readonly bundleHosts = new Set<string>();
  /** Paths of requests that never end, such as long polls. */
  readonly endless = new Set<string>();
  private readonly ownOrigins = new Map<string, boolean>();
  readonly throttling: Throttling;
  private readonly origin: string;

  constructor(
    readonly settings: Pick<Settings, 'url' | 'viewport' | 'allowHosts' | 'headed' | 'screenshots'>,
    readonly credentials: Credentials,
    readonly policy: RequestPolicy,
    readonly geography: WebGeography,
    readonly browser: GuardedBrowser,
    readonly redactor: Redactor,
  ) {
    this.origin = new URL(settings.url).origin;
    this.throttling = new Throttling(browser.pacer, this.isOwn);
  }

  /** Comber has logged in by itself, so a LoginKeeper watches over the login. */
  get keepsLogin(): boolean {
    return !!(this.credentials.login ?? this.credentials.witness);
  }

  /** It was given a login, which cannot be renewed. */
  get hasLogin(): boolean {
    const { cookies, origins, headers } = this.credentials;
    return !this.keepsLogin && cookies.length + origins.length + Object.keys(headers).length > 0;
  }

  isOwn = (url: string): boolean => {
    const { origin, host } = new URL(url);
    if (!this.ownOrigins.has(origin))
      this.ownOrigins.set(origin, isOwnHost(url, this.settings.url, this.settings.allowHosts));
    return this.ownOrigins.get(origin) || this.bundleHosts.has(host);
  };

  show = (url: string): string => {
    const bare = url.replace(/^ws/, 'http');
    return bare.startsWith(`${this.origin}/`) ? bare.slice(this.origin.length) : url;
  };

  learnBundleHosts(exchanges: readonly Exchange[]): void {
    for (const { url, type, fromMarkup } of exchanges) {
      if (type !== 'Script' || !fromMarkup || this.isOwn(url)) continue;
      const { host, pathname } = new URL(url);
      if (APP_BUNDLE.test(pathname)) this.bundleHosts.add(host);
    }
  }
}
