import type { ScrollOffset } from '../../model/step.ts';
import { nextFrame } from './settle.ts';
import { beginScrollPass, directionOf, screenfulsOf, sidewaysPartOf } from './virtual-lists.ts';

const MAX_SCROLL_STEPS = 30;

const scrolledTo = new WeakMap<Element, number>();

/** Scrolls to the end, downwards with a frame for each part, and then sideways. */
export async function scrollThrough(box: Element): Promise<void> {
  beginScrollPass(box);
  const end = box.scrollHeight - box.clientHeight;
  const stride = Math.max(box.clientHeight, end / MAX_SCROLL_STEPS, 1);
  // Clicks have scrolled past some parts without a frame, so a first pass starts at the top.
  for (let top = scrolledTo.get(box) ?? 0; top < end + stride; top += stride) await move(box, { top });
  scrolledTo.set(box, end);
  if (screenfulsOf(box).columns > 1) await scrollTo(box, { left: directionOf(box) * sidewaysPartOf(box).scrollWidth });
}

export async function scrollTo(box: Element, offset: Partial<ScrollOffset>): Promise<void> {
  await move(box, offset);
  // A grid scrolls its header and scrollbar to match. It ignores their events only until a timer, which is run early.
  await nextFrame();
}

function move(box: Element, { left, top }: Partial<ScrollOffset>): Promise<void> {
  box.scrollTo({ top, behavior: 'instant' });
  if (left !== undefined) sidewaysPartOf(box).scrollTo({ left, behavior: 'instant' });
  return nextFrame();
}
