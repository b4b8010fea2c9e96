// One pass over what is drawn, to find every element that a person could use.

import { isCardSized, isFieldLabel, isMeantToBeUsed, isWidgetHeader } from './clickable-hints.ts';
import { type ControlPosition, isInRow, positionAfter, positionWithin, TOP } from './control-position.ts';
import { childrenOf, isElement, shareOfViewport } from './dom.ts';
import { clipOf, type InheritedState, inheritState, isInReach } from './inherited-state.ts';
import type { ListenerRegistry } from './listener-registry.ts';
import { surplusRowsOf } from './long-lists.ts';
import { declaredRole } from './roles.ts';
import { isScroller, loadsOnScroll } from './scroll-areas.ts';
import { SearchWord } from './search-word.ts';
import { isItem, type SupportedGesture, supportedGesturesOf } from './supported-gestures.ts';
import { TextLines } from './text-lines.ts';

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
}

export interface Scan {
  found: Found[];
  /** One entry for each gesture other than a click that an element supports. */
  gestureTargets: Found[];
  /** The text in view, up to a limit. */
  text: string;
  lines: TextLines;
  searchWord: SearchWord;
  hasMedia: boolean;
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
export const MAX_TEXT = 50_000;

export function scan(registry: ListenerRegistry, hoverTriggers: ReadonlySet<Element>, scansAllRows: boolean): Scan {
  const result: Scan = {
    found: [],
    gestureTargets: [],
    text: '',
    lines: new TextLines(),
    searchWord: new SearchWord(),
    hasMedia: false,
  };
  const { found, gestureTargets, lines } = result;
  /** Counts the pieces of text that are not part of a control found so far. */
  let looseText = 0;
  /** Count all pieces of text, and the boxes that scroll. */
  let texts = 0;
  let scrollBoxes = 0;
  const usesSvelte = '__svelte' in window;

  function visit(element: Element, position: ControlPosition, outer: InheritedState): void {
    const tag = element.localName;
    if (tag === 'br') lines.end();
    if (UNDRAWN.has(tag)) return;
    const isTime = tag === 'time' || (tag.includes('-') && element.hasAttribute('datetime'));
    const style = getComputedStyle(element);
    const { display } = style;
    if (display === 'none') return;
    const isBlock = display !== 'inline' && display !== 'contents';
    if (isBlock) lines.end();
    const isRoot = tag === 'html' || tag === 'body';
    if (element.parentElement === document.body || outer.parentPresses || tag === 'button' || tag === 'a')
      registry.findReact(element);
    if (usesSvelte) registry.findSvelte(element);

    if (element.shadowRoot && registry.add(element.shadowRoot)) registry.noteInline(element.shadowRoot);
    const presses = registry.listens(element, 'press');
    const hovers = registry.listens(element, 'hover');
    const around = inheritState(element, style, outer, presses || hovers);
    const add = (kind: Found['kind'], role: string, at = found.length, list = found): void => {
      const inert = around.inert || (style.pointerEvents === 'none' && kind !== 'opaque');
      // A row that is itself the control repeats like anything in it.
      const { row } =
        kind === 'scripted' || kind === 'declared' || list !== found ? positionWithin(element, position) : position;
      list.splice(at, 0, {
        element,
        kind,
        role,
        position: row === position.row ? position : { ...position, row },
        layer: around.layer,
        inert,
        hasListener: around.hasListener,
      });
    };
    const visible = style.visibility === 'visible' && !around.clip?.isClosed;
    const isUsable = (): boolean => visible && isInReach(element, style, around);
    if (visible && !result.hasMedia && !result.text)
      result.hasMedia = MEDIA.has(tag) || style.backgroundImage.includes('url(');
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

    const role = declaredRole(element);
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
    if (!isRoot && style.overflowX !== 'visible')
      inside.clip = clipOf(element, style) ?? (around.clip?.isClosed ? around.clip : undefined);
    if (isTime) lines.beginTime();
    if (framed?.documentElement && isUsable()) visitDocument(framed, positionWithin(element, position), inside);
    else if (style.contentVisibility !== 'hidden' && tag !== 'select' && tag !== 'textarea')
      visitChildren(element, position, inside, visible);
    if (isTime) lines.endTime();
    if (isBlock) lines.end(HEADINGS.has(tag));

    const holdsControls = found.length > start;
    const hasOwnText = looseText > textBefore;
    const beginsPointer = around.pointer && !outer.pointer;

    const looksClickable =
      presses ||
      beginsPointer ||
      (outer.parentPresses && isItem(element)) ||
      (!holdsControls && isMeantToBeUsed(element));
    const isClickableCard = holdsControls && hasOwnText && (around.pointer || (presses && isCardSized(element, style)));
    // A listener on a container of controls is event delegation, unless the container is a card with its own text.
    const isScripted =
      !role &&
      !isRoot &&
      !outer.inControl &&
      looksClickable &&
      (!holdsControls || isClickableCard) &&
      !isFieldLabel(element) &&
      !isWidgetHeader(element) &&
      isUsable();
    if (isScripted && (around.pointer || shareOfViewport(element) < 0.5 || around.layer === element))
      add('scripted', 'clickable', start);
    const opensOnHover =
      hoverTriggers.has(element) ||
      (hovers && !outer.inControl && (role ? element.hasAttribute('aria-haspopup') : !isScripted));
    if (opensOnHover && !isRoot && isUsable() && shareOfViewport(element) < 0.25)
      add('hover', role ?? 'hover area', start);
    const offered = isRoot ? [] : supportedGesturesOf(element, registry, { style, presses, holdsControls, hasOwnText });
    if (offered.length && isUsable() && !element.matches(':disabled'))
      for (const kind of offered)
        add(kind, role ?? element.getAttribute('role') ?? 'area', gestureTargets.length, gestureTargets);
    if (isDeclared || isScripted || (hasOwnText && element.ariaHidden === 'true')) looseText = textBefore;
    if (isRoot) return;
    const hearsWheel = registry.listens(element, 'wheel');
    // A script's own scrollbar sets the offset of a box whose overflow is hidden.
    const scrolls = /auto|scroll/.test(style.overflow) || (hearsWheel && registry.listens(element, 'scroll'));
    if (scrolls && isScroller(registry, element, style, hearsWheel) && isUsable()) add('scroller', 'scroll area');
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
    const isFolded = element.localName === 'details' && !(element as HTMLDetailsElement).open;
    // A router announces each new page to screen readers, so the text depends on the way that was taken.
    const isAnnouncer = around.clip?.isClosed && element.matches('[aria-live],[role=alert],[role=status]');
    let siblings = within;
    const isSurplus = scansAllRows ? undefined : surplusRowsOf(element);
    const start = found.length;
    let hasSurplus = false;
    for (const child of childrenOf(element)) {
      if (isElement(child)) {
        if (isFolded && child.localName !== 'summary') continue;
        if (isSurplus?.(child)) {
          hasSurplus = true;
          continue;
        }
        visit(child, siblings, around);
        siblings = positionAfter(child, siblings, within);
      } else if (visible && !isFolded && !isAnnouncer && child.nodeType === Node.TEXT_NODE) {
        const text = child.nodeValue as string;
        if (!around.inControl) lines.add(text, isInRow(within, element));
        if (!/\S/.test(text)) continue;
        looseText++;
        texts++;
        if (isInRow(within, element)) result.searchWord.add(text, within);
        if (result.text.length < MAX_TEXT) result.text += `${text} `;
      }
    }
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
  return result;
}

function areasOf(image: Element): Iterable<Element> {
  const name = CSS.escape((image as HTMLImageElement).useMap.slice(1));
  return (image.getRootNode() as ParentNode).querySelectorAll(`map[name="${name}"] area[href]`);
}
