// The elements that comet's outline has numbered, for `ref/` selectors. The two bundles share them through a global.

export interface ElementRefs {
  numbers: WeakMap<Element, number>;
  elements: Map<number, WeakRef<Element>>;
  /** Where on the page each was when it was read. */
  positions: WeakMap<Element, { x: number; y: number; width: number }>;
  /** The next unused number. It is kept here too, as concurrent outlines are all given the same start. */
  next: number;
}

export function elementRefs(): ElementRefs {
  const world = globalThis as { comberRefs?: ElementRefs };
  world.comberRefs ??= { numbers: new WeakMap(), elements: new Map(), positions: new WeakMap(), next: 0 };
  return world.comberRefs;
}
