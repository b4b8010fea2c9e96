import type { Change } from '../model/change.ts';
import { clip } from '../model/clip.ts';
import type { Finding, SourceLocation } from '../model/finding.ts';
import { describeStep } from '../model/step.ts';
import { describeLinesRun } from './changed-code.ts';
import { sidesBeyondMessage } from './changes.ts';
import { labelOfNote } from './llm-wording.ts';
import { code, codeBlock, link, prose } from './markdown-text.ts';
import {
  count,
  describeConfirmation,
  describeIgnore,
  describeOperations,
  describePlace,
  describeSource,
  formatNumber,
  stepsOf,
} from './wording.ts';

export type SourceUrl = (source: SourceLocation) => string;

export const LONGEST_BRIEF = 160;
const LONGEST_COMMAND = 2000;
const MAX_STEPS = 12;
const MAX_SIDE_LINES = 4;

/** Such as " in `a.js:3`", with its link; empty without a source. */
export function inSource({ source }: Finding | Change, sourceUrl?: SourceUrl): string {
  return source ? ` in ${link(code(clip(describeSource(source))), sourceUrl?.(source))}` : '';
}

function title(finding: Finding, sourceUrl?: SourceUrl): string {
  const { severity, kind, target } = finding;
  return `**${severity === 'fail' ? 'Fail' : 'Warning'}** ${code(kind)}${target ? ` of ${code(clip(target, LONGEST_BRIEF))}` : ''}${inSource(finding, sourceUrl)}`;
}

/** List items for before and after, where they add to the message, and for the changed lines that it ran. */
export function sideItems(difference: Finding | Change): string[] {
  const sides = [
    ...sidesBeyondMessage(difference),
    { label: 'Changed lines that it ran', lines: describeLinesRun(difference) },
  ];
  return sides
    .filter(({ lines }) => lines.length)
    .map(({ label, lines }) => {
      const shown = lines.slice(0, MAX_SIDE_LINES).map((line) => code(clip(line, LONGEST_BRIEF)));
      const rest = lines.length - shown.length;
      return `- ${label}: ${shown.join(', ')}${rest ? ` and ${formatNumber(rest)} more` : ''}`;
    });
}

/** All that a reader needs to see it happen. */
export function fullFinding(finding: Finding, sourceUrl?: SourceUrl): string {
  const { message, places, replay } = finding;
  const steps = stepsOf(finding);
  const route = steps.slice(0, MAX_STEPS).map((step, index) => {
    const text = clip(describeStep(step));
    const verb = text.slice(0, text.indexOf(' '));
    return `${index + 1}. ${'control' in step || 'url' in step ? `${verb} ${code(text.slice(verb.length))}` : text}`;
  });
  if (steps.length > MAX_STEPS) route.push(`${MAX_STEPS + 1}. … and ${count(steps.length - MAX_STEPS, 'more step')}`);
  const sides = sideItems(finding);
  const facts = [
    ...describeOperations(finding, code).map((line) => `${line}.`),
    describeConfirmation(finding),
    steps.length > 0 && places.length > 1 && `Seen at ${count(places.length, 'place')}.`,
    replay && 'To replay it:',
  ];
  return [
    title(finding, sourceUrl),
    `> ${code(clip(message))}`,
    sides.join('\n'),
    ...(finding.note ? [`*${labelOfNote(finding.note)}:* ${prose(clip(finding.note.text))}`] : []),
    route.join('\n'),
    facts.filter(Boolean).join(' '),
    replay && codeBlock(clip(replay, LONGEST_COMMAND)),
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** One item of a list. */
export function briefFinding(finding: Finding, sourceUrl?: SourceUrl): string {
  const { message, places, source, ignored } = finding;
  const isPlaceKnown = source || (!stepsOf(finding).length && !describeOperations(finding).length);
  const place = !isPlaceKnown && places[0] ? ` at ${code(clip(describePlace(places[0]), LONGEST_BRIEF))}` : '';
  const reason = ignored ? ` Reason: ${prose(clip(describeIgnore(ignored), LONGEST_BRIEF))}` : '';
  return `- ${title(finding, sourceUrl)}${place}: ${code(clip(message, LONGEST_BRIEF))}${reason}`;
}
