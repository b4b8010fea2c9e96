// An element's position in the page's structure, in terms that survive a reload and a deploy.
import { stableHash } from '../../model/hash.ts';
import { foldVolatile, looksGenerated, routeTemplate } from '../../model/route-template.ts';
import { childrenOf, firstText, isElement, tidy } from './dom.ts';
import { isUnmarkedNavigation } from './unmarked-navigation.ts';

export interface ControlPosition {
  /** The landmarks, dialogs and tab panels around it. A control that is redrawn under another is a different control. */
  frame: string;
  /** The headings, openers and rows around it, as they read when it was first seen. */
  caption: string;
  /** The nearest heading below the page's title. If it changes, the same element counts as a new control. */
  heading?: string;
  /** The identical header, navigation or footer that it is part of. */
  region?: Element;
  /** It is in a box that serves as the site's navigation, though it has no such role. */
  inUnmarkedNavigation?: boolean;
  /** It is inside an article or a section, whose header and footer are their own. */
  inContent?: boolean;
  /** Menus, tabs and toolbars are never sampled. */
  inMenu?: boolean;
  row?: { element: Element; list: string; isDeclared: boolean };
}

export const TOP: ControlPosition = { frame: '', caption: '' };

const TAG_ROLES: Record<string, string | undefined> = {
  header: 'banner',
  footer: 'contentinfo',
  nav: 'navigation',
  aside: 'complementary',
  main: 'main',
  dialog: 'dialog',
  form: 'form',
  menu: 'menu',
  iframe: 'frame',
  tr: 'row',
  li: 'listitem',
  article: 'article',
  section: 'region',
};
const FRAMES = new Set([
  'banner',
  'contentinfo',
  'navigation',
  'complementary',
  'main',
  'dialog',
  'alertdialog',
  'form',
  'frame',
  'tabpanel',
]);
const REGIONS = new Set(['banner', 'contentinfo', 'navigation']);
const MENUS = new Set(['menu', 'menubar', 'tablist', 'toolbar', 'navigation']);
const ROWS = new Set(['row', 'listitem', 'option', 'treeitem']);
const CAPTIONS = 'h1,h2,h3,h4,h5,h6,legend,caption,summary,[role=heading]';
const OPENERS = 'button,[role=button],[aria-haspopup],[aria-expanded]';
const MENU_CLASS = /(^|[\s_-])(menu|nav|navbar|tabs|toolbar|dropdown)($|[\s_-])/;
/** Bounds the cache, as a clock or a feed produces new texts for ever. */
const MAX_RESULTS = 20_000;

export const folded = memoize(foldVolatile);
const templateOf = memoize(routeTemplate);

/** Caches a pure function, as each scan passes nearly the same texts as the last. */
function memoize<Result>(compute: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    if (results.has(text)) return results.get(text) as Result;
    if (results.size >= MAX_RESULTS) results.clear();
    const result = compute(text);
    results.set(text, result);
    return result;
  };
}

export function stableId(element: Element): string {
  const testId = ['data-testid', 'data-test', 'data-cy', 'data-qa']
    .map((name) => element.getAttribute(name))
    .find(Boolean);
  if (testId) return foldVolatile(testId);
  const id = element.getAttribute('id');
  return id && !looksGenerated(id) ? id : '';
}

/** The position of an element's children. */
export function positionWithin(element: Element, outer: ControlPosition): ControlPosition {
  const role = element.getAttribute('role') ?? TAG_ROLES[element.localName] ?? '';
  const className = element.getAttribute('class') ?? '';
  let position = outer;
  if (FRAMES.has(role))
    position = { ...position, frame: `${position.frame}/${role}:${folded(labelOf(element, role))}` };
  if (role.endsWith('dialog')) position = { ...position, row: undefined, inMenu: false, inContent: true };
  if (MENUS.has(role) || (/^[uo]l$/.test(element.localName) && MENU_CLASS.test(className)))
    position = { ...position, inMenu: true, row: undefined };
  if (isRegion(element, role, outer)) position = { ...position, region: element };
  const isUndecided = !position.region && !position.inContent && !position.row && !position.inUnmarkedNavigation;
  if (isUndecided && !position.frame.includes('/main:') && isUnmarkedNavigation(element, className))
    position = { ...position, inUnmarkedNavigation: true };

  const isDeclared = ROWS.has(role);
  if (isDeclared || isRepeated(element, role, className)) {
    const list = `${position.frame}${outer.row?.list ?? outer.caption}/${element.localName}`;
    // The cells of a row look alike too, but the row is what repeats.
    if (isDeclared || !outer.row) position = { ...position, row: { element, list, isDeclared } };
    if (position.row?.element === element) position = captioned(position, firstText(element));
  }
  if (role === 'article' || role === 'region') position = { ...position, inContent: true };
  const opener = openerOf(element);
  return opener ? captioned(position, opener) : position;
}

