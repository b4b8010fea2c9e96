// The gestures that an element supports besides a click: a double or right click, keys, a drag, or a drop.
import { closest, parentOf, shareOfViewport } from './dom.ts';
import type { ListenerKind, ListenerRegistry } from './listener-registry.ts';

/** A `zone` is no control, only a place where a drag may end. */
export type SupportedGesture = 'double' | 'context' | 'keys' | 'drag' | 'files' | 'zone';

export const COMPOSITES = /^(?:tablist|listbox|tree|treegrid|grid|menu|menubar|radiogroup|toolbar)$/;
const NATIVE = 'a[href],button,input,select,textarea,summary,[contenteditable]';
const DRAG_NAME = /drag(?:gable|-?handle)|sortable-(?:handle|item)|^sortable$/i;
const ZONE_NAME = /drop(?:pable|[-_]?(?:zone|area|target))|\bdrop\b/i;
/** A drop zone for the page's own draggables does not expect a file, and may throw on one. */
const WANTS_FILES = /file|upload|attach|image|photo|picture|avatar|browse|import|\b(?:csv|pdf)\b/i;
const LISTS = new Set(['ul', 'ol', 'tbody']);
const DRAG_MARKED =
  '[aria-roledescription],[class*=drag i],[id*=drag i],[class*=sortable i],[id*=sortable i],[class*=drop i],[id*=drop i]';
const MARKED = '[role],[draggable=true],[class*=drop],[class*=-handle],[id*=drop]';
/** For an element that has neither a listener nor markup for any gesture. */
export const NO_GESTURES: readonly SupportedGesture[] = [];

export interface ElementState {
  style: CSSStyleDeclaration;
  presses: boolean;
  holdsControls: boolean;
  /** It has words that belong to no control in it. */
  hasOwnText: boolean;
}

export function supportedGesturesOf(
  element: Element,
  registry: ListenerRegistry,
  state: ElementState,
): readonly SupportedGesture[] {
  // Most elements return here, which keeps the scan fast.
  const { style, presses, holdsControls, hasOwnText } = state;
  const parent = element.parentElement;
  const { cursor } = style;
  const hasDragCursor = cursor === 'grab' || cursor === 'move';
  const mayBeDragged = hasDragCursor || (presses && (style.touchAction === 'none' || element.matches(DRAG_MARKED)));
  const isPlain = !mayBeDragged && !registry.mayListen(element) && !(parent && registry.mayListen(parent));
  if (isPlain && !(element.hasAttributes() && element.matches(MARKED))) return NO_GESTURES;
  if (isFrameworkRoot(element, registry)) return NO_GESTURES;

  const found: SupportedGesture[] = [];
  const listens = (kind: ListenerKind): boolean => registry.listens(element, kind);
  const delegates = !!parent && parent.localName !== 'body' && !isFrameworkRoot(parent, registry);
  for (const click of ['double', 'context'] as const) {
    const isServed = listens(click)
      ? !servesItems(element)
      : delegates && registry.listens(parent, click) && isItem(element);
    if (isServed && (!holdsControls || hasOwnText) && shareOfViewport(element) < 0.5) found.push(click);
  }
  if (takesKeys(element, registry, state)) found.push('keys');

  const marks = `${element.id} ${element.getAttribute('class') ?? ''}`;
  const isDragged =
    element.getAttribute('draggable') === 'true' ||
    (hasDragCursor && !!parent && getComputedStyle(parent).cursor !== cursor && registry.hasListener('press')) ||
    (presses && style.touchAction === 'none') ||
    /draggable|sortable/.test(element.getAttribute('aria-roledescription') ?? '') ||
    (DRAG_NAME.test(marks) && (presses || marks.includes('handle')));
  if (isDragged && !element.matches('input,canvas') && shareOfViewport(element) < 0.5) found.push('drag');
  if (listens('drop') && !element.matches(NATIVE) && wantsFiles(element, marks)) found.push('files');
  else if ((listens('drop') || ZONE_NAME.test(marks)) && !element.matches(NATIVE)) found.push('zone');
  return found;
}

