import type { Change } from '../model/change.ts';
import type { Finding } from '../model/finding.ts';

export const WHAT_CHANGED = 'What changed';

/** The changes to tell, most telling first. A result from a version that compared no behaviour has no list. */
export function changesOf({ changes = [] }: { changes?: Change[] }): Change[] {
  return changes.filter(({ ignored }) => !ignored);
}

export function ignoredChangesOf({ changes = [] }: { changes?: Change[] }): Change[] {
  return changes.filter(({ ignored }) => ignored);
}

export interface Side {
  label: 'Before' | 'Now';
  lines: string[];
}

/** What the baseline and this deploy did. Empty where the message says all of it already. */
export function sidesBeyondMessage({ message, before = [], after = [] }: Finding | Change): Side[] {
  if ([...before, ...after].every((line) => message.includes(line))) return [];
  const sides: Side[] = [
    { label: 'Before', lines: before },
    { label: 'Now', lines: after.filter((line) => line !== message) },
  ];
  return sides.filter(({ lines }) => lines.length);
}
