const QUOTES = /["“”]/g;

/** A path may hold an accented letter as one character or as two. */
export function searchable(text: string): string {
  return text.normalize().toLowerCase();
}

/** Tests whether a `searchable` text has every word of a query, in any order. */
export function matcherOf(query = ''): (text: string) => boolean {
  const words = searchable(query).replace(QUOTES, ' ').split(/\s+/);
  return (text) => words.every((word) => text.includes(word));
}
