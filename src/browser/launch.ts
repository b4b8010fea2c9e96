import { type ChildProcess, spawn } from 'node:child_process';
import { accessSync, constants, mkdtempSync, rmSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { ComberError, toFailure } from '../model/errors.ts';
import { Connection, type Session } from './cdp.ts';
import { chromiumSwitches } from './chromium-switches.ts';
import { embeddedEnvironment } from './embedded-browser.ts';

const LAUNCH_DEADLINE_MS = 30_000;

export interface LaunchOptions {
  executable: string;
  headed: boolean;
  switches: string[];
}

export interface BrowserProcess {
  root: Session;
  /** The headless shell, whose windows hold nothing but the page. */
  isShell: boolean;
  /** The major version. */
  version?: string;

  /** Ends the browser and all its children, and removes its profile. */
  kill(): Promise<void>;
}

/** Starts a browser on a throwaway profile, in its sandbox wherever the machine allows one. */
export async function launch(options: LaunchOptions): Promise<BrowserProcess> {
  const unsandboxed = { ...options, switches: [...options.switches, '--no-sandbox'] };
  if (process.getuid?.() === 0) return start(unsandboxed);
  return start(options).catch((error) =>
    /sandbox|namespace/i.test(error.cause) ? start(unsandboxed) : Promise.reject(error),
  );
}

async function start({ executable, headed, switches }: LaunchOptions): Promise<BrowserProcess> {
  const profile = makeProfile();
  // In a process group of its own, Ctrl-C does not reach it before we have finished. It exits when its pipes close.
  const child = spawn(executable, [...chromiumSwitches(headed), ...switches, `--user-data-dir=${profile}`], {
    stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
    detached: process.platform !== 'win32',
    env: {
      ...process.env,
      ...embeddedEnvironment(executable),
      ...(process.platform === 'linux' && { TMPDIR: profile, ...(!hasWritableHome() && { HOME: profile }) }),
    },
  });
  let stderr = '';
  child.stderr?.on('data', (chunk) => {
    stderr = (stderr + chunk).slice(-4000);
  });
  const exited = new Promise<void>((resolve) => {
    child.on('exit', () => resolve());
    child.on('error', (error) => {
      stderr = error.message;
      resolve();
    });
  });
  const killNow = (): void => {
    killTree(child);
    removeProfile(profile);
  };
  process.on('exit', killNow);
  const kill = async (): Promise<void> => {
    process.off('exit', killNow);
    killTree(child);
    await exited;
    removeProfile(profile);
  };

  const deadline = setTimeout(() => killTree(child), LAUNCH_DEADLINE_MS);
  try {
    const { root } = new Connection(child.stdio[3] as Writable, child.stdio[4] as Readable);
    const { product } = await root.send('Browser.getVersion');
    return { root, kill, isShell: product.startsWith('Headless'), version: /\d+/.exec(product)?.[0] };
  } catch {
    await kill();
    const lastLine = /Missing X server.*/.exec(stderr)?.[0] || stderr.trim().split('\n').at(-1) || 'it gave no reason';
    const fix = headed
      ? 'With --headed it needs a display and a full browser.'
      : 'Name another with --browser, or run `comber install-browsers`.';
    throw new ComberError('no-browser', `The browser at ${executable} did not start: ${lastLine}. ${fix}`, {
      cause: stderr,
    });
  } finally {
    clearTimeout(deadline);
  }
}

function makeProfile(): string {
  try {
    return mkdtempSync(join(tmpdir(), 'comber-'));
  } catch (cause) {
    const message = `The browser's profile cannot be made (${toFailure(cause).message}). Set TMPDIR to a writable folder.`;
    throw new ComberError('no-browser', message, { cause });
  }
}

function removeProfile(profile: string): void {
  try {
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  } catch (error) {
    // The browser also serves Lambda and the doctor, which have no listener for a run's warnings.
    process.emitWarning(
      `The browser's profile ${JSON.stringify(profile)} could not be removed (${toFailure(error).message}). Delete it, as it may hold the login.`,
    );
  }
}

/** A full Chrome does not start without one. */
function hasWritableHome(): boolean {
  try {
    accessSync(homedir(), constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

function killTree(child: ChildProcess): void {
  try {
    if (process.platform === 'win32') child.kill();
    else if (child.pid) process.kill(-child.pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}
