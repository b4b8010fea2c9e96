import { stableName } from '../device/control-keys.ts';
import type { DeviceReading, Layer, UiNode } from '../device/device.ts';

/** A screen's title tells its controls from like ones elsewhere. Its tabs are the same under every title. */
export function screenOf(root: UiNode, title: string | undefined): Layer {
  const tabs: UiNode[] = [];
  function withoutTabs(node: UiNode): UiNode {
    tabs.push(...node.children.filter(({ role }) => role === 'tab'));
    return { ...node, children: node.children.filter(({ role }) => role !== 'tab').map(withoutTabs) };
  }
  const content: UiNode = { role: 'group', id: stableName(title) || undefined, children: [withoutTabs(root)] };
  return { kind: 'screen', root: { role: 'group', children: [content, ...tabs] } };
}

/** A screen that cannot be read, which the ledger lists as a blind spot. */
export function unreadable(name: string, detail: string): DeviceReading {
  const root: UiNode = { role: 'opaque', name, refusal: { reason: 'opaque', detail }, children: [] };
  return { state: 'shown', layers: [{ kind: 'screen', root }] };
}

/** A dialog of the system's, of which only the one harmless button can ever be tapped. */
export function systemDialog(name: string | undefined, bounds: UiNode['bounds']): Layer {
  const children: UiNode[] = bounds ? [{ role: 'button', name, bounds, goesBack: true, children: [] }] : [];
  return { kind: 'foreign', root: { role: 'group', children } };
}
