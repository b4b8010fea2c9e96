// The action has no node_modules, so it downloads the headless shell that the command has installed.
import { embeddedBrowser, setBrowserDownload } from '../../browser/embedded-browser.ts';
import { toFailure } from '../../model/errors.ts';
import { resolveSettings } from '../../settings/resolve.ts';
import type { SettingsInput } from '../../settings/schema.ts';
import type { Log } from './log.ts';

/** A `BrowserPin` as JSON, put in by scripts/build.mjs. */
declare const BROWSER_PIN: string;

/** The download starts when something first asks for a browser. */
export function allowBrowserDownload(log: Log): void {
  let download: Promise<string | undefined> | undefined;
  setBrowserDownload(() => {
    download ??= import('../../browser/download-browser.ts')
      .then(({ downloadBrowser }) => downloadBrowser(JSON.parse(BROWSER_PIN), process.env.RUNNER_TOOL_CACHE))
      .catch((error) => {
        const reason = toFailure(error).message;
        log.warn(`Comber's own browser is not available (${reason}). The runner's is used, which is slower.`);
        return undefined;
      });
    return download;
  });
}

/** Gets the browser early, if a crawl of this input will use it. The crawl reports any failure. */
export async function prepareBrowser(input: SettingsInput): Promise<void> {
  try {
    // The preview's URL may not be known yet, and has no bearing on the browser.
    const { target = 'web', browser, headed, lambda } = await resolveSettings({ ...input, url: 'http://localhost/' });
    if (target === 'web' && !browser && !headed && !lambda) await embeddedBrowser();
  } catch {}
}
