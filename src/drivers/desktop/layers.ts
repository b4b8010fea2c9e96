// Converts accessibility elements to the layers that `DeviceDriver` reads.
import { type Bounds, type Layer, nodesOf, TAPPED, type UiNode } from '../device/device.ts';
import { centreOf, contains, hasArea, hasScreenCoordinates, scrolls } from './bounds.ts';
import type { Element } from './protocol.ts';
import { COMMON_ROLES, type MappedRole, type System } from './roles.ts';
import { isAboutPrinting, refuseOnDesktop } from './unsafe-names.ts';

const SMALLEST_CANVAS = 64;
/** A longer menu with no separator lists values, such as fonts, and is sampled. */
const LONGEST_MENU = 20;
/** GTK 4 names a widget that has no name after its class. */
const CLASS_NAME = /^(?:Gtk|Adw)[A-Z]\w+$/;
const NOT_CLICKABLE = {
  reason: 'desktop-opaque-subtree',
  detail: 'it has no action, and no place on the screen',
} as const;

const UNREAD: UiNode = {
  role: 'opaque',
  refusal: { reason: 'desktop-opaque-subtree', detail: 'it holds more elements than are read' },
  children: [],
};

export interface DesktopLayer extends Layer {
  /** The top-level window that it is in. */
  window: Element;
  isModal: boolean;
}

export const isTapped = (role: string): boolean => TAPPED.some((each) => each === role);

function nameOf({ name = '' }: Element): string | undefined {
  return CLASS_NAME.test(name) ? undefined : name.trim().replace(/^(.+) \1$/, '$1') || undefined;
}

function mappedRoleOf(element: Element, system: System): MappedRole {
  const { role, nativeRole = '', subrole = '', children, bounds, actions } = element;
  const mapped = system.roles[subrole] ?? system.roles[nativeRole] ?? COMMON_ROLES[role] ?? 'group';
  const isLarge = !!bounds && Math.min(bounds.width, bounds.height) >= SMALLEST_CANVAS;
  if (!children.length && isLarge && mapped === 'group' && system.canvases.includes(nativeRole)) return 'opaque';
  if (mapped === 'hidden' || mapped === 'list') return mapped;
  if (!hasArea(element)) return 'group';
  if (mapped === 'textbox' && !element.editable) return element.enabled ? 'text' : mapped;
  const isWrapper =
    (mapped === 'button' || mapped === 'select') &&
    !actions.length &&
    nodesOf(element).some((each) => each.actions.includes('press'));
  return isWrapper ? 'group' : mapped;
}

/** The kind of a menu, sheet or dialog that is reported as a child of the window below it. */
function kindWithin(element: Element): Layer['kind'] | undefined {
  // Qt calls any box with a border a frame, which is AT-SPI's word for a window.
  const isBox = element.nativeRole === 'frame' && !element.name && !element.modal;
  if (isBox || !hasArea(element)) return undefined;
  if (element.role === 'window' || (element.role === 'dialog' && element.nativeRole !== 'file chooser'))
    return 'dialog';
  const isPopover =
    element.modal || element.nativeRole === 'AXPopover' || element.children[0]?.name === 'GtkPopoverContent';
  return (element.role === 'menu' || isPopover) && element.children.some(hasArea) ? 'menu' : undefined;
}

/** Qt's file dialog has no identifying role. In any language it has a combo box with a path, above a splitter. */
function browsesFiles(root: Element): boolean {
  const elements = nodesOf(root);
  const showsPath = elements.some(({ role, name }) => role === 'combo_box' && name?.startsWith('/'));
  return showsPath && elements.some(({ nativeRole }) => nativeRole?.startsWith('split'));
}

function isSystemDialog(root: Element, { systemDialogParts }: System): boolean {
  const marks = nodesOf(root).flatMap(({ nativeRole, subrole, stableId, name }) => [
    nativeRole,
    subrole,
    stableId,
    name,
  ]);
  return isAboutPrinting(root.name) || browsesFiles(root) || systemDialogParts.some((part) => marks.includes(part));
}

