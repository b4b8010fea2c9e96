// The little of an API's records that reports show.
import { groupBy } from '../model/group-by.ts';
import { type CallRecord, describeStatus } from '../model/operation-records.ts';
import type { Result } from '../model/result.ts';
import { formatNumber } from './wording.ts';

export type SentRequest = Pick<CallRecord, 'label' | 'status' | 'isDenied' | 'hasErrors'>;

export interface OperationRequests {
  /** The name of its target, in a merge of several. */
  target?: string;
  address: string;
  tag?: string;
  requests: SentRequest[];
}

/** Empty for a result without records. An operation that the run did not reach is not among them. */
export function requestsOf({ records = [] }: Pick<Result, 'records'>): OperationRequests[] {
  return records.flatMap(({ target, visits = [] }) =>
    visits.flatMap(({ address, steps: [first] }) => {
      if (!first?.operation) return [];
      const { tag, calls } = first.operation;
      const requests = calls.map(({ label, status, isDenied, hasErrors }) => ({ label, status, isDenied, hasErrors }));
      return { target, address, tag, requests };
    }),
  );
}

/** Each status once, lowest first, with a text such as `200 ×12` and a request that got it. */
export function countStatuses(requests: readonly SentRequest[]): { example: SentRequest; text: string }[] {
  return [...groupBy(requests, (request) => [describeStatus(request)])]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([status, group]) => ({
      example: group[0] as SentRequest,
      text: `${status}${group.length > 1 ? ` ×${formatNumber(group.length)}` : ''}`,
    }));
}
