/**
 * Next.js 15 and later write `createServerReference("id", callServer, undefined, findSourceMapURL, "name")` into the
 * client's code. Bundlers rename the function, and in development they escape the quotes.
 */
export const SERVER_REFERENCE =
  /\(\\?"([\da-f]{40,42})\\?",(?:(?![\da-f]{40})[^;]){0,1500}?findSourceMapURL[\\"\]]*,\s*\\?"([\w$]+)\\?"\)/g;
/** A default export and an inline action have no name of their own. */
const UNNAMED = /^(?:default$|\$\$)/;
const MAX_UNREAD = 2000;

/** Finds the exported name of a Next.js server action. A request has only its id, which changes with each build. */
export class ServerActions {
  private readonly names = new Map<string, string>();
  private readonly unread = new Set<string>();
  private readonly reads = new Map<string, Promise<void>>();

  constructor(private readonly fetchScript: (url: string) => Promise<string | undefined>) {}

  /** Scripts are fetched only once an action is called. */
  noteScript(url: string): void {
    if (url.includes('/_next/') && !this.reads.has(url) && this.unread.size < MAX_UNREAD) this.unread.add(url);
  }

  async nameOf(id: string): Promise<string | undefined> {
    if (!this.names.has(id)) {
      for (const url of this.unread) this.reads.set(url, this.read(url));
      this.unread.clear();
      await Promise.all(this.reads.values());
    }
    return this.names.get(id);
  }

  private async read(url: string): Promise<void> {
    const source = await this.fetchScript(url);
    // The next page that loads it brings another try.
    if (source === undefined) this.reads.delete(url);
    for (const [, id = '', name = ''] of source?.matchAll(SERVER_REFERENCE) ?? []) {
      if (!UNNAMED.test(name)) this.names.set(id, name);
    }
  }
}
