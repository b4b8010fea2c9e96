import { Fragment, type VNode } from 'preact';
import type { Result } from '../../model/result.ts';
import { countSeverities } from '../counts.ts';
import { wasCompared } from '../verdict.ts';
import { count, describeProblems, formatNumber } from '../wording.ts';
import { Bar } from './components.tsx';
import { type FilterProps, isOnPage } from './filters.ts';
import { keepInPlace } from './focus.ts';
import type { PageNode } from './page-tree.ts';
import { shortUrl } from './urls.ts';

/** `result` is that of one target, which `target` names if there are several. */
export type TreeProps = FilterProps & { result: Result; target?: string };

export function PageCard({ result, target, filters, update, page }: TreeProps & { page: PageNode }): VNode {
  const { address, unitCounts, findings, changes } = page;
  const chosen = !!filters.page && isOnPage(address, target, filters);
  const totalsOf = (status: string) => countSeverities(findings.filter((finding) => finding.status === status));
  const news = totalsOf('new');
  const worst = (['fail', 'warn'] as const).find((severity) => news[severity]);
  const old = [
    describeProblems(totalsOf('known'), 'known'),
    describeProblems(totalsOf('newly-reached'), 'newly reached'),
  ];
  const gaps = unitCounts.gap ? ` · ${count(unitCounts.gap, 'gap')}` : '';
  const choose = (card: HTMLElement): void => {
    keepInPlace(card);
    // An entry that the URL names scrolls into view whenever it is drawn anew.
    update({ page: chosen ? '' : address, target: chosen ? '' : target, finding: undefined, change: undefined });
  };
  return (
    <button
      type="button"
      class="page"
      data-worst={worst}
      title={address}
      aria-pressed={chosen}
      onClick={(event) => choose(event.currentTarget)}
    >
      <Path text={shortUrl(address, result)} />
      <Bar totals={unitCounts} />
      <small>
        {unitCounts.covered ? `${formatNumber(unitCounts.covered)} covered${gaps}` : 'Not opened'}
        {worst && <b>{describeProblems(news, wasCompared(result) ? 'new' : '')}</b>}
        {old.filter(Boolean).map((text) => (
          <span key={text}>{text}</span>
        ))}
        {changes > 0 && <b class="change">{count(changes, 'change')}</b>}
      </small>
    </button>
  );
}

/** Paths may differ in any part, so a long one wraps and is never cut. */
function Path({ text }: { text: string }): VNode {
  return (
    <code>
      {text.split(/(?=[/?&#])/).map((part, index) => (
        <Fragment key={index}>
          {index > 0 && <wbr />}
          {part}
        </Fragment>
      ))}
    </code>
  );
}
