import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { focusOn } from './focus.ts';

/** Leads to each section that is drawn. It has buttons and no links, as the URL's hash holds the filters. */
export function Contents({ redrawnBy }: { redrawnBy: unknown }): VNode {
  const [headings, setHeadings] = useState<HTMLElement[]>([]);
  useLayoutEffect(() => setHeadings([...document.querySelectorAll<HTMLElement>('.section-head h2')]), [redrawnBy]);
  return (
    <nav class="contents" aria-label="Sections">
      {headings.map((heading) => (
        <button key={heading.id} type="button" onClick={() => focusOn(heading, 'start')}>
          {heading.textContent}
        </button>
      ))}
    </nav>
  );
}
