// A page as an agent reads it: a line for each control, heading and run of text. It runs in the world of the step tools.

import { nameOf, wordsOf } from '../../browser/page/control-names.ts';
import {
  childrenOf,
  closest,
  collapseSpaces,
  isElement,
  isShown,
  isVisible,
  parentOf,
  tidy,
} from '../../browser/page/dom.ts';
import { declaredRole } from '../../browser/page/roles.ts';
import { editorFieldOf } from '../../steps/page/code-editors.ts';
import { composedText } from '../../steps/page/composed-text.ts';
import { elementRefs } from '../../steps/page/element-refs.ts';
import { framesInPage } from '../../steps/page/query-selectors.ts';
import { FIELDS, stateOf } from './control-state.ts';
import { findWall, isOverWall } from './modal.ts';

const SKIPPED_TAGS = new Set(['script', 'style', 'noscript', 'template', 'head']);

export interface OutlineOptions {
  /** The number of the next new control. No page reuses an earlier page's, so a stale reference finds nothing. */
  next: number;
  /** Prefixes each reference, and names the frame. */
  prefix: string;
  links: boolean;
}

export interface Outline {
  lines: string[];
  /** The lines of what a modal covers. */
  covered: string[];
  next: number;
  /** The visible ones, by their place among all the page's frames. */
  frames: { index: number; isCovered: boolean }[];
}

/** Asking a control for its labels searches the whole page each time, so the plain cases are named here. */
function nameIn(element: Element, label?: Element): string {
  const ownWords = (of: Element): ReturnType<typeof wordsOf> => wordsOf(of, (inner) => !!declaredRole(inner));
  if (element.hasAttribute('aria-labelledby')) return nameOf(element, ownWords(element)).name;
  const given = tidy(element.getAttribute('aria-label')) || (label && tidy(ownWords(label).text));
  if (given) return given;
  const words = ownWords(element);
  const isBare = !label && !words.hints.length && element.getRootNode() === document;
  return tidy(words.text) || (isBare && tidy(element.getAttribute('placeholder'))) || nameOf(element, words).name;
}

/** It has no size of its own: a link around floated content, or the field of a list that cannot be searched. */
function isDrawnByOthers(element: Element, role: string): boolean {
  if (element.localName === 'a') return [...element.children].some(isShown);
  return role === 'combobox' && element.localName === 'input' && isVisible(element);
}

function outline({ next, prefix, links }: OutlineOptions, scope?: Element[]): Outline {
  const refs = elementRefs();
  const { numbers, elements, positions } = refs;
  refs.next = Math.max(refs.next, next);
  const wall = scope ? undefined : findWall();
  const frames = new Map<Element, boolean>();
  const scrolled = { x: scrollX, y: scrollY };
  const [uncovered, covered]: [string[], string[]] = [[], []];
  let lines = wall ? covered : uncovered;
  const labels = new Map<Element | null, Element>(
    [...document.querySelectorAll('label')].reverse().map((label) => [label.control, label]),
  );
  let [words, mark] = ['', '>'];

  function flush(): void {
    const text = collapseSpaces(words);
    if (tidy(text)) lines.push(`${mark} ${text}`);
    words = '';
  }

  function writeTo(list: string[]): void {
    flush();
    lines = list;
  }

  function addControl(element: Element, role: string, { x, y, width }: DOMRect): void {
    flush();
    const number = numbers.get(element) ?? refs.next++;
    numbers.set(element, number);
    positions.set(element, { x: x + scrolled.x, y: y + scrolled.y, width });
    elements.set(number, new WeakRef(element));
    const editorField = editorFieldOf(element);
    const name = editorField ? tidy(editorField.ariaLabel, 40) : nameIn(element, labels.get(element));
    lines.push(`${prefix}e${number} ${role}${name && ` ${name}`}${stateOf(element, role, name, links)}`);
  }

  /** `isInName`: its text is already part of a control's name. `inheritsPointer`: its parent has the pointer cursor. */
  function visit(element: Element, isInName: boolean, inheritsPointer: boolean): void {
    if (SKIPPED_TAGS.has(element.localName)) return;
    // A drawn list keeps its value in such a field, for its form.
    if (
      element.localName === 'input' &&
      element.matches('[aria-hidden=true][tabindex="-1"]:not([type=file],[type=checkbox],[type=radio])')
    )
      return;
    const { display, visibility, cursor, contentVisibility, position } = getComputedStyle(element);
    if (display === 'none') return;
    if (wall && lines === covered && isOverWall(element, wall, position)) {
      writeTo(uncovered);
      visit(element, isInName, inheritsPointer);
      writeTo(covered);
      return;
    }
    if (/^i?frame$/.test(element.localName) && isVisible(element)) frames.set(element, lines === covered);
    const isEditor = !!editorFieldOf(element);
    const labelled = element.localName === 'label' && (element as HTMLLabelElement).control;
    const isScripted =
      !labelled && (element.hasAttribute('onclick') || (!isInName && !inheritsPointer && cursor === 'pointer'));
    const role = isEditor ? 'textbox' : (declaredRole(element) ?? (isScripted ? 'clickable' : undefined));
    const box = role ? element.getBoundingClientRect() : undefined;
    const hasRoom = !!box && box.width > 1 && box.height > 1 && visibility === 'visible';
    const isControl = !!role && !!box && (hasRoom || isDrawnByOthers(element, role));
    const level = /^h([1-6])$/.exec(element.localName)?.[1];
    const isBlock = !/^(?:inline|contents|table-cell)/.test(display) || element.localName === 'br';
    if (isBlock || level) flush();
    else if (display === 'table-cell' && words.trim()) words += ' | ';
    if (element.matches('dialog,[role$=dialog],[role=alert]:not(:empty)'))
      lines.push(`[${element.getAttribute('role') ?? 'dialog'}]`);
    if (isControl) addControl(element, role, box);
    else if (element.localName === 'img' && !isInName) words += ` ${(element as HTMLImageElement).alt} `;
    if (isEditor || element.matches(FIELDS) || contentVisibility === 'hidden') return;

    const outer = mark;
    if (level) mark = '#'.repeat(Number(level));
    // A card that can be clicked holds more than its name.
    const isFullyNamed = isControl && (element.textContent ?? '').trim().length <= 120;
    const omitsText = isInName || isFullyNamed || !!labelled;
    const isFolded = element.matches('details:not([open])');
    for (const child of childrenOf(element)) {
      if (isFolded && child.nodeName !== 'SUMMARY') continue;
      if (isElement(child)) visit(child, omitsText, cursor === 'pointer');
      else if (child.nodeType === Node.TEXT_NODE && !omitsText && visibility === 'visible') words += child.nodeValue;
    }
    if (isBlock || level) flush();
    mark = outer;
  }

  for (const root of outermost(scope)) {
    visit(root, false, false);
    flush();
  }
  const all = frames.size ? framesInPage() : [];
  const inView = [...frames].map(([frame, isCovered]) => ({ index: all.indexOf(frame), isCovered }));
  return { lines: uncovered, covered, next: refs.next, frames: inView };
}

/** A selector may find an element inside another that it has found. */
function outermost(scope?: Element[]): Element[] {
  const found = new Set(scope ?? document.children);
  return [...found].filter((element) => !closest(parentOf(element), (outer) => found.has(outer)));
}

function text(scope?: Element[]): string {
  const shown = outermost(scope ?? [document.body ?? document.documentElement])
    .map(composedText)
    .join('\n');
  return shown.replace(/\n\s*\n\s*/g, '\n\n');
}

Object.assign(globalThis, { comberOutline: { outline, text } });
