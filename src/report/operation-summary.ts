import type { Result } from '../model/result.ts';
import { type OperationRow, operationsOf } from './operations.ts';
import { countStatuses, requestsOf } from './requests.ts';
import { formatNumber } from './wording.ts';

export interface GroupSummary {
  /** The app's text. */
  name: string;
  /** Such as "3 of 5 tested: 200 ×21, 401 ×3". It holds none of the app's text. */
  text: string;
}

export function describeTested(operations: readonly OperationRow[]): string {
  const tested = operations.filter(({ isTested }) => isTested).length;
  return `${formatNumber(tested)} of ${formatNumber(operations.length)} tested`;
}

/** A line for each tag of each API, for the reports that have no room for every operation. */
export function summariseOperations(result: Result): GroupSummary[] {
  const apis = operationsOf(result, requestsOf(result));
  return apis.flatMap(({ name: api, target, groups }) =>
    groups.map(({ name, operations }) => {
      const statuses = countStatuses(operations.flatMap(({ requests }) => requests)).map(({ text }) => text);
      return {
        name: apis.length > 1 ? `${name} [${api ?? target.address}]` : name,
        text: `${describeTested(operations)}${statuses.length ? `: ${statuses.join(', ')}` : ''}`,
      };
    }),
  );
}
