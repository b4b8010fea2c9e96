/// <reference types="node" />
import { type RunIdentity } from '../audit/lifecycle.ts';
import { type CallOptions } from './client.ts';
import type { Success } from './protocol.ts';
export type { Envelope, RunIdentity } from '../audit/lifecycle.ts';
export { BridgeError, OwnershipError } from './errors.ts';
export interface Comet {
    /** Throws an OwnershipError or a BridgeError. */
    call<Result = Record<string, unknown>>(operation: string, args?: object, options?: Pick<CallOptions, 'signal' | 'onProgress'>): Promise<Success<Result>>;
    /** Leaves the daemon and the browser running. */
    close(): Promise<void>;
}
/** The daemon starts with the first call. Settings come from the environment, as for the command. */
export declare function connectComet(given?: RunIdentity, env?: Record<string, string | undefined>): Comet;
