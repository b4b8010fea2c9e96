import { setTimeout as sleep } from 'node:timers/promises';
import { withoutQuery } from '../../steps/navigation.ts';
import { locateAll } from '../../steps/selectors.ts';
import type { Call } from '../daemon/call.ts';
import type { GuardedTab } from '../daemon/guarded-tab.ts';
import { BridgeError, toWire } from '../errors.ts';
import { inOwnTab, repeat, rethrowIfFinal, SCHEDULE, urlFor, visit } from './long-running.ts';
import { type Operation, text } from './operation.ts';
import { checkUrl, elementsAt, inPage, PAGE, type PageArgs, settle, statusOf } from './page-access.ts';

const LOGIN_URL = /(?<![a-z])(?:(?:log|sign)(?:ged|ed)?[-_]?(?:in|on|out)|sso|oauth2?|authorize|auth)(?![a-z])/i;
/** A single sign-on passes through its login page on the way back to the app. */
const RECHECK_MS = 1500;

interface Args extends PageArgs {
  selector?: string;
  interval?: number;
  duration?: number;
}

/** The evidence that the page is logged out, if there is any. */
async function logoutReason(
  tab: GuardedTab,
  pageUrl: string,
  { selector, timeout }: Args,
): Promise<string | undefined> {
  await settle(tab);
  const status = (await statusOf(tab)) ?? 0;
  if ([401, 403, 419, 440].includes(status)) return `the server answered ${status}`;
  if (status >= 400) throw new BridgeError('FAILED', `The server answered ${status}.`);
  if (selector)
    return inPage(tab, (frame) => elementsAt(frame, selector), timeout).then(
      () => undefined,
      (error) => (error.code === 'FAILED' ? `the page has no ${JSON.stringify(selector)}` : Promise.reject(error)),
    );
  const here = withoutQuery((await tab.readInfo()).url);
  if (LOGIN_URL.test(here) && !LOGIN_URL.test(withoutQuery(pageUrl))) return `the site went to ${here}`;
  const fields = await inPage(tab, (frame) => locateAll(frame, [['pierce/input[type=password]']], 'visible'));
  return fields.count ? 'the page asks for a password' : undefined;
}

async function keepAlive(call: Call, tab: GuardedTab, pageUrl: string, args: Args): Promise<object> {
  const { interval = 300, duration = 60 } = args;
  const url = withoutQuery(pageUrl);
  let [refreshes, failures] = [0, 0];
  let problem: string | undefined;
  let logout: string | undefined;
  await repeat(call, { interval, duration }, async () => {
    try {
      await visit(tab, pageUrl);
      if (await logoutReason(tab, pageUrl, args)) {
        await sleep(RECHECK_MS, undefined, { signal: call.channel.signal });
        logout = await logoutReason(tab, pageUrl, args);
      }
      if (logout) return true;
      refreshes++;
      problem = undefined;
    } catch (error) {
      await rethrowIfFinal(call, tab, error);
      if (!refreshes) throw error;
      failures++;
      problem = toWire(error).message;
    }
    call.channel.progress({ at: new Date().toISOString(), check: refreshes + failures, problem });
    return false;
  });
  const state = refreshes ? 'has been lost' : 'was lost before the first refresh';
  if (logout) throw new BridgeError('FAILED', `The login at ${url} ${state}: ${logout}. Sign in again.`);
  if (problem) throw new BridgeError('FAILED', `The last refresh failed, so the login may be lost. ${problem}`);
  return { url, refreshes, failures };
}

export const keepalive: Operation<Args> = {
  description: 'Load a page again and again in a tab of its own, so that its login lasts. Fails once that is lost.',
  args: {
    url: PAGE.url,
    tab: PAGE.tab,
    timeout: PAGE.timeout,
    ...SCHEDULE,
    selector: text('Something that only the signed-in page has'),
  },
  check: checkUrl,
  async run(args, call) {
    const pageUrl = await urlFor(call, args);
    return inOwnTab(call, (tab) => keepAlive(call, tab, pageUrl, args));
  },
};
