import { EventEmitter } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import type { ProtocolMapping } from 'devtools-protocol/types/protocol-mapping.js';
type Commands = ProtocolMapping.Commands;
type Events = {
    [Name in keyof ProtocolMapping.Events]: ProtocolMapping.Events[Name];
} & {
    detached: [];
};
interface Call {
    resolve(result: never): void;
    reject(error: Error): void;
}
/** The browser refused a command, or its target has gone. */
export declare class ProtocolError extends Error {
}
/** Commands to, and events from, one target: the browser, a page or a worker. */
export declare class Session extends EventEmitter<Events> {
    private readonly connection;
    readonly id?: string | undefined;
    readonly calls: Map<number, Call>;
    detached: boolean;
    constructor(connection: Connection, id?: string | undefined);
    send<Name extends keyof Commands>(method: Name, ...[params]: Commands[Name]['paramsType']): Promise<Commands[Name]['returnType']>;
    /** Sends a command whose answer does not matter, because it can fail only when its subject has gone. */
    post<Name extends keyof Commands>(method: Name, ...[params]: Commands[Name]['paramsType']): void;
    child(id: string): Session;
    /** Fails every call under way. */
    detach(): void;
}
/** The DevTools protocol over Chromium's pipes, so that no port is open to other programs. */
export declare class Connection {
    private readonly output;
    readonly root: Session;
    private readonly sessions;
    private lastId;
    private partial;
    private readonly inbox;
    /** A reply was delivered, and the code that awaits it has yet to run. */
    private isAnswering;
    constructor(output: Writable, input: Readable);
    session(id: string): Session;
    write(method: string, params: unknown, sessionId?: string): number;
    private read;
    /** Holds back the events that follow a reply until its caller has resumed, so that the caller sees both in protocol order. */
    private deliver;
    private route;
    private close;
}
export {};
