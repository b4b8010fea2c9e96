const TOOLBAR = 'vercel-live-feedback, [data-netlify-deploy-id]';

/** Hosts add a toolbar to the end of a preview's body. It is no part of the app, and would cover its controls. */
export function removeHostToolbars(): void {
  const remove = (nodes: Iterable<Node>): void => {
    for (const node of [...nodes]) if (node instanceof Element && node.matches(TOOLBAR)) node.remove();
  };
  const observer = new MutationObserver((records) => remove(records.flatMap(({ addedNodes }) => [...addedNodes])));
  document.addEventListener('DOMContentLoaded', () => {
    for (const parent of [document.documentElement, document.body].filter(Boolean)) {
      remove(parent.children);
      observer.observe(parent, { childList: true });
    }
  });
}
