// Writes parameters into a request in the styles of OpenAPI 3.
import { isRecord } from '../../../settings/parse-value.ts';
import type { Endpoint, Parameter } from './endpoints.ts';

/** Values by where they go and their name. */
export type Values = Partial<Record<'path' | 'query' | 'header' | 'cookie', Record<string, unknown>>>;

const DELIMITERS: Record<string, string | undefined> = { spaceDelimited: '%20', pipeDelimited: '%7C' };

function encode(value: unknown): string {
  return encodeURIComponent(Buffer.from(String(value)).toString());
}

/** The pieces of a value. Exploded, an object's are `name=value`. */
function piecesOf(value: unknown, explode: boolean, write: (value: unknown) => string): string[] {
  if (Array.isArray(value)) return value.map(write);
  if (!isRecord(value)) return [write(value)];
  return Object.entries(value).map((pair) => pair.map(write).join(explode ? '=' : ','));
}

function inPath({ name, style, explode = false }: Partial<Parameter>, value: unknown): string {
  const pieces = piecesOf(value, explode, encode);
  if (style === 'label') return `.${pieces.join(explode ? '.' : ',')}`;
  if (style !== 'matrix') return pieces.join();
  return explode
    ? pieces.map((piece) => (isRecord(value) ? `;${piece}` : `;${name}=${piece}`)).join('')
    : `;${name}=${pieces.join()}`;
}

/** Leaves what has no meaning within a query's value. */
function encodeSparingly(value: unknown): string {
  return encode(value).replace(/%(?:2[4CF]|3[ABF]|40)/g, decodeURIComponent);
}

function inQuery(
  { name, style = 'form', explode = style === 'form', allowReserved }: Partial<Parameter>,
  value: unknown,
): string[] {
  if (style === 'deepObject' && isRecord(value)) {
    return Object.entries(value).map(([key, each]) => `${encode(`${name}[${key}]`)}=${encode(each)}`);
  }
  const pieces = piecesOf(value, explode, allowReserved ? encodeSparingly : encode);
  if (!explode) return [`${encode(name)}=${pieces.join(DELIMITERS[style] ?? ',')}`];
  return isRecord(value) ? pieces : pieces.map((piece) => `${encode(name)}=${piece}`);
}

export function serialise(
  base: string,
  { path, parameters, base: ownBase }: Endpoint,
  values: Values,
  keepsSlashes = false,
): { url: string; headers: Record<string, string> } {
  const written = (place: keyof Values): [Partial<Parameter>, unknown][] =>
    Object.entries(values[place] ?? {}).map(([name, value]) => {
      const parameter = parameters.find((each) => each.in === place && each.name === name);
      return [parameter ?? { name }, parameter?.isJson ? JSON.stringify(value) : value];
    });
  const segments = new Map(
    written('path').map(([parameter, value]) => {
      const text = inPath(parameter, value);
      // A dot segment would lead the request to another route.
      const spans = (keepsSlashes || parameter.spansSegments) && !/(?:^|\/)\.{0,2}(?:\/|$)/.test(String(value));
      return [parameter.name, spans ? text.replaceAll('%2F', '/') : text];
    }),
  );
  // Some specs tell operations apart by a #fragment or a ?query in the path.
  const filled = path.replace(/#.*/, '').replace(/\{([^}]+)\}/g, (_, name) => segments.get(name) ?? '');
  const query = written('query')
    .flatMap((pair) => inQuery(...pair))
    .join('&');
  const printable = (value: unknown): string => String(value).replace(/[^ -~]/g, '');
  const headers = written('header').map(([{ name, explode = false }, value]) => [
    String(name).toLowerCase(),
    piecesOf(value, explode, printable).join(),
  ]);
  const cookies = written('cookie').map(
    ([{ name }, value]) => `${encode(name)}=${piecesOf(value, false, encode).join()}`,
  );
  if (cookies.length) headers.push(['cookie', cookies.join('; ')]);
  return {
    url: (ownBase ?? base) + filled + (query && (filled.includes('?') ? '&' : '?')) + query,
    headers: Object.fromEntries(headers),
  };
}
