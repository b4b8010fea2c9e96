// What this machine has for mobile apps. Each probe answers, or throws a ComberError that names the fix.
import { ComberError } from '../../model/errors.ts';
import { INSTALL, locateTool, runTool, type Tool } from './external-tools.ts';

export type MobilePlatform = 'android' | 'ios';

export interface ListedDevice {
  id: string;
  name: string;
  osVersion?: string;
  /** Why it cannot be used, with the fix. */
  problem?: string;
}

const START_A_DEVICE: Record<MobilePlatform, string> = {
  android: 'Start an emulator, or plug in a device with USB debugging on, until "adb devices" lists it.',
  ios: 'Boot a simulator with "xcrun simctl boot NAME". Physical iPhones are not supported.',
};

/** A serial may hold spaces, as after a clash of wireless names, so it ends where a state begins. */
const ADB_DEVICE =
  /^(.+?)[ \t]+(device|offline|unauthorized|authorizing|connecting|no(?= permissions)|bootloader|recovery|rescue|sideload|host|detached|unknown)(?!\S)(.*)$/gm;

const ADB_STATES: Record<string, string> = {
  unauthorized: 'is unauthorized. Unlock it and accept "Allow USB debugging".',
  no: 'may not be opened by this user. Add a udev rule for it, and the user to the plugdev group.',
};

async function toolOutput(tool: Tool, args: string[], env: NodeJS.ProcessEnv): Promise<string> {
  if (!locateTool(tool, env)) throw new ComberError('no-device', `${tool} was not found. ${INSTALL[tool]}`);
  const { ok, text, errorText } = await runTool(tool, args, env, 60_000);
  if (!ok) throw new ComberError('no-device', `"${tool} ${args.join(' ')}" failed: ${errorText}. ${INSTALL[tool]}`);
  return text;
}

/** The version of a tool that is there and new enough. */
export async function toolVersion(tool: Tool, env: NodeJS.ProcessEnv): Promise<string> {
  const text = await toolOutput(tool, [tool === 'adb' ? 'version' : '--version'], env);
  if (tool !== 'maestro') return /version (\d+(?:\.\d+)*)/.exec(text)?.[1] ?? 'unknown';
  // Notices may come first.
  const [version = 'of an unknown version', major = 0, minor = 0] = /^(\d+)\.(\d+)\.\d+/m.exec(text) ?? [];
  if (+major > 2 || (+major === 2 && +minor >= 6)) return version;
  throw new ComberError('no-device', `Maestro ${version} is too old. ${INSTALL.maestro}`);
}

async function androidDevices(env: NodeJS.ProcessEnv): Promise<ListedDevice[]> {
  const lines = (await toolOutput('adb', ['devices', '-l'], env)).split('List of devices attached')[1] ?? '';
  return [...lines.matchAll(ADB_DEVICE)].map(([, id = '', state = '', details = '']) => ({
    id,
    name: /\bmodel:(\S+)/.exec(details)?.[1]?.replaceAll('_', ' ') ?? id,
    problem:
      state === 'device'
        ? undefined
        : `${id} ${ADB_STATES[state] ?? `is ${state}. Let it finish starting, or run "adb reconnect".`}`,
  }));
}

async function simulators(env: NodeJS.ProcessEnv): Promise<ListedDevice[]> {
  const listing: { devices: Record<string, { udid: string; name: string; state: string }[]> } = JSON.parse(
    await toolOutput('xcrun', ['simctl', 'list', 'devices', '-j'], env),
  );
  return Object.entries(listing.devices).flatMap(([runtime, devices]) => {
    const osVersion = /\.iOS-([\d-]+)$/.exec(runtime)?.[1]?.replaceAll('-', '.');
    const booted = devices.filter(({ state }) => osVersion && state === 'Booted');
    return booted.map(({ udid, name }) => ({ id: udid, name, osVersion }));
  });
}

/** The devices that are attached or booted. */
function listDevices(platform: MobilePlatform, env: NodeJS.ProcessEnv): Promise<ListedDevice[]> {
  return platform === 'android' ? androidDevices(env) : simulators(env);
}

/** The devices that a run could use, of which there is at least one. `wanted` is an id or a name. */
export async function usableDevices(
  platform: MobilePlatform,
  env: NodeJS.ProcessEnv,
  wanted?: string,
): Promise<ListedDevice[]> {
  const plain = (name: string): string => name.toLowerCase().replaceAll('_', ' ');
  const all = await listDevices(platform, env);
  const named = all.filter(({ id, name }) => !wanted || [id, name].map(plain).includes(plain(wanted)));
  const usable = named.filter(({ problem }) => !problem);
  if (usable.length) return usable;
  if (named.length) throw new ComberError('no-device', `The device ${named[0]?.problem}`);
  const others = all.map(({ id, name }) => `${id} (${name})`).join(', ');
  const lack = `No ${platform === 'ios' ? 'iOS' : 'Android'} device ${wanted ? `called ${JSON.stringify(wanted)} ` : ''}is running.`;
  throw new ComberError(
    'no-device',
    `${lack} ${others ? `Give --device one of: ${others}.` : START_A_DEVICE[platform]}`,
  );
}
