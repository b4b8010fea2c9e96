// The tick boxes at the end of our comment. They are also where acceptances are kept between runs.

import { clip } from '../../model/clip.ts';
import { fingerprintOf } from '../../model/merged-targets.ts';
import type { Result } from '../../model/result.ts';
import { code } from '../../report/markdown-text.ts';
import { count } from '../../report/wording.ts';
import { acceptableFails, type Ticks } from './acceptances.ts';

export interface TickedBox {
  /** The fail's fingerprint. */
  id: string;
  /** The name that stands beside it, once a run has verified the tick. */
  acceptedBy?: string;
}

const HEADING = '#### Accept intended fails';
/** The app's text never starts a line, and in a box it comes after all that is read here. */
const TICKED_BOX = /^- \[[xX]\] `([\da-f-]+)`(?: accepted by `([\w.-]+)`)?: /;
/** These two keep the boxes within two thirds of a comment. */
const MAX_BOXES = 100;
const LONGEST_LABEL = 80;

export function tickedBoxesIn(body: string): TickedBox[] {
  const lines = body.split(/\r?\n/);
  if (!lines.includes(HEADING)) return [];
  return lines.slice(lines.lastIndexOf(HEADING)).flatMap((line) => {
    const [, id, acceptedBy] = TICKED_BOX.exec(line) ?? [];
    return id ? { id, acceptedBy } : [];
  });
}

/** Markdown to append to the comment, or nothing. `advice` says how a tick takes effect on this service. */
export function renderBoxes(result: Result, { accepted, refused, byReply }: Ticks, advice: string): string {
  const fails = result.exitCode === 2 ? [] : acceptableFails(result);
  const labels = new Map(
    fails.map((each) => {
      const text = each.target ? `${each.target}: ${each.message}` : each.message;
      return [fingerprintOf(each), code(clip(text, LONGEST_LABEL))];
    }),
  );
  // A fail may be absent from one run and back in the next.
  const all = [...new Set([...labels.keys(), ...accepted.keys()])].filter((id) => !byReply?.has(id));
  if (!all.length) return '';
  const rank = (id: string): number => (labels.has(id) ? Number(!accepted.has(id)) : 2);
  const kept = new Set(all.toSorted((a, b) => rank(a) - rank(b)).slice(0, MAX_BOXES));
  const boxes = all
    .filter((id) => kept.has(id))
    .map((id) => {
      const name = accepted.get(id);
      const start = name ? `[x] ${code(id)} accepted by ${code(name)}` : `[ ] ${code(id)}`;
      return `- ${start}: ${labels.get(id) ?? 'not a new fail in this run'}`;
    });
  const blocks = [
    HEADING,
    advice,
    boxes.join('\n'),
    all.length > kept.size && `There is no room for ${count(all.length - kept.size, 'more fail')}. Use an ignore rule.`,
    ...refused.map(
      (name) => `${code(name)} cannot accept a fail: that takes write access, and a fork's author never can.`,
    ),
  ];
  return `\n${blocks.filter(Boolean).join('\n\n')}\n`;
}
