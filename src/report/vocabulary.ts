// What reports say in one way of an app, and in another of an API.
import type { Confirmation, Finding, Status } from '../model/finding.ts';
import { type LedgerEntry, REASONS, type Reason } from '../model/ledger.ts';
import { operationAt } from '../model/operation-address.ts';

export interface Vocabulary {
  subject: string;
  /** What the engine's pages are called. */
  page: string;
  /** Where a finding occurred. */
  place: string;
  /** What is tested within a page. */
  control: string;
  /** What shards divide among themselves, and why some may fall to none. */
  sharded: { noun: string; whyLeft: string };
  /** What `baseline.behaviour` counts, in the plural. */
  compared: string;
  /** Heads the counts of a run. */
  explored: string;
  /** Heads a finding's line in the repository. */
  source: string;
  /** Heads a finding's places. */
  places: string;
  /** Ends "This run was shallow: …" for a run with no action, given the number of its pages. */
  noAction(pages: string): string;
  confirmations: Record<Confirmation, string>;
  statuses: Record<Exclude<Status, 'new'>, string>;
  /** In place of the ledger's meanings. */
  reasons: Partial<Record<Reason, string>>;
  /** In place of `whyItMatters`. */
  kinds: ReadonlyMap<string, string>;
}

export const APP_VOCABULARY: Vocabulary = {
  subject: 'app',
  page: 'page',
  place: 'place',
  control: 'control',
  sharded: { noun: 'control', whyLeft: 'the shards saw different pages or met a cap' },
  compared: 'page openings and control uses',
  explored: 'Explored',
  source: 'Source',
  places: 'Where it occurred',
  noAction: (pages) => `it opened ${pages} and used no control`,
  confirmations: {
    confirmed: 'Confirmed: it happened again on a clean page.',
    'not-reproduced': 'It did not happen again on a clean page, so it is only a warning.',
    'not-replayed': 'It was not replayed, so it still counts as a fail.',
  },
  statuses: {
    fixed: 'The baseline had it, and its steps now run clean.',
    known: 'The baseline has it too.',
    'newly-reached': 'The baseline did not get this far, so it may be old.',
    gone: 'The baseline had it, and its control no longer exists.',
    'not-rechecked': 'The baseline had it, and its steps could not be repeated.',
  },
  reasons: {},
  kinds: new Map(),
};

export const API_VOCABULARY: Vocabulary = {
  subject: 'API',
  page: 'operation',
  place: 'operation',
  control: 'check',
  sharded: { noun: 'operation', whyLeft: 'the shards read different specs or met a cap' },
  compared: 'operations',
  explored: 'Tested',
  source: 'In the spec',
  places: 'Operations',
  noAction: () => 'it tested no operation in full',
  confirmations: {
    confirmed: 'Confirmed: it happened again when the request was repeated.',
    'not-reproduced': 'It did not happen again when the request was repeated, so it is only a warning.',
    'not-replayed': 'The request was not repeated, so it still counts as a fail.',
  },
  statuses: {
    ...APP_VOCABULARY.statuses,
    fixed: 'The baseline had it, and its operation no longer shows it.',
    'newly-reached': 'The baseline did not test this, so it may be old.',
    gone: 'The baseline had it, and its operation no longer exists.',
    'not-rechecked': 'The baseline had it, and its request could not be repeated.',
  },
  reasons: {
    opened: 'It was called',
    'login-required': 'It needs credentials that this run lacks',
    'out-of-scope': 'It lies outside the scope of the run',
    sampled: 'Only a sample was sent',
    opaque: 'Its response could not be read',
    unfinished: 'Its requests never finished',
    'not-found': 'It did not find a record that the API lists',
    fault: 'The worker failed on it',
    'dry-run': 'A dry run sends nothing',
  },
  kinds: new Map([
    ['http-5xx', 'The server failed on a request that a client may send.'],
    ['request-failed', 'The request got no response, so a client that sends it waits in vain or loses its connection.'],
  ]),
};

/** By the address and not by the target, as a merge may hold both apps and APIs. */
export function vocabularyAt(address: string): Vocabulary {
  return operationAt(address) ? API_VOCABULARY : APP_VOCABULARY;
}

export function vocabularyFor({ steps }: Pick<Finding, 'steps'>): Vocabulary {
  return vocabularyAt(steps[0].url);
}

export function meaningOf({ address, reason }: LedgerEntry): string {
  return vocabularyAt(address).reasons[reason] ?? REASONS[reason].meaning;
}
