import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { ComberError } from '../model/errors.ts';
import { embeddedBrowser } from './embedded-browser.ts';

const COMMANDS = ['google-chrome', 'google-chrome-stable', 'microsoft-edge', 'chromium', 'chromium-browser'];
const MAC_APPS = ['Google Chrome', 'Microsoft Edge', 'Chromium'];
const WINDOWS_PATHS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

/** The path of the browser to use. The embedded one has no window, so it cannot run headed. */
export async function findBrowser({ browser = process.env.CHROME_PATH, headed = false } = {}): Promise<string> {
  if (browser) {
    const named = [resolve(browser), ...onPath(browser)].find(existsSync);
    if (named) return named;
    throw new ComberError(
      'no-browser',
      `There is no browser at "${browser}". Give --browser or CHROME_PATH the path of Chrome, Edge or Chromium.`,
    );
  }
  const other = async () => installedBrowser() ?? (await playwrightBrowser());
  const embedded = headed
    ? undefined
    : embeddedBrowser().catch(async (error) => (await other()) ?? Promise.reject(error));
  const found = (await embedded) ?? (await other());
  if (found) return found;
  throw new ComberError(
    'no-browser',
    'No Chrome, Edge or Chromium was found. Run `comber install-browsers`, or name one with --browser.',
  );
}

function onPath(command: string): string[] {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .filter(Boolean)
    .map((folder) => join(folder, command));
}

function installedBrowser(): string | undefined {
  const { PROGRAMFILES, 'PROGRAMFILES(X86)': programFiles32, LOCALAPPDATA } = process.env;
  return [
    ...COMMANDS.flatMap(onPath),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...WINDOWS_PATHS.flatMap((path) =>
      [PROGRAMFILES, programFiles32, LOCALAPPDATA].flatMap((root) => (root ? join(root, path) : [])),
    ),
  ].find(existsSync);
}

async function playwrightBrowser(): Promise<string | undefined> {
  const playwright = await import('playwright-core').catch(() => undefined);
  const path = playwright?.chromium.executablePath();
  return path && existsSync(path) ? path : undefined;
}
