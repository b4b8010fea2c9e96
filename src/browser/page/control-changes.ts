// A page sends Node only the controls that have changed.
import type { Control } from '../../model/control.ts';

const { stringify } = JSON;

/** A pair of indexes stands for that slice of the list as it was last sent. */
export type ControlChanges = (Control | [start: number, end: number])[];

export function toControlChanges(before: readonly Control[], now: readonly Control[]): ControlChanges {
  const changes: ControlChanges = [];
  let indexes: Map<string, number> | undefined;
  let index = -1;
  for (const control of now) {
    if (before[++index]?.key !== control.key) {
      indexes ??= new Map(before.map(({ key }, at) => [key, at]));
      index = indexes.get(control.key) ?? -1;
    }
    const last = changes.at(-1);
    if (before[index] !== control && stringify(before[index]) !== stringify(control)) changes.push(control);
    else if (Array.isArray(last) && last[1] === index) last[1]++;
    else changes.push([index, index + 1]);
  }
  return changes;
}

export function applyControlChanges(before: readonly Control[], changes: ControlChanges): Control[] {
  return changes.flatMap((change) => (Array.isArray(change) ? before.slice(...change) : change));
}
