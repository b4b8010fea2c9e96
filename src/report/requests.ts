// The little of an API's records that reports show.
import { groupBy } from '../model/group-by.ts';
import type { CallRecord } from '../model/operation-records.ts';
import type { Result } from '../model/result.ts';
import { formatNumber } from './wording.ts';

export type SentRequest = Pick<CallRecord, 'label' | 'status'>;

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
      return { target, address, tag, requests: calls.map(({ label, status }) => ({ label, status: Number(status) })) };
    }),
  );
}

export function describeStatus(status: number): string {
  return status ? String(status) : 'no response';
}

/** Each status once, lowest first, with a text such as `200 ×12`. */
export function countStatuses(requests: readonly SentRequest[]): { status: number; text: string }[] {
  return [...groupBy(requests, ({ status }) => [status])]
    .sort(([a], [b]) => a - b)
    .map(([status, { length }]) => ({
      status,
      text: `${describeStatus(status)}${length > 1 ? ` ×${formatNumber(length)}` : ''}`,
    }));
}
