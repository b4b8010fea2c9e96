// The operations of Swagger 2.0 and of OpenAPI 3, in one form.
import { ComberError } from '../../../model/errors.ts';
import { BrokenSpec, type Documents, isNode, type Node } from './ref-loader.ts';

const METHODS = ['get', 'head', 'options', 'post', 'put', 'patch', 'delete'];
const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
/** As in `{+name}`, `{proxy+}` and `{name=shelves/*}`. */
const SPANNING = /\{(?:\+([\w.]+)|([\w.]+)[+*]|([\w.]+)=[^}]*)\}/g;
const SWAGGER_STYLES: Record<string, Partial<Parameter> | undefined> = {
  csv: { explode: false },
  ssv: { style: 'spaceDelimited', explode: false },
  pipes: { style: 'pipeDelimited', explode: false },
  multi: { explode: true },
};

export interface Parameter {
  name: string;
  in: string;
  required: boolean;
  schema: Node;
  example?: unknown;
  style?: string;
  explode?: boolean;
  allowReserved?: boolean;
  /** Its value is sent as JSON. */
  isJson?: boolean;
  isDeprecated?: boolean;
  description?: unknown;
  /** A path parameter whose value spans segments, as a resource name does. */
  spansSegments?: boolean;
}

export interface Endpoint {
  /** Such as `GET /orders/{id}`. */
  name: string;
  method: string;
  /** With its parameters in braces, however the spec writes them. */
  path: string;
  /** Its key under the spec's `paths`. */
  writtenPath: string;
  /** The `servers` of the operation or its path. */
  servers?: Node[];
  /** Where its path starts, if not at the API's base. */
  base?: string;
  /** The operation as the spec has it. */
  node: Node;
  parameters: Parameter[];
  /** Why it cannot be used. */
  fault?: string;
}

/** Media types and their schemas. */
export type Content = Record<string, { schema?: Node; example?: unknown } | undefined>;

export function endpointsOf(documents: Documents, source: string): Endpoint[] {
  const { openapi, swagger, paths = {} } = documents.main.root;
  const refuse = (problem: string): never => {
    throw new ComberError('bad-input', `${JSON.stringify(source)} ${problem}.`);
  };
  if (openapi === undefined && swagger === undefined)
    refuse('is not an OpenAPI or Swagger spec: it has no "openapi" or "swagger" version');
  if (!/^[23](?:\.|$)/.test(String(openapi ?? swagger)))
    refuse(`is OpenAPI ${JSON.stringify(openapi ?? swagger)}. Comber reads Swagger 2.0 and OpenAPI 3`);

  const items = orFault(() => documents.resolve(paths));
  if (typeof items === 'string') refuse(`has no readable "paths": ${items}`);
  const endpoints = Object.entries<Node>(items ?? {}).flatMap(([writtenPath, written]) => {
    if (!writtenPath.startsWith('/')) return [];
    const path = writtenPath
      .replace(/(?<=\/):(\w+)\??/g, '{$1}')
      .replace(SPANNING, (_, plus, star, named) => `{${plus ?? star ?? named}}`);
    const endpoint = (method: string, node: Node): Endpoint => ({
      name: `${method} ${path}`,
      method,
      path,
      writtenPath,
      node,
      parameters: [],
    });
    const item = orFault(() => documents.resolve(written));
    if (typeof item === 'string') return [{ ...endpoint('GET', {}), fault: item }];
    return METHODS.filter((method) => isNode(item?.[method])).map((method) => {
      const made = orFault(() => {
        const node = documents.resolve(item[method]);
        return {
          ...endpoint(method.toUpperCase(), node),
          servers: [node.servers, item.servers].find((servers) => Array.isArray(servers) && servers.length),
          parameters: parametersOf(documents, path, writtenPath, [item.parameters, node.parameters]),
        };
      });
      return typeof made === 'string' ? { ...endpoint(method.toUpperCase(), {}), fault: made } : made;
    });
  });
  return endpoints.length ? endpoints : refuse('describes no operation under "paths"');
}

function orFault<Value>(read: () => Value): Value | string {
  try {
    return read();
  } catch (error) {
    if (error instanceof BrokenSpec) return error.message;
    throw error;
  }
}

