import { stableHash } from '../../model/hash.ts';

/** Every invocation of a Lambda worker carries them all. */
const MAX_BYTES = 1_000_000;

/** The ids that the workers of a run have harvested, so that a list is not read again by each. They never reach a file. */
export class HarvestedIds {
  private readonly known = new Map<string, string>();
  private readonly own: string[] = [];
  private bytes = 0;

  get(key: string): unknown {
    const text = this.known.get(stableHash(key));
    return text && JSON.parse(text);
  }

  set(key: string, value: () => unknown): void {
    if (this.bytes > MAX_BYTES) return;
    const entry = `${stableHash(key)} ${JSON.stringify(value())}`;
    this.bytes += entry.length;
    this.own.push(entry);
  }

  /** Takes in the entries of other workers, and gives this one's own. */
  share(entries: readonly string[]): string[] {
    for (const entry of entries) {
      const key = entry.slice(0, entry.indexOf(' '));
      if (this.known.has(key)) continue;
      this.known.set(key, entry.slice(key.length + 1));
      this.bytes += entry.length;
    }
    return this.own;
  }
}
