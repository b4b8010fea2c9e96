import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { groupBy } from '../../model/group-by.ts';
import type { LedgerEntry } from '../../model/ledger.ts';
import { operationAt } from '../../model/operation-address.ts';
import type { Result } from '../../model/result.ts';
import { countUnitGroups, groupUncovered, unitGroupOf } from '../counts.ts';
import { meaningOf } from '../vocabulary.ts';
import { count, formatNumber } from '../wording.ts';
import { vocabularyOf } from '../work.ts';
import { SearchField, Section, UNIT_GROUPS } from './components.tsx';
import type { FilterProps, ReportFilters } from './filters.ts';
import { shortUrl } from './urls.ts';

const ROWS_PER_PAGE = 50;

export function Ledger({ result, filters, update }: FilterProps & { result: Result }): VNode {
  const { page, q, standing, reason } = filters;
  const rows = useMemo(() => indexLedger(result.exhaustivenessLedger), [result]);
  const found = useMemo(() => search(rows, { page, q }), [rows, page, q]);
  const totals = useMemo(() => countUnitGroups(found), [found]);
  const reasons = useMemo(() => reasonOptions(result.exhaustivenessLedger), [result]);
  const matching = found.filter(
    (entry) => (!standing || unitGroupOf(entry) === standing) && (!reason || entry.reason === reason),
  );

  const sheets = Math.max(1, Math.ceil(matching.length / ROWS_PER_PAGE));
  const sheet = Math.min(sheets, Math.max(1, Math.floor(Number(filters.sheet)) || 1));
  const first = (sheet - 1) * ROWS_PER_PAGE;
  const shown = matching.slice(first, first + ROWS_PER_PAGE);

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
      <div class="card">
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
        {shown.length > 0 && <Table entries={shown} result={result} />}
        <div class="toolbar pager">
          <span role="status">
            {sheets > 1 && `${formatNumber(first + 1)}–${formatNumber(first + shown.length)} of `}
            {count(matching.length, 'row')}
          </span>
          <button type="button" disabled={sheet === 1} onClick={() => update({ sheet: `${sheet - 1}` })}>
            Previous
          </button>
          <button type="button" disabled={sheet === sheets} onClick={() => update({ sheet: `${sheet + 1}` })}>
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

function Table({ entries, result }: { entries: LedgerEntry[]; result: Result }): VNode {
  const hasPages = entries.some(({ address }) => !operationAt(address));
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
        {entries.map((entry) => (
          <tr key={entry.id}>
            {operationAt(entry.address) ? (
              <td colSpan={hasPages ? 2 : 1}>
                <code>{shortUrl(entry.address, result)}</code> <small>{entry.name}</small>
              </td>
            ) : (
              <PageCells entry={entry} result={result} />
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

function PageCells({ entry: { name, role, address }, result }: { entry: LedgerEntry; result: Result }): VNode {
  return (
    <>
      <td>
        <bdi>{name}</bdi> <small>{name || role === 'page' ? role : `unnamed ${role}`}</small>
      </td>
      <td>
        <code>{shortUrl(address, result)}</code>
      </td>
    </>
  );
}

interface Row {
  entry: LedgerEntry;
  text: string;
}

/** Gaps come first, since they are what a reader can act on. */
function indexLedger(ledger: LedgerEntry[]): Row[] {
  const isGap = (entry: LedgerEntry): boolean => unitGroupOf(entry) === 'gap';
  return [...ledger.filter(isGap), ...ledger.filter((entry) => !isGap(entry))].map((entry) => {
    const { name, role, address, outcome, reason, detail = '' } = entry;
    return { entry, text: `${name} ${role} ${address} ${outcome} ${reason} ${detail}`.toLowerCase() };
  });
}

function search(rows: Row[], { page, q = '' }: ReportFilters): LedgerEntry[] {
  const words = q.toLowerCase().split(/\s+/);
  return rows
    .filter(({ entry, text }) => (!page || entry.address === page) && words.every((word) => text.includes(word)))
    .map(({ entry }) => entry);
}
