import type { Signal, SourceLocation } from '../../model/finding.ts';
import type { Refusal } from '../../model/ledger.ts';
import type { Call, Client } from './client.ts';

/** A call, with what its source knows of it. */
export interface DescribedCall extends Call {
  /** Its parts without the private values that came from a capture or an answer. */
  printed?(): Partial<Pick<Call, 'url' | 'headers' | 'body'>>;
  /** `open`: the spec demands a login elsewhere, but not here. `denied`: the capture was denied too. */
  access?: 'open' | 'denied';
}

/** What came of trying an operation. */
export interface Attempt {
  signals: Signal[];
  /** Why it does not count as tested. */
  refusal?: Refusal;
}

/** One thing that an API offers, whichever source describes it. */
export interface Operation {
  method: string;
  /** As its source writes it, such as `/orders/{id}`. */
  path: string;
  /** Tells apart operations with one method and path. */
  variant?: string;
  /** `fresh` sends it again even if it has been sent to harvest ids. */
  attempt(fresh: boolean): Promise<Attempt>;
}

export interface Api {
  /** Where the operations' paths start, without a closing slash. */
  base: string;
  /** The local files that its source refers to. */
  files?: string[];
  operations(client: Client): Promise<Operation[]>;
  /** The lines of the source that describe some operations. */
  locate?(operations: readonly Operation[]): Promise<(SourceLocation | undefined)[]>;
}

export function gap(reason: Refusal['reason'], detail?: string): Attempt {
  return { signals: [], refusal: { reason, detail } };
}
