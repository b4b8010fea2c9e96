import { isRecord } from '../../../settings/parse-value.ts';
import { stem } from '../find-records.ts';
import { isIdentifying, uniqueLike } from '../unique-values.ts';
import { propertyOf } from './parsed-schemas.ts';
import { groupsOf, isRecordPath, pathTemplate } from './paths.ts';
import type { Documents, Node } from './ref-loader.ts';

/** A spec's example often names a real record, so identifying fields get the path's own value or a unique one. */
export function withOwnIdentity(
  documents: Documents,
  path: string,
  { body, schema }: { body: unknown; schema?: Node },
  inPath: Record<string, unknown>,
  word: string,
): unknown {
  if (Array.isArray(body)) {
    const items = documents.resolve(schema)?.items;
    return body.map((each) => withOwnIdentity(documents, path, { body: each, schema: items }, inPath, word));
  }
  if (!isRecord(body)) return body;
  const template = pathTemplate(path);
  const own = isRecordPath(path) ? groupsOf(path).at(-1)?.names.at(-1) : undefined;
  const noun = stem(template.split('/').findLast((part) => !part.includes('{')) ?? '');
  const valueFor = (field: string, value: unknown): unknown => {
    if (typeof value !== 'string' && typeof value !== 'number') return value;
    const isId = /id$/i.test(field) && ['', noun].includes(stem(field.slice(0, -2)));
    const given = isId || field === own ? own && inPath[own] : isIdentifying(field) ? undefined : inPath[field];
    if (given !== undefined) return typeof value === 'string' ? String(given) : given;
    const {
      enum: choices,
      pattern,
      const: fixed,
      minLength = 0,
      maxLength = Infinity,
    } = propertyOf(documents, schema, field) ?? {};
    if ((!isId && !isIdentifying(field)) || choices || pattern || fixed !== undefined) return value;
    return uniqueLike(value, word.padEnd(Math.min(minLength, 100), 'x').slice(-maxLength));
  };
  return Object.fromEntries(Object.entries(body).map(([field, value]) => [field, valueFor(field, value)]));
}
