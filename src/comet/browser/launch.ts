import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { accessSync, closeSync, constants, existsSync, mkdirSync, openSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { Connection } from '../../browser/cdp.ts';
import { SLOW_FEATURES } from '../../browser/chromium-switches.ts';
import { embeddedEnvironment } from '../../browser/embedded-browser.ts';
import { findBrowser } from '../../browser/find-browser.ts';
import { unlessAborted } from '../../model/deadline.ts';
import { tryConnect } from '../client.ts';
import type { Config } from '../config.ts';
import { BridgeError } from '../errors.ts';
import { type Endpoint, findEndpoint } from './endpoint.ts';
import { extensionFolder } from './extension.ts';

const START_DEADLINE_MS = 30_000;

function cometPaths(): string[] {
  const { LOCALAPPDATA, APPDATA, PROGRAMFILES, 'PROGRAMFILES(X86)': programFiles32 } = process.env;
  const roots = [LOCALAPPDATA, APPDATA, PROGRAMFILES, programFiles32];
  return [
    '/Applications/Comet.app/Contents/MacOS/Comet',
    ...roots.flatMap((root) => (root ? join(root, 'Perplexity', 'Comet', 'Application', 'comet.exe') : [])),
  ];
}

/**
 * Comet where it is installed, else any Chromium. The embedded one comes last, as it has no window and takes no
 * extension.
 */
export async function findExecutable({ executable, headless }: Config): Promise<string> {
  try {
    const browser = executable ?? cometPaths().find(existsSync);
    const path = await findBrowser({ browser, headed: true }).catch((error) =>
      browser || !headless ? Promise.reject(error) : findBrowser(),
    );
    accessSync(path, constants.X_OK);
    return path;
  } catch {
    const problem = executable
      ? `There is no program at ${JSON.stringify(executable)}`
      : 'No Comet, Chrome, Edge or Chromium was found';
    throw new BridgeError('NO_BROWSER', `${problem}. Install one, or give its path in COMET_EXECUTABLE_PATH.`);
  }
}

function lockedProfile({ profile }: Config): BridgeError {
  return new BridgeError(
    'NO_BROWSER',
    `The profile ${profile} is in use by another browser. Close that one, use its port, or set COMET_PROFILE_DIR to another folder.`,
  );
}

/** A second browser on the same profile would only open a window in the first. */
async function refuseLocked(config: Config): Promise<void> {
  const socket = join(config.profile, 'SingletonSocket');
  const holder = existsSync(socket) ? await tryConnect(readlinkSync(socket)) : undefined;
  holder?.destroy();
  if (holder) throw lockedProfile(config);
}

function switchesFor({ home, port, opensPort, profile, headless }: Config): string[] {
  return [
    opensPort ? `--remote-debugging-port=${port}` : '--remote-debugging-pipe',
    // The pipe would mark the window as automated, and some sites would not let its user sign in.
    ...(opensPort || headless ? [] : ['--disable-blink-features=AutomationControlled']),
    `--user-data-dir=${profile}`,
    `--load-extension=${extensionFolder(home)}`,
    // Without this, session cookies end with the browser.
    '--restore-last-session',
    '--hide-crash-restore-bubble',
    '--no-first-run',
    '--no-default-browser-check',
    // Development servers use self-signed certificates.
    '--allow-insecure-localhost',
    // Agents work in background tabs, which must not be throttled.
    '--disable-background-timer-throttling',
    '--disable-backgrounding-occluded-windows',
    '--disable-renderer-backgrounding',
    '--disable-ipc-flooding-protection',
    `--disable-features=${SLOW_FEATURES.join()}`,
    ...(headless
      ? ['--headless', '--window-size=1280,900', '--password-store=basic', '--disable-gpu-compositing']
      : []),
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ];
}

/** Undefined if the browser exits or stays silent. */
async function endpointOfPipe({ stdio, pid }: ChildProcess): Promise<Endpoint | undefined> {
  const pipe = new Connection(stdio[3] as Writable, stdio[4] as Readable).root;
  const asking = unlessAborted(pipe.send('Browser.getVersion'), AbortSignal.timeout(START_DEADLINE_MS));
  const version = await asking.catch(() => undefined);
  return version && { product: version.product, socket: `pipe:${pid}`, pipe };
}

async function endpointOfPort(child: ChildProcess, config: Config): Promise<Endpoint | undefined> {
  const deadline = Date.now() + START_DEADLINE_MS;
  while (child.exitCode === null && !child.signalCode && Date.now() < deadline) {
    const endpoint = await findEndpoint(config).catch(() => undefined);
    if (endpoint) return endpoint;
    await sleep(25);
  }
  return undefined;
}

/** A browser with a port outlives the daemon. */
export async function startBrowser(
  config: Config,
  log: string,
  more: string[] = [],
): Promise<Endpoint & { pid: number }> {
  const executable = await findExecutable(config);
  mkdirSync(config.profile, { recursive: true, mode: 0o700 });
  await refuseLocked(config);
  const output = openSync(log, 'w', 0o600);
  const env = { ...process.env, ...config.screen, ...embeddedEnvironment(executable) };
  const child = spawn(executable, [...switchesFor(config), ...more], {
    env,
    detached: true,
    stdio: ['ignore', 'ignore', output, ...(config.opensPort ? [] : (['pipe', 'pipe'] as const))],
  });
  child.on('error', () => {}).unref();
  closeSync(output);
  const exited = once(child, 'exit').catch(() => {});
  const endpoint = child.pid && (await (config.opensPort ? endpointOfPort(child, config) : endpointOfPipe(child)));
  if (endpoint) return { ...endpoint, pid: child.pid as number };
  // The pipe closes before the exit code is known.
  await Promise.race([exited, sleep(1000)]);
  child.kill();
  const errorText = readFileSync(log, 'utf8').trim();
  if (child.exitCode === 0 || /profile appears to be in use|ProcessSingleton/i.test(errorText))
    throw lockedProfile(config);
  if (/no usable sandbox/i.test(errorText) && config.headless && !more.length)
    return startBrowser(config, log, ['--no-sandbox']);
  throw new BridgeError(
    'NO_BROWSER',
    `The browser at ${executable} did not start: ${errorText.split('\n').at(-1) || 'it gave no reason'}. See ${log}, or name another in COMET_EXECUTABLE_PATH.`,
  );
}
