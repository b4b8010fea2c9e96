import type { Change } from '../model/change.ts';
import { describeStep } from '../model/step.ts';
import { WHAT_CHANGED } from './changes.ts';
import { LONGEST_BRIEF, sideItems } from './markdown-finding.ts';
import { code, folded, link } from './markdown-text.ts';
import { clip, count, formatNumber } from './wording.ts';

const MAX_STEPS = 6;

function item({ message, target }: Change): string {
  return `- ${target ? `In ${code(clip(target, LONGEST_BRIEF))}: ` : ''}${code(clip(message))}`;
}

function itemInFull(change: Change): string {
  const steps = change.steps.slice(0, MAX_STEPS).map((step) => code(clip(describeStep(step), LONGEST_BRIEF)));
  if (change.steps.length > MAX_STEPS) steps.push(count(change.steps.length - MAX_STEPS, 'more step'));
  const facts = [...sideItems(change), ...(steps.length ? [`- Steps: ${steps.join(', then ')}`] : [])];
  return [item(change), ...facts.map((fact) => `  ${fact}`)].join('\n');
}

/** Shows `shown` changes, folds three times as many, and counts the rest. */
export function changeBlocks(changes: Change[], shown: number, reportUrl?: string): string[] {
  if (!changes.length) return [];
  const first = changes.slice(0, shown);
  const next = changes.slice(shown, 4 * shown);
  const rest = changes.length - first.length - next.length;
  const others = [
    ...next.map(item),
    ...(rest ? [`- … and ${formatNumber(rest)} more in ${link('the report', reportUrl)}`] : []),
  ].join('\n');
  const heading = `#### ${WHAT_CHANGED} (${formatNumber(changes.length)})`;
  if (!first.length) return [heading, others];
  return [
    heading,
    first.map(item).join('\n'),
    ...(others ? folded(count(changes.length - first.length, 'more change'), others) : []),
    ...folded('Details and steps', first.map(itemInFull).join('\n')),
  ];
}
