// What is read of an app, and when a reading is relied on.
import { expect, test, vi } from 'vitest';
import { AppProcess } from '../../../src/drivers/desktop/app-process.ts';
import { ChildTimeoutError } from '../../../src/drivers/desktop/child-client.ts';
import { Desktop } from '../../../src/drivers/desktop/desktop.ts';
import { layersOf } from '../../../src/drivers/desktop/layers.ts';
import { OtherAppWindows } from '../../../src/drivers/desktop/other-app-windows.ts';
import { SYSTEMS } from '../../../src/drivers/desktop/roles.ts';
import { SettleDetector } from '../../../src/drivers/desktop/settle.ts';
import { socketAt } from '../../../src/drivers/desktop/tree/dbus.ts';
import { rowsInView } from '../../../src/drivers/desktop/tree/visible-rows.ts';
import { walk } from '../../../src/drivers/desktop/tree/walk.ts';
import { screenControlsOf } from '../../../src/drivers/device/screen-controls.ts';

const VIEW = { x: 0, y: 0, width: 200, height: 200 };
const rowAt = (index) => ({ x: 0, y: 20 * index, width: 200, height: 20 });
const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const controlsOf = (roots) => screenControlsOf('', layersOf(roots, SYSTEMS.linux)).snapshot.controls;

function part(role, name, shown = [], bounds = VIEW, more = {}) {
  const properties = { role, name, bounds, actions: ['press'], enabled: true, ...more };
  return { properties, children: vi.fn(async () => ({ shown })) };
}

const read = async (...content) => (await walk([part('window', 'App', content)], () => {})).roots;

test('nothing is asked of rows that are scrolled out of view', async () => {
  const rows = times(500, (index) => part('list_item', `Order ${index}`, [], rowAt(index)));
  const roots = await read(part('group', '', [part('list', '', rows), part('scroll_bar')]));
  expect(rows.filter(({ children }) => children.mock.calls.length)).toEqual(rows.slice(0, 10));
  expect(controlsOf(roots).filter(({ role }) => role === 'item')).toHaveLength(10);
});

test('a page that GTK 4 has never shown is not read, but a pop-up on a box with no size is', async () => {
  const unsized = (...shown) => part('group', '', shown, null, { stableId: '/org/app/a11y/0a_1b' });
  const roots = await read(unsized(unsized(part('button', 'Hidden'))), unsized(part('button', 'Shown')));
  expect(JSON.stringify(roots).match(/Hidden|Shown/g)).toEqual(['Shown']);
});

test('what is too much to read is a gap, and a control that was read in part is not used', async () => {
  const many = times(4000, () => part('static_text', 'Note'));
  const controls = controlsOf(await read(part('button', 'Tidy', [...many, part('static_text', 'and delete')])));
  expect(controls.map(({ role, refusal }) => [role, refusal?.reason])).toEqual([
    ['button', 'desktop-opaque-subtree'],
    ['opaque', 'desktop-opaque-subtree'],
  ]);
});

test.for([
  ['at its top', (index) => index, 128, [0, 9]],
  ['scrolled down', (index) => index - 300, 384, [300, 309]],
  ['with most rows filtered out', (index) => (index % 200 ? undefined : index / 200), 1920, [0, 1800]],
])('a long list %s is read as far as its view', async ([, placeOf, asked, [first, last]]) => {
  let count = 0;
  const { shown, isCut } = await rowsInView(1e6, VIEW, async (indexes) => {
    count += indexes.length;
    return indexes.flatMap((index) => (placeOf(index) === undefined ? [] : part('', index, [], rowAt(placeOf(index)))));
  });
  const inView = shown.filter(({ properties: { bounds } }) => bounds.y >= 0 && bounds.y < VIEW.height);
  expect([count, isCut, inView[0].properties.name, inView.at(-1).properties.name]).toEqual([
    asked,
    undefined,
    first,
    last,
  ]);
});

test('a list whose view is never found is cut short', async () => {
  expect(await rowsInView(2 ** 31, VIEW, async () => [])).toEqual({ shown: [], isCut: true });
});

test('a box that Qt calls a frame is no dialog, and hides nothing', async () => {
  const frame = (name) => part('window', name, [part('button', 'Find')], VIEW, { nativeRole: 'frame' });
  const namesWith = async (inner) => controlsOf(await read(part('button', 'New'), inner)).map(({ name }) => name);
  expect([await namesWith(frame()), await namesWith(frame('Search'))]).toEqual([['New', 'Find'], ['Find']]);
});

test("Qt's file dialog is known in any language, and a folder setting is not taken for it", async () => {
  async function kindOf(...content) {
    const { roots } = await walk([part('window', 'App'), part('dialog', 'Öffnen', content)], () => {});
    return layersOf(roots, SYSTEMS.linux).at(-1).kind;
  }
  const folder = part('combo_box', '/home/qa');
  const panes = part('group', '', [], VIEW, { nativeRole: 'splitter' });
  expect([await kindOf(folder, panes), await kindOf(folder)]).toEqual(['foreign', 'dialog']);
});

