import { expect, test } from 'vitest';
import { layersOf } from '../../../src/drivers/desktop/layers.ts';
import { SYSTEMS } from '../../../src/drivers/desktop/roles.ts';
import { refuseOnDesktop } from '../../../src/drivers/desktop/unsafe-names.ts';
import { DeviceDriver } from '../../../src/drivers/device/driver.ts';
import { errorTexts } from '../../../src/drivers/device/error-texts.ts';
import { screenControlsOf } from '../../../src/drivers/device/screen-controls.ts';

const node = (role, name, more = {}) => ({ role, name, children: [], ...more });
const screen = (...children) => [{ kind: 'screen', root: node('group', undefined, { children }) }];
const controlsOf = (...children) => screenControlsOf('linux://app/', screen(...children)).snapshot.controls;
const keyOf = (control) => controlsOf(control)[0].key;

test.for([
  ['Inbox', 'Inbox (12)'],
  ['Cart 3', 'Cart 4'],
  ['1 message', '20 messages'],
  ['Synced 9:41 AM', 'Synced 12:05 PM'],
  ['Edited 5 minutes ago', 'Edited just now'],
  ['Due Mon, Jan 4', 'Due Tue, Feb 16'],
])('"%s" and "%s" are one control', ([before, after]) => {
  expect(keyOf(node('button', before))).toBe(keyOf(node('button', after)));
});

test('an id outlasts a new name, and a numbered step is another control', () => {
  expect(keyOf(node('button', 'Play', { id: 'toggle' }))).toBe(keyOf(node('button', 'Pause', { id: 'toggle' })));
  expect(keyOf(node('button', 'Open level 2'))).not.toBe(keyOf(node('button', 'Open level 3')));
  expect(new Set(controlsOf(node('button', '7'), node('button', '8')).map(({ key }) => key)).size).toBe(2);
});

test('rows of records are sampled, and a short menu of features is not', () => {
  const groups = (...names) =>
    controlsOf(node('list', '', { children: names.map((name) => node('item', name)) })).map(({ group }) => group);
  expect(groups('Sound', 'Display')).toEqual([undefined, undefined]);
  const [first, second] = groups('Order 1041', 'Order 1042');
  expect([!!first, first]).toEqual([true, second]);
});

test('a field is named by its label and gets a fitting value, but a document is not overwritten', () => {
  const [email, notes] = controlsOf(
    node('text', 'Email'),
    node('textbox'),
    node('textbox', 'Notes', { value: 'a\nb' }),
  );
  expect(email).toMatchObject({ name: 'Email', value: 'comber@example.com' });
  expect(notes.refusal.reason).toBe('write');
});

test('only error text that is new is a signal', () => {
  const old = node('text', 'Error: disk full');
  const after = screen(
    old,
    node('text', 'Email is invalid'),
    node('button', 'Error: log'),
    node('text', `${'A manual. '.repeat(40)}If an error occurred, start again.`),
    node('text', 'Something went wrong'),
  );
  expect(errorTexts(screen(old), after).map(({ message }) => message)).toEqual(['Something went wrong']);
});

test.for(['Quit', 'Exit', 'Beenden', '終了(X)', 'Close', 'Close Window', 'Fermer', 'Visit website', 'Help'])(
  '"%s" is left alone in a menu',
  (name) => expect(refuseOnDesktop(node('menuitem', name), [name], 'menu', false)?.reason).toBe('unsafe-name'),
);

test("a dialog's Close and a menu bar's Help are used", () => {
  expect(refuseOnDesktop(node('button', 'Close'), ['Close'], 'dialog', false)).toBeUndefined();
  expect(refuseOnDesktop(node('menuitem', 'Help'), ['Help'], 'screen', true)).toBeUndefined();
});

test('a long menu of values is sampled, and one of commands is not', () => {
  const bounds = { x: 0, y: 0, width: 100, height: 20 };
  const element = (role, name, children = []) => ({ role, name, children, bounds, actions: ['press'], enabled: true });
  const items = Array.from({ length: 30 }, (_, index) => element('menu_item', `Font ${'i'.repeat(index)}`));
  const groupIn = (children) => {
    const layers = layersOf([element('window', 'App', [element('menu', '', children)])], SYSTEMS.linux);
    return screenControlsOf('linux://app/', layers).snapshot.controls[0].group;
  };
  expect(groupIn(items)).toBeDefined();
  expect(groupIn([...items, element('separator')])).toBeUndefined();
});

test('a device that never answers is frozen at its deadline', async () => {
  const driver = new DeviceDriver({
    backLeaves: [],
    deadlines: { launchMs: 10_000, actMs: 10 },
    launch: async () => ({ state: 'shown', layers: screen(node('button', 'Sync')) }),
    act: () => new Promise(() => {}),
  });
  const [control] = (await driver.open('linux://app/')).snapshot.controls;
  expect(await driver.perform({ type: 'click', control })).toMatchObject({
    status: 'lost',
    signals: [{ kind: 'frozen' }],
  });
});
