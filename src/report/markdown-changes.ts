import type { Change } from '../model/change.ts';
import { clip } from '../model/clip.ts';
import { describeStep } from '../model/step.ts';
import { WHAT_CHANGED } from './changes.ts';
import { inSource, LONGEST_BRIEF, type SourceUrl, sideItems } from './markdown-finding.ts';
import { code, folded, listOf } from './markdown-text.ts';
import { count, describeOperations, formatNumber, stepsOf } from './wording.ts';

const MAX_STEPS = 6;

function item(change: Change, sourceUrl?: SourceUrl): string {
  const { message, target } = change;
  return `- ${target ? `In ${code(clip(target, LONGEST_BRIEF))}: ` : ''}${code(clip(message))}${inSource(change, sourceUrl)}`;
}

function factsOf(change: Change): string[] {
  const all = stepsOf(change);
  const steps = all.slice(0, MAX_STEPS).map((step) => code(clip(describeStep(step), LONGEST_BRIEF)));
  if (all.length > MAX_STEPS) steps.push(count(all.length - MAX_STEPS, 'more step'));
  return [
    ...sideItems(change),
    ...describeOperations(change, code).map((line) => `- ${line}`),
    ...(steps.length ? [`- Steps: ${steps.join(', then ')}`] : []),
  ];
}

/** Folded. A change whose message says all is left out. */
function detailBlocks(changes: Change[]): string[] {
  const items = changes.flatMap((change) => {
    const facts = factsOf(change).map((fact) => `  ${fact}`);
    return facts.length ? [item({ ...change, source: undefined }), ...facts] : [];
  });
  const hasSteps = changes.some((change) => stepsOf(change).length);
  return items.length ? folded(hasSteps ? 'Details and steps' : 'Details', items.join('\n')) : [];
}

/** Shows `shown` changes, folds three times as many, and counts the rest. */
export function changeBlocks(changes: Change[], shown: number, reportUrl?: string, sourceUrl?: SourceUrl): string[] {
  if (!changes.length) return [];
  const first = changes.slice(0, shown);
  const next = changes.slice(shown, 4 * shown);
  const rest = changes.length - first.length - next.length;
  const others = listOf(
    next.map((change) => item(change, sourceUrl)),
    rest,
    reportUrl,
  );
  const heading = `#### ${WHAT_CHANGED} (${formatNumber(changes.length)})`;
  if (!first.length) return [heading, others];
  return [
    heading,
    first.map((change) => item(change, sourceUrl)).join('\n'),
    ...(others ? folded(count(changes.length - first.length, 'more change'), others) : []),
    ...detailBlocks(first),
  ];
}
