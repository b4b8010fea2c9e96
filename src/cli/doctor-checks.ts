// What each platform needs. A probe returns what it found, or throws an error that names the fix.
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { userInfo } from 'node:os';
import { promisify } from 'node:util';
import { findBrowser } from '../browser/find-browser.ts';
import { launch } from '../browser/launch.ts';
import { ADDON, findAddon, missingAddonMessage, probeAddon } from '../drivers/desktop/native-addon.ts';
import { type MobilePlatform, toolVersion, usableDevices } from '../drivers/mobile/list-devices.ts';
import type { Platform } from '../model/app-url.ts';

export type Checked = Platform | 'web';

interface Check {
  name: string;
  /** The checks that must have passed. */
  needs?: string[];
  probe(): string | Promise<string>;
}

export const THIS_DESKTOP: Platform =
  process.platform === 'win32' ? 'windows' : process.platform === 'darwin' ? 'macos' : 'linux';
const IN_A_SESSION = 'Start the runner, or this command, through runners/linux/session.sh.';

function fail(message: string): never {
  throw new Error(message);
}

function outputOf(program: string, args: string[]): Promise<string> {
  return promisify(execFile)(program, args, { timeout: 20_000 }).then(
    ({ stdout }) => stdout.trim(),
    () => '',
  );
}

async function browser(): Promise<string> {
  const executable = await findBrowser();
  // It opens no page, and DNS is disabled so that the browser sends no background requests.
  const { root, kill } = await launch({
    executable,
    headed: false,
    switches: ['--host-resolver-rules=MAP * ~NOTFOUND'],
  });
  const { product } = await root.send('Browser.getVersion').finally(kill);
  return `${product} started from ${executable}`;
}

function system(wanted: Platform): Check {
  const probe = (): string =>
    wanted === THIS_DESKTOP
      ? wanted
      : fail(`This needs ${wanted}, and this machine runs ${THIS_DESKTOP}. Use another.`);
  return { name: 'system', probe };
}

async function display(platform: Platform, { DISPLAY = '', WAYLAND_DISPLAY }: NodeJS.ProcessEnv): Promise<string> {
  if (platform === 'macos') {
    const consoleUser = await outputOf('stat', ['-f', '%Su', '/dev/console']);
    if (consoleUser === userInfo().username) return `${consoleUser} is logged in`;
    fail('This user is not logged in at the screen. Log in, and turn on automatic login.');
  }
  if (platform === 'windows') {
    const session = await outputOf('powershell', ['-NoProfile', '-Command', '(Get-Process -Id $PID).SessionId']);
    if (Number(session) > 0) return `session ${session}`;
    fail(
      'There is no desktop in this session. Start the runner at logon, as runners/windows/setup.ps1 does, not as a service.',
    );
  }
  const local = /^:(\d+)/.exec(DISPLAY)?.[1];
  if (local && !existsSync(`/tmp/.X11-unix/X${local}`)) fail(`No X server runs at ${DISPLAY}. ${IN_A_SESSION}`);
  return DISPLAY || WAYLAND_DISPLAY || fail(`DISPLAY is not set. ${IN_A_SESSION}`);
}

function desktop(platform: Platform, env: NodeJS.ProcessEnv): Check[] {
  const permission = async (): Promise<string> => {
    const problem = await probeAddon(env);
    return problem ? fail(problem) : 'apps can be read';
  };
  const addon = (): string => `${ADDON.version} in ${findAddon(env) ?? fail(missingAddonMessage(env))}`;
  return [
    system(platform),
    { name: 'addon', needs: ['system'], probe: addon },
    { name: 'display', needs: ['system'], probe: () => display(platform, env) },
    { name: 'accessibility', needs: ['addon', 'display'], probe: permission },
  ];
}

function devices(platform: MobilePlatform, tool: string, env: NodeJS.ProcessEnv): Check {
  const probe = async (): Promise<string> =>
    (await usableDevices(platform, env)).map(({ id, name }) => `${id} (${name})`).join(', ');
  return { name: 'device', needs: [tool], probe };
}

export function checksOf(platform: Checked, env: NodeJS.ProcessEnv): Check[] {
  if (platform === 'web') return [{ name: 'browser', probe: browser }];
  if (platform === 'android')
    return [{ name: 'adb', probe: () => toolVersion('adb', env) }, devices(platform, 'adb', env)];
  if (platform !== 'ios') return desktop(platform, env);
  return [
    { name: 'xcrun', probe: () => toolVersion('xcrun', env) },
    { name: 'maestro', probe: () => toolVersion('maestro', env) },
    devices(platform, 'xcrun', env),
  ];
}
