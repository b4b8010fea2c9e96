// The options of a list that a page draws itself, such as a searchable combobox's.
import { collapseSpaces, isShown } from '../../browser/page/dom.ts';
import { composedLine, composedText } from './composed-text.ts';
import { search } from './query-selectors.ts';

/** Some libraries give their options no role. */
const OPTIONS = 'pierce/[role=option],[role^=menuitem],[role=treeitem],[class*=option i],li';

/** It is a global, as this script is loaded again for each use. */
const world = globalThis as { comberShownBefore?: WeakSet<Element> };

/** Call before a list is opened. What is in view by then, such as a menu of the page, is no part of it. */
export function noteOtherOptions(isOpen: boolean): void {
  const others = search(OPTIONS).filter(
    (each) => isShown(each) && !(isOpen && each.matches('[role=option],[class*=option i]')),
  );
  world.comberShownBefore = new WeakSet(others);
}

const labelOf = (option: Element): string => composedLine(option) || collapseSpaces(option.ariaLabel);

/** Those of the list that it names or holds. Many name none, and then it is those that have come into view. */
function offeredBy(control: Element): Element[] {
  const ids = `${control.getAttribute('aria-controls')} ${control.getAttribute('aria-owns')}`.split(/\s+/);
  const named = ids.flatMap((id) => (control.getRootNode() as Document).getElementById(id) ?? []);
  const own = search(OPTIONS, control.matches('[role=listbox]') ? control : named).filter(isShown);
  const all = own.length ? own : search(OPTIONS).filter((each) => !world.comberShownBefore?.has(each) && isShown(each));
  const declared = all.filter((each) => each.matches('[role=option]'));
  return declared.length ? declared : all.filter((each) => !each.querySelector('[class*=option i],li'));
}

export function optionLabels(control: Element): string[] {
  return offeredBy(control).map(labelOf).filter(Boolean);
}

/** By its whole label or value, else by its first line, as an option may have a description under its name. */
export function optionNamed(control: Element, name: string): Element[] {
  const offered = offeredBy(control);
  const namers = [
    labelOf,
    (option: Element) => option.getAttribute('data-value') ?? option.getAttribute('value') ?? '',
    (option: Element) => composedText(option).split('\n')[0],
  ];
  const wanted = collapseSpaces(name).toLowerCase();
  for (const nameOf of namers) {
    const option = offered.find((each) => collapseSpaces(nameOf(each)).toLowerCase() === wanted);
    if (option) return [option];
  }
  return [];
}