function parametersOf(documents: Documents, path: string, writtenPath: string, lists: unknown[]): Parameter[] {
  const spanning = [...writtenPath.matchAll(SPANNING)].flatMap((match) => match.slice(1));
  // A spec may forget to declare what its path names.
  const undeclared = [...path.matchAll(/\{([^}]+)\}/g)].map(([, name]): Node => ({ name, in: 'path' }));
  const all = [...undeclared, ...lists.flatMap((list) => (Array.isArray(list) ? list : []))].map((each) =>
    documents.resolve(each),
  );
  const latest = new Map(
    all.filter((each) => typeof each?.name === 'string').map((each) => [`${each.in} ${each.name}`, each]),
  );
  return [...latest.values()].map((written) => {
    if (written.in === 'header' && written.required === true && !HEADER_NAME.test(written.name))
      throw new BrokenSpec(`${JSON.stringify(written.name)} is not a header's name`);
    const [type, media] = Object.entries<Node>(written.content ?? {})[0] ?? [];
    const [firstExample] = Object.values<Node>(written.examples ?? {});
    const isSwagger = !written.schema && written.type;
    return {
      name: written.name,
      in: written.in,
      required: written.in === 'path' || written.required === true,
      schema:
        documents.resolve(written.schema ?? media?.schema ?? (isSwagger ? { ...written, required: undefined } : {})) ??
        {},
      example: written.example ?? written['x-example'] ?? media?.example ?? documents.resolve(firstExample)?.value,
      style: written.style,
      explode: written.explode,
      allowReserved: written.allowReserved,
      isJson: type?.includes('json'),
      description: written.description,
      isDeprecated: written.deprecated === true,
      spansSegments:
        spanning.includes(written.name) ||
        !!(written.allowReserved || written['x-ms-skip-url-encoding'] || written['x-multi-segment']) ||
        /\w\\?\//.test(written.schema?.pattern ?? written.pattern ?? ''),
      ...(isSwagger && SWAGGER_STYLES[written.collectionFormat ?? 'csv']),
    };
  });
}

/** The response that an endpoint documents for a status. `isExact` is false for `default`. */
export function responseFor(
  documents: Documents,
  { node }: Endpoint,
  status: number,
): { content: Content; isExact: boolean; node: Node } | undefined {
  const responses = documents.resolve(node.responses) ?? {};
  const range = `${Math.floor(status / 100)}XX`;
  const exact = responses[status] ?? responses[range] ?? responses[range.toLowerCase()];
  const response = documents.resolve(exact ?? responses.default);
  if (!isNode(response)) return undefined;
  const types: string[] = [node.produces ?? documents.main.root.produces ?? []].flat();
  const swagger =
    response.schema && Object.fromEntries((types.length ? types : ['*/*']).map((type) => [type, response]));
  return { content: response.content ?? swagger ?? {}, isExact: !!exact, node: response };
}

/** A media type without its parameters. */
export function essenceOf(type: string): string {
  return type.replace(/;.*/, '').trim().toLowerCase();
}

/** The schema of a response's JSON body. */
export function jsonSchemaFor(documents: Documents, endpoint: Endpoint, status: number): Node | undefined {
  const content = Object.entries(responseFor(documents, endpoint, status)?.content ?? {});
  return content.find(([type]) => /json|\*\/\*/.test(type))?.[1]?.schema;
}

export function givesArray(documents: Documents, endpoint: Endpoint): boolean {
  const schemas = (): (Node | undefined)[] =>
    Object.values(responseFor(documents, endpoint, 200)?.content ?? {}).map((media) =>
      documents.resolve(media?.schema),
    );
  return endpoint.method === 'GET' && orFault(() => schemas().some((schema) => schema?.type === 'array')) === true;
}

export function bodyOf(documents: Documents, { node, parameters }: Endpoint): Content {
  const fields = parameters.filter((parameter) => parameter.in === 'formData' && parameter.required);
  const properties = Object.fromEntries(fields.map(({ name, schema }) => [name, schema]));
  if (fields.length)
    return { 'application/x-www-form-urlencoded': { schema: { properties, required: Object.keys(properties) } } };
  const body = parameters.find((parameter) => parameter.in === 'body');
  return body ? { 'application/json': body } : (documents.resolve(node.requestBody)?.content ?? {});
}

/** Comber cannot make up such a body. */
export function needsFile(documents: Documents, endpoint: Endpoint): boolean {
  const types = Object.keys(bodyOf(documents, endpoint));
  const hasFile = endpoint.parameters.some(({ required, schema }) => required && schema.type === 'file');
  return hasFile || (types.length > 0 && !types.some((type) => /json|x-www-form/.test(type)));
}

/** The URL that the spec gives for its server. It may be relative. */
export function serverOf({ servers, host, basePath = '', schemes }: Node): string {
  if (!Array.isArray(servers)) return host ? `${schemes?.[0] ?? 'https'}://${host}${basePath}` : basePath || '/';
  const { url = '/', variables } = servers[0] ?? {};
  return String(url).replace(/\{([^}]+)\}/g, (_, name) => variables?.[name]?.default ?? '');
}
