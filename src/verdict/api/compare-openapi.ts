// What a spec promised in the baseline and no longer does, for reads and writes alike.
import type {
  ContractContent,
  ContractField,
  ContractOperation,
  ContractResponse,
  OpenApiContract,
} from '../../model/contract.ts';
import { describeOperation, keyOfOperation } from '../../model/operation-address.ts';
import type { ApiDifference, Delta } from './api-difference.ts';
import { SchemaComparison } from './compare-schemas.ts';
import { type Direction, presenceDelta } from './schema-rules.ts';

export const NO_LOGIN_NEEDED = 'the spec no longer demands credentials';
export const LOGIN_NEEDED = 'the spec now demands credentials';
/** Stands in the place of a field's name. */
export const OTHER_STATUS = '(status)';

function takes(types: ContractContent, wanted: string): ContractContent[number] | undefined {
  const family = wanted.replace(/\/.*/, '/*');
  const isJson = (type: string): boolean => /[/+]json$/.test(type);
  return (
    types.find(([type]) => type === wanted) ??
    types.find(([type]) => type === family || type === '*/*' || wanted === '*/*' || (isJson(type) && isJson(wanted)))
  );
}

class OperationComparison {
  readonly differences: ApiDifference[] = [];

  constructor(
    private readonly before: ContractOperation,
    private readonly after: ContractOperation,
    private readonly schemas: SchemaComparison,
  ) {
    if (after.isDeprecated && !before.isDeprecated) this.tell({ kind: 'changed-spec', what: 'it is deprecated' });
    this.compareFields(before.parameters, after.parameters, 'parameter');
    this.compareBodies();
    this.compareResponses();
    this.compareSecurity();
  }

  /** The same words are the same cause, as with a parameter that many operations share. */
  private tell(delta: Delta, ...fields: string[]): void {
    this.differences.push({ ...delta, cause: delta.what, operations: [this.after], fields });
  }

  private compareFields(before: readonly ContractField[], after: readonly ContractField[], direction: Direction): void {
    for (const name of new Set([...before, ...after].map((each) => each.name))) {
      const [was, is] = [before, after].map((fields) => fields.find((each) => each.name === name));
      const subject =
        direction === 'response'
          ? `the response header "${name}"`
          : name.replace(/^(\w+) (.*)/s, 'the $1 parameter "$2"');
      const delta = presenceDelta(was, is, direction);
      // A client cannot rely on an optional header.
      const isHarmless = direction === 'response' && delta?.kind === 'field-removed' && !was?.isRequired;
      if (delta) this.tell({ kind: isHarmless ? 'changed-spec' : delta.kind, what: `${subject} ${delta.what}` });
      if (was && is) this.schemas.add([was.schema, is.schema], direction, { from: this.after, subject });
    }
  }

  private compareContent(before: ContractContent, after: ContractContent, direction: 'request' | 'response'): void {
    const subject = direction === 'request' ? 'the request body' : 'the response';
    for (const [type, schema] of before) {
      const now = takes(after, type);
      if (now) this.schemas.add([schema, now[1]], direction, { from: this.after, subject });
      else if (direction === 'request')
        this.tell({ kind: 'request-refused', what: `${subject} can no longer be ${type}` });
      else
        this.tell({
          kind: 'field-removed',
          what: after.length ? `${subject} is no longer ${type}` : `${subject} no longer has a body`,
        });
    }
  }

  private compareBodies(): void {
    const [before, after] = [this.before.body, this.after.body];
    if (after?.isRequired && !before?.isRequired)
      this.tell({ kind: 'newly-required', what: 'a request body is now required' });
    if (before && !after) this.tell({ kind: 'changed-spec', what: 'it no longer takes a request body' });
    if (before && after) this.compareContent(before.content, after.content, 'request');
  }

  private compareResponses(): void {
    const [before, after] = [this.before.responses, this.after.responses];
    const lacks =
      (all: readonly ContractResponse[]) =>
      ({ status }: ContractResponse) =>
        !all.some((each) => each.status === status);
    const [gone, added] = [before.filter(lacks(after)), after.filter(lacks(before))];
    const [old = '', now = ''] = [before, after].map((all) => all.map(({ status }) => status).join(' or ') || 'none');
    if (gone.length || added.length)
      this.tell({ kind: 'changed-spec', what: `its success has the status ${now}, where it had ${old}` }, OTHER_STATUS);
    for (const response of before) {
      const other = after.find(({ status }) => status === response.status) ?? added[0];
      if (!other) continue;
      this.compareContent(response.content, other.content, 'response');
      this.compareFields(response.headers ?? [], other.headers ?? [], 'response');
    }
  }

  private compareSecurity(): void {
    const [before, after] = [this.before.security, this.after.security];
    if (before.length && !after.length) this.tell({ kind: 'broken-auth', what: NO_LOGIN_NEEDED });
    if (!before.length && after.length) this.tell({ kind: 'newly-required', what: LOGIN_NEEDED });
    for (const { schemes, scopes } of after.length ? before : []) {
      const ways = after.filter((each) => each.schemes === schemes);
      const [added] = ways
        .map((way) => way.scopes.filter((scope) => !scopes.includes(scope)))
        .sort((a, b) => a.length - b.length);
      if (!added) this.tell({ kind: 'request-refused', what: `${schemes} no longer serves as credentials` });
      else if (added.length) this.tell({ kind: 'newly-required', what: `it now needs the scope ${added.join(', ')}` });
    }
  }
}

export function compareOpenApi(before: OpenApiContract, after: OpenApiContract): ApiDifference[] {
  const [olds, nows] = [before, after].map(
    ({ operations }) => new Map(operations.map((each) => [keyOfOperation(each), each])),
  ) as [Map<string, ContractOperation>, Map<string, ContractOperation>];
  // Two paths may differ only in the names of their parameters.
  const named = new Map(after.operations.map((each) => [describeOperation(each), each]));
  const unreadPaths = new Set(after.operations.filter(({ isUnreadable }) => isUnreadable).map(({ path }) => path));
  const schemas = new SchemaComparison(before.schemas, after.schemas);
  const own = before.operations.flatMap((old): ApiDifference[] => {
    const now = named.get(describeOperation(old)) ?? nows.get(keyOfOperation(old));
    if (old.isUnreadable || now?.isUnreadable || (!now && unreadPaths.has(old.path))) return [];
    if (now) return new OperationComparison(old, now, schemas).differences;
    const what = old.isDeprecated ? 'it was deprecated, and the spec no longer has it' : 'the spec no longer has it';
    return [
      {
        kind: old.isDeprecated ? 'changed-spec' : 'operation-removed',
        what,
        cause: keyOfOperation(old),
        operations: [old],
      },
    ];
  });
  const added = [...nows]
    .filter(([key]) => !olds.has(key))
    .map(
      ([key, now]): ApiDifference => ({
        kind: 'spec-addition',
        what: `${describeOperation(now)} is new`,
        cause: key,
        operations: [now],
      }),
    );
  return [...added, ...own, ...schemas.differences()];
}
