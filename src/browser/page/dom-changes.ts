import { isElement } from './dom.ts';

/** Past these, reading the whole page costs less than following each change. */
const MAX_CHANGED = 2000;
const MAX_ADDED = 200;

/** Where a page has changed since its last scan. */
export class DomChanges {
  /** The nodes whose attributes, text, children or listeners have changed. */
  readonly changed = new Set<Node>();
  /** The elements that were inserted, or given an inline handler. */
  readonly added = new Set<Element>();

  /** The sets are incomplete. */
  get isEverywhere(): boolean {
    return this.changed.size > MAX_CHANGED || this.added.size > MAX_ADDED;
  }

  note(node: Node): void {
    if (!this.isEverywhere) this.changed.add(node);
  }

  noteMutations(records: readonly MutationRecord[]): void {
    for (const { target, addedNodes, attributeName } of records) {
      if (this.isEverywhere) return;
      this.changed.add(target);
      if (attributeName?.startsWith('on')) this.added.add(target as Element);
      for (const node of addedNodes) if (isElement(node)) this.added.add(node);
    }
  }
}
