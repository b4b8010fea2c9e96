import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { UnitGroup } from '../counts.ts';
import { formatNumber } from '../wording.ts';
import { focusFirstAdded } from './focus.ts';

export const UNIT_GROUPS: [UnitGroup, string][] = [
  ['covered', 'Covered'],
  ['represented', 'Sampled or equal'],
  ['gap', 'Gap'],
  ['aside', 'Out of scope or disabled'],
];

export function Masthead({ children }: { children: ComponentChildren }): VNode {
  return (
    <header class="masthead">
      <span class="brand">
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M4 19V6h16v13M9.3 6v10M14.7 6v10" />
        </svg>
        Comber
      </span>
      {children}
    </header>
  );
}

const TIME_FORMAT = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

export function Time({ at }: { at: string }): VNode {
  return <time dateTime={at}>{TIME_FORMAT.format(new Date(at))}</time>;
}

export function Section(props: { id: string; title: string; tools?: VNode; children: ComponentChildren }): VNode {
  return (
    <section id={props.id} aria-labelledby={`${props.id}-title`}>
      <div class="section-head">
        <h2 id={`${props.id}-title`}>{props.title}</h2>
        {props.tools}
      </div>
      {props.children}
    </section>
  );
}

/** Decoration only: whatever shows one gives the numbers as text too. */
export function Bar({ totals }: { totals: Record<UnitGroup, number> }): VNode {
  return (
    <span class="bar" aria-hidden="true">
      {UNIT_GROUPS.filter(([group]) => totals[group]).map(([group]) => (
        <span key={group} class={group} style={{ flexGrow: totals[group] }} />
      ))}
    </span>
  );
}

export function Command({ text, label }: { text: string; label: string }): VNode {
  const [status, setStatus] = useState('Copy');
  const copy = async (button: HTMLElement): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setStatus('Copied');
    } catch {
      // Plain http and sandboxed viewers have no clipboard.
      getSelection()?.selectAllChildren(button.previousElementSibling ?? button);
      setStatus('Selected');
    }
  };
  return (
    <div class="command">
      <code>{text}</code>
      <button
        type="button"
        aria-live="polite"
        onClick={(event) => copy(event.currentTarget)}
        onBlur={() => setStatus('Copy')}
      >
        {status}
        <span class="unseen"> {label}</span>
      </button>
    </div>
  );
}

/** Draws only the start of a long list, and more of it on request. */
export function ShowMore<Item>(props: { items: Item[]; step: number; children: (items: Item[]) => VNode }): VNode {
  const [shown, setShown] = useState(props.step);
  const rest = props.items.length - shown;
  const showMore = (button: HTMLElement): void => {
    focusFirstAdded(button.parentElement);
    setShown(shown * 2);
  };
  return (
    <>
      {props.children(props.items.slice(0, shown))}
      {rest > 0 && (
        <button type="button" class="more" onClick={(event) => showMore(event.currentTarget)}>
          Show more ({formatNumber(rest)} left)
        </button>
      )}
    </>
  );
}

export function SearchField(props: {
  label: string;
  placeholder: string;
  value?: string;
  onInput(value: string): void;
}): VNode {
  return (
    <input
      type="search"
      aria-label={props.label}
      placeholder={props.placeholder}
      value={props.value ?? ''}
      onInput={(event) => props.onInput(event.currentTarget.value)}
    />
  );
}

export function Rows<Item>({ items, children }: { items: Item[]; children: (item: Item) => VNode }): VNode {
  return (
    <ShowMore items={items} step={20}>
      {(shown) => (
        <ul class="card rows">
          {shown.map((item, index) => (
            <li key={index}>{children(item)}</li>
          ))}
        </ul>
      )}
    </ShowMore>
  );
}
