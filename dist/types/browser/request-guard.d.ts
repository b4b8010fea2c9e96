import type { Protocol } from 'devtools-protocol';
import type { RequestPolicy } from '../safety/requests.ts';
import type { Session } from './cdp.ts';
import type { BrowserRequests } from './load/browser-requests.ts';
import type { ServerActions } from './server-actions.ts';
export interface Refused {
    /** The request that it was a hop of. */
    id: string;
    method: string;
    url: string;
    type: string;
    why: string;
    flag?: string;
}
/** The tab that a request came from. */
export interface RequestOwner {
    /** Takes the place of the run's policy, for this tab alone. */
    readonly policy?: RequestPolicy;
    /** Whether a top-level page may load. One that may not is answered so that the present page stays. */
    admitsPage(frameId: string, url: string): boolean;
    onRefused(refused: Refused): void;
    onEmptied(request: Pick<Refused, 'id' | 'method' | 'url' | 'type'>): void;
    /** A refused request is answered with an empty success, in place of a failure. Still nothing is sent. */
    readonly stubsRefusals?: boolean;
}
export interface GuardOptions {
    policy: RequestPolicy;
    requests: BrowserRequests;
    serverActions: ServerActions;
    /** Added to requests for the target's origin alone. */
    headers: Record<string, string>;
    ownerOfFrame(frameId: string): RequestOwner | undefined;
}
/**
 * Allows or refuses every request of the browser, at every redirect hop. Unlike interception in a page, it keeps the
 * HTTP cache.
 */
export declare function guardRequests(root: Session, rules: () => GuardOptions | undefined): Promise<void>;
export declare function headerOf(headers: Protocol.Network.Headers, name: string): string | undefined;
/** Routers fetch the pages behind links before anyone has clicked, and say so in a header. */
export declare function typeOfRequest(type: string, headers: Protocol.Network.Headers): string;
