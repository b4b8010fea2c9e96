// The expandable row that findings and changes share.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Change } from '../../model/change.ts';
import type { Finding } from '../../model/finding.ts';
import { fingerprintOf } from '../../model/merged-targets.ts';
import { vocabularyFor } from '../vocabulary.ts';
import { count, describeSource } from '../wording.ts';
import { ShowMore } from './components.tsx';
import { BeforeAndAfter } from './evidence.tsx';
import { keepInPlace } from './focus.ts';

const AT_ONCE = 25;

export interface CardState {
  open: boolean;
  /** The URL names it. */
  linked: boolean;
  toggle(): void;
}

interface CardProps extends CardState {
  item: Finding | Change;
  badge: string;
  hue: string;
  /** Shown after the kind, the number of places and the source. */
  facts: (string | false | null | undefined)[];
  children: ComponentChildren;
}

export function Card({ item, badge, hue, facts, open, linked, toggle, children }: CardProps): VNode {
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (linked) card.current?.scrollIntoView({ block: 'nearest' });
  }, [linked]);
  const meta = [
    item.target,
    item.kind,
    count(item.places.length, vocabularyFor(item).place),
    item.source && describeSource(item.source),
    ...facts,
  ];
  return (
    <article class="finding" ref={card}>
      <h3>
        <button
          type="button"
          aria-expanded={open}
          onClick={(event) => {
            keepInPlace(event.currentTarget);
            toggle();
          }}
        >
          <span class={`badge ${hue}`}>{badge}</span>
          <bdi class="message">{item.message}</bdi>
          <span class="meta">{meta.filter(Boolean).join(' · ')}</span>
        </button>
      </h3>
      <BeforeAndAfter item={item} />
      {open && <div class="evidence">{children}</div>}
    </article>
  );
}

interface CardListProps<Item> {
  items: Item[];
  noun: string;
  /** The fingerprints of the open item, and of the one that the URL names. */
  open?: string;
  linked?: string;
  select(fingerprint: string): void;
  children(item: Item, state: CardState & { key: string }): VNode;
}

export function CardList<Item extends Finding | Change>(props: CardListProps<Item>): VNode {
  const { items, noun, open, linked, select, children } = props;
  const selected = items.findIndex((item) => fingerprintOf(item) === linked);
  const card = (item: Item): VNode => {
    const key = fingerprintOf(item);
    const toggle = (): void => select(key === open ? '' : key);
    return children(item, { key, open: key === open, linked: key === linked, toggle });
  };
  return (
    <ShowMore items={items} step={AT_ONCE}>
      {(first) => (
        <div class="card">
          {/* A link may name an item far down the list. */}
          {[...first, ...items.filter((_, index) => index === selected && index >= first.length)].map(card)}
          {first.length === 0 && <p class="empty">No {noun} matches.</p>}
        </div>
      )}
    </ShowMore>
  );
}
