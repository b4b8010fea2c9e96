// To the engine, an API's operation is a page at a URL such as https://api.test/orders/{id}#GET.
import { stableHash } from './hash.ts';

const ADDRESS =
  /^https?:\/\/[^/#]+(.*)#(?:(GET|HEAD|OPTIONS|POST|PUT|PATCH|DELETE|QUERY)(?::(.*))?|(query|mutation):(\w+))$/s;

export interface OperationName {
  /** An HTTP method, or `query` or `mutation`. */
  method: string;
  path: string;
  /** Tells apart operations with one method and path. */
  variant?: string;
}

export function addressOfOperation(base: string, { method, path, variant }: OperationName): string {
  return `${base}${path}#${method}${variant ? `:${variant}` : ''}`;
}

/** Its id in the ledger, which is the same on every deploy. */
export function unitOfOperation(base: string, address: string): string {
  return stableHash(`operation ${address.slice(base.length)}`);
}

/** Such as `GET /orders/{id}` or `query orders`. */
export function describeOperation({ method, path, variant }: OperationName): string {
  return /^[a-z]/.test(method) ? `${method} ${variant}` : [method, path, variant].filter(Boolean).join(' ');
}

/** The operation at an address, with the path from its host on. Undefined for a page. */
export function operationAt(address: string): OperationName | undefined {
  const [, path, method, variant, kind, field] = ADDRESS.exec(address) ?? [];
  return path === undefined ? undefined : { method: (method ?? kind) as string, path, variant: variant ?? field };
}

/** The same after a path parameter has been renamed. */
export function keyOfOperation(operation: OperationName): string {
  return describeOperation(operation).replace(/\{[^}]*\}/g, '{}');
}
