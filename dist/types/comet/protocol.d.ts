import type { Socket } from 'node:net';
import type { Envelope, RunIdentity } from '../audit/lifecycle.ts';
import type { Config } from './config.ts';
import { type WireError } from './errors.ts';
/** Who makes a call, and from where. */
export interface Caller {
    config: Config;
    identity: RunIdentity;
    /** Asks for the multi-agent gates even with no identity. */
    multiAgent?: boolean;
    skipGate?: boolean;
    /** Relative paths start here. */
    cwd: string;
}
export interface Request {
    id: number;
    version: string;
    operation: string;
    args: object;
    caller: Caller;
}
export interface Success<Result = Record<string, unknown>> {
    result: Result;
    lifecycle: Envelope;
    warnings: string[];
}
export type ToDaemon = Request | {
    id: number;
    cancel: true;
};
export type ToClient = {
    id: number;
} & (Success | {
    error: WireError;
} | {
    progress: Record<string, unknown>;
});
export declare function send(socket: Socket, message: ToDaemon | ToClient): void;
export declare function receive<Message>(socket: Socket, onMessage: (message: Message) => void): void;
/** Makes a folder that only this user can enter, and refuses one that somebody else has put there. */
export declare function privateFolder(path: string): void;
