import { isRecord } from '../../../settings/parse-value.ts';
import { recordsIn, scalarsOf, simplify, stem } from '../find-records.ts';
import type { HarvestedIds } from '../harvested-ids.ts';
import { valuesOf } from '../replies.ts';
import { markIn } from '../unique-values.ts';
import { type Creation, createRecord } from './create-record.ts';
import type { Endpoint } from './endpoints.ts';
import { follow, type Link } from './links.ts';
import type { OtherRoutes } from './other-routes.ts';
import { type Binding, bindingOf, guess, isWithin, NO_VALUES, pathParameter } from './parameter-values.ts';
import { type Group, groupsOf, nounOf, parameterNamesIn, pathTemplate, templateOf } from './paths.ts';
import type { Session } from './session.ts';

/** How many parents are asked for their children. */
const MAX_PARENTS = 4;
const LONGEST_ID = 100;

type SharedBinding = Omit<Binding, 'list'> & { list?: [template: string, values: unknown[]] };

/** Other workers need only the scalars of the first few records. */
function toShared({ list, record, ...binding }: Binding, index: number): SharedBinding {
  if (index >= MAX_PARENTS) return binding;
  const scalars = [...scalarsOf(record, 0)].filter(([, value]) => String(value).length <= LONGEST_ID);
  return {
    ...binding,
    record: Object.fromEntries(scalars),
    list: list && [pathTemplate(list[0].path), list[1].values],
  };
}

/** The children that a record names, as `lines`, `lineIds` or `_embedded.lines` do for /orders/{id}/lines/{lineId}. */
function childrenIn(record: unknown, noun: string, depth = 1): unknown[] {
  if (!isRecord(record)) return [];
  const named = Object.entries(record).find(([name]) => stem(simplify(name).replace(/ids$/, '')) === noun)?.[1];
  const children = recordsIn(named);
  return children.length || !depth ? children : Object.values(record).flatMap((value) => childrenIn(value, noun, 0));
}

/** Fills the paths of one role's requests. Each list that supplies ids is fetched once, when first needed. */
export class IdFinder {
  private readonly bindings = new Map<string, Promise<Binding[]>>();
  private readonly creations = new Map<string, Promise<Creation>>();

  constructor(
    readonly session: Session,
    private readonly otherRoutes: OtherRoutes,
    private readonly shared?: HarvestedIds,
  ) {}

  /** The ways to fill an endpoint's path, best first. There is always one. */
  async bindingsFor(endpoint: Endpoint): Promise<Binding[]> {
    const groups = groupsOf(endpoint.path);
    const seeded = parameterNamesIn(endpoint.path).map((name) => this.session.seeds.get(endpoint)?.path?.[name]);
    if (!seeded.includes(undefined)) return [{ values: seeded, origin: 'seeded' }];
    return this.bind(endpoint, groups, seeded);
  }

  /** As `bindingsFor`, with the query that a link gives to an operation without path parameters. */
  async linkedBindingsFor(endpoint: Endpoint): Promise<Binding[]> {
    const linked = await this.followLinks(this.session.service.links.to(endpoint), endpoint);
    return linked.length ? linked : this.bindingsFor(endpoint);
  }

  /** The one record in a collection that all of the run's reads share. */
  sharedCreation(creator: Endpoint, parent: Binding): Promise<Creation> {
    const key = JSON.stringify([creator.name, parent.values]);
    const creation = this.creations.get(key) ?? createRecord(this.session, creator, parent);
    this.creations.set(key, creation);
    return creation;
  }

  /** Creates a record for the last path parameter, for an operation that changes or deletes it. */
  async freshCreationFor(endpoint: Endpoint): Promise<Creation | undefined> {
    const groups = groupsOf(endpoint.path);
    const [parent = NO_VALUES] = await this.bind(endpoint, groups.slice(0, -1), []);
    return this.createIn(groups.at(-1) as Group, parent, (creator) => createRecord(this.session, creator, parent));
  }

