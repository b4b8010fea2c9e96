import { percentDecode } from '../model/route-template.ts';
import { REDACTED } from './secret-patterns.ts';

export const SHORTEST_SECRET = 6;
/** Short words and numbers, locales and common settings. They occur in ordinary text, so they are never redacted. */
const PLAIN =
  /^(?:[a-z]{1,7}|\d{1,7}|[a-z]{2}[-_][a-z]{2,4}|undefined|disabled|accepted|rejected|declined|dismissed|expanded|collapsed|necessary|essential|production|development|password|application\/json|no-cache)$/i;
const FILTER_BITS = 18;

/** The forms in which a value turns up in URLs, JSON and headers. */
function spellingsOf(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const wellFormed = bytes.toString();
  const json = JSON.stringify(secret).slice(1, -1);
  const base64 = bytes.toString('base64');
  return [
    secret,
    percentDecode(secret),
    encodeURI(wellFormed),
    encodeURIComponent(wellFormed),
    new URLSearchParams({ _: secret }).toString().slice(2),
    json,
    json.replaceAll('/', '\\/'),
    base64,
    base64.replaceAll('=', ''),
    encodeURIComponent(base64),
    bytes.toString('base64url'),
  ];
}

function isWorthHiding(value: string): boolean {
  return value.length >= SHORTEST_SECRET && !PLAIN.test(value) && !REDACTED.includes(value);
}

/** A hash of the last six characters that were shifted in. */
function shift(hash: number, code: number): number {
  return ((hash << (FILTER_BITS / SHORTEST_SECRET)) ^ code) & ((1 << FILTER_BITS) - 1);
}

function hashOf(start: string): number {
  return start.split('').reduce((hash, character) => shift(hash, character.charCodeAt(0)), 0);
}

/** Finds many values in one pass over a text. Adding or removing one takes the same time however many there are. */
export class KnownValues {
  /** By how they start: each spelling, and how many of its characters stay visible. */
  private readonly byStart = new Map<string, Map<string, number>>();
  /** How many starts have each hash. */
  private filter?: Uint16Array;

  /** Long texts are truncated before they get here. A value that keeps `shortestTruncated` characters still matches. */
  constructor(private readonly shortestTruncated: number) {}

  /** With a `prefix`, such as `name=`, the value is hidden only after it, and may be short. */
  add(value: string, prefix = ''): void {
    for (const spelling of this.spellings(value, prefix)) {
      const start = spelling.slice(0, SHORTEST_SECRET);
      if (!this.byStart.has(start)) this.count(start, 1);
      this.byStart.set(start, (this.byStart.get(start) ?? new Map<string, number>()).set(spelling, prefix.length));
    }
  }

  remove(value: string): void {
    for (const spelling of this.spellings(value, '')) {
      const start = spelling.slice(0, SHORTEST_SECRET);
      const alike = this.byStart.get(start);
      if (!alike?.delete(spelling) || alike.size) continue;
      this.byStart.delete(start);
      this.count(start, -1);
    }
  }

  redact(text: string): string {
    const { filter } = this;
    if (!filter) return text;
    let result = '';
    let copied = 0;
    let hash = 0;
    for (let last = 0; last < text.length; last++) {
      hash = shift(hash, text.charCodeAt(last));
      const index = last + 1 - SHORTEST_SECRET;
      if (!filter[hash] || index < 0) continue;
      let [from, to] = [index, index];
      for (const [spelling, kept] of this.byStart.get(text.slice(index, last + 1)) ?? []) {
        const length = this.lengthShown(spelling, kept, text, index);
        if (index + length > to) [from, to] = [index + kept, index + length];
      }
      if (to === index) continue;
      // Values may overlap, and then share one mark.
      if (from >= copied) result += text.slice(copied, from) + REDACTED;
      copied = Math.max(copied, to);
    }
    return result + text.slice(copied);
  }

  private spellings(value: string, prefix: string): string[] {
    if (!value || !isWorthHiding(prefix + value)) return [];
    return [...new Set(spellingsOf(value))].map((spelling) => prefix + spelling).filter(isWorthHiding);
  }

  private count(start: string, change: number): void {
    this.filter ??= new Uint16Array(1 << FILTER_BITS);
    const hash = hashOf(start);
    this.filter[hash] = (this.filter[hash] ?? 0) + change;
  }

  private lengthShown(spelling: string, kept: number, text: string, index: number): number {
    let length = SHORTEST_SECRET;
    while (length < spelling.length && spelling[length] === text[index + length]) length++;
    const isCut =
      length >= kept + this.shortestTruncated && /^"?$/.test(text.slice(index + length, index + length + 2));
    return length === spelling.length || isCut ? length : 0;
  }
}
