import {
  type ContractField,
  type ContractSchema,
  LOWER_BOUNDS,
  type SchemaIndex,
  UPPER_BOUNDS,
} from '../../../model/contract.ts';
import { stableHash } from '../../../model/hash.ts';
import { type MergedField, type MergedSchema, mergeSchema, nameIn, typesOf, valuesIn } from './merged-schema.ts';
import { type Documents, isNode, type Node, orUndefined } from './ref-loader.ts';

const OTHER_RULES = [
  'multipleOf',
  'uniqueItems',
  'not',
  'if',
  'then',
  'else',
  'contains',
  'minContains',
  'maxContains',
  'prefixItems',
  'patternProperties',
  'propertyNames',
  'dependentRequired',
  'dependentSchemas',
  'unevaluatedItems',
  'unevaluatedProperties',
  'contentMediaType',
  'contentEncoding',
  'contentSchema',
];
const PROSE = /^(?:description|title|summary|examples?|deprecated|x-.*)$/;
const BOUNDS = [...LOWER_BOUNDS, ...UPPER_BOUNDS];
const ANY: Node = {};

function hashOf(value: unknown): string | undefined {
  return value === undefined
    ? undefined
    : stableHash(JSON.stringify(value, (key, each) => (PROSE.test(key) ? undefined : each)));
}

/** Before OpenAPI 3.1 an exclusive bound is a flag beside the bound. */
function boundsOf(rules: Node): ContractSchema['bounds'] {
  const entries = BOUNDS.flatMap((bound) => {
    if (typeof rules[bound] !== 'number') return [];
    const exclusive = `exclusive${bound.replace(/^m/, 'M')}`;
    return [[rules[exclusive] === true ? exclusive : bound, rules[bound]]];
  });
  return entries.length ? Object.fromEntries(entries) : undefined;
}

/** A spec's schemas in the form of a contract. Each is added when it is first asked for, with all that it refers to. */
export class ContractSchemas {
  readonly list: ContractSchema[] = [];
  /** What each was made from. */
  readonly sources: Node[] = [];
  /** By their node, and equal simple ones by their JSON. */
  private readonly indexes = new Map<Node | string, SchemaIndex>();
  private readonly unfinished: [ContractSchema, MergedSchema][] = [];

  constructor(
    private readonly documents: Documents,
    private readonly redact: (text: string) => string,
  ) {}

  indexOf(written: unknown): SchemaIndex {
    const index = this.add(written);
    // A loop, as the references of a large spec chain deeper than the stack.
    for (let next = this.unfinished.pop(); next; next = this.unfinished.pop()) this.finish(...next);
    return index;
  }

  private add(written: unknown): SchemaIndex {
    const node = isNode(written) ? written : ANY;
    const isBare = typeof node.$ref === 'string' && Object.keys(node).every((key) => key === '$ref' || PROSE.test(key));
    const key = (isBare && orUndefined(() => this.documents.target(node))) || node;
    const known = this.indexes.get(key);
    if (known !== undefined) return known;
    const merged = mergeSchema(this.documents, node);
    const { name, rules, fields, choices, isNullable } = merged;
    const types = typesOf(merged);
    const others = OTHER_RULES.filter((rule) => rules[rule] !== undefined).map((rule) => [rule, rules[rule]]);
    const schema: ContractSchema = {
      name: isBare ? nameIn(node.$ref) : name,
      types: types.length ? types : undefined,
      isNullable: isNullable || undefined,
      values: valuesIn(rules)?.map((value) => this.redact(JSON.stringify(value))),
      default: hashOf(rules.default),
      format: typeof rules.format === 'string' ? rules.format : undefined,
      pattern: hashOf(rules.pattern),
      bounds: boundsOf(rules),
      isClosed: rules.additionalProperties === false || undefined,
      otherRules: others.length ? hashOf(others) : undefined,
    };
    const isSimple = !fields.size && !choices.length && !isNode(rules.items) && !isNode(rules.additionalProperties);
    const text = isSimple ? JSON.stringify(schema) : undefined;
    let index = text === undefined ? undefined : this.indexes.get(text);
    if (index === undefined) {
      index = this.list.push(schema) - 1;
      this.sources.push(node);
      if (text === undefined) this.unfinished.push([schema, merged]);
      else this.indexes.set(text, index);
    }
    this.indexes.set(key, index);
    return index;
  }

  private finish(schema: ContractSchema, { rules, fields, required, choices }: MergedSchema): void {
    const fieldOf = ([name, { schema: written, owner }]: [string, MergedField]): ContractField => {
      const flags =
        typeof written.$ref === 'string'
          ? { ...orUndefined(() => this.documents.resolve(written)), ...written }
          : written;
      return {
        name,
        schema: this.add(written),
        isRequired: required.has(name) || undefined,
        isDeprecated: flags.deprecated === true || undefined,
        only: flags.readOnly === true ? 'response' : flags.writeOnly === true ? 'request' : undefined,
        owner: owner === schema.name ? undefined : owner,
      };
    };
    const items = [rules.items, rules.additionalProperties].find((each) => isNode(each) && !Array.isArray(each));
    if (fields.size) schema.fields = [...fields].map(fieldOf);
    if (items) schema.items = this.add(items);
    if (choices.length) schema.choices = choices.map((choice) => this.add(choice));
  }
}
