import { cancels, closes, returns } from './control-names.ts';
import { type Device, type Gesture, type Layer, nodesOf, type UiNode } from './device.ts';

function nameOf(node: UiNode): string | undefined {
  return nodesOf(node).find(({ name }) => name)?.name;
}

/**
 * The gestures that dismiss a layer, safest first. On a screen, Close and Cancel could quit the app or cancel an
 * order.
 */
export function dismissGestures({ kind, root }: Layer, { backLeaves }: Pick<Device, 'backLeaves'>): Gesture[] {
  const buttons = nodesOf(root).filter(
    (node) => (node.role === 'button' || node.goesBack) && !node.disabled && !node.refusal,
  );
  const tests = kind === 'screen' ? [returns] : [cancels, closes, returns];
  const own = [
    buttons.find(({ goesBack }) => goesBack),
    ...tests.map((test) => buttons.find((node) => test(nameOf(node)))),
  ].find(Boolean);
  return [
    ...(backLeaves.includes(kind) ? [{ type: 'back' as const }] : []),
    ...(own ? [{ type: 'tap' as const, node: own }] : []),
  ];
}
