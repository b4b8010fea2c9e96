import { relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { EVENT_ID, getScalarValue, parseEvents } from 'js-yaml';
import type { SourceLocation } from '../../../model/finding.ts';
import { repositoryRoot } from '../../../settings/repository-root.ts';
import type { Operation } from '../operation.ts';
import type { Document, Documents } from './ref-loader.ts';
import { MAX_DEPTH } from './ref-loader.ts';

const DEEPEST_OPERATION = 4;

/** The line of each operation, in whichever of the spec's files has it. A spec from a URL has none. */
export function locateOperations(
  documents: Documents,
  operations: readonly Operation[],
): (SourceLocation | undefined)[] {
  const indexes = new Map<Document, Map<string, number>>();
  return operations.map(({ path, method }) => {
    const { paths } = documents.main.root;
    const item = documents.resolve(paths)[path];
    const index =
      typeof paths.$ref === 'string' ? documents.locationOf(paths) : { document: documents.main, path: ['paths'] };
    const home = typeof item.$ref === 'string' ? documents.locationOf(item) : { ...index, path: [...index.path, path] };
    const { document } = home;
    if (!document.url.startsWith('file:')) return undefined;
    const lines = indexes.get(document) ?? keyLines(document.text, DEEPEST_OPERATION);
    indexes.set(document, lines);
    const line = lines.get([...home.path, method.toLowerCase()].join('\n'));
    const file = relative(repositoryRoot('.'), fileURLToPath(document.url));
    return line && !file.startsWith('..') ? { path: file.replaceAll(sep, '/'), line } : undefined;
  });
}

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
