// Performs AT-SPI actions on an element.
import type { ActionName } from '../protocol.ts';
import { ACTION, actionNameOf } from './atspi-constants.ts';
import type { DbusConnection, DbusObject } from './dbus.ts';

const EDITABLE = 'org.a11y.atspi.EditableText';
const VALUE = 'org.a11y.atspi.Value';
const MAX_ACTIONS = 100;

/** In the order of the element's actions, with a gap for each that is of no use here. */
export async function actionNamesAt(
  connection: DbusConnection,
  object: DbusObject,
): Promise<(ActionName | undefined)[]> {
  const length = Math.min(await connection.get<number>(object, ACTION, 'NActions'), MAX_ACTIONS);
  const names = Array.from({ length }, (_, index) => connection.call<string>(object, ACTION, 'GetName', 'i', index));
  return (await Promise.all(names)).map(actionNameOf);
}

async function raise(connection: DbusConnection, object: DbusObject): Promise<void> {
  const value = await connection.get<number>(object, VALUE, 'CurrentValue');
  const step = await connection.get<number>(object, VALUE, 'MinimumIncrement').catch(() => 0);
  await connection.set(object, VALUE, 'CurrentValue', 'd', value + (step > 0 ? step : 1));
}

export async function use(
  connection: DbusConnection,
  object: DbusObject,
  interfaces: string[],
  actionName: ActionName,
  value: string,
): Promise<void> {
  if (actionName === 'setValue') return void (await connection.call(object, EDITABLE, 'SetTextContents', 's', value));
  // DoAction takes an index, which can change, so read the actions again first.
  const index = interfaces.includes(ACTION) ? (await actionNamesAt(connection, object)).indexOf(actionName) : -1;
  if (index >= 0) await connection.call(object, ACTION, 'DoAction', 'i', index);
  else if (actionName === 'increment') await raise(connection, object);
  else throw new Error(`The element has no action to ${actionName}.`);
}
