import type { LedgerEntry, Reason } from '../model/ledger.ts';
import { operationAt } from '../model/operation-address.ts';
import type { Result } from '../model/result.ts';
import { describeAddress, describeControl } from '../model/step.ts';
import { groupUncovered, unitGroupOf } from './counts.ts';
import { type Vocabulary, vocabularyAt } from './vocabulary.ts';
import { count, formatNumber } from './wording.ts';

const MAX_PARTS = 3;

export interface UntestedPart {
  reason: Reason;
  /** Such as "2 controls (its name suggests harm)". It holds none of the app's text. */
  text: string;
  /** The app's text. */
  example: string;
}

export interface Untested {
  /** Largest first. */
  parts: UntestedPart[];
  /** How many gaps have other reasons. */
  rest: number;
}

export function labelOf(entry: LedgerEntry): string {
  const { address, role, name } = entry;
  if (role === 'page') return describeAddress(address);
  return operationAt(address) ? `${describeAddress(address)} (${name})` : describeControl(entry);
}

function nounOf(entries: LedgerEntry[], { page, place, control }: Vocabulary): string {
  if (entries.every(({ role }) => role === 'page')) return page;
  return entries.some(({ role, outcome }) => role === 'page' || outcome === 'blind-spot') ? place : control;
}

/** The largest gaps of the ledger. What a sample stands for is not among them. */
export function untestedOf({ exhaustivenessLedger, part }: Result): Untested {
  const gaps = exhaustivenessLedger.filter(
    (entry) => unitGroupOf(entry) === 'gap' && !(part && entry.reason === 'other-shard'),
  );
  const groups = groupUncovered(gaps).slice(0, MAX_PARTS);
  const parts = groups.map(({ reason, meaning, entries, total, example }) => {
    const noun = nounOf(entries, vocabularyAt(example.address));
    const why = meaning.replace(/^(?!Comber)./, (letter) => letter.toLowerCase());
    return { reason, text: `${count(total, noun)} (${why})`, example: labelOf(example) };
  });
  return { parts, rest: groups.reduce((left, { total }) => left - total, gaps.length) };
}

export const UNTESTED = 'Not tested, or only in part:';

/** One sentence; empty when there is no gap. */
export function describeUntested({ parts, rest }: Untested): string {
  const items = [...parts.map(({ text }) => text), ...(rest ? [`${formatNumber(rest)} more`] : [])];
  return items.length ? `${UNTESTED} ${items.join(', ')}.` : '';
}
