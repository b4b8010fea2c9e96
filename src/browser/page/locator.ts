// How Playwright would find an element, for the tests that are exported.
import { computeAccessibleName } from 'dom-accessibility-api';
import type { Locator } from '../../model/step.ts';
import { stableId } from './control-position.ts';
import { knownName } from './describe-controls.ts';
import { parentOf, tidy } from './dom.ts';

const TEXT_INPUTS = 'input:is(:not([type]),[type=text],[type=email],[type=tel],[type=url],[type=password]):not([list])';
const IMPLICIT_ROLES = Object.entries({
  button: 'button,input:is([type=button],[type=submit],[type=reset],[type=image],[type=file])',
  link: 'a[href]',
  textbox: `textarea,${TEXT_INPUTS}`,
  searchbox: 'input[type=search]:not([list])',
  checkbox: 'input[type=checkbox]',
  radio: 'input[type=radio]',
  slider: 'input[type=range]',
  spinbutton: 'input[type=number]',
  combobox: 'select:not([multiple],[size])',
});
const NAMED_ROLES =
  /^(?:button|link|tab(?:list)?|menu\w*|option|checkbox|radio(?:group)?|switch|tree(?:item)?|(?:combo|list|text)box|slider|spinbutton|toolbar)$/;
const STATE = /^(?:is-|has-|css-|sc-)|^(?:active|open|selected|show|hover|focus)/;
const MAX_NAME = 80;
const MAX_COMPUTED_NAMES = 50;

export function locatorOf(element: Element): Locator {
  const frame = element.ownerDocument.defaultView?.frameElement;
  // Playwright's count runs through shadow roots in an order of its own.
  const isInShadow = element.getRootNode() !== element.ownerDocument;
  const among = (peers: Element[], locator: Locator): Locator | undefined => {
    if (peers.length < 2) return locator;
    return isInShadow ? undefined : { ...locator, nth: peers.indexOf(element) };
  };
  const select = (selector: string): Element[] => [...(element.getRootNode() as ParentNode).querySelectorAll(selector)];

  function byTestId(): Locator | undefined {
    const testId = element.getAttribute('data-testid');
    return testId ? among(select(`[data-testid="${CSS.escape(testId)}"]`), { testId }) : undefined;
  }

  function byRole(): Locator | undefined {
    const role = element.getAttribute('role') ?? IMPLICIT_ROLES.find(([, selector]) => element.matches(selector))?.[0];
    if (!role || !NAMED_ROLES.test(role) || !isExposed(element)) return undefined;
    const full = fullNameOf(element);
    const name = tidy(full, MAX_NAME);
    if (!name) return undefined;
    const exact = name === full;
    const implicit = IMPLICIT_ROLES.find(([each]) => each === role)?.[1] ?? ':not(*)';
    const own = knownName(element);
    let computed = 0;
    const isAlike = (peer: Element): boolean => {
      // Computing a name is slow, and the scan has named most peers.
      const known = knownName(peer);
      if (known === undefined && (computed > MAX_COMPUTED_NAMES || !isExposed(peer))) return false;
      if (known === undefined) computed++;
      const other = known ?? tidy(computeAccessibleName(peer));
      const matches = exact ? other === name || other === own : other.toLowerCase().includes(name.toLowerCase());
      return matches && isExposed(peer);
    };
    const peers = select(`[role=${role}],:is(${implicit}):not([role])`);
    const alike = peers.filter((peer) => peer === element || isAlike(peer));
    // The rest are the unscanned rows of a long list, which come after those that are used.
    if (computed > MAX_COMPUTED_NAMES)
      return isInShadow ? undefined : { role, name, exact, nth: alike.indexOf(element) };
    return among(alike, { role, name, ...(exact && { exact }) });
  }

  function byText(): Locator | undefined {
    const text = element.childElementCount || isInShadow ? '' : tidy(element.textContent);
    if (!text || text.length > MAX_NAME || element.localName === 'textarea') return undefined;
    const all = element.ownerDocument.body?.textContent ?? '';
    return all.includes(text) && all.indexOf(text) === all.lastIndexOf(text) ? { text } : undefined;
  }

  function byAttribute(): Locator | undefined {
    const selectors = ['name', 'title', 'aria-label', 'placeholder', 'class'].flatMap((name) => {
      const value = element.getAttribute(name);
      // A class with a digit or a capital is likely made by a build, and one of state comes and goes.
      const own = name === 'class' ? value?.match(/^[a-z][a-z-]+(?= |$)/)?.[0] : value;
      if (!own || isInShadow || !/^[\w .:-]{1,40}$/.test(own) || STATE.test(own)) return [];
      return CSS.escape(element.localName) + (name === 'class' ? `.${own}` : `[${name}="${own}"]`);
    });
    const css = selectors.find((selector) => select(selector).length === 1);
    return css ? { css } : undefined;
  }

  const locator = byTestId() ?? byRole() ?? byText() ?? byAttribute() ?? { css: pathTo(element) };
  return frame ? { ...locator, frames: framesTo(frame) } : locator;
}

/** The full computation is slow, and a plain label or plain text needs none. */
function fullNameOf(element: Element): string {
  const known = knownName(element);
  const isBare = (): boolean =>
    !element.firstElementChild &&
    known === element.textContent?.trim() &&
    ['::before', '::after'].every((part) => getComputedStyle(element, part).content === 'none');
  if (known && (known === element.getAttribute('aria-label') || isBare())) return known;
  return computeAccessibleName(element, { computedStyleSupportsPseudoElements: true }).trim();
}

function isExposed(element: Element): boolean {
  return element.checkVisibility({ visibilityProperty: true }) && !element.closest('[aria-hidden=true]');
}

function framesTo(frame: Element): string[] {
  const outer = frame.ownerDocument.defaultView?.frameElement;
  return [...(outer ? framesTo(outer) : []), pathTo(frame)];
}

/** Playwright's child combinator also leads into open shadow roots. */
function pathTo(element: Element): string {
  const { id, localName, parentNode } = element;
  if (localName === 'html' || localName === 'body') return localName;
  const root = element.getRootNode() as ShadowRoot;
  if (id && !root.host && stableId(element) === id && root.querySelectorAll(`#${CSS.escape(id)}`).length === 1)
    return `#${CSS.escape(id)}`;
  const like = [...(parentNode?.children ?? [])].filter((child) => child.localName === localName);
  const own = CSS.escape(localName) + (like.length > 1 ? `:nth-of-type(${like.indexOf(element) + 1})` : '');
  const parent = element.parentElement ?? parentOf(element);
  return parent ? `${pathTo(parent)} > ${own}` : own;
}
