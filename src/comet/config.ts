import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { stableHash } from '../model/hash.ts';
import { BridgeError } from './errors.ts';

const DEFAULT_PORT = 9222;
/** macOS limits the length of a socket's path. */
const LONGEST_SOCKET_PATH = 100;
const SCREEN_VARIABLES = ['DISPLAY', 'WAYLAND_DISPLAY', 'XAUTHORITY', 'XDG_RUNTIME_DIR', 'DBUS_SESSION_BUS_ADDRESS'];

/** Sent with each call, so that one daemon serves callers whose environments differ. */
export interface Config {
  /** Holds the profile, the extension, archives and the daemon's state. */
  home: string;
  host: string;
  /** A browser that answers here is used. */
  port: number;
  /** Whether a browser that comet starts listens on it. Any local user could then use its logins. */
  opensPort: boolean;
  executable?: string;
  profile: string;
  headless: boolean;
  /** The caller's display variables. The process that started the daemon may have had none. */
  screen: Record<string, string>;
  outputBase: string;
  /** The folder of the session-scoped audit stream. */
  sessions: string;
  isolateGroups: boolean;
  lifecycleUrl?: string;
  /** An origin. */
  perplexityUrl: string;
}

function refuse(name: string, value: string, expected: string): never {
  throw new BridgeError('BAD_INPUT', `${name} is ${JSON.stringify(value)}. Expected ${expected}.`);
}

export function telemetryFile(outputBase: string): string {
  return join(outputBase, 'audit', 'telemetry-events.jsonl');
}

/** Lists the ids of a task thread's runs. */
export function threadFile(outputBase: string, taskThreadId: string): string {
  return join(outputBase, 'audit', 'threads', stableHash(taskThreadId));
}

/** Where `comet session start --port` leaves the port for later commands. */
export function portFile(home: string): string {
  return join(home, 'port');
}

export function readConfig(env: NodeJS.ProcessEnv, givenPort?: string): Config {
  const variable = (name: string): string | undefined => env[name]?.trim() || undefined;
  const folder = (name: string): string | undefined => {
    const path = variable(name);
    return path && resolve(path.replace(/^~(?=$|[\\/])/, homedir()));
  };
  const toggle = (name: string): boolean | undefined => {
    const value = variable(name);
    if (value && !/^(?:1|0|true|false|yes|no)$/i.test(value)) refuse(name, value, 'true or false');
    return value ? /^[1ty]/i.test(value) : undefined;
  };
  const home = folder('COMET_HOME') ?? folder('COMET_BRIDGE_ROOT') ?? join(homedir(), '.claude', 'comet-browser');
  const remembered = existsSync(portFile(home)) ? readFileSync(portFile(home), 'utf8').trim() : undefined;
  const askedPort = givenPort ?? variable('COMET_CDP_PORT') ?? remembered;
  const port = askedPort ?? String(DEFAULT_PORT);
  if (!/^\d+$/.test(port) || Number(port) < 1 || Number(port) > 65_535)
    refuse(givenPort ? '--port' : 'COMET_CDP_PORT', port, 'a port from 1 to 65535');
  const host = variable('COMET_CDP_HOST') ?? '127.0.0.1';
  if (!/^(?:localhost|127(?:\.\d{1,3}){3}|\[?::1\]?)$/i.test(host))
    refuse('COMET_CDP_HOST', host, 'a loopback address, since whoever reaches the port has every login in the browser');
  const perplexity = variable('COMET_PERPLEXITY_URL') ?? 'https://www.perplexity.ai';
  if (!/^https?:\/\//i.test(perplexity) || !URL.canParse(perplexity))
    refuse('COMET_PERPLEXITY_URL', perplexity, 'an http or https URL');
  const outputBase = folder('COMET_OUTPUT_BASE');
  return {
    home,
    host: host.includes(':') ? '[::1]' : host,
    port: Number(port),
    opensPort: askedPort !== undefined,
    executable: variable('COMET_EXECUTABLE_PATH') ?? variable('COMET_PATH'),
    profile: folder('COMET_PROFILE_DIR') ?? join(home, 'profile'),
    headless: toggle('COMET_HEADLESS') ?? (process.platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY),
    screen: Object.fromEntries(SCREEN_VARIABLES.flatMap((name) => (env[name] ? [[name, env[name]]] : []))),
    outputBase: outputBase ?? join(home, 'output'),
    sessions: join(outputBase ?? join(homedir(), 'equabot'), 'audit', 'browser-sessions'),
    isolateGroups: toggle('COMET_ISOLATE_GROUPS') ?? true,
    lifecycleUrl: variable('COMET_CC_LIFECYCLE_URL'),
    perplexityUrl: new URL(perplexity).origin,
  };
}

/** One daemon serves each port. Only its user can enter this folder. */
export function stateFolder({ home, port }: Pick<Config, 'home' | 'port'>): string {
  return join(home, 'state', String(port));
}

/** Holds the logins that the replay commands of crawls read. */
export function loginFolder(config: Config): string {
  return join(stateFolder(config), 'logins');
}

export function noBrowser({ port, opensPort }: Config): string {
  return opensPort ? `No browser answers on port ${port}` : 'No browser runs';
}

export function socketPath(config: Pick<Config, 'home' | 'port'>): string {
  const folder = stateFolder(config);
  if (process.platform === 'win32') return `\\\\.\\pipe\\comet-${stableHash(folder)}`;
  const path = join(folder, 'socket');
  return path.length <= LONGEST_SOCKET_PATH
    ? path
    : join('/tmp', `comet-${process.getuid?.()}-${stableHash(folder)}`, 'socket');
}
