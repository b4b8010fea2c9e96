// One pass over what is drawn, to find every element that a person could use.

import { isCardSized, isFieldLabel, isMeantToBeUsed, isWidgetHeader } from './clickable-hints.ts';
import {
  type ControlPosition,
  isInRow,
  isSamePosition,
  positionAfter,
  positionWithin,
  TOP,
} from './control-position.ts';
import { childrenOf, isElement, shareOfViewport } from './dom.ts';
import { clipOf, type InheritedState, inheritState, isInReach, valuesOf } from './inherited-state.ts';
import type { ListenerRegistry } from './listener-registry.ts';
import { surplusRowsOf } from './long-lists.ts';
import { declaredRole } from './roles.ts';
import { containerSizeOf, type Probe, type RowCache } from './row-cache.ts';
import { joinText, type ScannedText, type TextPiece } from './scanned-text.ts';
import { isScroller, loadsOnScroll } from './scroll-areas.ts';
import { isItem, NO_GESTURES, type SupportedGesture, supportedGesturesOf } from './supported-gestures.ts';

export interface Found {
  element: Element;
  kind: 'declared' | 'scripted' | 'hover' | 'scroller' | 'opaque' | 'surplus' | SupportedGesture;
  role: string;
  position: ControlPosition;
  /** The outermost fixed box or modal dialog that it is in. */
  layer?: Element;
  inert: boolean;
  /** A click or hover listener on it or around it could intercept a link. */
  hasListener: boolean;
  /** It is in a row of a long list, and later scans give this same object until that row changes. */
  isKept?: boolean;
}

export interface Scan extends ScannedText {
  found: Found[];
  /** One entry for each gesture other than a click that an element supports. */
  gestureTargets: Found[];
  hasMedia: boolean;
  /** A `dialog` element is drawn, or may be in a row that was left out. */
  hasDialog: boolean;
}

/** All that one row of a long list has added to a scan. */
export interface RowReading extends Pick<Scan, 'found' | 'gestureTargets'> {
  position: ControlPosition;
  /** The position of the next row, unless it is the same. */
  next?: ControlPosition;
  pieces: TextPiece[];
  looseText: number;
  texts: number;
  scrollBoxes: number;
  probes: Probe[];
}

