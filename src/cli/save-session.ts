import type { Session } from '../browser/cdp.ts';
import { findBrowser } from '../browser/find-browser.ts';
import { launch } from '../browser/launch.ts';
import { readState } from '../browser/storage-state.ts';
import { ComberError } from '../model/errors.ts';
import { isListedHost, isOwnHost } from '../safety/hosts.ts';
import type { Settings } from '../settings/schema.ts';
import { checkWritable, type StorageState, whyCannotLogIn, writeStorageState } from '../settings/storage-state.ts';
import { type LoginOptions, printSavedPath, settingsOfLogin } from './login.ts';

function unsaved(why: string): ComberError {
  return new ComberError('login-failed', `No session was saved: ${why}.`);
}

function waitForEnter(browser: Session): Promise<void> {
  return new Promise<void>((resolve, reject) => {
    process.stdin.once('data', () => resolve());
    process.stdin.once('end', () =>
      reject(unsaved('there is no terminal to press Enter in. In CI, use `comber login`')),
    );
    browser.once('detached', () => reject(unsaved('the browser was closed. Press Enter while it is open')));
  }).finally(() => process.stdin.destroy());
}

/** Single sign-on cookies give access to more than the app, so only the app's own are kept. */
async function readOwnState(browser: Session, { url, allowHosts }: Settings): Promise<StorageState> {
  const { targetInfos } = await browser.send('Target.getTargets', {});
  const pages = targetInfos.filter(({ type }) => type === 'page');
  if (!pages.length) throw unsaved('the window was closed. Press Enter while it is open');
  let state: StorageState = { cookies: [], origins: [] };
  for (const { targetId } of pages) {
    const { sessionId } = await browser.send('Target.attachToTarget', { targetId, flatten: true });
    state = await readState(browser.child(sessionId), state.origins);
  }
  const hosts = allowHosts.map((host) => host.replace(/:\d+$/, ''));
  const isOwn = (candidate: string): boolean =>
    isOwnHost(candidate, url, allowHosts) || isListedHost(new URL(candidate), hosts);
  const { port, protocol } = new URL(url);
  return {
    cookies: state.cookies.filter(({ domain }) => isOwn(`${protocol}//${domain.replace(/^\./, '')}:${port}`)),
    origins: state.origins.filter(({ origin }) => isOwn(origin)),
  };
}

/** A person drives this browser, so it has no request guard. */
export async function saveSession(url: string, file: string, options: LoginOptions): Promise<void> {
  const settings = await settingsOfLogin(url, { ...options, headed: true });
  checkWritable(file);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(2));
  const { root, kill } = await launch({ executable: await findBrowser(settings), headed: true, switches: [] });
  try {
    await root.send('Target.createTarget', { url: settings.url, newWindow: true });
    process.stderr.write('Log in with a test account in the browser, then press Enter here.\n');
    await waitForEnter(root);
    const state = await readOwnState(root, settings);
    const problem = whyCannotLogIn(state, new URL(settings.url));
    if (problem) throw unsaved(`the browser ${problem}. Log in before you press Enter`);
    writeStorageState(file, state);
  } finally {
    await kill();
  }
  printSavedPath(file);
}
