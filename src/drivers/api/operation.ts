import type { SourceLocation } from '../../model/finding.ts';
import type { Attempt } from './call.ts';
import type { Client } from './client.ts';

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
