import { sizeOfPng } from '../model/screenshots.ts';

/** What the API adds to a request by itself, as for a reply's format. */
const FRAMING_TOKENS = 500;
/** The API counts about one token for 750 pixels. */
const PIXELS_PER_TOKEN = 600;

/** No token is shorter than a byte. */
export function maxInputTokensOf(parts: readonly (string | Buffer)[]): number {
  return parts.reduce((sum, part) => {
    if (typeof part === 'string') return sum + Buffer.byteLength(part);
    const { width = 0, height = 0 } = sizeOfPng(part) ?? {};
    return sum + Math.ceil(((width + 28) * (height + 28)) / PIXELS_PER_TOKEN);
  }, FRAMING_TOKENS);
}

/** A call reserves its maximum cost until its reply gives the count, so concurrent calls cannot exceed the limit. */
export class TokenBudget {
  private used = 0;

  constructor(readonly limit: number) {}

  /** What is left of a share of the limit. */
  remaining(share: number): number {
    return Math.floor(this.limit * share) - this.used;
  }

  /** Returns a function that replaces the reservation with the actual count. A call with no reply keeps the reservation. */
  reserve(tokens: number): (counted: number) => void {
    this.used += tokens;
    return (counted) => {
      this.used += counted - tokens;
    };
  }
}
