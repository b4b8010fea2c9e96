// What the rest of a spec knows of a path parameter that no list gives.
import { groupBy } from '../../../model/group-by.ts';
import { simplify } from '../find-records.ts';
import { type Endpoint, jsonSchemaFor } from './endpoints.ts';
import { mergeSchema } from './merged-schema.ts';
import { pathParameter } from './parameter-values.ts';
import { type Group, groupsOf, type Paths, pathTemplate, templateOf } from './paths.ts';
import { type Documents, type Node, orUndefined } from './ref-loader.ts';
import type { Seeds } from './seeds.ts';

const GENERIC = /^(?:id|uuid|name|key|slug|code|type|number|index)$/;
const MAX_HOLDERS = 3;

/** A generic name means the same thing only in one collection. */
function keyOf(group: Group, name: string): string {
  return GENERIC.test(simplify(name)) ? `${templateOf(group)} ${simplify(name)}` : simplify(name);
}

/** The indexes are built on first use, as most runs find every id in a list. */
export class OtherRoutes {
  private uses?: Map<string, { endpoint: Endpoint; group: Group; name: string }[]>;
  private holders?: Map<string, Endpoint[]>;

  constructor(
    private readonly documents: Documents,
    private readonly endpoints: readonly Endpoint[],
    private readonly paths: Paths,
  ) {}

  /** A value that the seed file, or else the spec, gives this parameter in another route. */
  givenValue(group: Group, name: string, seeds: Seeds): { value: unknown; isSeeded: boolean } | undefined {
    const uses = this.usesOf(group, name);
    const seeded = uses.map((use) => seeds.get(use.endpoint)?.path?.[use.name]).find((value) => value !== undefined);
    const examples = uses
      .map((use) => pathParameter(use.endpoint, use.name))
      .map(({ example, schema }) => example ?? schema.example);
    const value = seeded ?? examples.find((each) => each !== undefined);
    return value === undefined ? undefined : { value, isSeeded: seeded !== undefined };
  }

  /** Reads that need no id and may hold the parameter: lists of other routes that have it, and answers with such a field. */
  holdersOf(group: Group, name: string): { endpoint: Endpoint; isOwnList: boolean }[] {
    if (GENERIC.test(simplify(name))) return [];
    const collections = new Set(this.usesOf(group, name).map((use) => use.group.collection));
    const lists = [...collections].filter((each) => !each.includes('{')).flatMap((each) => this.paths.listsAt(each));
    this.holders ??= groupBy(
      this.endpoints.filter((endpoint) => this.paths.isRead(endpoint) && !pathTemplate(endpoint.path).includes('{')),
      (endpoint) =>
        new Set(
          this.fieldsIn(
            orUndefined(() => jsonSchemaFor(this.documents, endpoint, 200)),
            2,
          ),
        ),
    );
    return [
      ...lists.map((endpoint) => ({ endpoint, isOwnList: true })),
      ...(this.holders.get(simplify(name)) ?? []).map((endpoint) => ({ endpoint, isOwnList: false })),
    ].slice(0, MAX_HOLDERS);
  }

  private usesOf(group: Group, name: string): { endpoint: Endpoint; group: Group; name: string }[] {
    this.uses ??= groupBy(
      this.endpoints
        .filter(({ fault }) => !fault)
        .flatMap((endpoint) =>
          groupsOf(endpoint.path).flatMap((group) => group.names.map((name) => ({ endpoint, group, name }))),
        ),
      (use) => [keyOf(use.group, use.name)],
    );
    return this.uses.get(keyOf(group, name)) ?? [];
  }

  private fieldsIn(written: Node | undefined, depth: number): string[] {
    if (!written || !depth) return [];
    const { rules, fields } = mergeSchema(this.documents, written);
    const own = rules.items ? mergeSchema(this.documents, rules.items).fields : fields;
    return [...own].flatMap(([name, { schema }]) => [simplify(name), ...this.fieldsIn(schema, depth - 1)]);
  }
}
