/** An include or exclude glob covers the page that it names and all below it. */
export declare function coversPage(glob: string, { pathname, search, hash }: URL): boolean;
export declare function escapeRegExp(text: string): string;
/** One `--allow-request` or `--allow-read`. */
export declare class RequestPattern {
    readonly method: string;
    /** Absent where the pattern is for the target and the allowed hosts. */
    readonly origin?: string;
    /** A wildcard never stands for "delete": the pattern has to spell it out. */
    readonly namesHarm: boolean;
    readonly namesCommit: boolean;
    private readonly glob;
    constructor(pattern: string);
    matches(method: string, url: URL, isTrustedHost: boolean): boolean;
    /** A RegExp source for the full URLs of the sockets that it allows. */
    socketSource(trustedHosts: readonly string[]): string;
}
/** The pattern for this request, and others like it. */
export declare function patternFor(method: string, url: URL, isTrustedHost: boolean): string;
export declare function allowRequestFlag(method: string, url: URL, isTrustedHost: boolean): string;
