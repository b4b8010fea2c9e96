// What a request's body holds, without its values.
import { foldOpaqueIds } from '../../model/route-template.ts';

const MAX_FIELDS = 60;
const MAX_DEPTH = 4;
/** The fields by which Next.js names a server action. They change with each build. */
const ACTION_FIELD = /\$ACTION_/;

function parseJson(body: string | undefined): unknown {
  try {
    return JSON.parse(body ?? '');
  } catch {
    return undefined;
  }
}

function typedFields(value: unknown, name: string, depth = 0): string[] {
  if (!value || typeof value !== 'object' || depth >= MAX_DEPTH)
    return name ? [`${name} (${value === null ? 'null' : typeof value})`] : [];
  if (Array.isArray(value))
    return value.slice(0, MAX_FIELDS).flatMap((item) => typedFields(item, `${name}[]`, depth + 1));
  return Object.entries(value).flatMap(([key, member]) =>
    typedFields(member, name ? `${name}.${key}` : key, depth + 1),
  );
}

/** Such as `price (number)`. The fields of a form have no type. */
export function fieldsOf(body = '', redact = (name: string): string => name): string[] {
  const json = parseJson(body);
  const fields =
    json !== undefined
      ? typedFields(json, '')
      : body.startsWith('--')
        ? [...body.matchAll(/^content-disposition: form-data; name="([^"]*)"/gim)].map(([, name]) => name as string)
        : /^[^\s=]+=\S*$/.test(body)
          ? [...new URLSearchParams(body).keys()]
          : [];
  const named = fields
    .filter((field) => !ACTION_FIELD.test(field))
    .map((field) => foldOpaqueIds(redact(field), '*').replace(/\b\d+\b/g, '*'));
  return [...new Set(named)].sort().slice(0, MAX_FIELDS);
}

/** All of an app's GraphQL requests go to one URL, so the operation's name tells them apart. */
export function graphqlOperationOf(body: string | undefined): { name?: string; isQuery: boolean } | undefined {
  const { query } = (parseJson(body) ?? {}) as { query?: unknown };
  const match = typeof query === 'string' ? /(?:^\s*\{|\b(query|mutation)\s*(\w{0,60})\s*[({@])/.exec(query) : null;
  return match ? { name: match[2], isQuery: match[1] !== 'mutation' } : undefined;
}
