import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { describeOperation } from '../../model/operation-address.ts';
import { describeStatus } from '../../model/operation-records.ts';
import type { Result } from '../../model/result.ts';
import { countUnitGroups, isNewProblem } from '../counts.ts';
import { describeTested } from '../operation-summary.ts';
import { type ApiOperations, type OperationGroup, type OperationRow, operationsOf, problemsOf } from '../operations.ts';
import type { OperationRequests } from '../requests.ts';
import { meaningOf } from '../vocabulary.ts';
import { count, formatNumber } from '../wording.ts';
import { Bar, SearchField, Section, ShowMore } from './components.tsx';
import type { FilterProps } from './filters.ts';
import { Operation, ProblemCounts } from './operation.tsx';
import { matcherOf, searchable } from './search.ts';

/** Among more operations than this, only the first groups with a new fail start open. */
const MOST_ALL_OPEN = 60;
const MOST_FAILING_OPEN = 3;
const GROUPS_AT_ONCE = 50;
const ROWS_AT_ONCE = 20;

export function Operations(props: FilterProps & { result: Result; requests: OperationRequests[] }): VNode | null {
  const { result, requests, filters, update } = props;
  const apis = useMemo(() => operationsOf(result, requests), [result, requests]);
  if (!apis.length) return null;
  const tools = (
    <SearchField
      label="Find an operation"
      placeholder="Path, tag, status or reason"
      value={filters.match}
      onInput={(text) => update({ match: text })}
    />
  );
  return (
    <Section id="operations" title="Operations" tools={tools}>
      {apis.map((api, index) => (
        <Api key={index} api={api} filters={filters} update={update} />
      ))}
    </Section>
  );
}

function Api({ api: { name, target, groups }, ...props }: FilterProps & { api: ApiOperations }): VNode {
  const { match = '' } = props.filters;
  const matching = useMemo(() => search(groups, match), [groups, match]);
  const [found, total] = [sizeOf(matching), sizeOf(groups)];
  return (
    <div class="api">
      <p class="hint">
        {name && <bdi>{name}: </bdi>}
        <span role="status">
          {found < total && `${formatNumber(found)} of `}
          {count(total, 'operation')}
        </span>{' '}
        at <code>{target.address}</code>
      </p>
      <ShowMore items={matching} step={GROUPS_AT_ONCE}>
        {(shown) => (
          <div class="card">
            {shown.map((group, index) => (
              // A new search decides anew what is open.
              <Group
                {...props}
                key={`${match}\n${group.name}`}
                group={group}
                startsOpen={found <= MOST_ALL_OPEN || (index < MOST_FAILING_OPEN && hasNewFail(group))}
              />
            ))}
            {!shown.length && <p class="empty">No operation matches.</p>}
          </div>
        )}
      </ShowMore>
    </div>
  );
}

function Group({ group, startsOpen, ...props }: FilterProps & { group: OperationGroup; startsOpen: boolean }): VNode {
  const { name, operations } = group;
  const linked = operations.findIndex(({ address }) => address === props.filters.operation);
  const [isOpen, setOpen] = useState(startsOpen || linked >= 0);
  const untested = operations.flatMap(({ isTested, uncovered }) => (isTested ? [] : uncovered.slice(0, 1)));
  return (
    <details class="tag" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <bdi>{name}</bdi>
        <ProblemCounts {...problemsOf(operations)} />
        <small>{describeTested(operations)}</small>
        <Bar totals={{ ...countUnitGroups(untested), covered: operations.length - untested.length }} />
      </summary>
      {isOpen && (
        <ShowMore items={operations} step={Math.max(ROWS_AT_ONCE, linked + 1)}>
          {(shown) => (
            <ul>
              {shown.map((operation) => (
                <Operation {...props} key={operation.address} operation={operation} />
              ))}
            </ul>
          )}
        </ShowMore>
      )}
    </details>
  );
}

function hasNewFail({ operations }: OperationGroup): boolean {
  return problemsOf(operations).findings.some((each) => isNewProblem(each) && each.severity === 'fail');
}

function sizeOf(groups: OperationGroup[]): number {
  return groups.reduce((total, { operations }) => total + operations.length, 0);
}

function search(groups: OperationGroup[], query: string): OperationGroup[] {
  const matches = matcherOf(query);
  return groups.flatMap(({ name, operations }) => {
    const matching = operations.filter((operation) => matches(searchable(`${name} ${searchedText(operation)}`)));
    return matching.length ? { name, operations: matching } : [];
  });
}

function searchedText(operation: OperationRow): string {
  const { requests, uncovered, findings, changes } = operation;
  return [
    describeOperation(operation),
    ...requests.map(describeStatus),
    ...uncovered.flatMap((entry) => [entry.reason, meaningOf(entry)]),
    ...[...findings, ...changes].map(({ kind }) => kind),
  ].join(' ');
}