const viewWith = async (...content) => layersOf(await read(part('button', 'More'), ...content), SYSTEMS.linux);
const menuOf = (name) => viewWith(part('menu', '', [part('menu_item', name)]));

/** Whether the last of the readings, each [layers, began, ended], is relied on. */
function holds(before, readings, settleDetector = new SettleDetector()) {
  settleDetector.begin({ before, gesture: { type: 'tap', node: { role: 'button', name: 'More' } } });
  return readings.map((reading) => settleDetector.waitAfter(...reading)).at(-1) === undefined;
}

test('a menu that stays open is watched until it would have faded', async () => {
  const [screen, menu] = [await viewWith(), await menuOf('Zoom')];
  const unchanged = (view, ...times) => holds(view, [[view, ...times]]);
  expect([unchanged(screen, 0, 30), unchanged(screen, 120, 150)]).toEqual([false, true]);
  expect([unchanged(menu, 120, 150), unchanged(menu, 0, 900), unchanged(menu, 330, 360)]).toEqual([false, false, true]);
});

test('a menu that opens just as it did before is not waited for again', async () => {
  const [screen, menu, other] = [await viewWith(), await menuOf('Zoom'), await menuOf('Delete')];
  const settleDetector = new SettleDetector();
  const atOnce = (view) => holds(screen, [[view, 0, 10]], settleDetector);
  expect(atOnce(menu)).toBe(false);
  expect(settleDetector.waitAfter(menu, 120, 130)).toBeUndefined();
  expect([atOnce(menu), atOnce(other), atOnce(screen)]).toEqual([true, false, false]);
});

test.for([
  ['Archive', ['click']],
  ['Delete', []],
])('a button that reads "%s" after a long wait for the desktop gets %j', async ([later, expected], context) => {
  vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true, advanceTimeDelta: 5 });
  context.onTestFinished(() => vi.useRealTimers());
  let label = 'Archive';
  const used = [];
  const tree = () => read(part('button', '', [part('static_text', label)]));
  const calls = {
    read: tree,
    peek: tree,
    windows: () => [{ title: 'App', active: true }],
    pointer: (move) => move === 'click' && used.push(move),
    use: (_, actionName) => used.push(actionName),
  };
  async function windowsExcept() {
    vi.setSystemTime(Date.now() + 5000);
    label = later;
    return [];
  }
  const childClient = { call: async (name, ...args) => calls[name](...args) };
  const desktop = new Desktop(
    { otherTitles: [], isRunning: () => true },
    childClient,
    { windowsExcept },
    SYSTEMS.linux,
  );
  const [node] = screenControlsOf('', (await desktop.look(context.signal)).layers).nodes.values();
  const { state } = await desktop.act({ type: 'tap', node }, context.signal);
  expect([used, state]).toEqual([expected, expected.length ? 'shown' : 'missed']);
});

test("another app that fails or hangs does not hide a third one's window", async () => {
  const faults = { 1: new Error('It has ended.'), 2: new ChildTimeoutError() };
  const call = vi.fn(async (name, pid) => {
    if (name === 'apps') return [1, 2, 3].map((each) => ({ pid: each }));
    return faults[pid] ? Promise.reject(faults[pid]) : [{ title: 'Chat' }];
  });
  const otherApps = new OtherAppWindows({ call });
  for (let round = 0; round < 2; round++) expect(await otherApps.windowsExcept(9)).toEqual([{ title: 'Chat' }]);
  expect(call.mock.calls.filter(([, pid]) => pid === 2)).toHaveLength(1);
});

test("the warnings that reading causes do not push out the end of an app's stderr", async () => {
  const warning =
    '\n(app:7): Gtk-WARNING **: 08:00:00.000: Screen coordinates not supported, reported positions will be wrong\n';
  const script = `console.error('the index has no root'); process.stderr.write(${JSON.stringify(warning)}.repeat(90))`;
  const program = new AppProcess({ path: process.execPath, args: ['-e', script] }, {});
  await program.ended;
  await program.stop();
  expect(program.stderrTail).toBe('the index has no root');
});

test.for([
  ['unix:path=/run/user/1/at-spi/bus%200,guid=0a', '/run/user/1/at-spi/bus 0'],
  ['tcp:host=example.com;unix:guid=0a,abstract=/tmp/dbus-1', '\0/tmp/dbus-1'],
  ['tcp:host=example.com,port=80', undefined],
  ['unixexec:path=/bin/true', undefined],
])('the bus address %s is a local socket or nothing', ([address, socket]) => expect(socketAt(address)).toBe(socket));
