import { EVENT_ID, getScalarValue, parseEvents } from 'js-yaml';
import { MAX_DEPTH } from './ref-loader.ts';

/** The line of each key in a YAML or JSON text, by its path joined with newlines, down to a depth. */
export function keyLines(text: string, depth: number): Map<string, number> {
  const lines = new Map<string, number>();
  const open: { isMapping: boolean; key?: string; awaitsValue: boolean }[] = [];
  let line = 1;
  let counted = 0;
  for (const event of parseEvents(text, { maxDepth: MAX_DEPTH + 1 })) {
    if (event.type === EVENT_ID.DOCUMENT) continue;
    if (event.type === EVENT_ID.POP) {
      open.pop();
      continue;
    }
    const parent = open.at(-1);
    if (parent?.isMapping && !parent.awaitsValue && event.type === EVENT_ID.SCALAR && open.length <= depth) {
      parent.key = getScalarValue(text, event);
      for (; counted < event.valueStart; counted++) if (text[counted] === '\n') line++;
      lines.set(open.map(({ key }) => key).join('\n'), line);
    }
    if (parent) parent.awaitsValue = !parent.awaitsValue;
    if (event.type === EVENT_ID.MAPPING || event.type === EVENT_ID.SEQUENCE)
      open.push({ isMapping: event.type === EVENT_ID.MAPPING, awaitsValue: false });
  }
  return lines;
}
