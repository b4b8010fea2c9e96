import { computeAccessibleName } from 'dom-accessibility-api';
import type { ControlPurpose } from '../../model/control.ts';
import { ADVANCING, CANCELLING, CLOSING, CLOSING_OR_SUBMITTING, RETURNING } from '../../model/control-words.ts';
import { childrenOf, closest, isElement, tidy } from './dom.ts';

/** An icon is often the only sign of what a button does. */
const DESTRUCTIVE_ICON = /(?:^|[\s_#-])(trash|delete|log-?out|sign-?out)(?=$|[\s\d_-])/i;
const CONFIRMATIONS =
  /^(?:yes|ok(?:ay)?|sure|confirm|continue|proceed|ja|oui|s[ií]m?|да|bestätigen|fortfahren|confirm[ae]r|continu[ae]r|はい|是|[确確][定认認])(?!\p{L})/iu;
const PROMPTS = 'dialog,[role=dialog],[role=alertdialog],[role=tooltip]';
/** A dialog that says more than this is a form or a notice, and not one question. */
const MAX_QUESTION = 400;

const anyOf = (...lists: string[]): string =>
  lists.join().trim().replace(/,\s*/g, '|').replaceAll(' ', ',? ').replaceAll("'", '.');
const CLOSES = /* @__PURE__ */ startsWithWord(CANCELLING, CLOSING, RETURNING, CLOSING_OR_SUBMITTING);
const ADVANCES = /* @__PURE__ */ containsWord(ADVANCING);

function startsWithWord(...lists: string[]): RegExp {
  return new RegExp(`^(?:${anyOf(...lists)})(?!\\p{L})`, 'iu');
}

function containsWord(list: string): RegExp {
  return new RegExp(`(?<!\\p{L})(?:${anyOf(list)})(?!\\p{L})`, 'iu');
}

export interface Naming {
  name: string;
  labels: string[];
}

/** The words that belong to a control itself, leaving out controls inside it. */
export function wordsOf(element: Element, isControl: (element: Element) => boolean): { text: string; hints: string[] } {
  const hints: string[] = [];
  let text = '';
  const gather = (current: Element): void => {
    for (const name of ['aria-label', 'title', 'alt', 'data-tooltip', 'data-tooltip-content', 'data-original-title']) {
      const hint = current.getAttribute(name);
      if (hint) hints.push(hint);
    }
    const icon = DESTRUCTIVE_ICON.exec(iconMarksOf(current))?.[1];
    if (icon) hints.push(icon.toLowerCase() === 'trash' ? 'delete' : icon);
    if (
      current.localName === 'select' ||
      current.localName === 'textarea' ||
      (current as HTMLElement).isContentEditable
    )
      return;
    for (const child of childrenOf(current)) {
      if (text.length > 2000) return;
      if (child.nodeType === Node.TEXT_NODE) text += child.nodeValue;
      if (!isElement(child) || isControl(child) || child.localName === 'style' || child.localName === 'script')
        continue;
      text += ' ';
      if (child.localName === 'title') hints.push(child.textContent ?? '');
      else if (child.checkVisibility() || child.localName === 'slot' || getComputedStyle(child).display !== 'none')
        gather(child);
      text += ' ';
    }
  };
  gather(element);
  return { text: tidy(text, 2000), hints };
}

function iconMarksOf(element: Element): string {
  const marks = `${element.getAttribute('class')} ${element.getAttribute('data-icon')}`;
  if (element.localName === 'use') return element.getAttribute('href') ?? element.getAttribute('xlink:href') ?? '';
  if (element.localName !== 'svg') return marks;
  return `${marks} ${element.getAttribute('data-testid')}`.replace(/(?<=[a-z])(?=[A-Z])/g, '-');
}

/** Its labels include text from outside it. */
export function isConfirmation(name: string): boolean {
  return CONFIRMATIONS.test(name);
}

/** The text of the prompt that a Yes or Continue confirms. It says more about the effect than the button's name. */
function questionBefore(element: Element, name: string, isControl: (element: Element) => boolean): string[] {
  const prompt = isConfirmation(name) && closest(element, (box) => box.matches(PROMPTS));
  if (!prompt) return [];
  const { text } = wordsOf(prompt, isControl);
  const asks = /[?？]/.test(text) || prompt.matches('[role=alertdialog]');
  return asks && text.length <= MAX_QUESTION ? [text] : [];
}

/** All that the names rule reads of a control before it is clicked, in a crawl or in a step file. */
export function safetyLabelsOf(
  element: Element,
  { name, labels }: Naming,
  isControl: (element: Element) => boolean,
): string[] {
  return [...labels, ...questionBefore(element, name, isControl)];
}

export function nameOf(element: Element, { text, hints }: ReturnType<typeof wordsOf>): Naming {
  const label = element.getAttribute('aria-label');
  // The full computation is slow, and plain text or a plain label needs none.
  const isPlain = !element.hasAttribute('aria-labelledby') && (label || text);
  const computed = isPlain
    ? label || text
    : computeAccessibleName(element, { computedStyleSupportsPseudoElements: true });
  const fallback = hints[0] ?? element.getAttribute('placeholder') ?? element.getAttribute('name');
  // `labels` searches the whole document.
  const fieldLabels =
    element.hasAttribute('id') || element.closest('label')
      ? [...((element as HTMLInputElement).labels ?? [])].map((each) => each.textContent ?? '')
      : [];
  const value = element.matches('input:is([type=submit],[type=button],[type=reset])')
    ? (element as HTMLInputElement).value
    : '';
  const name = tidy(computed) || tidy(fallback);
  // Markup can split a word, as in <u>D</u>elete.
  const joined = element.childElementCount && text.length < 60 ? (element.textContent ?? '') : '';
  const labels = [name, computed, text, joined.length < 60 ? joined : '', value, ...hints, ...fieldLabels].map((each) =>
    tidy(each, 2000),
  );
  return { name, labels: [...new Set(labels.filter(Boolean))] };
}

export function purposeOf(element: Element, role: string, name: string): ControlPurpose | undefined {
  if (CLOSES.test(name) || element.matches('[data-dismiss],[data-bs-dismiss],[type=reset]')) return 'closes';
  if (ADVANCES.test(name) || /^[>›»→]$/.test(name)) return 'advances';
  if (
    role === 'tab' ||
    role === 'radio' ||
    element.matches('[aria-expanded=true],[data-toggle=tab],details[open]>summary')
  )
    return 'switches';
  return undefined;
}
