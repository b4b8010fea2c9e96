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
    private proxy?;
    private running?;
    /** The hosts that the running browser reaches without the proxy. */
    private direct;
    process(user: BrowserUser): Promise<BrowserProcess>;
    /** Whether a host's name turned out to mean a private address. */
    hasRefused(url: string): boolean;
    /** Leaves the browser running for the next run. */
    release(): Promise<void>;
    close(): Promise<void>;
    private start;
}
