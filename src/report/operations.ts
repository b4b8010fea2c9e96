// An API's operations by tag, each with its requests, findings and gaps.
import type { Change } from '../model/change.ts';
import type { Finding } from '../model/finding.ts';
import { groupBy } from '../model/group-by.ts';
import { isCovered, type LedgerEntry } from '../model/ledger.ts';
import { nameOfTarget, resultsByTarget } from '../model/merged-targets.ts';
import { describeOperation, type OperationName, operationAt } from '../model/operation-address.ts';
import type { Result, Target } from '../model/result.ts';
import { changesOf } from './changes.ts';
import { countSeverities, groupByAddress, isNewProblem } from './counts.ts';
import type { OperationRequests, SentRequest } from './requests.ts';

export interface Problems {
  /** Fails and warnings that are not ignored. */
  findings: Finding[];
  changes: Change[];
}

export interface OperationRow extends OperationName, Problems {
  address: string;
  requests: SentRequest[];
  isTested: boolean;
  /** Its own ledger entry and those of its checks, where they are not covered. */
  uncovered: LedgerEntry[];
}

export interface OperationGroup {
  /** The app's text. */
  name: string;
  /** Worst first, then by path. */
  operations: OperationRow[];
}

export interface ApiOperations {
  /** Its name in a merge of several, where it has one. */
  name?: string;
  target: Target;
  /** Worst first, then by name. */
  groups: OperationGroup[];
}

const METHOD_ORDER = ['GET', 'HEAD', 'OPTIONS', 'QUERY', 'POST', 'PUT', 'PATCH', 'DELETE'];
const GRAPHQL_GROUPS: Record<string, string> = { query: 'Queries', mutation: 'Mutations' };
/** Such as `/api/v2`, which nearly all paths of an API may share. */
const PATH_PREFIX = /^(?:\/(?:api|rest|v\d[\w.]*)(?=\/.))*/i;

/** One item for each target that has operations. Their paths are as the spec writes them, without the base path. */
export function operationsOf(whole: Result, requests: readonly OperationRequests[]): ApiOperations[] {
  const targets = resultsByTarget(whole);
  return targets.flatMap(({ name, result }) => {
    const { target, exhaustivenessLedger } = result;
    if (target.kind !== 'api' || !exhaustivenessLedger.length) return [];
    const ownName = targets.length > 1 ? name : undefined;
    const isOwn = (each: { target?: string }): boolean => each.target === ownName;
    // Those of the whole result, since a link to one needs its target.
    const findings = whole.findings.filter((each) => isOwn(each) && !each.ignored && each.severity !== 'info');
    const groups = groupsOf(result, requests.filter(isOwn), findings, changesOf(whole).filter(isOwn));
    return { name: ownName === nameOfTarget(target) ? undefined : ownName, target, groups };
  });
}

function groupsOf(
  { target, exhaustivenessLedger, part }: Result,
  requests: OperationRequests[],
  findings: Finding[],
  changes: Change[],
): OperationGroup[] {
  const [findingsAt, changesAt] = [groupByAddress(findings), groupByAddress(changes)];
  const sentTo = new Map(requests.map((each) => [each.address, each]));
  const basePath = target.address.replace(/^https?:\/\/[^/]+|\/$/g, '');

  const rows = [...groupBy(exhaustivenessLedger, ({ address }) => [address])].flatMap(([address, entries]) => {
    const operation = operationAt(address);
    const isOfOtherShard = part && entries.some(({ reason }) => reason === 'other-shard');
    if (!operation || isOfOtherShard) return [];
    const { path } = operation;
    return {
      ...operation,
      path: path.startsWith(`${basePath}/`) ? path.slice(basePath.length) : path,
      address,
      requests: sentTo.get(address)?.requests ?? [],
      isTested: entries.some((entry) => entry.role === 'page' && isCovered(entry)),
      uncovered: entries.filter((entry) => !isCovered(entry)),
      findings: findingsAt.get(address) ?? [],
      changes: changesAt.get(address) ?? [],
    };
  });
  rows.sort((a, b) => worstFirst(a, b) || compare(a.path, b.path) || byMethod(a, b));

  const groupNameOf = (row: OperationRow): string => sentTo.get(row.address)?.tag || untaggedGroupOf(row);
  // An operation that the run did not reach has no tag, and joins a tag that is named as its path is.
  const groups = [...groupBy(rows, (row) => [groupNameOf(row).toLowerCase()])].map(([key, operations]) => {
    const name = groupNameOf(
      operations.find(({ address }) => sentTo.get(address)?.tag) ?? (operations[0] as OperationRow),
    );
    return { key, name, operations, ...problemsOf(operations) };
  });
  return groups.sort((a, b) => worstFirst(a, b) || compare(a.key, b.key));
}

/** One that is at several operations counts once. */
export function problemsOf(operations: readonly OperationRow[]): Problems {
  return {
    findings: [...new Set(operations.flatMap(({ findings }) => findings))],
    changes: [...new Set(operations.flatMap(({ changes }) => changes))],
  };
}

function untaggedGroupOf({ method, path }: OperationName): string {
  return GRAPHQL_GROUPS[method] ?? (path.replace(PATH_PREFIX, '').split('/')[1] || '/');
}

/** What came with the change ranks above what the baseline has too. */
function worstFirst(a: Problems, b: Problems): number {
  const [first, second] = [a, b].map(({ findings, changes }) => {
    const { fail, warn } = countSeverities(findings.filter(isNewProblem));
    return [fail, warn, changes.length, Math.sign(findings.length)];
  }) as [number[], number[]];
  return second.map((total, index) => total - (first[index] as number)).find(Boolean) ?? 0;
}

function byMethod(a: OperationName, b: OperationName): number {
  return (
    METHOD_ORDER.indexOf(a.method) - METHOD_ORDER.indexOf(b.method) ||
    compare(describeOperation(a), describeOperation(b))
  );
}

/** `localeCompare` would cost a short run the loading of locale data. */
function compare(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