/** A layer, followed by those that lie within it. */
function layersFrom(
  root: Element,
  given: Layer['kind'],
  window: Element,
  system: System,
  title = nameOf(root),
): DesktopLayer[] {
  const kind = given === 'dialog' && isSystemDialog(root, system) ? 'foreign' : given;
  const above: DesktopLayer[] = [];

  function childrenOf(parent: Element, frames: Bounds[]): UiNode[] {
    // GTK 3 has the items of an open menu directly below the item that opened it.
    if (parent !== root && parent.role === 'menu_item' && parent.children.some(({ role }) => role === 'menu_item')) {
      above.push(...layersFrom({ ...parent, role: 'menu', bounds: undefined }, 'menu', window, system));
      return [];
    }
    const nodes = parent.children.flatMap((child) => {
      const within = kind === 'foreign' ? undefined : kindWithin(child);
      if (!within) return child.role === 'menu' ? [] : nodeOf(child, child.role === 'menu_bar' ? [] : frames, parent);
      above.push(
        ...layersFrom(child, within, window, system, nameOf(child) ?? (within === 'menu' ? nameOf(parent) : '')),
      );
      return [];
    });
    return parent.isCut ? [...nodes, { ...UNREAD }] : nodes;
  }

  function nodeOf(element: Element, frames: Bounds[], parent: Element): UiNode[] {
    const { handle, bounds, value, stableId, description, checked, selected, subrole = '', nativeRole = '' } = element;
    const role = mappedRoleOf(element, system);
    if (role === 'hidden' || (parent.role === 'menu_bar' && element.name === 'Apple')) return [];
    const isFrame = scrolls(element, element.children);
    const children = childrenOf(element, isFrame ? [...frames, bounds as Bounds] : frames);
    // A click on what is scrolled out of view would land on something else.
    const isClipped = !!bounds && role !== 'list' && !frames.every((frame) => contains(frame, centreOf(bounds)));
    const node: UiNode = {
      ...{ handle, bounds, checked, selected, children },
      role: isClipped ? 'group' : role,
      name: isClipped ? undefined : role === 'text' ? (value ?? nameOf(element)) : nameOf(element),
      hints: description ? [description] : undefined,
      id: stableId && system.ownId?.test(stableId) ? stableId : undefined,
      disabled: !element.enabled,
      scrollable: isFrame && !isClipped,
    };
    if (node.role === 'textbox') {
      node.password = system.passwords.includes(subrole) || system.passwords.includes(nativeRole);
      node.value = node.password && value ? '•' : value;
      if (node.name === value?.trim()) node.name = undefined;
    }
    if (node.role === 'opaque') node.refusal = { reason: 'desktop-opaque-subtree' };
    if (isTapped(node.role)) {
      const texts = children
        .filter((child) => !isTapped(child.role))
        .flatMap(nodesOf)
        .filter((each) => each.role === 'text');
      const labels = [node.name, ...texts.map(({ name }) => name), description, node.id].flatMap(
        (label) => label ?? [],
      );
      node.refusal = refuseOnDesktop(node, labels, kind, parent.role === 'menu_bar');
      // The part of its name that was not read might forbid it.
      if (nodesOf(element).some(({ isCut }) => isCut)) node.refusal ??= UNREAD.refusal;
      if (node.role === 'item' && !element.actions.length && !hasScreenCoordinates(window))
        node.refusal ??= NOT_CLICKABLE;
    }
    return [node];
  }

  const frames = root.bounds && kind !== 'menu' && hasScreenCoordinates(window) ? [root.bounds] : [];
  const children = childrenOf(root, frames);
  const isBlank = !children.flatMap(nodesOf).some(({ role }) => role !== 'group');
  // A pop-up's own window holds nothing else.
  if (isBlank && kind !== 'screen' && (above.length || !title)) return above;
  const blind = { role: 'opaque', refusal: { reason: 'desktop-opaque-subtree' } } as const;
  const isChoice =
    kind === 'menu' && children.length > LONGEST_MENU && !root.children.some(({ role }) => role === 'separator');
  const top: UiNode = {
    role: isChoice ? 'list' : 'group',
    handle: root.handle,
    bounds: root.bounds,
    children,
    ...(isBlank && blind),
  };
  // A main window's title changes with its document.
  return [{ kind, name: kind === 'screen' ? undefined : title, root: top, window, isModal: root.modal }, ...above];
}

const heightOf = ({ kind, isModal }: DesktopLayer): number =>
  kind === 'menu' ? 3 : isModal ? 2 : kind === 'screen' ? 0 : 1;

/** The first window is the app's screen, and every later one a dialog. */
export function layersOf(roots: readonly Element[], system: System): DesktopLayer[] {
  const bars = roots.filter(({ role }) => role === 'menu_bar');
  const shown = roots.filter((top) => hasArea(top) && !bars.includes(top) && top.role !== 'tooltip');
  const windows = system.listsFrontFirst ? shown.toReversed() : shown;
  const main = windows.find(({ role, modal }) => role === 'window' && !modal) ?? windows[0];
  return windows
    .flatMap((window) => {
      if (window !== main) return layersFrom(window, window.role === 'menu' ? 'menu' : 'dialog', window, system);
      return layersFrom({ ...window, children: [...window.children, ...bars] }, 'screen', window, system);
    })
    .sort((a, b) => heightOf(a) - heightOf(b));
}
