// Uses an element of a Linux app.
import type { Verb } from '../protocol.ts';
import { ACTION, verbOf } from './atspi-terms.ts';
import type { DbusObject, Line } from './dbus.ts';

const EDITABLE = 'org.a11y.atspi.EditableText';
const VALUE = 'org.a11y.atspi.Value';
const MOST_ACTIONS = 100;

/** In the order of the element's actions, with a gap for each that is of no use here. */
export async function verbsAt(line: Line, place: DbusObject): Promise<(Verb | undefined)[]> {
  const length = Math.min(await line.get<number>(place, ACTION, 'NActions'), MOST_ACTIONS);
  const names = Array.from({ length }, (_, index) => line.call<string>(place, ACTION, 'GetName', 'i', index));
  return (await Promise.all(names)).map(verbOf);
}

async function raise(line: Line, place: DbusObject): Promise<void> {
  const value = await line.get<number>(place, VALUE, 'CurrentValue');
  const step = await line.get<number>(place, VALUE, 'MinimumIncrement').catch(() => 0);
  await line.set(place, VALUE, 'CurrentValue', 'd', value + (step > 0 ? step : 1));
}

export async function use(line: Line, place: DbusObject, faces: string[], verb: Verb, value: string): Promise<void> {
  if (verb === 'setValue') return void (await line.call(place, EDITABLE, 'SetTextContents', 's', value));
  // An action is taken by its number, so the numbers must be those of this moment.
  const index = faces.includes(ACTION) ? (await verbsAt(line, place)).indexOf(verb) : -1;
  if (index >= 0) await line.call(place, ACTION, 'DoAction', 'i', index);
  else if (verb === 'increment') await raise(line, place);
  else throw new Error(`The element has no action to ${verb}.`);
}
