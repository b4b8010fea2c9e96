import type { Contract } from '../../model/contract.ts';
import type { ApiAccess } from '../../model/deploy.ts';
import type { OperationName } from '../../model/operation-address.ts';
import type { Attempt } from './call.ts';
import type { Client } from './client.ts';
import type { CreatedRecords } from './created-records.ts';
import type { HarvestedIds } from './harvested-ids.ts';

/** One thing that an API offers, whichever source describes it. */
export interface Operation extends OperationName {
  tag?: string;
  /** Its path comes from a capture, and not from a spec. */
  isCaptured?: boolean;
  /** `fresh` sends it again even if it has been sent to harvest ids. */
  attempt(fresh: boolean): Promise<Attempt>;
}

/** What the operations of one run share. */
export interface Runtime {
  client: Client;
  created: CreatedRecords;
  /** Present where the workers are in several processes. */
  harvested?: HarvestedIds;
}

export interface Api {
  /** Where the operations' paths start, without a closing slash. */
  base: string;
  title?: string;
  /** The local files that its source refers to. */
  files?: string[];
  operations(runtime: Runtime): Promise<Operation[]>;
  /** Call it after `operations`. */
  contract?(): Contract | undefined;
  locate?: ApiAccess['locate'];
}
