import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Result } from '../../model/result.ts';
import { count, describeProblems, formatNumber } from '../wording.ts';
import { Bar, SearchField, Section, ShowMore, UNIT_GROUPS } from './components.tsx';
import type { FilterProps } from './filters.ts';
import { buildPageTree, type PageNode } from './page-tree.ts';
import { shortUrl } from './urls.ts';

// How many pages are drawn under a page, by its depth. The rest are one click away, so the picture stays small.
const FAN_OUT = [15, 6, 2];

type MapProps = FilterProps & { result: Result };

export function SiteMap(props: MapProps): VNode | null {
  const { result, filters, update } = props;
  const pages = useMemo(() => buildPageTree(result), [result]);
  const start = pages.values().next().value;
  if (!start) return null;
  const root = pages.get(filters.root ?? '') ?? start;
  const sought = filters.find?.trim().toLowerCase();
  const tools = (
    <div class="chips">
      {root.parent && (
        <>
          <button type="button" onClick={() => update({ root: '' })}>
            Back to the start
          </button>
          <button type="button" onClick={() => update({ root: root.parent?.address })}>
            Up one page
          </button>
        </>
      )}
      <SearchField
        label="Find a page"
        placeholder="Find a page"
        value={filters.find}
        onInput={(text) => update({ find: text })}
      />
    </div>
  );
  return (
    <Section id="map" title="Explored app" tools={tools}>
      <div class="card">
        <div class="map">
          {sought ? (
            <Matches {...props} pages={[...pages.values()].filter((p) => p.address.toLowerCase().includes(sought))} />
          ) : (
            <Branch {...props} key={root.address} page={root} depth={0} />
          )}
        </div>
        <p class="legend">
          <span>{count(pages.size, 'page')} found, joined by what led to them. Choose one to filter the report.</span>
          {UNIT_GROUPS.map(([group, label]) => (
            <span key={group}>
              <span class={`dot ${group}`} />
              {label}
            </span>
          ))}
        </p>
      </div>
    </Section>
  );
}

function Matches({ pages, ...props }: MapProps & { pages: PageNode[] }): VNode {
  if (!pages.length) return <p class="empty">No page matches.</p>;
  return (
    <ShowMore items={pages} step={24}>
      {(shown) => <PageCards {...props} pages={shown} />}
    </ShowMore>
  );
}

function Branch({ page, depth, ...props }: MapProps & { page: PageNode; depth: number }): VNode {
  const fanOut = FAN_OUT[depth] ?? 0;
  const childList = (shown: PageNode[], hidden: PageNode[]): VNode => {
    const leaves = shown.filter(({ children }) => !children.length);
    // Pages with no children share one list item, at the position of the first.
    const heads = shown.filter((child) => child.children.length || child === leaves[0]);
    return (
      <ul class="limbs">
        {heads.map((child) => (
          <li key={child.address}>
            {child === leaves[0] ? (
              <PageCards {...props} pages={leaves} />
            ) : (
              <Branch {...props} page={child} depth={depth + 1} />
            )}
          </li>
        ))}
        {hidden.length > 0 && (
          <li>
            <MorePages pages={hidden} open={() => props.update({ root: page.address })} />
          </li>
        )}
      </ul>
    );
  };
  return (
    <div class="branch">
      <PageCard {...props} page={page} />
      {page.children.length > 0 && (
        <div class="offshoots">
          {depth === 0 ? (
            <ShowMore items={page.children} step={fanOut}>
              {(shown) => childList(shown, [])}
            </ShowMore>
          ) : (
            childList(page.children.slice(0, fanOut), page.children.slice(fanOut))
          )}
        </div>
      )}
    </div>
  );
}

function PageCards({ pages, ...props }: MapProps & { pages: PageNode[] }): VNode {
  return (
    <div class="cluster">
      {pages.map((page) => (
        <PageCard {...props} key={page.address} page={page} />
      ))}
    </div>
  );
}

function MorePages({ pages, open }: { pages: PageNode[]; open(): void }): VNode {
  const sum = (key: keyof PageNode['branch']): number => pages.reduce((total, { branch }) => total + branch[key], 0);
  const worst = (['fail', 'warn', 'change', 'gap'] as const).find(sum);
  return (
    <button type="button" class="beyond" onClick={open}>
      {worst && <span class={`dot ${worst}`} role="img" aria-label={`With a ${worst}:`} />}+
      {count(sum('pages'), 'page')}
    </button>
  );
}

function PageCard({ result, filters, update, page }: MapProps & { page: PageNode }): VNode {
  const { address, unitCounts, findings, changes } = page;
  const chosen = filters.page === address;
  const worst = (['fail', 'warn'] as const).find((severity) => findings[severity]);
  const gaps = unitCounts.gap ? ` · ${count(unitCounts.gap, 'gap')}` : '';
  return (
    <button
      type="button"
      class="page"
      data-worst={worst}
      title={address}
      aria-pressed={chosen}
      onClick={() => update({ page: chosen ? '' : address })}
    >
      <code>{shortUrl(address, result)}</code>
      <Bar totals={unitCounts} />
      <small>
        {unitCounts.covered ? `${formatNumber(unitCounts.covered)} covered${gaps}` : 'Not opened'}
        {worst && <b>{describeProblems(findings)}</b>}
        {changes > 0 && <b class="change">{count(changes, 'change')}</b>}
      </small>
    </button>
  );
}
