import type { Item, StepRecord } from '../../model/records.ts';
import type { Normaliser } from './normaliser.ts';

/** How two views came apart at one step. */
export interface Divergence {
  /** The step added it on the base only. */
  missing: Item[];
  /** It added it on the preview only. */
  extra: Item[];
  /** It removed it on the base only. */
  kept: Item[];
  /** It removed it on the preview only. */
  dropped: Item[];
}

/** Rows of controls have no heading, so they are told apart by where they lead. */
export function listOf({ role, path, list }: Item): string | undefined {
  return role && list !== undefined ? `${role}\n${path?.replace(/[^/]*$/, '') ?? ''}` : list;
}

const nameOf = ({ role, text }: Item): string => `${role} ${text}`;

/** Tracks how the base's view and the preview's differ, step by step. */
export class ViewDiff {
  /** How many more the base has, by key. */
  private readonly surplus = new Map<string, { count: number; item: Item }>();
  /** How many items of each role and text are in view. */
  private readonly names = { base: new Map<string, number>(), now: new Map<string, number>() };
  /** How many parts of rows the preview shows, by list. */
  private readonly rows = new Map<string, number>();

  constructor(private readonly normaliser: Normaliser) {}

  /** A step that only one side took is given alone. */
  apply(base: StepRecord | undefined, now: StepRecord | undefined): Divergence {
    const touched = new Map<string, { item: Item; base: number; now: number }>();
    const count = (items: readonly Item[] = [], side: 'base' | 'now', sign: number): void => {
      for (const item of items) {
        const key = this.normaliser.keyOf(item);
        const entry = touched.get(key) ?? { item, base: 0, now: 0 };
        entry[side] += sign;
        touched.set(key, entry);
        this.names[side].set(nameOf(item), (this.names[side].get(nameOf(item)) ?? 0) + sign);
        const list = side === 'now' ? listOf(item) : undefined;
        if (list !== undefined) this.rows.set(list, (this.rows.get(list) ?? 0) + sign);
      }
    };
    count(base?.added, 'base', 1);
    count(base?.removed, 'base', -1);
    count(now?.added, 'now', 1);
    count(now?.removed, 'now', -1);

    const divergence: Divergence = { missing: [], extra: [], kept: [], dropped: [] };
    for (const [key, change] of touched) {
      const before = this.surplus.get(key)?.count ?? 0;
      const after = before + change.base - change.now;
      if (after) this.surplus.set(key, { count: after, item: change.item });
      else this.surplus.delete(key);
      const growth = after > 0 ? after - Math.max(before, 0) : Math.min(before, 0) - after;
      const name = after > 0 ? (change.base > 0 ? 'missing' : 'dropped') : change.now > 0 ? 'extra' : 'kept';
      for (let copy = 0; copy < growth; copy++) divergence[name].push(change.item);
    }
    return divergence;
  }

  differsIn(item: Item): boolean {
    return this.surplus.has(this.normaliser.keyOf(item));
  }

  /** Whether one side shows the item, or another of its role and text. */
  shows(side: 'base' | 'now', item: Item): boolean {
    return !!this.names[side].get(nameOf(item));
  }

  hasRowsIn(list: string): boolean {
    return !!this.rows.get(list);
  }

  /** The preview shows some control outside rows that the base does not. */
  get hasExtraControls(): boolean {
    return [...this.surplus.values()].some(({ count, item }) => count < 0 && item.role && item.list === undefined);
  }
}
