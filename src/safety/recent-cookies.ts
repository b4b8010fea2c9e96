import { KnownValues } from './known-values.ts';
import { tokensInCookie } from './tokens.ts';

/** In characters, counting each value as at least `LEAST_WEIGHT`: 4,000 short values, or 250 of the longest. */
const CAPACITY = 1_000_000;
const MIN_WEIGHT = 250;
/** A token may start with an ordinary word, which must not pass for a token that was cut. */
const SHORTEST_TRUNCATED = 14;

const weightOf = (token: string): number => Math.max(token.length, MIN_WEIGHT);

/** The tokens of the cookies that an app has set. Some servers set a new one on every response, so old ones are dropped. */
export class RecentCookies {
  readonly values = new KnownValues(SHORTEST_TRUNCATED);
  /** The first token of each name is kept apart, so that a cookie that keeps changing cannot push out a steady one. */
  private readonly first = { tokens: new Set<string>(), weight: 0 };
  private readonly later = { tokens: new Set<string>(), weight: 0 };
  private readonly names = new Set<string>();

  add(name: string, value: string): void {
    const tokens = tokensInCookie(name, value);
    if (!tokens.length) return;
    const isFirst = !this.names.has(name) && this.first.weight < CAPACITY / 4;
    if (isFirst) this.names.add(name);
    const store = isFirst ? this.first : this.later;
    for (const token of tokens) {
      if (this.first.tokens.has(token)) continue;
      // Setting it again makes it the newest.
      if (!store.tokens.delete(token)) store.weight += weightOf(token);
      store.tokens.add(token);
      this.values.add(token);
    }
    for (const oldest of this.later.tokens) {
      if (this.later.weight <= CAPACITY) break;
      this.later.tokens.delete(oldest);
      this.later.weight -= weightOf(oldest);
      this.values.remove(oldest);
    }
  }
}
