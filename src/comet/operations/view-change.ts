// What appeared on a page and what left it, as lines of its outline.
import { referenceIn } from './references.ts';

const LONGEST_ADDED = 2500;
const LONGEST_REMOVED = 300;

/** The lines of `lines` that `others` lacks, counting repeats. */
function without(lines: readonly string[], others: readonly string[]): string[] {
  const left = new Map<string, number>();
  for (const line of others) left.set(line, (left.get(line) ?? 0) + 1);
  return lines.filter((line) => {
    const count = left.get(line) ?? 0;
    left.set(line, count - 1);
    return count <= 0;
  });
}

function first(lines: readonly string[], characters: number, describeRest: (count: number) => string): string[] {
  let left = characters;
  const kept = lines.filter((line) => {
    left -= line.length + 1;
    return left >= 0;
  });
  return kept.length < lines.length ? [...kept, describeRest(lines.length - kept.length)] : kept;
}

function firstAdded(lines: readonly string[]): string[] {
  return first(lines, LONGEST_ADDED, (count) => `(${count} more lines: read the page)`);
}

export function describeNewPage(outline: string): string {
  return firstAdded(outline.split('\n')).join('\n');
}

/** A control that only changed its state is given once, as it is now. */
export function describeViewChange(old: readonly string[], now: readonly string[]): string {
  const added = without(now, old);
  const shown = firstAdded(added);
  const changed = new Set(added.flatMap((line) => referenceIn(line) ?? []));
  const removed = without(old, now).filter((line) => !changed.has(referenceIn(line) ?? ''));
  return [
    ...shown.map((line) => `+ ${line}`),
    ...first(removed, LONGEST_REMOVED, (count) => `(${count} more lines)`).map((line) => `- ${line}`),
  ].join('\n');
}