/** Whether an element shows a part of a record. A menu's items and a table's headings repeat too, but do not. */
export function isInRow({ row, inMenu }: ControlPosition, { localName }: Element): boolean {
  return !inMenu && (localName === 'li' || (!!row && row.element.parentElement?.localName !== 'thead'));
}

const openers = new WeakMap<Element, string>();

/** The name of the button before a box, which probably opens it. It is read once, as later actions insert things. */
function openerOf(box: Element): string {
  if (!openers.has(box)) {
    const button = box.previousElementSibling;
    const isOpener = button?.matches(OPENERS) && !box.matches(OPENERS);
    openers.set(box, button && isOpener ? (button.getAttribute('aria-label') ?? firstText(button)) : '');
  }
  return openers.get(box) as string;
}

/** The position of an element's later siblings. It changes if the element is a heading. */
export function positionAfter(element: Element, siblings: ControlPosition, parent: ControlPosition): ControlPosition {
  // A title often comes wrapped, as the first part of its box.
  const isWrapper =
    !element.previousElementSibling &&
    element.childElementCount <= 3 &&
    !isLikeSibling(element, element.nextElementSibling);
  const heading = [element, isWrapper ? element.firstElementChild : null].find((each) => each?.matches(CAPTIONS));
  if (!heading) return siblings;
  const text = firstText(heading);
  return { ...captioned(parent, text), heading: heading.matches('h1,summary') ? parent.heading : folded(text) };
}

export function isSamePosition(a: ControlPosition, b: ControlPosition): boolean {
  return (
    a.frame === b.frame &&
    a.caption === b.caption &&
    a.heading === b.heading &&
    a.region === b.region &&
    a.inUnmarkedNavigation === b.inUnmarkedNavigation &&
    a.inContent === b.inContent &&
    a.inMenu === b.inMenu &&
    a.row?.element === b.row?.element &&
    a.row?.list === b.row?.list &&
    a.row?.isDeclared === b.row?.isDeclared
  );
}

function captioned(position: ControlPosition, text: string): ControlPosition {
  return { ...position, caption: `${position.caption}/${folded(text)}` };
}

function labelOf(element: Element, role: string): string {
  const root = element.getRootNode() as Document;
  const labelledBy = root.getElementById(element.getAttribute('aria-labelledby')?.split(' ')[0] ?? '');
  const label = element.getAttribute('aria-label') ?? labelledBy?.textContent;
  if (label) return tidy(label);
  if (role === 'tabpanel')
    return tidy(element.parentElement?.querySelector('[role=tab][aria-selected=true]')?.textContent);
  return stableId(element) || tidy(role === 'frame' ? element.getAttribute('title') : '');
}

function isRegion(element: Element, role: string, outer: ControlPosition): boolean {
  if (role === 'complementary') return !outer.inContent && element.querySelectorAll('a[href]').length >= 5;
  return !outer.inContent && [role, TAG_ROLES[element.localName]].some((each) => REGIONS.has(each as string));
}

/** One of many cards rendered from the same template. */
function isRepeated(element: Element, role: string, className: string): boolean {
  if ((!className && role !== 'article') || (element.parentElement?.childElementCount ?? 0) < 4) return false;
  return (
    element.childElementCount > 0 &&
    (isLikeSibling(element, element.previousElementSibling) || isLikeSibling(element, element.nextElementSibling))
  );
}

function isLikeSibling(element: Element, other: Element | null): boolean {
  const className = element.getAttribute('class');
  const isAlike = other?.localName === element.localName && other.getAttribute('class') === className;
  return isAlike && (!!className || other.firstElementChild?.localName === element.firstElementChild?.localName);
}

const regionIds = new WeakMap<Element, string>();

/** Hidden parts count too, so that an open menu does not make a header another one. */
export function regionId(region: Element): string {
  const parts: string[] = [region.localName];
  // A header's text says which page its buttons act on. A footer's is a date, a version or a timing.
  const isHeader = region.matches('header,[role=banner]');
  const gather = (element: Element): void => {
    parts.push(element.getAttribute('aria-label') ?? '');
    if (element.localName === 'a') parts.push(linkTarget(element));
    for (const child of childrenOf(element)) {
      if (!isElement(child))
        parts.push(
          child.nodeType === Node.TEXT_NODE && (isHeader || element.closest(`a,${OPENERS}`))
            ? (child.nodeValue ?? '')
            : '',
        );
      else if (!child.matches('nav,[role=navigation],time,script,style,svg')) gather(child);
    }
  };
  if (!regionIds.has(region)) {
    gather(region);
    regionIds.set(region, stableHash(foldVolatile(parts.join(' ').replace(/\s+/g, ' '))));
  }
  return regionIds.get(region) as string;
}

/** A link's destination, without the deploy's host, record ids, or the page that a bare anchor is on. */
export function linkTarget(link: Element): string {
  const written = link.getAttribute('href') ?? '';
  const url = URL.parse(written, link.baseURI);
  if (/^#(?!!?\/)|^$/.test(written) || !url?.protocol.startsWith('http')) return '';
  return (url.origin === location.origin ? '' : url.origin) + templateOf(url.href);
}
