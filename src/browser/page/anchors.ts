// Reads a page's links to fragments, and the targets that it has for them.
import { isShown, renderedLine } from './dom.ts';
import type { ListenerRegistry } from './listener-registry.ts';
import type { FragmentLink } from './protocol.ts';

/** Routes, state and text fragments name no element, and a browser knows `#top` without one. */
const NAMES_ELEMENT = /^#(?!top$)[^/!=&?:,;]+$/i;

export function anchorIds(): string[] {
  return [...document.querySelectorAll('[id],a[name]')].flatMap((element) =>
    [element.getAttribute('id'), element.getAttribute('name')].flatMap((id) => id || []),
  );
}

export function fragmentLinks(registry: ListenerRegistry): FragmentLink[] {
  return [...document.querySelectorAll<HTMLAnchorElement>('a[href*="#"]')]
    .filter((link) => link.origin === location.origin && NAMES_ELEMENT.test(link.hash) && isShown(link))
    .flatMap((link) => {
      const isSamePage = link.href.split('#')[0] === document.URL.split('#')[0];
      // A link to its own page with a handler, or with attributes for a delegated one, is a button.
      const hasHooks = link.getAttributeNames().some((name) => /^(?:role|aria-(?!label)|data-|on)/.test(name));
      const isButton = isSamePage && (hasHooks || registry.listens(link, 'press'));
      return isButton ? [] : { url: link.href, name: renderedLine(link), isSamePage };
    });
}
