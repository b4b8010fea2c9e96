import type { ChangeKind } from '../../model/change.ts';
import type { ContractPart } from '../../model/contract.ts';
import type { OperationName } from '../../model/operation-address.ts';

export type ApiRegressionKind =
  | 'operation-removed'
  | 'field-removed'
  | 'type-changed'
  | 'newly-required'
  | 'request-refused'
  | 'http-5xx'
  | 'broken-auth'
  | 'broken-object-authorization';

/** One way in which a spec or an answer differs from the baseline's. */
export interface Delta {
  kind: ApiRegressionKind | ChangeKind;
  /** What differs, to follow its subject in a message. */
  what: string;
  before?: string;
  after?: string;
}

export interface ApiDifference extends Delta {
  /** The same wherever the same difference shows. */
  cause: string;
  operations: OperationName[];
  /** The names of the fields that it is about. */
  fields?: string[];
  /** Where the deploy's spec has it. */
  part?: Omit<ContractPart, 'operation'>;
  /** For one in an answer: the label of its call. */
  call?: string;
  /** The signature of the warning that it makes a fail. */
  raises?: string;
}

/** How many fields a message names. */
export const MAX_NAMES = 4;

export function inPlural(what: string): string {
  return what.replace(/\bis\b/g, 'are').replace(/\bwas\b/g, 'were');
}
