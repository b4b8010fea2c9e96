export interface RequestResult {
    /** Absent if the connection failed. */
    status?: number;
    isTimeout?: boolean;
    retryAfter?: string;
    /** The server's time to the answer's headers. Absent for an answer from the cache. */
    serverMs?: number;
}
export interface PacedRequest {
    method: string;
    url: string;
    body?: string;
    /** Ends every wait for it. */
    signal: AbortSignal;
    /** Sends it again and drops the answer's body. Absent for a request that may change something. */
    resend?(signal: AbortSignal): Promise<RequestResult>;
}
/** `alone` lets our other requests end first, and holds new ones back. `burst` ignores the limit. */
export type ProbeMode = 'alone' | 'burst';
/** Sends requests again, to find out why they failed or were slow. */
export interface Prober {
    send(request: PacedRequest, signal: AbortSignal, mode?: ProbeMode): Promise<RequestResult>;
    /** How many requests were sent in the last second. */
    recentRate(): number;
    /** The read that this origin has answered fastest. If it fails or is slow too, the whole server is. */
    controlFor(request: PacedRequest): {
        request: PacedRequest;
        serverMs: number;
    } | undefined;
}
export declare function hasFailed({ status }: RequestResult): boolean;
export declare function withoutQuery(url: string): string;
