// A page as an agent reads it: a line for each control, heading and run of text. It runs in the world of the step tools.

import { nameOf, wordsOf } from '../../browser/page/control-names.ts';
import { childrenOf, collapseSpaces, isElement, isShown, renderedText, tidy } from '../../browser/page/dom.ts';
import { declaredRole, inputOf } from '../../browser/page/roles.ts';
import { elementRefs } from '../../steps/page/element-refs.ts';

const SKIPPED_TAGS = new Set(['script', 'style', 'noscript', 'template', 'head']);
const FIELDS = 'input,textarea,select';
const MAX_OPTIONS = 25;

export interface OutlineOptions {
  /** The number of the next new control. No page reuses an earlier page's, so a stale reference finds nothing. */
  next: number;
  /** Prefixes each reference, and names the frame. */
  prefix: string;
  links: boolean;
}

export interface Outline {
  text: string;
  next: number;
  hasFrames: boolean;
}

function stateOf(element: Element, role: string, links: boolean): string {
  const field = inputOf(element);
  const is = (name: string): boolean => element.getAttribute(`aria-${name}`) === 'true';
  const takesValue = field.matches(FIELDS) && !/^(?:button|checkbox|radio)$/.test(role);
  const options = [...((field as unknown as HTMLSelectElement).options ?? [])];
  const shown = options.length
    ? options.flatMap(({ selected, label }) => (selected ? label : [])).join()
    : takesValue && field.value;
  const value = (element as HTMLElement).isContentEditable ? element.textContent : shown;
  const others = options.slice(0, MAX_OPTIONS).map(({ label }) => tidy(label, 40));
  return [
    value && ` = ${field.type === 'password' ? '(filled)' : JSON.stringify(tidy(value, 200))}`,
    others.length && ` [${others.join('|')}${options.length > MAX_OPTIONS ? '|…' : ''}]`,
    (field.checked || is('checked') || is('pressed')) && ' [checked]',
    is('selected') && ' [selected]',
    (is('expanded') || element.matches('details[open]>summary')) && ' [expanded]',
    (field.matches(':disabled') || is('disabled')) && ' [disabled]',
    links && element.matches('a[href]') && ` <${(element as HTMLAnchorElement).href.slice(0, 500)}>`,
  ]
    .filter(Boolean)
    .join('');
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

function outline({ next, prefix, links }: OutlineOptions): Outline {
  const refs = elementRefs();
  const { numbers, elements, positions } = refs;
  refs.next = Math.max(refs.next, next);
  let hasFrames = false;
  const scrolled = { x: scrollX, y: scrollY };
  const lines: string[] = [];
  const labels = new Map<Element | null, Element>(
    [...document.querySelectorAll('label')].reverse().map((label) => [label.control, label]),
  );
  let [words, mark] = ['', '>'];

  function flush(): void {
    const text = collapseSpaces(words);
    if (text) lines.push(`${mark} ${text}`);
    words = '';
  }

  function addControl(element: Element, role: string, { x, y, width }: DOMRect): void {
    flush();
    const number = numbers.get(element) ?? refs.next++;
    numbers.set(element, number);
    positions.set(element, { x: x + scrolled.x, y: y + scrolled.y, width });
    elements.set(number, new WeakRef(element));
    const name = nameIn(element, labels.get(element));
    lines.push(`${prefix}e${number} ${role}${name && ` ${name}`}${stateOf(element, role, links)}`);
  }

  /** `isInName`: its text is already part of a control's name. `inheritsPointer`: its parent has the pointer cursor. */
  function visit(element: Element, isInName: boolean, inheritsPointer: boolean): void {
    if (SKIPPED_TAGS.has(element.localName)) return;
    const { display, visibility, cursor, contentVisibility } = getComputedStyle(element);
    if (display === 'none') return;
    hasFrames ||= element.localName === 'iframe' || element.localName === 'frame';
    const labelled = element.localName === 'label' && (element as HTMLLabelElement).control;
    const isScripted =
      !labelled && (element.hasAttribute('onclick') || (!isInName && !inheritsPointer && cursor === 'pointer'));
    const role = declaredRole(element) ?? (isScripted ? 'clickable' : undefined);
    const box = role ? element.getBoundingClientRect() : undefined;
    const hasRoom = !!box && box.width > 1 && box.height > 1 && visibility === 'visible';
    const isControl =
      !!role && !!box && (hasRoom || (element.localName === 'a' && [...element.children].some(isShown)));
    const level = /^h([1-6])$/.exec(element.localName)?.[1];
    const isBlock = !/^(?:inline|contents|table-cell)/.test(display) || element.localName === 'br';
    if (isBlock || level) flush();
    else if (display === 'table-cell' && words.trim()) words += ' | ';
    if (element.matches('dialog,[role$=dialog],[role=alert]'))
      lines.push(`[${element.getAttribute('role') ?? 'dialog'}]`);
    if (isControl) addControl(element, role, box);
    else if (element.localName === 'img' && !isInName) words += ` ${(element as HTMLImageElement).alt} `;
    if (element.matches(FIELDS) || contentVisibility === 'hidden') return;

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

  if (document.documentElement) visit(document.documentElement, false, false);
  flush();
  return { text: lines.join('\n'), next: refs.next, hasFrames };
}

function text(): string {
  const shown = renderedText(document.body ?? document.documentElement);
  return shown.replace(/\n\s*\n\s*/g, '\n\n');
}

Object.assign(globalThis, { comberOutline: { outline, text } });
