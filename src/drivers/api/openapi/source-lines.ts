import { relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { EVENT_ID, getScalarValue, parseEvents } from 'js-yaml';
import type { ContractPart } from '../../../model/contract.ts';
import type { SourceLocation } from '../../../model/finding.ts';
import { keyOfOperation } from '../../../model/operation-address.ts';
import { repositoryRoot } from '../../../settings/repository-root.ts';
import type { ContractSchemas } from './contract-schemas.ts';
import type { Endpoint } from './endpoints.ts';
import { mergeSchema } from './merged-schema.ts';
import { type Documents, isNode, MAX_DEPTH, type Node, orUndefined } from './ref-loader.ts';

/** The line of each part, in whichever of the spec's files has it. A spec from a URL has none. */
export function locateParts(
  documents: Documents,
  endpoints: readonly Endpoint[],
  schemas: ContractSchemas,
  parts: readonly ContractPart[],
): (SourceLocation | undefined)[] {
  const byKey = new Map(endpoints.map((endpoint) => [keyOfOperation(endpoint), endpoint]));
  const nodes = parts.map(({ operation, schema, field }): Node | undefined => {
    const source = schemas.sources[schema ?? -1];
    if (!source) return byKey.get(operation)?.node;
    return (
      mergeSchema(documents, source).fields.get(field ?? '')?.schema ?? orUndefined(() => documents.resolve(source))
    );
  });
  const wanted = new Set(nodes.filter(isNode));
  const places = new Map<Node | undefined, SourceLocation>();
  for (const { url, root, text } of documents.all.filter((each) => each.url.startsWith('file:'))) {
    const path = relative(repositoryRoot('.'), fileURLToPath(url)).replaceAll(sep, '/');
    const found = path.startsWith('..') ? [] : pathsTo(wanted, root);
    const lines = found.length
      ? linesOf(
          text,
          found.map(([, keys]) => keys),
        )
      : [];
    for (const [index, [node]] of found.entries()) places.set(node, { path, line: lines[index] ?? 1 });
  }
  // A schema that was made up from parameters is in no file.
  return nodes.map((node, index) => places.get(node ?? byKey.get(parts[index]?.operation ?? '')?.node));
}

function pathsTo(wanted: ReadonlySet<Node>, root: Node): [Node, string[]][] {
  const found = new Map<Node, string[]>();
  const path: string[] = [];
  const walk = (node: Node): void => {
    if (wanted.has(node) && !found.has(node)) found.set(node, [...path]);
    for (const key in node) {
      if (!isNode(node[key])) continue;
      path.push(key);
      walk(node[key]);
      path.pop();
    }
  };
  walk(root);
  return [...found];
}

interface WantedKey {
  line?: number;
  below: Map<string, WantedKey>;
}

/** The lines of some paths in a YAML or JSON text. An item of a list, or a merged key, gets that of the nearest key above. */
export function linesOf(text: string, paths: readonly (readonly string[])[]): (number | undefined)[] {
  const root: WantedKey = { below: new Map() };
  const chains = paths.map((path) => {
    let parent = root;
    return path.map((key) => {
      const next: WantedKey = parent.below.get(key) ?? { below: new Map() };
      parent.below.set(key, next);
      parent = next;
      return next;
    });
  });
  const open: { isMapping: boolean; count: number; own?: WantedKey; child?: WantedKey }[] = [];
  let line = 1;
  let counted = 0;
  for (const event of parseEvents(text, { maxDepth: MAX_DEPTH + 1 })) {
    if (event.type === EVENT_ID.DOCUMENT) continue;
    if (event.type === EVENT_ID.POP) {
      open.pop();
      continue;
    }
    const parent = open.at(-1);
    if (parent?.own && !parent.isMapping) parent.child = parent.own.below.get(String(parent.count));
    else if (parent?.own && parent.count % 2 === 0 && event.type === EVENT_ID.SCALAR) {
      parent.child = parent.own.below.get(getScalarValue(text, event));
      for (; parent.child && counted < event.valueStart; counted++) if (text[counted] === '\n') line++;
      if (parent.child) parent.child.line = line;
    }
    if (parent) parent.count++;
    if (event.type === EVENT_ID.MAPPING || event.type === EVENT_ID.SEQUENCE)
      open.push({ isMapping: event.type === EVENT_ID.MAPPING, count: 0, own: parent ? parent.child : root });
  }
  return chains.map((chain) => chain.findLast((key) => key.line)?.line);
}
