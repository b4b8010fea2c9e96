import { closest, isReachable, isShown, parentOf } from './dom.ts';

import type { Reveal, SheetIndex } from './protocol.ts';
import { sendNote } from './send-note.ts';

/** A menu is shown under a state, or hidden under its absence. */
const STATE = /:not\(:(?:hover|focus[a-z-]*)\)|(?<!\\):(?:hover|focus-within|focus-visible|focus)\b/g;
const REVEALING = ['display', 'visibility', 'opacity', 'max-height', 'height', 'left', 'transform', 'pointer-events'];
const INTERACTIVE = 'a[href],button,input,select,[role],[onclick],[tabindex],li';
/** The usual shape of a hover menu, for style sheets that another origin does not let us read. */
const USUAL_MENU = 'li:hover > ul';

/** Splits at the commas, or at the combinators, that are outside brackets. */
function splitOutsideBrackets(selector: string, separators: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const piece of selector.match(/\\.|"[^"]*"|[\w-]+|./gs) ?? []) {
    if (piece === '(' || piece === '[') depth++;
    if (piece === ')' || piece === ']') depth--;
    if (!depth && piece.length === 1 && separators.includes(piece)) parts.push('');
    else parts[parts.length - 1] += piece;
  }
  return parts.filter((part) => part.trim());
}

function revealOf(selector: string): Reveal[] {
  const compounds = splitOutsideBrackets(selector, ' >+~');
  const stateful = compounds.findLast((compound) => compound.search(STATE) >= 0);
  // Tailwind puts the hovered ancestor in brackets: .menu:is(:where(.group):hover *)
  const bracketed = stateful?.match(/:is\((.*):hover [*~]/)?.[1];
  const onlyRestylesItself = stateful === compounds.at(-1) && !/:(?:is|where|has)\(/.test(stateful ?? '');
  if (!stateful || onlyRestylesItself || selector.includes('::')) return [];
  const classes = selector.replace(/\(.*\)|\[.*\]/g, '').match(/(?<=\.)[\w-]+(?![\w\\-])/g) ?? [];
  const trigger = stateful.includes(':hover') ? (bracketed ?? stateful.replace(STATE, ':is(*)')) : undefined;
  return [{ subject: selector.replace(STATE, ':is(*)'), trigger, classes }];
}

const cache = new WeakMap<CSSStyleSheet, { rules: number; reveals: Reveal[] }>();

export const knownSheets: SheetIndex = {};

function revealsIn(sheet: CSSStyleSheet): Reveal[] {
  const { href } = sheet;
  if (href && knownSheets[href]) return knownSheets[href];
  const gather = (rule: Partial<CSSStyleRule & CSSImportRule>, outer?: string): void => {
    const own = rule.selectorText;
    const selector = own && outer ? own.replaceAll('&', `:is(${outer})`) : (own ?? outer);
    const isStateful = selector?.includes(':hover') || selector?.includes(':focus');
    if (selector && isStateful && REVEALING.some((property) => rule.style?.getPropertyValue(property))) {
      known.reveals.push(...splitOutsideBrackets(selector, ',').flatMap(revealOf));
    }
    if (!own && rule.styleSheet) known.reveals.push(...revealsIn(rule.styleSheet));
    const inner = rule.cssRules;
    for (let index = 0; inner && index < inner.length; index++) gather(inner[index] as CSSRule, selector);
  };
  const known = cache.get(sheet) ?? { rules: 0, reveals: [] };
  cache.set(sheet, known);
  try {
    // Styling libraries append rules as components appear.
    for (const rules = sheet.cssRules; known.rules < rules.length; known.rules++) gather(rules[known.rules] as CSSRule);
    if (href?.startsWith('http') && known.rules) {
      knownSheets[href] = known.reveals;
      sendNote({ type: 'sheet', url: href, reveals: known.reveals });
    }
    return known.reveals;
  } catch {
    return revealOf(USUAL_MENU);
  }
}

export interface HoverMenus {
  /** The elements that show hidden controls while the mouse is over them. */
  triggers: Set<Element>;
  /** What styles alone can show or hide, with no change to the DOM. */
  subjects: Element[];
}

/** A menu stays a menu while it is open. */
const seenHidden = new WeakSet<Element>();

export function findHoverMenus(roots: readonly (Document | ShadowRoot)[]): HoverMenus {
  const menus: HoverMenus = { triggers: new Set(), subjects: [] };
  for (const root of roots) {
    const reveals = [...root.styleSheets, ...root.adoptedStyleSheets].flatMap(revealsIn);
    const present = reveals.length > 20 ? classesIn(root) : undefined;
    for (const reveal of reveals) {
      if (present && !reveal.classes.every((name) => present.has(name))) continue;
      for (const subject of select(root, reveal.subject)) {
        if (
          !parentOf(subject)?.checkVisibility() ||
          !(subject.matches(INTERACTIVE) || subject.querySelector(INTERACTIVE))
        )
          continue;
        menus.subjects.push(subject);
        if (!reveal.trigger || (isReachable(subject) && !seenHidden.has(subject))) continue;
        seenHidden.add(subject);
        const trigger = triggerOf(subject, reveal.trigger);
        if (trigger) menus.triggers.add(trigger);
      }
    }
  }
  return menus;
}

function triggerOf(subject: Element, selector: string): Element | undefined {
  const matches = (element: Element | null): boolean =>
    !!element && CSS.supports(`selector(${selector})`) && element.matches(selector);
  const sibling = subject.previousElementSibling;
  if (sibling && matches(sibling) && !matches(parentOf(subject))) return sibling;
  return closest(parentOf(subject), matches) ?? closest(parentOf(subject), isShown);
}

function classesIn(root: ParentNode): Set<string> {
  const lists = new Set<string>();
  for (const element of root.querySelectorAll('[class]')) lists.add(element.getAttribute('class') as string);
  return new Set([...lists].join(' ').split(/\s+/));
}

function select(root: ParentNode, selector: string): Element[] {
  try {
    return [...root.querySelectorAll(selector)];
  } catch {
    return [];
  }
}
