import { wrap } from './wrap-native.ts';

/** Speculative loads pass the request guard unseen, so their rules are removed before the browser acts on them. */
export function removeSpeculationRules(root: Document | ShadowRoot): void {
  new MutationObserver(() => {
    for (const rules of root.querySelectorAll('script[type*=speculationrules i]')) rules.remove();
  }).observe(root, { childList: true, subtree: true });
}

export function denySpeculationSupport(): void {
  wrap(HTMLScriptElement, 'supports', (supports, [type]) => type !== 'speculationrules' && supports());
}
