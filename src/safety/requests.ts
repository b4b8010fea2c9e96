import type { WriteRisk } from '../model/deploy.ts';
import type { Refusal } from '../model/ledger.ts';
import { percentDecode } from '../model/route-template.ts';
import { AllowedReads, allowReadFlag, type ReadCandidate } from './allowed-reads.ts';
import { isStaticAsset } from './assets.ts';
import { committingLinkName, committingWord } from './committing-urls.ts';
import { destructiveWord, preferenceIn } from './destructive-urls.ts';
import { carriesMutation, holdsOnlyQueries } from './graphql.ts';
import { hostAndPort, isListedHost, isPrivateLiteral } from './hosts.ts';
import { isKnownRead } from './read-protocols.ts';
import { shellQuote } from './shell.ts';
import { isTelemetryPath, thirdPartyKind } from './third-parties.ts';
import { allowRequestFlag, coversPage, RequestPattern } from './url-patterns.ts';

export interface RequestRules {
  /** Where the crawl starts. */
  address: string;
  allowHosts: string[];
  allowRequests: string[];
  allowReads?: string[];
  allowWrites: boolean;
  crossOrigin: boolean;
  include: string[];
  exclude: string[];
  /** The crawl has an account, whose settings a link could change. */
  isSignedIn?: boolean;
  /** Values that may go to the target and the allowed hosts only. */
  secrets?: ReadonlySet<string>;
}

export interface OutgoingRequest {
  method: string;
  url: string;
  body?: string;
  contentType?: string;
  /** What a page loads it as, by the DevTools name: `Image`, `Script`, `Fetch`, `Document`. */
  resourceType?: string;
  serverAction?: ReadCandidate['serverAction'];
}

export type RequestDecision =
  | { verdict: 'allow' }
  /** Known analytics: answer it without sending it. */
  | { verdict: 'empty' }
  /** `flag` is the command-line option that would allow it. */
  | { verdict: 'refuse'; why: 'write' | 'destructive-address' | 'private-host' | 'secret'; flag?: string };

const ALLOW: RequestDecision = { verdict: 'allow' };
const READ_METHOD = /^(?:GET|HEAD|OPTIONS)$/i;

/** The URL as HTTP, which is how a socket connects too. */
function webUrl(address: string): URL | undefined {
  const http = address.replace(/^ws(?=s?:)/i, 'http');
  return /^https?:/i.test(http) && URL.canParse(http) ? new URL(http) : undefined;
}

/** Many frameworks let `?_method=PUT` replace the real method. */
function overridesMethod(url: URL): boolean {
  return url.searchParams.getAll('_method').some((method) => !READ_METHOD.test(method));
}

/** Decides what may leave the browser, and where the crawl may go. */
export class RequestPolicy {
  readonly writeRisk: WriteRisk;
  /** RegExp sources for the full URLs of sockets whose frames may all pass. */
  readonly socketPatterns: string[];
  /** Reachable even when private: `host:port`, or a bare `host` for all of its ports. */
  readonly trustedHosts: string[];
  private readonly target: URL;
  private readonly allowHosts: string[];
  private readonly patterns: RequestPattern[];
  private readonly reads: AllowedReads;

  constructor(private readonly rules: RequestRules) {
    this.target = new URL(rules.address);
    this.allowHosts = rules.allowHosts.map((host) => host.toLowerCase());
    this.trustedHosts = [hostAndPort(this.target), ...this.allowHosts];
    this.patterns = rules.allowRequests.map((pattern) => new RequestPattern(pattern));
    this.reads = new AllowedReads(rules.allowReads ?? []);
    this.writeRisk = rules.allowWrites || this.patterns.length ? 'writes-possible' : 'writes-blocked';
    const sockets = rules.allowWrites ? [new RequestPattern('WS /*'), ...this.patterns] : this.patterns;
    this.socketPatterns = sockets
      .filter(({ method }) => method === 'WS')
      .map((pattern) => pattern.socketSource(this.trustedHosts));
  }

  async decide(request: OutgoingRequest): Promise<RequestDecision> {
    const url = webUrl(request.url);
    if (!url) return /^(?:data|blob|about):/i.test(request.url) ? ALLOW : { verdict: 'refuse', why: 'private-host' };
    url.hash = '';
    const method = request.method.toUpperCase();
    const trusted = this.isTrusted(url);
    if (!trusted && isPrivateLiteral(url.hostname)) {
      return { verdict: 'refuse', why: 'private-host', flag: `--allow-host ${shellQuote(hostAndPort(url))}` };
    }
    if (!trusted && this.carriesSecret(request)) return { verdict: 'refuse', why: 'secret' };
    const patterns = this.patternsFor(method, url);
    const named = [...patterns, ...this.reads.patternsFor(method, url, trusted)];
    const isTelemetry = trusted ? isTelemetryPath(url.pathname) : thirdPartyKind(url.href) === 'telemetry';
    if (isTelemetry && !named.length) return { verdict: 'empty' };
    if (this.harmIn(method, url, named, request.resourceType)) {
      return { verdict: 'refuse', why: 'destructive-address', flag: allowRequestFlag(method, url, trusted) };
    }
    if (this.mayWrite(url, patterns)) return ALLOW;
    const candidate = { ...request, method, url, isTrusted: trusted };
    const urlWrites = !!url.search && (overridesMethod(url) || (await carriesMutation(url)));
    if (!urlWrites && ((await isRead(candidate)) || (await this.reads.covers(candidate)))) return ALLOW;
    const readFlag = urlWrites ? undefined : await allowReadFlag(candidate);
    return { verdict: 'refuse', why: 'write', flag: readFlag ?? allowRequestFlag(method, url, trusted) };
  }