  /** The parents under which this role's lists were not read, though it may see them. */
  async unreadParentsFor(endpoint: Endpoint): Promise<Binding[]> {
    const groups = groupsOf(endpoint.path);
    if (groups.length < 2) return [];
    const [parents, [held]] = await Promise.all([
      this.bind(endpoint, groups.slice(0, -1), []),
      this.bindingsFor(endpoint),
    ]);
    return parents.filter((parent) => parent.origin !== 'guessed' && !(held && isWithin(held, parent)));
  }

  private listAt([template, values]: [string, unknown[]]): Binding['list'] {
    const list = this.session.service.paths.readerAt(template);
    return list && [list, { values, origin: 'listed' }];
  }

  private async createIn(
    { collection }: Group,
    parent: Binding,
    create: (creator: Endpoint) => Promise<Creation>,
  ): Promise<Creation | undefined> {
    const { paths, creates } = this.session.service;
    const creator = parent.origin === 'guessed' ? undefined : paths.creatorsFor(collection).find(creates);
    const creation = creator && (await create(creator));
    return (await creation?.isIn(collection)) ? creation : undefined;
  }

  private async bind(endpoint: Endpoint, groups: Group[], seeded: unknown[]): Promise<Binding[]> {
    const group = groups.at(-1);
    if (!group) return [NO_VALUES];
    const count = groups.flatMap(({ names }) => names).length;
    const own = seeded.slice(0, count);
    if (own.length === count && !own.includes(undefined)) return [{ values: own, origin: 'seeded' }];
    const key = JSON.stringify([group, own.some((value) => value !== undefined) && own]);
    const parents = (): Promise<Binding[]> => this.bind(endpoint, groups.slice(0, -1), seeded);
    const harvest = async (): Promise<Binding[]> => {
      const sharedKey = `${this.session.login?.role} ${key}`;
      const known = this.shared?.get(sharedKey) as SharedBinding[] | undefined;
      if (known) return known.map(({ list, ...binding }) => ({ ...binding, list: list && this.listAt(list) }));
      const found = await this.harvest(endpoint, groups, await parents());
      this.shared?.set(sharedKey, () => found.map(toShared));
      return found;
    };
    const harvested = this.bindings.get(key) ?? harvest();
    this.bindings.set(key, harvested);
    const found = await harvested;
    const all = found.length
      ? found
      : (await parents()).slice(0, MAX_PARENTS).map((parent) => this.guess(endpoint, group, parent));
    // With a seeded value in it, a URL no longer names the record that was found or made.
    return all.map((binding) =>
      binding.values.every((value, index) => (seeded[index] ?? value) === value)
        ? binding
        : {
            values: binding.values.map((value, index) => seeded[index] ?? value),
            origin: binding.origin === 'guessed' ? 'guessed' : 'related',
          },
    );
  }

  private guess(endpoint: Endpoint, group: Group, parent: Binding): Binding {
    const { service, seeds } = this.session;
    const guessed = guess(service.documents, endpoint, group, parent);
    const values = group.names.map((name, index) => {
      const given = this.otherRoutes.givenValue(group, name, seeds);
      const { example, schema } = pathParameter(endpoint, name);
      const hasOwn = (example ?? schema.example ?? schema.enum) !== undefined;
      return given && (given.isSeeded || !hasOwn) ? given.value : guessed.values[parent.values.length + index];
    });
    return { ...guessed, values: [...parent.values, ...values] };
  }

  private async harvest(endpoint: Endpoint, groups: Group[], parents: Binding[]): Promise<Binding[]> {
    const group = groups.at(-1) as Group;
    const [first = NO_VALUES] = parents;
    const creation = await this.createIn(group, first, (creator) => this.sharedCreation(creator, first));
    const created = creation?.bindingFor(endpoint, group);
    const linked = await this.followLinks(this.session.service.links.into(group), endpoint);
    const held = [...(created ? [created] : []), ...linked];
    return [...held, ...(await this.findInRecords(endpoint, groups, parents.slice(0, MAX_PARENTS), held.length > 0))];
  }

