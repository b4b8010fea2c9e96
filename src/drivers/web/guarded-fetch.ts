import { isIP } from 'node:net';
import { type Dispatcher, request } from 'undici';
import { dispatcherFor } from '../../browser/network/dispatcher.ts';
import { deadlineIn } from '../../model/deadline.ts';
import { type FetchedText, LARGEST_FETCH } from '../../model/fetcher.ts';
import { percentDecode } from '../../model/route-template.ts';
import { isListedHost, resolvePublic } from '../../safety/hosts.ts';
import type { RequestPolicy } from '../../safety/requests.ts';
import type { Credentials, StoredCookie } from '../credentials.ts';

const DEADLINE_MS = 10_000;
const MAX_REDIRECTS = 10;

interface GetOptions<T> {
  policy: RequestPolicy;
  signal?: AbortSignal;
  /** As in `OutgoingRequest`. */
  resourceType?: string;
  headersFor(url: URL): Record<string, string> | Promise<Record<string, string>>;
  read(response: Dispatcher.ResponseData, url: URL): T | Promise<T>;
}

type GetResult<T> = { end: 'answer'; value: T } | { end: 'refused'; why: string } | { end: 'loop' };

/**
 * A GET from outside the browser. The policy checks every hop, and the connection is pinned to the IP addresses that
 * were checked.
 */
export async function guardedGet<T>(
  address: string,
  { policy, signal, resourceType, headersFor, read }: GetOptions<T>,
): Promise<GetResult<T>> {
  let url = new URL(address);
  for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
    const decision = await policy.decide({ method: 'GET', url: url.href, resourceType });
    if (decision.verdict === 'refuse') return { end: 'refused', why: decision.why };
    // The policy has checked IP literals, and the user has allowed the trusted hosts.
    const isChecked = isIP(url.hostname.replace(/[[\]]/g, '')) || isListedHost(url, policy.trustedHosts);
    const addresses = isChecked ? undefined : await resolvePublic(url.hostname);
    if (addresses?.length === 0) return { end: 'refused', why: 'private-host' };
    const dispatcher = dispatcherFor({ url, addresses });
    try {
      const response = await request(url, {
        dispatcher,
        headers: await headersFor(url),
        signal: deadlineIn(DEADLINE_MS, signal),
      });
      const { statusCode, headers, body } = response;
      body.on('error', () => {});
      if (statusCode < 300 || statusCode > 399 || typeof headers.location !== 'string')
        return { end: 'answer', value: await read(response, url) };
      url = new URL(headers.location, url);
    } finally {
      await dispatcher.destroy();
    }
  }
  return { end: 'loop' };
}

/** The jar applies a browser's rules for domain, path, expiry and `secure`, with loopback as a secure origin. */
async function cookieHeaderFor(url: URL, cookies: readonly StoredCookie[]): Promise<string> {
  if (!cookies.length) return '';
  const { Cookie, CookieJar, canonicalDomain } = await import('tough-cookie');
  const jar = new CookieJar();
  for (const { name, value, domain, path, expires, secure } of cookies) {
    const cookie = new Cookie({
      key: name,
      value,
      domain: canonicalDomain(domain),
      hostOnly: !domain.startsWith('.'),
      // The jar compares it with the URL's decoded path.
      path: percentDecode(path) || '/',
      expires: expires === -1 ? 'Infinity' : new Date(expires * 1000),
      secure,
    });
    await jar.store.putCookie(cookie);
  }
  return jar.getCookieString(url.href);
}

async function loginFor(url: URL, { headers, cookies }: Credentials): Promise<Record<string, string>> {
  const stored = await cookieHeaderFor(url, cookies);
  return { ...headers, ...(stored && { cookie: [stored].concat(headers.cookie ?? []).join('; ') }) };
}

async function readText({ statusCode, headers, body }: Dispatcher.ResponseData, url: URL) {
  if (statusCode !== 200) return undefined;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > LARGEST_FETCH) return undefined;
    chunks.push(chunk);
  }
  return { address: url.href, headers, text: new TextDecoder().decode(Buffer.concat(chunks)) };
}

/** The web target's `Fetcher`. The login goes to the target's origin only. */
export async function fetchText(
  address: string,
  { policy, credentials }: { policy: RequestPolicy; credentials: Credentials },
  signal?: AbortSignal,
): Promise<FetchedText | undefined> {
  const result = await guardedGet(address, {
    policy,
    signal,
    // It fetches only scripts that a page has run, and their source maps.
    resourceType: 'Script',
    headersFor: async (url) => ({
      'user-agent': 'comber',
      ...(policy.isTarget(url.href) && (await loginFor(url, credentials))),
    }),
    read: readText,
  }).catch(() => undefined);
  return result?.end === 'answer' ? result.value : undefined;
}
