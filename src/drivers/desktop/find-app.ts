// Which program to launch, or which running app to attach to. Nothing is guessed.
import { execFile } from 'node:child_process';
import { existsSync, readlinkSync, statSync } from 'node:fs';
import { delimiter, join, resolve, win32 } from 'node:path';
import { promisify } from 'node:util';
import { refuse } from '../../model/errors.ts';
import { quote } from '../../settings/parse-value.ts';
import type { Settings } from '../../settings/schema.ts';
import type { Command } from './app-process.ts';
import type { ChildClient } from './child-client.ts';
import type { RunningApp } from './protocol.ts';

const TOOL_MS = 10_000;

/** A program's name without its folder and ending. */
export function shortName(path: string): string {
  return win32.basename(path).replace(/\.(?:exe|app)$/i, '');
}

async function linesOf(program: string, args: string[], env: NodeJS.ProcessEnv): Promise<string[]> {
  const { stdout } = await promisify(execFile)(program, args, { env, timeout: TOOL_MS }).catch(() => ({ stdout: '' }));
  return stdout.split(/\r?\n/).filter(Boolean);
}

async function bundleWithId(id: string, env: NodeJS.ProcessEnv): Promise<string> {
  if (!/^[\w.-]+$/.test(id)) refuse(`${quote(id)} is not a bundle id. One looks like com.example.App.`);
  const [bundle, ...others] = await linesOf('mdfind', [`kMDItemCFBundleIdentifier == '${id}'`], env);
  if (others.length)
    refuse(`Several apps have the bundle id ${id}: ${[bundle, ...others].join(', ')}. Name one with --app-path.`);
  return (
    bundle ?? refuse(`Spotlight knows no app with the bundle id ${id}. Install it, or name its .app with --app-path.`)
  );
}

/** The program in a bundle is started directly, as `open` would hide its exit status and its stderr. */
async function programIn(bundle: string, env: NodeJS.ProcessEnv): Promise<string> {
  const plist = join(bundle, 'Contents', 'Info.plist');
  const [name] = await linesOf('plutil', ['-extract', 'CFBundleExecutable', 'raw', '-o', '-', plist], env);
  return join(bundle, 'Contents', 'MacOS', name ?? shortName(bundle));
}

/** Undefined when the settings ask to attach. */
export async function commandOf(settings: Settings, env: NodeJS.ProcessEnv): Promise<Command | undefined> {
  const { appPath, bundleId, processId, platform, appArgs: args = [] } = settings;
  if (bundleId && platform !== 'macos') refuse('--bundle-id is for macOS. Name the program with --app-path.');
  const given = appPath ?? (bundleId && (await bundleWithId(bundleId, env)));
  if (!given) return undefined;
  if (processId)
    refuse('--process-id attaches to an app that runs already, so it cannot go with one to launch. Give one of them.');
  const folders = /[\\/]/.test(given) ? [] : (env.PATH ?? env.Path ?? '').split(delimiter).filter(Boolean);
  const places = /\.app\/?$/i.test(given)
    ? [await programIn(resolve(given), env)]
    : ['.', ...folders].flatMap((folder) => [resolve(folder, given), resolve(folder, `${given}.exe`)]);
  const path = places.find((place) => existsSync(place) && statSync(place).isFile());
  return path
    ? { path, args }
    : refuse(`There is no program ${quote(given)}. Build or install it first, or correct --app-path.`);
}

async function programOf(pid: number, env: NodeJS.ProcessEnv): Promise<string> {
  if (process.platform === 'win32') {
    const [row = ''] = await linesOf('tasklist', ['/FI', `PID eq ${pid}`, '/FO', 'CSV', '/NH'], env);
    return /^"(.*?)"/.exec(row)?.[1] ?? '';
  }
  if (process.platform !== 'linux') return (await linesOf('ps', ['-o', 'comm=', '-p', String(pid)], env))[0] ?? '';
  try {
    return readlinkSync(`/proc/${pid}/exe`);
  } catch {
    return '';
  }
}

/** By the name that the app gives itself, or that of its program. */
export async function isCalled({ pid, name }: RunningApp, wanted: string, env: NodeJS.ProcessEnv): Promise<boolean> {
  const matches = (actual: string): boolean => shortName(actual).toLowerCase() === shortName(wanted).toLowerCase();
  return matches(name) || matches(await programOf(pid, env));
}

export interface Attachment extends RunningApp {
  /** The titles of its windows that were not asked for. */
  otherTitles: string[];
}

/** The one running app that fits all that the settings say. */
export async function attachmentOf(
  { processId, processName, windowTitle }: Settings,
  apps: RunningApp[],
  childClient: ChildClient,
  env: NodeJS.ProcessEnv,
): Promise<Attachment> {
  const fitting: (Attachment & { title?: string })[] = [];
  for (const app of new Map(apps.map((each) => [each.pid, each])).values()) {
    if ((processId && app.pid !== processId) || (processName && !(await isCalled(app, processName, env)))) continue;
    const titles = (await childClient.call('windows', app.pid).catch(() => [])).map(({ title }) => title);
    if (!windowTitle) fitting.push(...(titles.length ? [{ ...app, otherTitles: [] }] : []));
    for (const title of titles.filter((each) => windowTitle && each.toLowerCase().includes(windowTitle.toLowerCase())))
      fitting.push({ ...app, title, otherTitles: titles.filter((each) => each !== title) });
  }
  const exact = fitting.filter(({ title }) => title === windowTitle);
  const [only, ...others] = exact.length ? exact : fitting;
  const asked = Object.entries({ 'process id': processId, 'process name': processName, 'window title': windowTitle })
    .flatMap(([what, value]) => (value ? `the ${what} ${JSON.stringify(value)}` : []))
    .join(' and ');
  if (!only)
    refuse(`No app with a window has ${asked}. Start it in this desktop session, or launch it with --app-path.`);
  if (!others.length) return only;
  const listed = [only, ...others].map(({ pid, name, title }) => `${quote(title ?? name)} (process ${pid})`).join(', ');
  return refuse(`More than one window has ${asked}: ${listed}. Choose one with --process-id and --window-title.`);
}
