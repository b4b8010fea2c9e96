// Compares the schemas of two contracts. Each pair is compared once, however many operations share it.
import type { ContractField, ContractSchema, SchemaIndex } from '../../model/contract.ts';
import { groupBy } from '../../model/group-by.ts';
import type { OperationName } from '../../model/operation-address.ts';
import { listed } from '../behaviour/describe.ts';
import { type ApiDifference, type Delta, inPlural, MAX_NAMES } from './api-difference.ts';
import { type Direction, presenceDelta, typeDelta, valueRules } from './schema-rules.ts';

/** How a pair is reached: from an operation, or from the pair that holds it. */
interface Use {
  from: Pair | OperationName;
  /** For a use by an operation, such as `the response`. */
  subject?: string;
  field?: ContractField;
}

interface Pair {
  indexes: [before: SchemaIndex, after: SchemaIndex];
  direction: Direction;
  /** Present if both have this name. */
  name?: string;
  uses: Use[];
  /** About the value itself. */
  deltas: Delta[];
  fieldDeltas: [ContractField, Delta][];
}

interface Subject {
  /** A named schema, or such as `the response`. */
  owner: string;
  /** The fields that lead there from the owner. */
  path: string[];
  /** Without the way to it, so that the copies of a schema that a generator has inlined are one cause. */
  cause: string;
  part?: ApiDifference['part'];
}

const isPair = (from: Use['from']): from is Pair => 'uses' in from;

export class SchemaComparison {
  private readonly pairs = new Map<string, Pair>();
  private readonly operations = new Map<Pair, OperationName[]>();

  constructor(
    private readonly before: readonly ContractSchema[],
    private readonly after: readonly ContractSchema[],
  ) {}

  add(indexes: Pair['indexes'], direction: Direction, use: Use): void {
    const key = `${direction} ${indexes}`;
    const pair = this.pairs.get(key) ?? { indexes, direction, uses: [], deltas: [], fieldDeltas: [] };
    pair.uses.push(use);
    this.pairs.set(key, pair);
  }

  differences(): ApiDifference[] {
    // Comparing a pair adds the pairs within it, which this loop then reaches.
    for (const pair of this.pairs.values()) this.compare(pair);
    return [...this.pairs.values()].flatMap((pair) => {
      const tell = (delta: Delta, subject: Subject, from: Use['from'], fields: ContractField[]): ApiDifference => {
        const side = pair.direction === 'response' ? 'response' : 'request';
        const { owner, path, cause, part } = subject;
        const names =
          fields.length > 1
            ? listed(
                fields.map(({ name }) => `"${[...path.slice(0, -1), name].join('.')}"`),
                MAX_NAMES,
              )
            : `"${path.join('.')}"`;
        const where = owner.startsWith('the ') ? '' : ` in the ${side}`;
        return {
          ...delta,
          what: `${path.length ? `${names} of ` : ''}${owner}${where} ${fields.length > 1 ? inPlural(delta.what) : delta.what}`,
          cause: `${side} ${cause} ${fields.slice(1).map(({ name }) => name)} ${delta.what}`,
          operations: isPair(from) ? this.operationsOf(from) : [from],
          part,
          fields: fields.map(({ name }) => name),
        };
      };
      const own = pair.deltas.flatMap((delta) =>
        (pair.name ? pair.uses.slice(0, 1) : pair.uses).map((use) =>
          tell(
            delta,
            pair.name ? this.subjectOf(pair) : this.subjectOfUse(use),
            pair.name ? pair : use.from,
            use.field ? [use.field] : [],
          ),
        ),
      );
      // The fields that one object has lost together are one cause.
      const sorted = pair.fieldDeltas.toSorted(([a], [b]) => (a.name < b.name ? -1 : 1));
      const groups = groupBy(sorted, ([{ owner }, { kind, what }]) => [`${owner} ${kind} ${what}`]);
      const ofFields = [...groups.values()].map((group) => {
        const [[field, delta]] = group as [Pair['fieldDeltas'][number]];
        return tell(
          delta,
          this.subjectOfUse({ from: pair, field }),
          pair,
          group.map(([each]) => each),
        );
      });
      return [...own, ...ofFields];
    });
  }

