import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { groupBy } from '../../model/group-by.ts';
import type { LedgerEntry } from '../../model/ledger.ts';
import { targetOfUnit } from '../../model/merged-targets.ts';
import { operationAt } from '../../model/operation-address.ts';
import type { Result } from '../../model/result.ts';
import { describeControl } from '../../model/step.ts';
import { countUnitGroups, groupUncovered, unitGroupOf } from '../counts.ts';
import { meaningOf } from '../vocabulary.ts';
import { count, formatNumber } from '../wording.ts';
import { vocabularyOf } from '../work.ts';
import { SearchField, Section, UNIT_GROUPS } from './components.tsx';
import { type FilterProps, isOnPage, type ReportFilters } from './filters.ts';
import { focusFirstAdded } from './focus.ts';
import { matcherOf, searchable } from './search.ts';
import { shortUrl } from './urls.ts';

const ROWS_PER_PAGE = 50;

export function Ledger({ result, filters, update }: FilterProps & { result: Result }): VNode {
  const { page, target, q, standing, reason } = filters;
  const rows = useMemo(() => indexLedger(result), [result]);
  const found = useMemo(() => search(rows, { page, target, q }), [rows, page, target, q]);
  const totals = useMemo(() => countUnitGroups(found.map(({ entry }) => entry)), [found]);
  const reasons = useMemo(() => reasonOptions(result.exhaustivenessLedger), [result]);
  const matching = found.filter(
    ({ entry }) => (!standing || unitGroupOf(entry) === standing) && (!reason || entry.reason === reason),
  );

  const sheets = Math.max(1, Math.ceil(matching.length / ROWS_PER_PAGE));
  const sheet = Math.min(sheets, Math.max(1, Math.floor(Number(filters.sheet)) || 1));
  const first = (sheet - 1) * ROWS_PER_PAGE;
  const shown = matching.slice(first, first + ROWS_PER_PAGE);
  const card = useRef<HTMLDivElement>(null);
  const turnTo = (next: number): void => {
    focusFirstAdded(card.current?.querySelector('tbody'));
    update({ sheet: `${next}` });
  };

  const tools = (
    <div class="chips">
      {UNIT_GROUPS.filter(([value]) => totals[value] || value === standing).map(([value, label]) => (
        <button
          key={value}
          type="button"
          aria-pressed={value === standing}
          onClick={() => update({ standing: value === standing ? '' : value, reason: '' })}
        >
          <span class={`dot ${value}`} />
          {label} <small>{formatNumber(totals[value])}</small>
        </button>
      ))}
    </div>
  );
  return (
    <Section id="ledger" title="Ledger" tools={tools}>
      <div class="card" ref={card}>
        <div class="toolbar">
          <SearchField
            label="Search the ledger"
            placeholder={`Search names, ${vocabularyOf(result).page}s and reasons`}
            value={q}
            onInput={(text) => update({ q: text })}
          />
          <select
            aria-label="Why not covered"
            value={reason ?? ''}
            onChange={(event) => update({ reason: event.currentTarget.value, standing: '' })}
          >
            <option value="">Any reason</option>
            {reasons.map(({ value, label }) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        </div>
        {shown.length > 0 && <Table rows={shown} />}
        <div class="toolbar pager">
          <span role="status">
            {sheets > 1 && `${formatNumber(first + 1)}–${formatNumber(first + shown.length)} of `}
            {count(matching.length, 'row')}
          </span>
          <button type="button" disabled={sheet === 1} onClick={() => turnTo(sheet - 1)}>
            Previous
          </button>
          <button type="button" disabled={sheet === sheets} onClick={() => turnTo(sheet + 1)}>
            Next
          </button>
        </div>
      </div>
    </Section>
  );
}

/** In a merge, one reason may have a meaning for pages and another for operations. */
function reasonOptions(ledger: LedgerEntry[]): { value: string; label: string }[] {
  return [...groupBy(groupUncovered(ledger), ({ reason }) => [reason])].map(([value, groups]) => {
    const meanings = new Set(groups.map(({ meaning }) => meaning));
    const total = groups.reduce((sum, group) => sum + group.total, 0);
    return { value, label: `${[...meanings].join(' / ')} (${formatNumber(total)})` };
  });
}

function Table({ rows }: { rows: Row[] }): VNode {
  const hasPages = rows.some(({ entry }) => !operationAt(entry.address));
  return (
    <table aria-labelledby="ledger-title">
      <thead>
        <tr>
          {[...(hasPages ? ['Unit', 'Page'] : ['Operation']), 'Outcome', 'Reason'].map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ entry, path, target }) => (
          <tr key={entry.id}>
            {operationAt(entry.address) ? (
              <td colSpan={hasPages ? 2 : 1}>
                <code>{path}</code> <small>{entry.name}</small>
                <TargetName name={target} />
              </td>
            ) : (
              <PageCells entry={entry} path={path} target={target} />
            )}
            <td>
              <span class={`dot ${unitGroupOf(entry)}`} />
              {entry.outcome}
            </td>
            <td>
              {meaningOf(entry)} {entry.detail && <code>{entry.detail}</code>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function PageCells({ entry: { name, role }, path, target }: Omit<Row, 'text'>): VNode {
  return (
    <>
      <td>
        <bdi>{name}</bdi> <small>{name ? role : describeControl({ role, name })}</small>
      </td>
      <td>
        <code>{path}</code>
        <TargetName name={target} />
      </td>
    </>
  );
}

function TargetName({ name }: { name?: string }): VNode | null {
  return name ? <small class="target">{name}</small> : null;
}

interface Row {
  entry: LedgerEntry;
  path: string;
  /** Present in a merge of several. */
  target?: string;
  /** All that the row shows, and its raw URL and reason. */
  text: string;
}

/** Gaps come first, since they are what a reader can act on. */
function indexLedger(result: Result): Row[] {
  const ledger = result.exhaustivenessLedger;
  const targetOf = targetOfUnit(result);
  const isGap = (entry: LedgerEntry): boolean => unitGroupOf(entry) === 'gap';
  return [...ledger.filter(isGap), ...ledger.filter((entry) => !isGap(entry))].map((entry) => {
    const { id, address, outcome, reason, detail } = entry;
    const target = targetOf(id);
    const path = shortUrl(address, result, target);
    // A finding names its place in this way, so that can be pasted.
    const place = `${describeControl(entry)} on ${path}`;
    const text = searchable([place, target, outcome, meaningOf(entry), detail, address, reason].join(' '));
    return { entry, path, target, text };
  });
}

function search(rows: Row[], filters: ReportFilters): Row[] {
  const matches = matcherOf(filters.q);
  return rows.filter(({ entry, target, text }) => isOnPage(entry.address, target, filters) && matches(text));
}