/** One of several like children, which one listener on their parent serves. */
export function isItem(element: Element): boolean {
  const parent = element.parentElement;
  if (!parent || LISTS.has(parent.localName)) return !!parent;
  const signature = (each: Element): string =>
    `${each.localName} ${each.getAttribute('class') ?? ''} ${each.getAttributeNames()}`;
  const own = signature(element);
  const hasLikeSibling = [element.previousElementSibling, element.nextElementSibling].some(
    (other) => other && signature(other) === own,
  );
  // The lines of one clickable card look alike too, but nothing tells them apart for the listener.
  return hasLikeSibling && /(?:^|[ ,])(?:data-(?!v-)|id\b)/.test(own);
}

function servesItems(box: Element): boolean {
  return box.childElementCount > 1 && isItem(box.firstElementChild as Element);
}

/** React listens for everything on its root and on the box of each portal. */
function isFrameworkRoot(element: Element, registry: ListenerRegistry): boolean {
  return registry.listens(element, 'everything');
}

function takesKeys(element: Element, registry: ListenerRegistry, { presses, holdsControls }: ElementState): boolean {
  if (element.matches(NATIVE) || element.getAttribute('aria-disabled') === 'true') return false;
  const role = element.getAttribute('role') ?? '';
  const listens = (each: Element): boolean => registry.listens(each, 'key') && !isFrameworkRoot(each, registry);
  if (COMPOSITES.test(role) || role === 'slider' || role === 'spinbutton') {
    const stop = tabStopOf(element);
    // A library may listen on the document for all its widgets.
    return !!stop && (!!closest(stop, listens) || registry.listens(element.ownerDocument, 'key'));
  }
  const isPart = (): boolean => !!closest(parentOf(element), (box) => COMPOSITES.test(box.getAttribute('role') ?? ''));
  return (
    listens(element) &&
    !presses &&
    !holdsControls &&
    element.hasAttribute('tabindex') &&
    !/dialog/.test(role) &&
    !isPart()
  );
}

/** The element that has the focus when a person tabs into a widget. */
export function tabStopOf(widget: Element): HTMLElement | undefined {
  const stops = [
    widget.matches('[tabindex="0"]') ? widget : null,
    widget.querySelector('[role][tabindex="0"]'),
    widget.querySelector('[role]:is([tabindex],button,a[href])'),
    widget.hasAttribute('tabindex') ? widget : null,
  ];
  return (stops.find(Boolean) as HTMLElement | null) ?? undefined;
}

/** Each entry is a sequence of keys. None includes Delete or Backspace. */
export function keysFor(widget: Element): string[] {
  const role = widget.getAttribute('role') ?? '';
  if (role === 'slider' || role === 'spinbutton') {
    const isAtTop = widget.getAttribute('aria-valuenow') === (widget.getAttribute('aria-valuemax') ?? '100');
    return [role === 'slider' ? (isAtTop ? 'ArrowLeft' : 'ArrowRight') : isAtTop ? 'ArrowDown' : 'ArrowUp'];
  }
  if (!COMPOSITES.test(role)) return ['Enter', 'Space'];
  const across = /^(?:tablist|menubar|toolbar)$/.test(role) ? 'horizontal' : 'vertical';
  const next = (widget.getAttribute('aria-orientation') ?? across) === 'horizontal' ? 'ArrowRight' : 'ArrowDown';
  // Its links and buttons are controls of their own, each checked by name and URL, so Enter is not pressed on them
  // here.
  const choose = widget.querySelector(NATIVE) ? [] : [`${next} Enter`];
  return [next, ...(/tree|^grid/.test(role) ? ['ArrowRight'] : []), ...choose];
}

function wantsFiles(zone: Element, marks: string): boolean {
  if (zone.querySelector('[draggable=true]')) return false;
  const words = `${marks} ${zone.getAttribute('aria-label') ?? ''} ${zone.textContent?.slice(0, 300)}`;
  const hasNothingToDrag = !zone.ownerDocument.querySelector('[draggable=true]');
  return WANTS_FILES.test(words) || !!zone.querySelector('[type=file]') || (hasNothingToDrag && /drop/i.test(words));
}
