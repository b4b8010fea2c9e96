import { setTimeout as sleep } from 'node:timers/promises';
import { fetch } from 'undici';
import { dispatcherFor } from '../browser/network/dispatcher.ts';
import { loadCredentials } from '../drivers/credentials.ts';
import { isDevice } from '../model/app-url.ts';
import { deadlineIn } from '../model/deadline.ts';
import { refuse } from '../model/errors.ts';
import { resolveSettings } from '../settings/resolve.ts';
import type { SettingsInput } from '../settings/schema.ts';
import { isDashboard } from './dashboards.ts';

export interface WaitOptions {
  seconds: number;
  env?: NodeJS.ProcessEnv;
  signal?: AbortSignal;
  /** Called once, when the first try fails. The reason is such as `HTTP 503` or `ECONNREFUSED`. */
  onWait?(reason: string): void;
}

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 3000;
const LONGEST_TRY_MS = 30_000;

/** Why the deploy is not there yet, if it is not. */
async function probe(
  url: string,
  headers: Record<string, string>,
  signal: AbortSignal,
  isApi: boolean,
): Promise<string | undefined> {
  const dispatcher = dispatcherFor({ url: new URL(url) });
  try {
    // A redirect counts as a response. It is not followed, so the credentials stay with the target's origin.
    const response = await fetch(url, {
      headers: { accept: 'text/html,*/*', ...headers },
      redirect: 'manual',
      signal,
      dispatcher,
    });
    await response.body?.cancel();
    // An API need have nothing at its base URL.
    return (response.status === 404 && !isApi) || response.status >= 500 ? `HTTP ${response.status}` : undefined;
  } catch (error) {
    return (error as { cause?: NodeJS.ErrnoException }).cause?.code ?? 'no answer';
  } finally {
    await dispatcher.destroy();
  }
}

/**
 * Polls the target of `check(input)` until it answers, and says whether it did. Either way the crawl that follows
 * gives the verdict. Throws a ComberError for bad settings, as `check` would.
 */
export async function waitForPreview(input: SettingsInput, options: WaitOptions): Promise<boolean> {
  const settings = await resolveSettings(input, options.env);
  if (isDevice(settings.target) || (settings.har && !settings.apiBase)) return true;
  if (isDashboard(settings.url))
    refuse(
      `${new URL(settings.url).host} is a host's dashboard or log here, and not the app. Give the preview's own URL.`,
    );
  const { headers } = await loadCredentials(settings, options.env);
  const deadline = Date.now() + options.seconds * 1000;
  const left = (): number => Math.max(deadline - Date.now(), 0);
  for (let tries = 0; left() && !options.signal?.aborted; tries++) {
    const timeout = deadlineIn(Math.min(left(), LONGEST_TRY_MS), options.signal);
    const reason = await probe(settings.url, headers, timeout, settings.target === 'api');
    if (!reason) return true;
    if (!tries) options.onWait?.(reason);
    const pause = Math.min(FIRST_PAUSE_MS * 2 ** tries, LONGEST_PAUSE_MS, left());
    await sleep(pause, undefined, { signal: options.signal }).catch(() => {});
  }
  return false;
}