  /** Why the crawl must not navigate there. `labels` are the names of the link. */
  refuseLink(address: string, linkMethod = 'GET', labels: readonly string[] = []): Refusal | undefined {
    const url = /^http/i.test(address) ? webUrl(address) : undefined;
    if (!url) return { reason: 'out-of-scope', detail: 'not a web address' };
    const method = linkMethod.toUpperCase() || 'GET';
    if (!this.isTrusted(url) && isPrivateLiteral(url.hostname)) {
      return { reason: 'unsafe-address', detail: `private host ${url.host}` };
    }
    const reads = this.reads.patternsFor(method, url, this.isTrusted(url));
    const patterns = this.patternsFor(method, url);
    const named = [...patterns, ...reads];
    const writes = !(READ_METHOD.test(method) || reads.length) || overridesMethod(url);
    const harm = this.harmIn(method, url, named) ?? (writes && !this.mayWrite(url, patterns) ? method : undefined);
    if (harm) return { reason: 'unsafe-address', detail: harm };
    const commit = !writes && !named.length && !this.isStart(url) && committingLinkName(labels, url);
    if (commit) return { reason: 'unsafe-name', detail: commit };
    const preference = this.rules.isSignedIn && !this.mayWrite(url, patterns) && preferenceIn(url, this.target);
    if (preference) return { reason: 'unsafe-address', detail: preference };
    const outside = this.rules.crossOrigin || this.isSameSite(url) ? this.filteredBy(url) : 'another origin';
    return outside ? { reason: 'out-of-scope', detail: outside } : undefined;
  }

  isExternal(address: string): boolean {
    const url = /^http/i.test(address) ? webUrl(address) : undefined;
    return url !== undefined && !this.isSameSite(url);
  }

  /** Exactly the origin that the user named: the only one that secrets may go to. */
  isTarget(address: string): boolean {
    return webUrl(address)?.origin === this.target.origin;
  }

  /** The target's origin or an allowed host. */
  trusts(address: string): boolean {
    const url = webUrl(address);
    return !!url && this.isTrusted(url);
  }

  /** The rules of the tab that logs in. It may write to the trusted hosts, and to no others. */
  forLogin(secrets: ReadonlySet<string>): RequestPolicy {
    return new RequestPolicy({ ...this.rules, allowWrites: true, allowRequests: [], secrets });
  }

  private carriesSecret({ url, body = '' }: OutgoingRequest): boolean {
    if (!this.rules.secrets) return false;
    const sent = `${url.replace(/^\w+:\/\/[^/]*/, '')} ${body}`;
    const readings = [sent, percentDecode(sent), percentDecode(sent.replaceAll('+', ' '))];
    return [...this.rules.secrets].some((secret) => secret && readings.some((reading) => reading.includes(secret)));
  }

  private isTrusted(url: URL): boolean {
    return url.origin === this.target.origin || isListedHost(url, this.allowHosts);
  }

  /** The target, its https upgrade, or the same host with or without `www.`. */
  private isSameSite({ protocol, hostname, port }: URL): boolean {
    const { target } = this;
    const isWwwVariant = hostname.replace(/^www\./, '') === target.hostname.replace(/^www\./, '');
    return isWwwVariant && port === target.port && (protocol === target.protocol || protocol === 'https:');
  }

  private isStart(url: URL): boolean {
    const { pathname, search, hash } = this.target;
    return (
      this.isSameSite(url) && url.pathname === pathname && url.search === search && (!url.hash || url.hash === hash)
    );
  }

  private patternsFor(method: string, url: URL): RequestPattern[] {
    return this.patterns.filter((pattern) => pattern.matches(method, url, this.isTrusted(url)));
  }

  private harmIn(method: string, url: URL, patterns: RequestPattern[], resourceType?: string): string | undefined {
    if ((method === 'GET' && this.isStart(url)) || patterns.some(({ namesHarm }) => namesHarm)) return undefined;
    const isRead = READ_METHOD.test(method);
    if (isRead && isStaticAsset(url.pathname, resourceType)) return destructiveWord(url.search);
    const address = url.pathname + url.search + url.hash;
    // Other methods count as writes. A preflight runs no handler, and a login may confirm itself by a link.
    const mayCommit = !isRead || method === 'OPTIONS' || patterns.length > 0 || !!this.rules.secrets;
    return destructiveWord(address) ?? (mayCommit ? undefined : committingWord(address));
  }

  private mayWrite(url: URL, patterns: RequestPattern[]): boolean {
    return patterns.length > 0 || (this.rules.allowWrites && this.isTrusted(url));
  }

  private filteredBy(url: URL): string | undefined {
    if (this.isStart(url)) return undefined;
    const { include, exclude } = this.rules;
    const excluded = exclude.find((glob) => coversPage(glob, url));
    if (excluded) return `excluded by ${excluded}`;
    return include.length && !include.some((glob) => coversPage(glob, url)) ? 'not included' : undefined;
  }
}

async function isRead({ method, url, body, contentType, serverAction }: ReadCandidate): Promise<boolean> {
  if (method !== 'POST') return READ_METHOD.test(method);
  // A server action's arguments are the app's data, whatever they look like.
  return !serverAction && (isKnownRead(url, body) || holdsOnlyQueries(body, contentType));
}
