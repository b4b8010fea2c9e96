import { isRecord } from '../../../settings/parse-value.ts';

const METHOD = /^(?:get|head|options|post|put|patch|delete)$/i;
const PLACE = /^(?:path|query|header|cookie|body)$/i;

/** OpenAPI wants methods and places in lower case. Written otherwise, their operation or parameter would go unseen. */
export function lowerKeywords(node: Record<string, unknown>): void {
  if (typeof node.name === 'string' && typeof node.in === 'string' && PLACE.test(node.in))
    node.in = node.in.toLowerCase();
  for (const key of Object.keys(node)) {
    const value = node[key];
    const isOperation = METHOD.test(key) && isRecord(value) && 'responses' in value;
    // The old key stays, for references that name it.
    if (isOperation) node[key.toLowerCase()] ??= value;
  }
}
