/**
 * Next.js 15 and later write `createServerReference("id", callServer, undefined, findSourceMapURL, "name")` into the
 * client's code. Bundlers rename the function, and in development they escape the quotes.
 */
export declare const SERVER_REFERENCE: RegExp;
/** Finds the exported name of a Next.js server action. A request has only its id, which changes with each build. */
export declare class ServerActions {
    private readonly fetchScript;
    private readonly names;
    private readonly unread;
    private readonly reads;
    constructor(fetchScript: (url: string) => Promise<string | undefined>);
    /** Scripts are fetched only once an action is called. */
    noteScript(url: string): void;
    nameOf(id: string): Promise<string | undefined>;
    private read;
}
