import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { resultsByTarget } from '../../model/merged-targets.ts';
import type { Result } from '../../model/result.ts';
import { percentDecode } from '../../model/route-template.ts';
import { count } from '../wording.ts';
import { SearchField, Section, ShowMore, UNIT_GROUPS } from './components.tsx';
import type { FilterProps } from './filters.ts';
import { focusOn } from './focus.ts';
import { PageCard, type TreeProps } from './page-card.tsx';
import { buildPageTree, type PageNode } from './page-tree.ts';
import { matcherOf, searchable } from './search.ts';
import { shortUrl } from './urls.ts';

// How many pages are drawn under a page, by its depth. The rest are one click away, so the picture stays small.
const FAN_OUT = [15, 6, 2];

type MapProps = FilterProps & { result: Result };

interface BranchProps extends TreeProps {
  page: PageNode;
  depth: number;
  /** Draws the tree from `root` on, and focuses a page in it. */
  startAt(root: PageNode, focused?: PageNode): void;
}

/** A tree of pages for each app. */
export function SiteMap({ result: whole, filters, update }: MapProps): VNode | null {
  const trees = useMemo(() => {
    const targets = resultsByTarget(whole);
    return targets
      .map(({ name, result }) => ({
        result,
        target: targets.length > 1 ? name : undefined,
        pages: buildPageTree(result),
      }))
      .filter(({ pages }) => pages.size);
  }, [whole]);
  if (!trees.length) return null;
  const tools = (
    <SearchField
      label="Find a page"
      placeholder="Find a page"
      value={filters.find}
      onInput={(find) => update({ find })}
    />
  );
  return (
    <Section id="map" title="Explored app" tools={tools}>
      {trees.map((tree) => (
        <Tree {...tree} key={tree.target} filters={filters} update={update} />
      ))}
    </Section>
  );
}

/** Names the page that filters the report, wherever the reader has scrolled to. */
export function ChosenPage({ result, filters: { page, target }, update }: MapProps): VNode | null {
  if (!page) return null;
  const showAll = (): void => {
    // This button is about to go.
    document.querySelector<HTMLElement>('.page[aria-pressed="true"]')?.focus({ preventScroll: true });
    update({ page: '', target: '' });
  };
  return (
    <p class="page-filter" role="status">
      <span>
        Showing only <code>{shortUrl(page, result, target)}</code>
        {target && <bdi> of {target}</bdi>}
      </span>
      <button type="button" onClick={showAll}>
        Show all pages
      </button>
    </p>
  );
}

function Tree({ pages, ...props }: TreeProps & { pages: Map<string, PageNode> }): VNode {
  const { target, filters, update } = props;
  const map = useRef<HTMLDivElement>(null);
  const start = pages.values().next().value as PageNode;
  const root = pages.get(filters.root ?? '') ?? start;
  const { parent } = root;
  const startAt: BranchProps['startAt'] = (page, focused = page) => {
    update({ root: page === start ? '' : page.address });
    requestAnimationFrame(() => focusOn(map.current?.querySelector(`[title="${CSS.escape(focused.address)}"]`)));
  };
  const matches = matcherOf(filters.find);
  const isSought = ({ address }: PageNode): boolean => matches(searchable(`${address} ${percentDecode(address)}`));
  return (
    <div class="card tree">
      {(target || parent) && (
        <div class="toolbar">
          {target && <h3>{target}</h3>}
          {parent && (
            <>
              <button type="button" onClick={() => startAt(start)}>
                Back to the start
              </button>
              <button type="button" onClick={() => startAt(parent)}>
                Up one page
              </button>
            </>
          )}
        </div>
      )}
      <div class="map" ref={map}>
        {filters.find?.trim() ? (
          <Matches {...props} pages={[...pages.values()].filter(isSought)} />
        ) : (
          <Branch {...props} key={root.address} page={root} depth={0} startAt={startAt} />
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
  );
}

function Matches({ pages, ...props }: TreeProps & { pages: PageNode[] }): VNode {
  if (!pages.length) return <p class="empty">No page matches.</p>;
  return (
    <ShowMore items={pages} step={24}>
      {(shown) => <PageCards {...props} pages={shown} />}
    </ShowMore>
  );
}

function Branch({ page, depth, ...props }: BranchProps): VNode {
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
            <MorePages pages={hidden} open={() => props.startAt(page, hidden[0])} />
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

function PageCards({ pages, ...props }: TreeProps & { pages: PageNode[] }): VNode {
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
