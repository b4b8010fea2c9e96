import type { WriteRisk } from '../model/deploy.ts';
import type { Refusal } from '../model/ledger.ts';
import { type ReadCandidate } from './allowed-reads.ts';
export interface RequestRules {
    /** Where the crawl starts. */
    address: string;
    allowHosts: string[];
    allowRequests: string[];
    allowReads?: string[];
    allowWrites: boolean;
    crossOrigin: boolean;
    include: string[];
    exclude: string[];
    /** The crawl has an account, whose settings a link could change. */
    isSignedIn?: boolean;
    /** Values that may go to the target and the allowed hosts only. */
    secrets?: ReadonlySet<string>;
}
export interface OutgoingRequest {
    method: string;
    url: string;
    body?: string;
    contentType?: string;
    /** What a page loads it as, by the DevTools name: `Image`, `Script`, `Fetch`, `Document`. */
    resourceType?: string;
    serverAction?: ReadCandidate['serverAction'];
}
export type RequestDecision = {
    verdict: 'allow';
}
/** Known analytics: answer it without sending it. */
 | {
    verdict: 'empty';
}
/** `flag` is the command-line option that would allow it. */
 | {
    verdict: 'refuse';
    why: 'write' | 'destructive-address' | 'private-host' | 'secret';
    flag?: string;
};
/** Decides what may leave the browser, and where the crawl may go. */
export declare class RequestPolicy {
    private readonly rules;
    readonly writeRisk: WriteRisk;
    /** RegExp sources for the full URLs of sockets whose frames may all pass. */
    readonly socketPatterns: string[];
    /** Reachable even when private: `host:port`, or a bare `host` for all of its ports. */
    readonly trustedHosts: string[];
    private readonly target;
    private readonly allowHosts;
    private readonly patterns;
    private readonly reads;
    constructor(rules: RequestRules);
    decide(request: OutgoingRequest): Promise<RequestDecision>;
    /** Why the crawl must not navigate there. `labels` are the names of the link. */
    refuseLink(address: string, linkMethod?: string, labels?: readonly string[]): Refusal | undefined;
    isExternal(address: string): boolean;
    /** Exactly the origin that the user named: the only one that secrets may go to. */
    isTarget(address: string): boolean;
    /** The target's origin or an allowed host. */
    trusts(address: string): boolean;
    /** The rules of the tab that logs in. It may write to the trusted hosts, and to no others. */
    forLogin(secrets: ReadonlySet<string>): RequestPolicy;
    private carriesSecret;
    private isTrusted;
    /** The target, its https upgrade, or the same host with or without `www.`. */
    private isSameSite;
    private isStart;
    private patternsFor;
    private harmIn;
    private mayWrite;
    private filteredBy;
}
