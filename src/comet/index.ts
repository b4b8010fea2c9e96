// The entry of comet's library. It is apart from the crawler's, so that neither loads the other's code.
import { identityIn, type RunIdentity } from '../audit/lifecycle.ts';
import { type CallOptions, Client } from './client.ts';
import { readConfig } from './config.ts';
import type { Success } from './protocol.ts';

export type { Envelope, RunIdentity } from '../audit/lifecycle.ts';
export { BridgeError, OwnershipError } from './errors.ts';

export interface Comet {
  /** Throws an OwnershipError or a BridgeError. */
  call<Result = Record<string, unknown>>(
    operation: string,
    args?: object,
    options?: Pick<CallOptions, 'signal' | 'onProgress'>,
  ): Promise<Success<Result>>;
  /** Leaves the daemon and the browser running. */
  close(): Promise<void>;
}

/** The daemon starts with the first call. Settings come from the environment, as for the command. */
export function connectComet(given: RunIdentity = {}, env: Record<string, string | undefined> = process.env): Comet {
  const client = new Client(readConfig(env));
  const identity = { ...identityIn(env), ...given };
  return {
    call: (operation, args, options) => client.call(operation, args, { ...options, identity }),
    close: () => client.close(),
  };
}
