// A login counts only if it makes a difference in a fresh tab, as every page of the crawl gets one.
import { setTimeout as sleep } from 'node:timers/promises';
import { ProtocolError } from '../../../browser/cdp.ts';
import { itemsIn, type StorageState } from '../../../settings/storage-state.ts';
import { isLoginUrl } from '../checks/start-page.ts';
import type { Site } from '../site.ts';
import { LoginTab, SIGNED_OUT } from './login-tab.ts';

/** `unknown`: the page did not come. */
export type LoginStatus = 'in' | 'out' | 'unknown';

const REFUSALS = [401, 403, 404];
/** How long an empty page gets to draw itself. */
const BLANK_GRACE_MS = [100, 400, 1000];

/** Loads the URL with this storage state, and reports whether it is logged in. */
export async function loginStatusAt(site: Site, address: string, state: StorageState): Promise<LoginStatus> {
  const loginTab = await LoginTab.open(site, state);
  try {
    const error = await loginTab.load(address);
    for (const grace of error ? [] : BLANK_GRACE_MS) {
      if (await loginTab.tab.evaluate('!!document.body?.innerText.trim()')) break;
      await sleep(grace);
      await loginTab.settle();
    }
    const { exchanges, leads } = loginTab.log;
    const { status = 0 } = exchanges.findLast(({ isPage }) => isPage) ?? {};
    if (REFUSALS.includes(status) || leads.length) return 'out';
    const surveys = await loginTab.surveyFrames();
    if (error || status >= 400 || !surveys.length) return 'unknown';
    const isAsked = surveys.some(
      ({ asks, loginLinks, showsPassword, origin }) =>
        site.policy.trusts(origin) &&
        (showsPassword || asks === 'code' || asks === 'name' || loginLinks.some(({ isShown }) => isShown)),
    );
    const isSentToForm = surveys.some(
      ({ asks, url }) => asks && new URL(url).pathname !== new URL(address).pathname && isLoginUrl(url),
    );
    return isAsked || isSentToForm ? 'out' : 'in';
  } catch (error) {
    if (error instanceof ProtocolError) return 'unknown';
    throw error;
  } finally {
    loginTab.tab.close();
  }
}

/**
 * Finds the first URL that is logged in with the state and logged out without it. `closed` are the earlier ones where
 * the state did not log in.
 */
export async function findLoginCheckUrl(
  site: Site,
  addresses: readonly string[],
  state: StorageState,
): Promise<{ loginCheckUrl?: string; closed: string[] }> {
  const closed: string[] = [];
  for (const address of new Set(addresses.filter((each) => site.policy.trusts(each)))) {
    const [signedIn, signedOut] = await Promise.all([
      loginStatusAt(site, address, state),
      loginStatusAt(site, address, SIGNED_OUT),
    ]);
    if (signedIn === 'in' && signedOut === 'out') return { loginCheckUrl: address, closed };
    if (signedIn !== 'in') closed.push(address);
  }
  return { closed };
}

export function hasNewItems(before: StorageState, after: StorageState): boolean {
  const itemsOf = ({ cookies, origins }: StorageState): string[] =>
    [...cookies, ...origins.flatMap(itemsIn)].map(({ name, value }) => `${name}=${value}`);
  const known = new Set(itemsOf(before));
  return itemsOf(after).some((item) => !known.has(item));
}
