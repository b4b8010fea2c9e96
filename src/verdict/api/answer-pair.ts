import type { CallRecord, OperationRecord } from '../../model/operation-records.ts';
import type { StepRecord } from '../../model/records.ts';
import type { ApiDifference } from './api-difference.ts';
import type { Likeness } from './same-data.ts';

export interface Answers extends OperationRecord {
  signals: NonNullable<StepRecord['signals']>;
}

/** One operation on both deploys. */
export interface AnswerPair {
  base: Answers;
  now: Answers;
  /** Of the two deploys as a whole. */
  data: Likeness['data'];
  /** What the comparison of the specs has told of this operation. */
  told: readonly ApiDifference[];
  /** The signatures that the baseline raised anywhere. */
  known: ReadonlySet<string>;
  source: 'openapi' | 'graphql' | 'har';
  /** A write has changed the data in mid-run. */
  hasWritten: boolean;
  /** The plain requests of the two runs may come from accounts with other rights. */
  mayBeOtherAccount: boolean;
}

export type AnswerDifference = Omit<ApiDifference, 'operations'>;

export function callOf({ calls }: OperationRecord, label: string): CallRecord | undefined {
  return calls.find((each) => each.label === label);
}
