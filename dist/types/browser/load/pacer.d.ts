import { type PacedRequest, type RequestResult } from './paced-request.ts';
export interface Pace {
    /** The most requests a second. */
    rate?: number;
    /** The time between requests to begin with, where the server has asked others to slow down. */
    gapMs?: number;
    /** The most requests at once to begin with. */
    limit?: number;
    /** How many processes load the target, this one included. */
    peers?: number;
    /** Our load has made the target fail before. */
    wasOverloaded?: boolean;
}
export interface QueuedRequest {
    /** Settles when the request may be sent. Rejects if its signal ends the wait. */
    ready: Promise<void>;
    /** Takes the answer, or nothing if the request was given up. Says whether our own load made it fail. */
    end(result?: RequestResult): Promise<boolean>;
}
/** Limits the rate of requests and how many are open. Backs off when the server is overloaded, and speeds up again. */
export declare class Pacer {
    readonly rate?: number;
    private readonly leastGap;
    private nextTurn;
    private pausedUntil;
    private gap;
    private readonly slots;
    private readonly failures;
    private readonly latencies;
    private readonly controls;
    private readonly prober;
    private backedOffAt;
    private holdMs;
    /** Failures whose cause is not known yet. */
    private undecided;
    constructor({ rate, gapMs, limit, peers, wasOverloaded }?: Pace);
    get isHolding(): boolean;
    /** The most requests at once. */
    get limit(): number;
    get wasOverloaded(): boolean;
    /** Present once the server has asked us to slow down, or we have backed off. */
    get slowed(): {
        gapMs: number;
        pauseMs: number;
    } | undefined;
    /** Says whether this began a pause. Answers to requests that were sent before it do not count again. */
    slowDown(retryAfter?: string): boolean;
    /** Queues a request to the target. */
    begin(request: PacedRequest): QueuedRequest;
    /** Waits for the rate alone. Without a signal to end it, the wait does not keep the process alive. */
    turn(signal?: AbortSignal): Promise<void>;
    private admit;
    private probe;
    private classifyFailure;
    private noteResponse;
    /** Halves the limit, or lowers it to `most` if that is less. */
    private backOff;
    private widenGap;
    private pause;
}
