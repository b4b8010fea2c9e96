// What two views differ in by timing or by where the mouse is.
import { type Item, isWrite, type VisitRecord } from '../../model/records.ts';
import type { StepPair } from './step-pair.ts';
import type { Divergence } from './view-diff.ts';

const WORDED = /[\p{L}\p{N}]/u;

export function withoutNoise(
  { missing, extra, kept, dropped }: Divergence,
  { base, now }: StepPair['seen'],
  family: string,
  isOnLoad: boolean,
): Divergence {
  function steady(items: Item[]): Item[] {
    const hasText = items.some(({ role }) => !role);
    return items.filter((item) => {
      const { role, text } = item;
      if (base.isUnprompted(family, item) || now.isUnprompted(family, item)) return false;
      // Some elements look clickable only under the mouse. One that has really come or gone takes its text along.
      if (role) return role !== 'clickable' || isOnLoad || (hasText && WORDED.test(text));
      if (text === '(time)') return false;
      // A tick or a bracket is decoration, and a line that repeats a control's name is its tooltip.
      return WORDED.test(text) && (isOnLoad || !base.names.has(text) || !now.names.has(text));
    });
  }
  return { missing: steady(missing), extra: steady(extra), kept: steady(kept), dropped: steady(dropped) };
}

/** A line that only announced an effect which is not in view, such as "Copied", and that was gone after the next step. */
export function toastAt({ steps }: VisitRecord, index: number): Item | undefined {
  const { added: [only, ...rest] = [], others = [], requests = [] } = steps[index] ?? {};
  const announces =
    requests.some(isWrite) || others.some((effect) => ['clipboard', 'download', 'storage'].includes(effect));
  const isGone = steps[index + 1]?.removed?.some(({ text }) => text === only?.text);
  return announces && isGone && !only?.role && !rest.length ? only : undefined;
}
