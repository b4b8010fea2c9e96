import { type Socket } from 'node:net';
import { type Config } from './config.ts';
import { type Caller, type Success } from './protocol.ts';
export interface CallOptions extends Partial<Omit<Caller, 'config'>> {
    signal?: AbortSignal;
    onProgress?(progress: Record<string, unknown>): void;
}
/** This code may be in an entry of the build, or in one of its chunks. */
export declare function programPath(name: 'cli' | 'comet-daemon' | 'comet-mcp' | 'comet-crawl'): string;
export declare function tryConnect(path: string): Promise<Socket | undefined>;
/** A connection to the daemon. It starts the daemon if none runs. */
export declare class Client {
    readonly config: Config;
    private socket?;
    private readonly listeners;
    private lastId;
    constructor(config: Config);
    call<Result = Record<string, unknown>>(operation: string, args?: object, options?: CallOptions): Promise<Success<Result>>;
    close(): Promise<void>;
    private open;
    private connectOrStart;
}
