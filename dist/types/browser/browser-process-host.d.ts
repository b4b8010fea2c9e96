import type { Protocol } from 'devtools-protocol';
import type { Session } from './cdp.ts';
import { type BrowserProcess } from './launch.ts';
import { type GuardOptions } from './request-guard.ts';
/** The run that is using the browser. */
export interface BrowserUser extends GuardOptions {
    findExecutable(): Promise<string>;
    headed: boolean;
    /** Hands a new page or worker to its tab. Returns false if no tab owns it. */
    adopt(session: Session, target: Protocol.Target.TargetInfo): boolean;
}
/**
 * A browser process whose every request passes the guard. It starts when first needed, and again if it dies.
 * It serves one run at a time. Between runs it holds no secret and blocks every request.
 */
export declare class BrowserHost {
    user?: BrowserUser;
    private readonly proxy;
    private listening?;
    private running?;
    /** Those of the running browser. They say which hosts it reaches without the proxy. */
    private switches;
    process(user: BrowserUser): Promise<BrowserProcess>;
    /** Whether a host's name turned out to mean a private address. */
    hasRefused(url: string): boolean;
    /** The cause behind the browser's error, where the egress proxy could not connect. */
    explain(url: string, error: string): string;
    /** Leaves the browser running for the next run. */
    release(): Promise<void>;
    close(): Promise<void>;
    private start;
}