const UNDRAWN = new Set([
  'head',
  'script',
  'style',
  'template',
  'noscript',
  'br',
  'option',
  'optgroup',
  'datalist',
  'defs',
]);
const HEADINGS = new Set(['h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'caption']);
const MEDIA = new Set(['img', 'svg', 'canvas', 'video', 'iframe', 'embed', 'object']);
const OPAQUE: Record<string, string | undefined> = { canvas: 'canvas', embed: 'embed', object: 'embed' };
/** With less text, what listens to the wheel is a dial or a picture, and no list. */
const MIN_WHEEL_TEXTS = 3;

export function scan(
  registry: ListenerRegistry,
  rowCache: RowCache<RowReading>,
  hoverTriggers: ReadonlySet<Element>,
  scansAllRows: boolean,
): Scan {
  const found: Found[] = [];
  const gestureTargets: Found[] = [];
  const pieces: TextPiece[] = [];
  let hasMedia = false;
  let hasDialog = false;
  /** Counts the pieces of text that are not part of a control found so far. */
  let looseText = 0;
  /** Count all pieces of text, and the boxes that scroll. */
  let texts = 0;
  let scrollBoxes = 0;
  const usesSvelte = '__svelte' in window;
  /** Set within a row of a long list. It cannot be kept if it holds a frame, a component, a dialog or an image map. */
  let row: { probes: Probe[]; canBeKept: boolean } | undefined;

  /** Reads what depends on layout or on the rest of the page. A kept row is checked by reading it again. */
  function probe<Value extends boolean | string | undefined>(read: () => Value): Value {
    const value = read();
    row?.probes.push({ read, value });
    return value;
  }

  function visit(element: Element, position: ControlPosition, outer: InheritedState): void {
    const tag = element.localName;
    if (tag === 'br') pieces.push('block-edge');
    if (UNDRAWN.has(tag)) return;
    const isTime = tag === 'time' || (tag.includes('-') && element.hasAttribute('datetime'));
    const style = getComputedStyle(element);
    const { display } = style;
    if (display === 'none') return;
    const isBlock = display !== 'inline' && display !== 'contents';
    if (isBlock) pieces.push('block-edge');
    hasDialog ||= tag === 'dialog';
    const isRoot = tag === 'html' || tag === 'body';
    if (element.parentElement === document.body || outer.parentPresses || tag === 'button' || tag === 'a')
      registry.findReact(element);
    if (usesSvelte) registry.findSvelte(element);

    if (element.shadowRoot && registry.add(element.shadowRoot)) registry.noteInline(element.shadowRoot);
    if (row && (element.shadowRoot || tag === 'iframe' || tag === 'dialog' || element.hasAttribute('usemap')))
      row.canBeKept = false;
    if (row && registry.usesReact) probe(() => registry.reactHandlersOf(element));
    if (row && rowCache.hasContainerQueries && containerSizeOf(element, style))
      probe(() => containerSizeOf(element, style));
    const presses = registry.listens(element, 'press');
    const hovers = registry.listens(element, 'hover');
    const around = inheritState(element, style, outer, presses || hovers);
    const add = (kind: Found['kind'], role: string, at = found.length, list = found): void => {
      const inert = around.inert || (style.pointerEvents === 'none' && kind !== 'opaque');
      // A row that is itself the control repeats like anything in it.
      const own =
        kind === 'scripted' || kind === 'declared' || list !== found ? positionWithin(element, position) : position;
      list.splice(at, 0, {
        element,
        kind,
        role,
        position: own.row === position.row ? position : { ...position, row: own.row },
        layer: around.layer,
        inert,
        hasListener: around.hasListener,
        isKept: !!row,
      });
    };
    const visible = style.visibility === 'visible' && !around.clip?.isClosed;
    const isUsable = (): boolean => {
      if (!visible) return false;
      const styles = { overflowX: style.overflowX, pointerEvents: style.pointerEvents };
      return probe(() => isInReach(element, styles, around));
    };
    const isSmallerThan = (share: number): boolean => probe(() => shareOfViewport(element) < share);
    if (visible && !hasMedia && !texts) hasMedia = MEDIA.has(tag) || style.backgroundImage.includes('url(');
    if (tag === 'img' && element.hasAttribute('usemap') && isUsable()) {
      for (const area of areasOf(element))
        found.push({
          element: area,
          kind: 'declared',
          role: 'link',
          position,
          layer: around.layer,
          inert: false,
          hasListener: false,
        });
    }

    const role = tag === 'label' ? probe(() => declaredRole(element)) : declaredRole(element);
    const isDeclared = !!role && isUsable();
    if (isDeclared) add('declared', role);
    const framed = (element as HTMLIFrameElement).contentDocument;
    const opaque = registry.closedHosts.has(element)
      ? 'closed shadow root'
      : tag === 'iframe' && !framed
        ? 'frame'
        : OPAQUE[tag];
    if (opaque && !outer.inControl && isUsable()) add('opaque', opaque);

    const start = found.length;
    const textBefore = looseText;
    const [textsBefore, scrollBoxesBefore] = [texts, scrollBoxes];
    const inside: InheritedState = {
      ...around,
      parentPresses: presses && !isRoot,
      inControl: outer.inControl || (!!role && (tag === 'a' || tag === 'button' || tag === 'label')),
    };
    if (!isRoot && style.overflowX !== 'visible') {
      inside.clip = clipOf(element, style) ?? (around.clip?.isClosed ? around.clip : undefined);
      if (row) probe(() => JSON.stringify(clipOf(element, style)));
    }
    if (isTime) pieces.push('time-start');
    if (framed?.documentElement && isUsable()) visitDocument(framed, positionWithin(element, position), inside);
    else if (style.contentVisibility !== 'hidden' && tag !== 'select' && tag !== 'textarea')
      visitChildren(element, position, inside, visible);
    if (isTime) pieces.push('time-end');
    if (isBlock) pieces.push(HEADINGS.has(tag) ? 'heading-end' : 'block-edge');

    const holdsControls = found.length > start;
    const hasOwnText = looseText > textBefore;
    const beginsPointer = around.pointer && !outer.pointer;

    const looksClickable =
      presses ||
      beginsPointer ||
      (outer.parentPresses && isItem(element)) ||
      (!holdsControls && isMeantToBeUsed(element));
    const isClickableCard =
      holdsControls && hasOwnText && (around.pointer || (presses && probe(() => isCardSized(element, style))));
    // A listener on a container of controls is event delegation, unless the container is a card with its own text.
    const isScripted =
      !role &&
      !isRoot &&
      !outer.inControl &&
      looksClickable &&
      (!holdsControls || isClickableCard) &&
      probe(() => !isFieldLabel(element) && !isWidgetHeader(element)) &&
      isUsable();
    if (isScripted && (around.pointer || isSmallerThan(0.5) || around.layer === element))
      add('scripted', 'clickable', start);
    const opensOnHover =
      hoverTriggers.has(element) ||
      (hovers && !outer.inControl && (role ? element.hasAttribute('aria-haspopup') : !isScripted));
    if (opensOnHover && !isRoot && isUsable() && isSmallerThan(0.25)) add('hover', role ?? 'hover area', start);
    const state = { style, presses, holdsControls, hasOwnText };
    const offered = isRoot ? NO_GESTURES : supportedGesturesOf(element, registry, state);
    if (row && offered !== NO_GESTURES) probe(() => supportedGesturesOf(element, registry, state).join());
    if (offered.length && isUsable() && !element.matches(':disabled'))
      for (const kind of offered)
        add(kind, role ?? element.getAttribute('role') ?? 'area', gestureTargets.length, gestureTargets);
    if (isDeclared || isScripted || (hasOwnText && element.ariaHidden === 'true')) looseText = textBefore;
    if (isRoot) return;
    const hearsWheel = registry.listens(element, 'wheel');
    // A script's own scrollbar sets the offset of a box whose overflow is hidden.
    const scrolls = /auto|scroll/.test(style.overflow) || (hearsWheel && registry.listens(element, 'scroll'));
    if (scrolls && probe(() => isScroller(registry, element, style, hearsWheel)) && isUsable())
      add('scroller', 'scroll area');
    // With no offset to set or read, nothing tells how much more there is.
    const isWheelList =
      hearsWheel && !scrolls && scrollBoxes === scrollBoxesBefore && texts - textsBefore >= MIN_WHEEL_TEXTS;
    if (isWheelList && isUsable()) add('opaque', 'wheel-scrolled area');
    if (scrolls || isWheelList) scrollBoxes++;
  }

  function visitChildren(element: Element, position: ControlPosition, around: InheritedState, visible: boolean): void {
    const within =
      element.firstElementChild || element.shadowRoot || element.localName === 'slot'
        ? positionWithin(element, position)
        : position;
    // A landmark may be named by an element anywhere in the page.
    if (row && within.frame !== position.frame) probe(() => positionWithin(element, position).frame);
    const isFolded = element.localName === 'details' && !(element as HTMLDetailsElement).open;
    // A router announces each new page to screen readers, so the text depends on the way that was taken.
    const isAnnouncer = around.clip?.isClosed && element.matches('[aria-live],[role=alert],[role=status]');
    let siblings = within;
    const isSurplus = scansAllRows ? undefined : surplusRowsOf(element);
    const kept = row
      ? undefined
      : rowCache.rowsOf(element, () => [
          registry.knowledge,
          within.frame,
          within.caption,
          within.heading,
          ...valuesOf(around),
        ]);
    const start = found.length;
    let hasSurplus = false;
    for (const child of childrenOf(element)) {
      if (isElement(child)) {
        if (isFolded && child.localName !== 'summary') continue;
        if (isSurplus?.(child)) {
          hasSurplus = true;
          continue;
        }
        if (kept) {
          siblings = visitRow(child, kept, siblings, within, around).next ?? siblings;
          continue;
        }
        visit(child, siblings, around);
        siblings = positionAfter(child, siblings, within);
      } else if (visible && !isFolded && !isAnnouncer && child.nodeType === Node.TEXT_NODE) {
        const text = child.nodeValue as string;
        const isBlank = !/\S/.test(text);
        pieces.push({ text, isBlank, inControl: around.inControl, inRow: isInRow(within, element), position: within });
        if (isBlank) continue;
        looseText++;
        texts++;
      }
    }
    hasDialog ||= hasSurplus;
    if (hasSurplus && found.length > start)
      found.push({
        element,
        kind: 'surplus',
        role: 'list',
        position,
        layer: around.layer,
        inert: false,
        hasListener: false,
      });
  }

  /** Adds a row's kept reading to the scan, or else reads the row and keeps that. */
  function visitRow(
    element: Element,
    kept: Map<Element, RowReading>,
    position: ControlPosition,
    parent: ControlPosition,
    around: InheritedState,
  ): RowReading {
    const known = kept.get(element);
    // Media count only until the first text, and a reading does not note them.
    if (known && (texts || hasMedia) && isSamePosition(known.position, position)) {
      for (const each of known.found) found.push(each);
      for (const each of known.gestureTargets) gestureTargets.push(each);
      for (const each of known.pieces) pieces.push(each);
      looseText += known.looseText;
      texts += known.texts;
      scrollBoxes += known.scrollBoxes;
      return known;
    }
    const start = { found: found.length, gestureTargets: gestureTargets.length, pieces: pieces.length };
    const before = { looseText, texts, scrollBoxes };
    row = { probes: [], canBeKept: true };
    visit(element, position, around);
    const next = positionAfter(element, position, parent);
    const reading: RowReading = {
      position,
      next: next === position ? undefined : next,
      found: found.slice(start.found),
      gestureTargets: gestureTargets.slice(start.gestureTargets),
      pieces: pieces.slice(start.pieces),
      looseText: looseText - before.looseText,
      texts: texts - before.texts,
      scrollBoxes: scrollBoxes - before.scrollBoxes,
      probes: row.probes,
    };
    if (row.canBeKept) kept.set(element, reading);
    else kept.delete(element);
    row = undefined;
    return reading;
  }

  function visitDocument(root: Document, position: ControlPosition, outer: InheritedState): void {
    const view = root.defaultView as Window;
    const hasListener =
      registry.routesNavigations(view) ||
      [root, view].some((target) => registry.listens(target, 'press') || registry.listens(target, 'hover'));
    visit(root.documentElement, position, { ...outer, hasListener, pointer: false, clip: undefined });
    const page = root.scrollingElement;
    if (page && (loadsOnScroll(registry, page, root) || loadsOnScroll(registry, page, view))) {
      found.push({
        element: page,
        kind: 'scroller',
        role: 'page',
        position,
        layer: outer.layer,
        inert: outer.inert,
        hasListener,
      });
    }
  }

  if (document.documentElement)
    visitDocument(document, TOP, { inert: false, hasListener: false, pointer: false, inControl: false });
  return { found, gestureTargets, hasMedia, hasDialog, ...joinText(pieces) };
}

function areasOf(image: Element): Iterable<Element> {
  const name = CSS.escape((image as HTMLImageElement).useMap.slice(1));
  return (image.getRootNode() as ParentNode).querySelectorAll(`map[name="${name}"] area[href]`);
}
