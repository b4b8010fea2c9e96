import { RequestPattern } from './url-patterns.ts';
export interface ReadCandidate {
    method: string;
    url: URL;
    isTrusted: boolean;
    body?: string;
    contentType?: string;
    /** Present for a call of a Next.js server action. Its name is known only if the app's scripts give it. */
    serverAction?: {
        name?: string;
    };
}
/** The patterns of `--allow-read`. */
export declare class AllowedReads {
    private readonly actions;
    private readonly patterns;
    constructor(patterns: readonly string[]);
    /** A wildcard never stands for "approve": the pattern has to spell it out. */
    patternsFor(method: string, url: URL, isTrusted: boolean): RequestPattern[];
    /** A pattern does not cover a request that shows itself to be a write. */
    covers({ method, url, isTrusted, body, contentType, serverAction }: ReadCandidate): Promise<boolean>;
}
/** The `--allow-read` for a refused request. None is offered for what looks like a write, as it would reach the base deploy. */
export declare function allowReadFlag(request: ReadCandidate): Promise<string | undefined>;
