export interface Pace {
    /** The most requests a second. */
    rate?: number;
    /** The time between requests to begin with, where the server has asked others to slow down. */
    gapMs?: number;
}
/** Keeps requests to a rate. Slows them all when the server has answered 429, and lets them speed up again. */
export declare class Pacer {
    readonly rate?: number;
    private readonly leastGap;
    private nextTurn;
    private pausedUntil;
    private gap;
    constructor({ rate, gapMs }?: Pace);
    get isHolding(): boolean;
    /** What the server has asked for, if it has. */
    get slowed(): {
        gapMs: number;
        pauseMs: number;
    } | undefined;
    /** Says whether this began a pause. Answers to requests that were sent before it do not count again. */
    slowDown(retryAfter?: string): boolean;
    /** Without a signal to end it, the wait does not keep the process alive. */
    turn(signal?: AbortSignal): Promise<void>;
}
