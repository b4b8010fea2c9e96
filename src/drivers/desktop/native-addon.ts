// The accessibility library has a native part, so it cannot be bundled and is looked for where the program runs.
import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';

export const ADDON = { name: '@crowecawcaw/xa11y', version: '0.15.4' };
const PROBE_MS = 20_000;

/** Where the scripts in runners/ install it, with `npm install --prefix`. */
export function addonFolder(env: NodeJS.ProcessEnv = process.env): string {
  return env.COMBER_DESKTOP_ADDON || join(homedir(), '.comber', 'desktop');
}

export function addonFix(env: NodeJS.ProcessEnv = process.env): string {
  return `Run this system's set-up script in runners/, or: npm install --prefix "${addonFolder(env)}" ${ADDON.name}@${ADDON.version}`;
}

function isPinned(folder: string): boolean {
  const manifest = join(folder, 'package.json');
  return existsSync(manifest) && readFileSync(manifest, 'utf8').match(/"version":\s*"(.*?)"/)?.[1] === ADDON.version;
}

/** The library's folder: among Comber's own packages, else the user's. COMBER_DESKTOP_ADDON replaces both. */
export function findAddon(env: NodeJS.ProcessEnv = process.env): string | undefined {
  const own = env.COMBER_DESKTOP_ADDON ? [] : (createRequire(import.meta.url).resolve.paths(ADDON.name) ?? []);
  return [...own, join(addonFolder(env), 'node_modules')].map((folder) => join(folder, ADDON.name)).find(isPinned);
}

/** Why desktop apps cannot be read on this machine, with the fix. Undefined if they can. */
export async function probeAddon(env: NodeJS.ProcessEnv = process.env): Promise<string | undefined> {
  const folder = findAddon(env);
  if (!folder) return missingAddonMessage(env);
  const script = `(async () => require(process.argv[1]).App.list())().catch((error) => console.log(error.name + ': ' + error.message))`;
  const options = { env, cwd: dirname(folder), timeout: PROBE_MS, killSignal: 'SIGKILL' as const };
  const problem = await promisify(execFile)(process.execPath, ['-e', script, folder], options).then(
    ({ stdout }) => stdout.trim(),
    () => 'It gave no answer.',
  );
  return problem ? accessErrorMessage(problem, process.platform, env) : undefined;
}

export function missingAddonMessage(env: NodeJS.ProcessEnv): string {
  return `Desktop apps need ${ADDON.name} ${ADDON.version}, which is not installed. ${addonFix(env)}`;
}

/** Explains an error of the library. */
export function accessErrorMessage(problem: string, system: string, env: NodeJS.ProcessEnv): string {
  const output = problem.split('\n')[0]?.replace(/\.?$/, '.');
  if (/native binding|cannot find module|shared object/i.test(problem))
    return `${ADDON.name} does not load: ${output} On Linux it needs libxkbcommon0. ${addonFix(env)}`;
  const fix =
    {
      darwin: `In System Settings, Privacy & Security, grant Accessibility and Screen Recording to the runner or terminal, and to ${process.execPath}.`,
      win32: 'Run Comber in a logged-in, unlocked desktop session, not as a service, and elevated if the app is.',
    }[system] ??
    'Install at-spi2-core, and run Comber with a display and a session bus, as in: xvfb-run -a dbus-run-session -- comber desktop …';
  return `The system does not let Comber see apps: ${output} ${fix}`;
}