  private compare(pair: Pair): void {
    const { indexes, direction } = pair;
    const [before, after] = [this.before[indexes[0]], this.after[indexes[1]]] as [ContractSchema, ContractSchema];
    if (before.name === after.name) pair.name = after.name;
    if (before.choices ?? after.choices)
      this.compareChoices(pair, before.choices ?? [indexes[0]], after.choices ?? [indexes[1]]);
    // The side without alternatives has been compared with one of the other's.
    if (!before.choices !== !after.choices) return;
    const broken = typeDelta(before, after, direction);
    pair.deltas.push(...(broken ? [broken] : valueRules(before, after, direction)));
    if (broken) return;
    if (before.items !== undefined && after.items !== undefined)
      this.add([before.items, after.items], direction, { from: pair });
    // A schema that lists no fields says nothing of them.
    if (!before.fields && !after.fields) return;
    const other = direction === 'response' ? 'request' : 'response';
    const [old, now] = [before, after].map(
      ({ fields = [] }) => new Map(fields.filter(({ only }) => only !== other).map((each) => [each.name, each])),
    );
    if (!after.fields && !after.isClosed)
      return void pair.deltas.push({ kind: 'changed-spec', what: 'no longer lists its fields' });
    for (const [name, field] of new Map([...(old ?? []), ...(now ?? [])])) {
      const [was, is] = [old?.get(name), now?.get(name)];
      const delta = presenceDelta(was, is, direction, after.isClosed);
      if (delta) pair.fieldDeltas.push([field, delta]);
      if (was && is)
        this.add([was.schema, is.schema], direction === 'parameter' ? 'request' : direction, { from: pair, field });
    }
  }

  /** Each alternative goes with the likeliest one of the other side: by name, then by its fields and values. */
  private compareChoices(pair: Pair, before: readonly SchemaIndex[], after: readonly SchemaIndex[]): void {
    const marksOf = (
      { name, types = [], fields = [], values = [], format }: ContractSchema,
      all: readonly ContractSchema[],
    ): string[] => [
      ...types.map((type) => type.replace('integer', 'number')),
      ...fields.flatMap((field) => [`.${field.name}`, `${field.name}=${all[field.schema]?.values}`]),
      ...values,
      `${name} ${format} ${fields.length}`,
    ];
    const scored = before.flatMap((old) => {
      const schema = this.before[old] as ContractSchema;
      const marks = new Set(marksOf(schema, this.before));
      return after.flatMap((now) => {
        const other = this.after[now] as ContractSchema;
        if (typeDelta(schema, other, pair.direction === 'response' ? 'response' : 'request')) return [];
        const others = marksOf(other, this.after);
        const likeness = others.filter((mark) => marks.has(mark)).length / Math.max(marks.size, others.length);
        return { old, now, score: Number(!!schema.name && schema.name === other.name) + likeness };
      });
    });
    const [olds, nows] = [new Set(before), new Set(after)];
    for (const { old, now } of scored.sort((a, b) => b.score - a.score)) {
      if (!olds.has(old) || !nows.has(now)) continue;
      olds.delete(old);
      nows.delete(now);
      this.add([old, now], pair.direction, { from: pair });
    }
    const describe = (schema?: ContractSchema): string => schema?.name ?? schema?.types?.join(' or ') ?? 'another form';
    const isRequest = pair.direction !== 'response';
    // An alternative without a type takes every value.
    const isOpen =
      after.some((index) => !this.after[index]?.types) ||
      (pair.direction === 'parameter' && after.some((index) => this.after[index]?.types?.includes('string')));
    for (const index of isRequest ? olds : [])
      pair.deltas.push({
        kind: isOpen ? 'changed-spec' : 'request-refused',
        what: `no longer takes ${describe(this.before[index])}`,
      });
    for (const index of nows) {
      const isOtherType = !scored.some(({ now }) => now === index);
      const kind = isRequest ? 'spec-addition' : isOtherType ? 'type-changed' : 'changed-spec';
      pair.deltas.push({ kind, what: `${isRequest ? 'now also takes' : 'may now be'} ${describe(this.after[index])}` });
    }
  }

  private subjectOf(pair: Pair): Subject {
    const name = pair.name;
    return name
      ? { owner: name, path: [], cause: name, part: { schema: pair.indexes[1] } }
      : this.subjectOfUse(pair.uses[0] as Use);
  }

  private subjectOfUse({ from, subject = '', field }: Use): Subject {
    if (!isPair(from)) return { owner: subject, path: [], cause: subject };
    const holder = this.subjectOf(from);
    if (!field) return holder;
    const owner = field.owner ?? from.name;
    return {
      owner: owner ?? holder.owner,
      path: owner ? [field.name] : [...holder.path, field.name],
      cause: `${owner ?? ''}.${field.name}`,
      part: { schema: from.indexes[1], field: field.name },
    };
  }

  private operationsOf(start: Pair): OperationName[] {
    let operations = this.operations.get(start);
    if (operations) return operations;
    const reached = new Set<Use['from']>([start]);
    for (const each of reached) if (isPair(each)) for (const { from } of each.uses) reached.add(from);
    operations = [...reached].filter((each): each is OperationName => !isPair(each));
    this.operations.set(start, operations);
    return operations;
  }
}
