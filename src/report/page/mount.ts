import { render, type VNode } from 'preact';

/** One of the document's blocks of JSON. */
export function dataOf<Data>(id: string): Data {
  return JSON.parse(document.getElementById(id)?.textContent ?? '');
}

/** Draws a page in place of what is shown without scripts. */
export function mount(page: VNode): void {
  document.getElementById('fallback')?.remove();
  render(page, document.body.appendChild(document.createElement('div')));
}
