// The spec's `links`, which say where in one operation's response another's parameters are.
import { percentDecode } from '../../../model/route-template.ts';
import { isSuccess, type Sent } from '../call.ts';
import { valuesOf } from '../replies.ts';
import type { Endpoint } from './endpoints.ts';
import type { Binding } from './parameter-values.ts';
import { type Group, groupsOf, parameterNamesIn, templateOf } from './paths.ts';
import { type Documents, isNode, keysIn, type Node, orUndefined } from './ref-loader.ts';

export interface Link {
  source: Endpoint;
  target: Endpoint;
  /** Constants and runtime expressions, by parameter. */
  parameters: Record<string, unknown>;
}

export class Links {
  private readonly byRecord = new Map<string, Link[]>();
  private readonly byTarget = new Map<Endpoint, Link[]>();

  /** `sources` are the endpoints that may be called for their links. */
  constructor(documents: Documents, endpoints: readonly Endpoint[], sources: Iterable<Endpoint>) {
    const byId = new Map(endpoints.map((endpoint) => [endpoint.node.operationId, endpoint]));
    const targetOf = ({ operationId, operationRef }: Node): Endpoint | undefined => {
      if (typeof operationRef !== 'string') return operationId === undefined ? undefined : byId.get(operationId);
      const [, path, method] = keysIn(percentDecode(operationRef.replace(/^[^#]*#/, '')));
      return endpoints.find((each) => each.writtenPath === path && each.method === method?.toUpperCase());
    };
    const within = (node?: Node): Node[] =>
      Object.values<unknown>(orUndefined(() => documents.resolve(node)) ?? {})
        .map((each) => orUndefined(() => documents.resolve(each)))
        .filter(isNode);
    for (const source of sources) {
      for (const link of within(source.node.responses).flatMap((response) =>
        within(response.links ?? response['x-links']),
      )) {
        const target = targetOf(link);
        if (target && isNode(link.parameters)) this.add({ source, target, parameters: link.parameters });
      }
    }
  }

  /** The links to any operation on the record that a group names. */
  into(group: Group): Link[] {
    return this.byRecord.get(templateOf(group)) ?? [];
  }

  /** The links to an operation whose path has no parameter. */
  to(endpoint: Endpoint): Link[] {
    return this.byTarget.get(endpoint) ?? [];
  }

  private add(link: Link): void {
    const group = groupsOf(link.target.path).at(-1);
    if (!group) this.byTarget.set(link.target, [...this.to(link.target), link]);
    else if (!this.needs(link.source, templateOf(group)))
      this.byRecord.set(templateOf(group), [...this.into(group), link]);
  }

  /** Links in a circle would wait for each other's ids. */
  private needs(source: Endpoint, template: string): boolean {
    const reached = new Set([source]);
    for (const { path } of reached) {
      for (const group of groupsOf(path)) {
        if (templateOf(group) === template) return true;
        for (const link of this.into(group)) reached.add(link.source);
      }
    }
    return false;
  }
}

/** The values that a link takes from a request of its source, which was sent with `asked`. */
export function follow(
  { source, target, parameters }: Link,
  asked: Binding,
  { call, reply }: Sent,
): Binding | undefined {
  if (!isSuccess(reply)) return undefined;
  const inPath = (name: string): unknown => asked.values[parameterNamesIn(source.path).indexOf(name)];
  function evaluate(expression: unknown): unknown {
    if (typeof expression !== 'string') return expression;
    const [, from, name = ''] =
      /^\$(response\.body#|response\.header\.|request\.path\.|request\.query\.)(.*)/.exec(expression) ?? [];
    if (from === 'response.body#')
      return keysIn(name).reduce((value, key) => (isNode(value) ? value[key] : undefined), valuesOf(reply));
    if (from === 'response.header.') return isSuccess(reply) ? reply.answer.headers?.[name.toLowerCase()] : undefined;
    if (from === 'request.path.') return inPath(name);
    if (from) return new URL(call.url).searchParams.get(name);
    return expression.startsWith('$')
      ? undefined
      : expression.replace(/\{(\$[^}]+)\}/g, (_, inner) => String(evaluate(inner)));
  }
  const given = Object.entries(parameters).map(
    ([name, each]) => [name.replace(/^(?:path|query|header|cookie)\./, ''), evaluate(each)] as const,
  );
  const others = Object.fromEntries(given.filter(([, value]) => /^(?:string|number|boolean)$/.test(typeof value)));
  const values = parameterNamesIn(target.path).map((name) => others[name] ?? inPath(name));
  if (values.some((value) => value === undefined || /^\.{0,2}$/.test(String(value)))) return undefined;
  return { values, origin: asked.origin === 'guessed' ? 'guessed' : 'linked', others };
}
