// Runs in the page before the app's scripts, so its listeners come first. The proxy defines `LOCATOR`.
import { computeAccessibleName, getRole } from 'dom-accessibility-api';

/** Some menus open on the press or the release, and not on the click. */
const CLICK_EVENTS = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'dblclick'];

/** An icon font's glyphs are no part of a locator's name. */
const squeeze = (text) => text.replace(/[\s\p{Co}]/gu, '');

/** A locator's path of children goes on through shadow roots, which `matches` does not. */
function matchesPath(element, path) {
  if (!path.length) return true;
  return (
    !!element?.matches(path.at(-1)) && matchesPath(element.parentElement ?? element.parentNode?.host, path.slice(0, -1))
  );
}

function isLocated(element, { testId, role, name, exact, text, css }) {
  if (testId) return element.getAttribute('data-testid') === testId;
  if (css) return matchesPath(element, css.split(' > '));
  if (text) return !element.childElementCount && squeeze(element.textContent) === squeeze(text);
  if (getRole(element) !== role) return false;
  const own = squeeze(computeAccessibleName(element, { computedStyleSupportsPseudoElements: true }));
  return exact ? own === squeeze(name) : own.includes(squeeze(name));
}

function stop(event) {
  if (!event.composedPath().some((node) => node instanceof Element && isLocated(node, LOCATOR))) return;
  event.stopImmediatePropagation();
  event.preventDefault();
}

if (LOCATOR) for (const type of CLICK_EVENTS) addEventListener(type, stop, { capture: true });
