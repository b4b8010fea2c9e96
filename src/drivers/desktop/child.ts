// The child process. A call into a hung app never returns and cannot be cancelled, so the library lives where it can be killed.
import { createRequire } from 'node:module';
import type * as Library from '@crowecawcaw/xa11y';
import type { Calls, ChildRequest, ChildResponse } from './protocol.ts';
import { type DirectReader, openDirectReader } from './tree/atspi-connection.ts';
import { type TreeItem, walk } from './tree/walk.ts';
import { isShown, treeItemOf } from './tree/xa11y-elements.ts';

const WHEEL_NOTCHES = 5;
const PROGRESS_MS = 250;

const load = (): typeof Library => createRequire(import.meta.url)(process.argv[2] as string);
const reply = (message: ChildResponse): unknown => process.send?.(message);
let currentItems: TreeItem[] = [];
let direct: Promise<DirectReader | undefined> | undefined;
let lastProgressAt = 0;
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

function itemAt(handle: number): TreeItem {
  const item = currentItems[handle];
  if (!item) throw new Error('The element has gone.');
  return item;
}

function showProgress(): void {
  if (Date.now() - lastProgressAt < PROGRESS_MS) return;
  lastProgressAt = Date.now();
  reply({});
}

async function windowAsItem(window: Library.Element): Promise<TreeItem> {
  if (!window.raw.bus_name) return treeItemOf(window);
  // If we cannot connect to the bus, the library reads everything.
  direct ??= openDirectReader(process.env, showProgress).catch(() => undefined);
  return (await direct)?.read(window) ?? treeItemOf(window);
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
  for (const window of windows.filter(isShown)) shown.push(await windowAsItem(window));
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
    currentItems = [];
    (await direct)?.events?.reset();
    const { roots, items } = await treeOf(pid, withMenuBar);
    currentItems = items;
    return roots;
  },
  isUnchanged: async () => (await (await direct)?.events?.isUnchanged()) ?? false,
  peek: async (pid, withMenuBar) => (await treeOf(pid, withMenuBar)).roots,
  use: (handle, actionName, value = '') => itemAt(handle).use(actionName, value),
  pointer: (move, point) => (move === 'scroll' ? input().scroll(point, 0, WHEEL_NOTCHES) : input()[move](point)),
  escape: () => input().press('Escape'),
  picture: async (region) => (await load().screenshot({ region })).toPng().toString('base64'),
};

process.on('message', async ({ id, call, args }: ChildRequest) => {
  try {
    reply({ id, answer: await (calls[call] as (...args: unknown[]) => Promise<unknown>)(...args) });
  } catch (error) {
    reply({ id, error: `${(error as Error).name}: ${(error as Error).message}` });
  }
});
// With a call hanging, process.exit() would wait for it.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
