// The child process. A call into a hung app never returns and cannot be cancelled, so the library lives where it can be killed.
import { createRequire } from 'node:module';
import type * as Library from '@crowecawcaw/xa11y';
import type { Calls, Reply, Request } from './protocol.ts';
import { type DirectReader, openDirectReader } from './tree/atspi-windows.ts';
import { isShown, partOf } from './tree/library.ts';
import { type TreeItem, walk } from './tree/walk.ts';

const WHEEL_NOTCHES = 5;
const PROGRESS_MS = 250;

const load = (): typeof Library => createRequire(import.meta.url)(process.argv[2] as string);
const reply = (message: Reply): unknown => process.send?.(message);
let held: TreeItem[] = [];
let direct: Promise<DirectReader | undefined> | undefined;
let toldAt = 0;
let desktopInput: Library.InputSim | undefined;
let known: Library.App | undefined;

async function appOf(pid: number): Promise<Library.App> {
  if (known?.pid !== pid) known = await load().App.byPid(pid, { timeout: 0 });
  return known;
}

function input(): Library.InputSim {
  desktopInput ??= load().inputSim();
  return desktopInput;
}

function partAt(handle: number): TreeItem {
  const part = held[handle];
  if (!part) throw new Error('The element has gone.');
  return part;
}

function showProgress(): void {
  if (Date.now() - toldAt < PROGRESS_MS) return;
  toldAt = Date.now();
  reply({});
}

async function windowAsPart(window: Library.Element): Promise<TreeItem> {
  if (!window.raw.bus_name) return partOf(window);
  // Where the bus is out of our own reach, the library does all the reading.
  direct ??= openDirectReader(process.env, showProgress).catch(() => undefined);
  return (await direct)?.(window) ?? partOf(window);
}

/** macOS has one menu bar, which is that of the app in front. */
async function menuBarOf(pid: number): Promise<Library.Element[]> {
  const bar = await load()
    .ShellSurface.byKind('menu_bar', { timeout: 0 })
    .catch(() => undefined);
  return bar?.pid === pid ? [bar.asElement()] : [];
}

async function treeOf(pid: number, withMenuBar: boolean): ReturnType<typeof walk> {
  const windows = [...(await (await appOf(pid)).children()), ...(withMenuBar ? await menuBarOf(pid) : [])];
  const shown: TreeItem[] = [];
  for (const window of windows.filter(isShown)) shown.push(await windowAsPart(window));
  return walk(shown, showProgress);
}

const calls: Calls = {
  apps: async () => (await load().App.list()).flatMap(({ pid, name }) => (pid ? { pid, name } : [])),
  async windows(pid) {
    const windows = await (await load().App.byPid(pid, { timeout: 0 })).children();
    return windows
      .filter(isShown)
      .map(({ name, bounds, active }) => ({ title: name ?? '', bounds: bounds ?? undefined, active }));
  },
  async read(pid, withMenuBar) {
    held = [];
    const { tops, parts } = await treeOf(pid, withMenuBar);
    held = parts;
    return tops;
  },
  peek: async (pid, withMenuBar) => (await treeOf(pid, withMenuBar)).tops,
  use: (handle, verb, value = '') => partAt(handle).use(verb, value),
  pointer: (move, point) => (move === 'scroll' ? input().scroll(point, 0, WHEEL_NOTCHES) : input()[move](point)),
  escape: () => input().press('Escape'),
  picture: async (region) => (await load().screenshot({ region })).toPng().toString('base64'),
};

process.on('message', async ({ id, call, args }: Request) => {
  try {
    reply({ id, answer: await (calls[call] as (...args: unknown[]) => Promise<unknown>)(...args) });
  } catch (error) {
    reply({ id, error: `${(error as Error).name}: ${(error as Error).message}` });
  }
});
// With a call hanging, process.exit() would wait for it.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
