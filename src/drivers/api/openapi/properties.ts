import type { Documents, Node } from './ref-loader.ts';

const MAX_DEPTH = 5;

/** The schema of an object's field, which may stand in any part of an `allOf`. */
export function propertyOf(documents: Documents, written: Node | undefined, name: string, depth = 0): Node | undefined {
  const schema = documents.resolve(written);
  const own = schema?.properties?.[name];
  if (own) return { ...documents.resolve(own), ...own };
  if (depth === MAX_DEPTH || !Array.isArray(schema?.allOf)) return undefined;
  return schema.allOf.map((part) => propertyOf(documents, part, name, depth + 1)).find(Boolean);
}
