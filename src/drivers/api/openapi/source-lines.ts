import { relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { SourceLocation } from '../../../model/finding.ts';
import { repositoryRoot } from '../../../settings/repository-root.ts';
import type { Operation } from '../operation.ts';
import { keyLines } from './key-lines.ts';
import type { Document, Documents } from './ref-loader.ts';

const DEEPEST_OPERATION = 4;

/** The line of each operation, in whichever of the spec's files has it. A spec from an address has none. */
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
