import type { GuardedBrowser } from '../../browser/guarded-browser.ts';
import type { Redactor } from '../../safety/redact.ts';
import type { RequestPolicy } from '../../safety/requests.ts';
import type { Settings } from '../../settings/schema.ts';
import type { Credentials } from '../credentials.ts';
import { CoverageSwitch } from './coverage-collector.ts';
import { MissingAnchorFinder } from './find-missing-anchors.ts';
import { OwnHosts } from './own-hosts.ts';
import { SessionCheck } from './session-check.ts';
import { Throttling } from './throttling.ts';
import type { WebUrlScope } from './url-scope.ts';

/** What all the tabs of one web target share. */
export class Site {
  readonly ownHosts: OwnHosts;
  /** Paths of requests that never end, such as long polls. */
  readonly endless = new Set<string>();
  /** For each error that followed a blocked request, whether the app throws it even when the request succeeds. */
  readonly ownErrors = new Map<string, Promise<boolean | undefined>>();
  readonly coverage: CoverageSwitch;
  readonly sessions: SessionCheck;
  readonly throttling: Throttling;
  readonly anchors: MissingAnchorFinder;

  constructor(
    readonly settings: Pick<
      Settings,
      'url' | 'viewport' | 'allowHosts' | 'headed' | 'screenshots' | 'samples' | 'codeCoverage' | 'severity'
    >,
    readonly credentials: Credentials,
    readonly policy: RequestPolicy,
    readonly urlScope: WebUrlScope,
    readonly browser: GuardedBrowser,
    readonly redactor: Redactor,
  ) {
    this.ownHosts = new OwnHosts(settings.url, settings.allowHosts);
    this.coverage = new CoverageSwitch(settings.codeCoverage);
    this.anchors = new MissingAnchorFinder(urlScope, settings.samples);
    this.sessions = new SessionCheck(settings.url, credentials);
    this.throttling = new Throttling(browser.pacer, this.ownHosts.servesApp, browser.requests);
  }

  /** Comber has logged in by itself, and renews the login when it is lost. */
  get keepsLogin(): boolean {
    return !!(this.credentials.login ?? this.credentials.loginCheckUrl);
  }

  /** It was given a login, which cannot be renewed. */
  get hasLogin(): boolean {
    const { cookies, origins, headers } = this.credentials;
    return !this.keepsLogin && cookies.length + origins.length + Object.keys(headers).length > 0;
  }
}
