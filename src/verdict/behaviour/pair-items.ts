import type { Item } from '../../model/records.ts';

/** Beyond this, pairing by likeness would take quadratic time, and the page has been rewritten anyway. */
const MAX_PAIRED = 60;

/** An item that the preview has in place of one of the base's. Either may be absent. */
export interface Edit {
  before?: Item;
  after?: Item;
}

function wordsOf(text: string): Set<string> {
  return new Set(text.toLowerCase().match(/\p{L}+|\d+/gu));
}

/** The share of their words that two texts have in common. */
export function likeness(first: string, second: string): number {
  const [a, b] = [wordsOf(first), wordsOf(second)];
  return [...a].filter((word) => b.has(word)).length / Math.max(a.size, b.size, 1);
}

/** The second text is the first with some of its words left out. */
export function isPartOf(whole: string, part: string): boolean {
  const words = wordsOf(whole);
  return [...wordsOf(part)].every((word) => words.has(word));
}

function scoreOf(before: Item, after: Item): number {
  if (before.text === after.text && !!before.role === !!after.role) return 3;
  if (before.role !== after.role) return 0;
  return likeness(before.text, after.text) + (before.path && before.path === after.path ? 1 : 0);
}

/** Pairs what went with what came: the most alike first, and then the rest of each role in their order. */
export function pairItems(gone: readonly Item[], come: readonly Item[]): Edit[] {
  const [before, after] = [new Set(gone), new Set(come)];
  const edits: Edit[] = [];
  const pair = (first: Item, second: Item): void => {
    if (before.has(first) && after.delete(second) && before.delete(first)) edits.push({ before: first, after: second });
  };
  const scored = [...before]
    .slice(0, MAX_PAIRED)
    .flatMap((first) =>
      [...after].slice(0, MAX_PAIRED).map((second) => ({ first, second, score: scoreOf(first, second) })),
    );
  for (const { first, second } of scored.filter(({ score }) => score >= 0.3).sort((a, b) => b.score - a.score))
    pair(first, second);
  for (const role of new Set([...before].map((item) => item.role))) {
    const [firsts = [], seconds = []] = [before, after].map((items) => [...items].filter((item) => item.role === role));
    // A link with another name and another target is another link.
    const mayPair = !role || (firsts.length === seconds.length && !firsts.some(({ path }) => path));
    for (const [index, second] of mayPair ? seconds.slice(0, firsts.length).entries() : [])
      pair(firsts[index] as Item, second);
  }
  return [...edits, ...[...before].map((item) => ({ before: item })), ...[...after].map((item) => ({ after: item }))];
}
