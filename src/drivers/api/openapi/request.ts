import { isRecord } from '../../../settings/parse-value.ts';
import type { Call } from '../call.ts';
import { isJson } from '../replies.ts';
import { bodyOf, type Endpoint, responseFor } from './endpoints.ts';
import type { Documents } from './ref-loader.ts';
import { sampleOf } from './samples.ts';
import { serialise, type Values } from './serialise.ts';
import { withOwnIdentity } from './unique-fields.ts';

export interface RequestParts {
  values: Values;
  /** Without one, the smallest valid body is made up. */
  body?: unknown;
  /** Fields to add to the body. */
  fields?: Record<string, unknown>;
  keepsSlashes?: boolean;
  /** For free text. */
  word: string;
}

export function requestFor(
  base: string,
  documents: Documents,
  endpoint: Endpoint,
  { values, body: seededBody, fields, keepsSlashes, word }: RequestParts,
): Omit<Call, 'secrets'> & { isBodyMadeUp: boolean } {
  const { method } = endpoint;
  const { url, headers } = serialise(base, endpoint, values, keepsSlashes);
  const offered = Object.keys(responseFor(documents, endpoint, 200)?.content ?? {}).filter((type) =>
    /^[ -~]+$/.test(type),
  );
  headers.accept ??= offered.find(isJson) ?? offered[0] ?? '*/*';

  const content = method === 'GET' || method === 'HEAD' ? {} : bodyOf(documents, endpoint);
  const isBodyMadeUp = seededBody === undefined && Object.keys(content).length > 0;
  const type = Object.keys(content).find((each) => isJson(each) || each.includes('x-www-form'));
  if (!type && seededBody === undefined) return { method, url, headers, isBodyMadeUp };
  const { example, schema = { type: 'object' } } = content[type ?? ''] ?? {};
  const smallest =
    seededBody ??
    withOwnIdentity(
      documents,
      endpoint.path,
      { body: example ?? sampleOf(documents, schema, word), schema },
      values.path ?? {},
      word,
    );
  const value = fields && isRecord(smallest) ? { ...smallest, ...fields } : smallest;
  headers['content-type'] = type ?? 'application/json';
  const body = isJson(headers['content-type'])
    ? JSON.stringify(value)
    : String(new URLSearchParams(value as Record<string, string>));
  return { method, url, headers, body, isBodyMadeUp };
}
