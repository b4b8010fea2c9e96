import type { Protocol } from 'devtools-protocol';
import type { RequestPolicy } from '../../safety/requests.ts';
import type { Session } from '../cdp.ts';
import type { Pacer } from './pacer.ts';
/** Passes a browser's requests through the pacer. The guard sees them start, and each tab sees its own end. */
export declare class BrowserRequests {
    private readonly pacer;
    /** Which URLs are the target's, besides those that the policy trusts. */
    isOwn: (url: string) => boolean;
    private readonly open;
    private readonly overloadChecks;
    private readonly closing;
    constructor(pacer: Pacer);
    /** Waits until a request that the guard allows may be sent. `added` are the headers that the guard gives it. */
    admit(paused: Protocol.Fetch.RequestPausedEvent, policy: RequestPolicy, added: string[][], body?: string): Promise<void>;
    /** Follows the requests of a tab to their ends. */
    watch(session: Session): void;
    /** Whether our own load made this request fail. */
    wasOverload(id: string): Promise<boolean>;
    close(): void;
    private end;
    private entryOf;
}
