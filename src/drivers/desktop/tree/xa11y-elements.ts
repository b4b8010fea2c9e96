// Wraps xa11y's elements as tree items. xa11y fetches every property of every child, visible or not.
import type { Element } from '@crowecawcaw/xa11y';
import { isOffScreen } from '../bounds.ts';
import { LONGEST_TEXT, type TreeItem } from './walk.ts';

const text = (value: unknown): string | undefined => (value ? String(value).slice(0, LONGEST_TEXT) : undefined);

export function isShown({ visible, bounds, minimized }: Element): boolean {
  return visible && !minimized && !isOffScreen(bounds);
}

export function treeItemOf(element: Element): TreeItem {
  const { role, actions, enabled, editable, selected, modal, active, raw } = element;
  return {
    properties: {
      ...{ role, actions, enabled, editable, selected, modal, active },
      nativeRole: text(raw.atspi_role ?? raw.control_type_id ?? raw.ax_role),
      subrole: text(raw.ax_subrole ?? raw.class_name),
      name: text(element.name),
      description: text(element.description),
      value: text(element.value),
      stableId: text(element.stableId),
      bounds: element.bounds ?? undefined,
      checked: element.checked === 'on',
    },
    children: async () => ({ shown: (await element.children()).filter(isShown).map(treeItemOf) }),
    use: (actionName, value) => (actionName === 'setValue' ? element.setValue(value) : element[actionName]()),
  };
}