  /** `hasOne`: an id is known already, so only the collection's own list is worth a request. */
  private async findInRecords(
    endpoint: Endpoint,
    groups: Group[],
    parents: Binding[],
    hasOne: boolean,
  ): Promise<Binding[]> {
    const { session } = this;
    const { paths, documents } = session.service;
    const group = groups.at(-1) as Group;
    const name = group.names.at(-1) as string;
    const [first = NO_VALUES] = parents;
    const options = { waiters: [endpoint] };
    const bindingsIn = (records: unknown[], parent: Binding, origin: Binding['origin']): Binding[] =>
      records
        // Another operation has created it for itself, and may delete it at any moment.
        .filter((record) => !session.service.allowsWrites || !markIn(String([...scalarsOf(record, 0).values()])))
        .flatMap((record) => bindingOf(documents, endpoint, group, parent, record, origin) ?? [])
        // An id such as `me` or `export` would call the route of that name.
        .filter(({ values }) => !paths.has(`${group.collection}/${values.at(-1)}`));
    const listed = (lists: Endpoint[], parent: Binding, origin: Binding['origin'], asked = parent) =>
      lists.map(
        (list) => async (): Promise<Binding[]> =>
          bindingsIn(await session.recordsOf(list, asked, options), parent, origin).map((each) => ({
            ...each,
            list: [list, asked],
          })),
      );
    const read = async (reader: Endpoint | undefined, asked: Binding): Promise<unknown> =>
      reader && asked.origin !== 'guessed' ? valuesOf((await session.send(reader, asked, options)).reply) : undefined;
    const inParent = (parent: Binding) => async (): Promise<Binding[]> => {
      const noun = nounOf(group.collection);
      const own = childrenIn(parent.record, noun);
      const reader = paths.readerAt(templateOf(groups.at(-2) as Group));
      return bindingsIn(own.length ? own : childrenIn(await read(reader, parent), noun), parent, 'related');
    };
    const inOthers = () =>
      this.otherRoutes.holdersOf(group, name).flatMap(({ endpoint: holder, isOwnList }) =>
        isOwnList
          ? listed([holder], first, 'related', NO_VALUES)
          : async (): Promise<Binding[]> => {
              const body = await read(holder, NO_VALUES);
              const fields = [body, ...recordsIn(body)].flatMap((record) => [...scalarsOf(record)]);
              const values = new Set(
                fields.filter(([field]) => simplify(field) === simplify(name)).map(([, value]) => value),
              );
              return bindingsIn([...values], first, 'related');
            },
      );
    // A resource name's pattern begins with its collection.
    const { spansSegments, schema } = pathParameter(endpoint, name);
    const collection = spansSegments && /[=^](\w+)\\?\//.exec(`${endpoint.writtenPath} ${schema.pattern}`)?.[1];
    const named = [group.collection, name, collection || []].flat().flatMap((each) => paths.listsNamed(each));

    const own = paths.listsAt(group.collection);
    // The first parent often has no children.
    const sources = [() => parents.flatMap((parent) => listed(own, parent, 'listed'))];
    if (!hasOne && groups.length > 1) sources.push(() => parents.map(inParent));
    if (!hasOne && !(own.length && first.values.length)) {
      sources.push(() => parents.flatMap((parent) => listed(paths.listsBeside(group), parent, 'related')));
      sources.push(() => listed(named, first, 'related', NO_VALUES), inOthers);
    }
    for (const source of sources) {
      for (const find of source()) {
        const found = await find();
        if (found.length) return found;
      }
    }
    return [];
  }

  private async followLinks(links: readonly Link[], waiter: Endpoint): Promise<Binding[]> {
    for (const link of links) {
      const { source } = link;
      const [asked = NO_VALUES] = await this.bindingsFor(source);
      const isRead = this.session.service.paths.isRead(source);
      if (!isRead && asked.origin === 'guessed') continue;
      const sent = isRead
        ? await this.session.send(source, asked, { waiters: [waiter] })
        : (await this.sharedCreation(source, asked)).sent;
      const binding = follow(link, asked, sent);
      if (binding) return [binding];
    }
    return [];
  }
}
