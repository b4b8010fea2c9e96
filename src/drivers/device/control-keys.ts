// Keys that survive a relaunch and the next build.
import { stableHash } from '../../model/hash.ts';
import { foldOpaqueIds } from '../../model/route-template.ts';
import type { UiNode } from './device.ts';

const DATE_OR_TIME =
  /\b(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?(?=,? (?:\d|\w+ \d))|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*(?=\.? \d)|(?<=\d )(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*|(?<=\d ?)[ap]m|just now|\d+ \w+ ago)\b/gi;
/** A number after one of these words is an ordinal, not a count, and stays in the name. */
const NUMBER =
  /(?<!\b(?:page|step|level|tab|screen|section|chapter|dialog|window|part) |\d)\d+(?:[.,:/-]\d+)*(?: (\p{L}+?)s?\b)?/giu;

/** A name without the times, counts and amounts in it. */
export function stableName(name = ''): string {
  return foldOpaqueIds(name, '0')
    .replace(DATE_OR_TIME, '0')
    .replace(NUMBER, '#$1')
    .replace(/[\s(,[]*#[\s#,)\]]*/g, ' ')
    .trim();
}

export interface LocatedControl {
  node: UiNode;
  name: string;
  /** Its layer, and the ids and tabs above it. */
  place: string;
  isInList: boolean;
}

/** An id is enough where only one control has it. Otherwise the name counts too, and then the order. */
export function keysOf(controls: readonly LocatedControl[]): string[] {
  const holders = new Map<string, number>();
  for (const { node, place } of controls) holders.set(place + node.id, (holders.get(place + node.id) ?? 0) + 1);
  const met = new Map<string, number>();
  return controls.map(({ node, name, place, isInList }) => {
    const hasOwnId = node.id && !isInList && holders.get(place + node.id) === 1;
    const identity = [place, node.role, node.id, hasOwnId || node.role === 'select' ? '' : stableName(name)].join('\n');
    const order = met.get(identity) ?? 0;
    met.set(identity, order + 1);
    return stableHash(`${identity}\n${order}`);
  });
}
