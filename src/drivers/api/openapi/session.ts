import { isDeepStrictEqual } from 'node:util';
import { percentDecode } from '../../../model/route-template.ts';
import { isRecord } from '../../../settings/parse-value.ts';
import type { Sent } from '../call.ts';
import { type Call, type DescribedCall, isSuccess, type Reply } from '../call.ts';
import type { Client } from '../client.ts';
import { extraFilesIn, valueIn } from '../find-records.ts';
import type { Login } from '../logins.ts';
import { parseExactly } from '../replies.ts';
import { uniqueWord } from '../unique-values.ts';
import { type Endpoint, responseFor } from './endpoints.ts';
import { type Binding, bindingOf, guess, isNumeric, isWithin, madeUp } from './parameter-values.ts';
import { type Group, groupsOf, nounOf, type Paths, pathTemplate } from './paths.ts';
import { shownValues } from './redact-parameters.ts';
import type { Documents } from './ref-loader.ts';
import { requestFor } from './request.ts';
import type { Security } from './security.ts';
import type { Seed, Seeds } from './seeds.ts';
import type { Values } from './serialise.ts';

/** How many parents are asked for their children, and how many records of a list are kept. */
const MAX_PARENTS = 4;
export const MAX_RECORDS = 200;
/** A longer response to a GET is asked for again if it is needed again. */
const LONGEST_KEPT = 1024 * 1024;
/** OpenAPI says to ignore header parameters with these names. */
const RESERVED_HEADERS = /^(?:accept|content-type|authorization)$/i;

/** What the sessions of all roles share. */
export interface Service {
  base: string;
  documents: Documents;
  paths: Paths;
  security: Security;
  client: Client;
  /** Whether an endpoint may be used to create a record. */
  creates(endpoint: Endpoint): boolean;
}

const NOTHING: Binding = { values: [], origin: 'seeded' };

const keyOf = ({ method, url }: Call): string => `${method} ${url}`;

/** One role's requests to an API. Each list that supplies ids is fetched once, when first needed. */
export class Session {
  private readonly sent = new Map<string, Promise<Reply>>();
  private readonly bindings = new Map<string, Promise<Binding[]>>();
  private readonly records = new Map<string, Promise<unknown[]>>();
  private creations = 0;

  constructor(
    private readonly service: Service,
    readonly login: Login | undefined,
    readonly seeds: Seeds,
  ) {}

  /** The ways to fill an endpoint's path, best first. There is always one. */
  async bindingsFor(endpoint: Endpoint): Promise<Binding[]> {
    const groups = groupsOf(endpoint.path);
    const seeded = groups.flatMap(({ names }) => names).map((name) => this.seeds.get(endpoint)?.path?.[name]);
    if (!seeded.includes(undefined)) return [{ values: seeded, origin: 'seeded' }];
    return this.bind(endpoint, groups, seeded);
  }

  /** Creates a record for the last path parameter, for an operation that deletes it. */
  async freshBindingFor(endpoint: Endpoint): Promise<Binding | undefined> {
    const groups = groupsOf(endpoint.path);
    const [parent = NOTHING] = await this.bind(endpoint, groups.slice(0, -1), []);
    const group = groups.at(-1);
    return group && this.create(endpoint, group, parent, true);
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

  /** `fresh` sends a request again that has been sent before. */
  async send(endpoint: Endpoint, binding: Binding, fresh = false, waiters: Endpoint[] = []): Promise<Sent> {
    const { call, isGuess } = await this.prepare(endpoint, binding, fresh, waiters);
    return { call, isGuess, reply: await this.replyTo(endpoint, call, fresh) };
  }

  private async replyTo(endpoint: Endpoint, call: Call, fresh: boolean): Promise<Reply> {
    const { client, documents } = this.service;
    const key = keyOf(call);
    // FastAPI and others redirect to the same path with a slash.
    const follows = (status: number): boolean =>
      [301, 307, 308].includes(status) && !responseFor(documents, endpoint, status)?.isExact;
    if (fresh) return client.send(call, { follows });
    const pending = this.sent.get(key) ?? client.send(call, { follows });
    this.sent.set(key, pending);
    const reply = await pending;
    if (call.method === 'GET' && 'answer' in reply && reply.answer.text.length > LONGEST_KEPT) this.sent.delete(key);
    return reply;
  }

  private bind(endpoint: Endpoint, groups: Group[], seeded: unknown[]): Promise<Binding[]> {
    const group = groups.at(-1);
    if (!group) return Promise.resolve([NOTHING]);
    const count = groups.flatMap(({ names }) => names).length;
    const own = seeded.slice(0, count);
    if (own.length === count && !own.includes(undefined)) return Promise.resolve([{ values: own, origin: 'seeded' }]);
    const key = JSON.stringify([group, own.some((value) => value !== undefined) && own]);
    const harvested =
      this.bindings.get(key) ??
      this.bind(endpoint, groups.slice(0, -1), seeded).then((parents) => this.harvest(endpoint, group, parents));
    this.bindings.set(key, harvested);
    return harvested.then(async (found) => {
      const parents = found.length ? [] : await this.bind(endpoint, groups.slice(0, -1), seeded);
      const all = found.length
        ? found
        : parents.slice(0, MAX_PARENTS).map((parent) => guess(this.service.documents, endpoint, group, parent));
      // With a seeded value in it, a URL no longer names the record that was found or made.
      return all.map((binding) =>
        binding.values.every((value, index) => (seeded[index] ?? value) === value)
          ? binding
          : {
              values: binding.values.map((value, index) => seeded[index] ?? value),
              origin: binding.origin === 'guessed' ? 'guessed' : 'related',
            },
      );
    });
  }

  private async harvest(endpoint: Endpoint, group: Group, parents: Binding[]): Promise<Binding[]> {
    const { paths } = this.service;
    const [first = NOTHING] = parents;
    const created = await this.create(endpoint, group, first, false);
    const found = created ? [created] : [];
    const gather = async (
      lists: Endpoint[],
      parent: Binding,
      origin: Binding['origin'],
      asked: Binding,
    ): Promise<Binding[]> => {
      for (const list of lists) {
        const records = await this.recordsOf(list, asked, [endpoint]);
        const bindings = records.flatMap(
          (record) => bindingOf(this.service.documents, endpoint, group, parent, record, origin) ?? [],
        );
        if (bindings.length) return bindings;
      }
      return [];
    };
    // The first parent often has no children.
    for (const parent of parents.slice(0, MAX_PARENTS)) {
      found.push(...(await gather(paths.listsAt(group.collection), parent, 'listed', parent)));
      if (found.length) return found;
    }
    if (paths.listsAt(group.collection).length && parents[0]?.values.length) return [];
    for (const parent of parents.slice(0, MAX_PARENTS)) {
      found.push(...(await gather(paths.listsBeside(group), parent, 'related', parent)));
      if (found.length) return found;
    }
    const named = [group.collection, group.names.at(-1) as string].flatMap((name) => paths.listsNamed(name));
    return gather(named, first, 'related', NOTHING);
  }

  /** Creates a record in a collection, where writes are allowed, and only trusts a response that shows it to be new. */
  private async create(
    endpoint: Endpoint,
    group: Group,
    parent: Binding,
    fresh: boolean,
  ): Promise<Binding | undefined> {
    const creator = this.service.paths.creatorAt(group.collection);
    if (!creator || !this.service.creates(creator) || parent.origin === 'guessed') return undefined;
    const { reply, call } = await this.send(creator, parent, fresh, [endpoint]);
    if (!isSuccess(reply)) return undefined;
    const { status, text, location } = reply.answer;
    const mark = call.body?.match(/comber[a-z\d]{6,}/)?.[0];
    if (status !== 201 && !(mark && text.includes(mark))) return undefined;
    const body = parseExactly(text);
    const records = [
      body,
      isRecord(body) ? body.data : undefined,
      location && percentDecode(location.split('/').at(-1) ?? ''),
    ];
    return records
      .map((record) => bindingOf(this.service.documents, endpoint, group, parent, record, 'created'))
      .find(Boolean);
  }

  private async recordsOf(list: Endpoint, binding: Binding, waiters: Endpoint[]): Promise<unknown[]> {
    const { call } = await this.prepare(list, binding, false, waiters);
    const read = (reply: Reply): unknown[] =>
      isSuccess(reply)
        ? extraFilesIn(parseExactly(reply.answer.text), nounOf(pathTemplate(list.path))).slice(0, MAX_RECORDS)
        : [];
    const records = this.records.get(keyOf(call)) ?? this.replyTo(list, call, false).then(read);
    this.records.set(keyOf(call), records);
    return records;
  }

  /** `waiters` are waiting for this request, so taking ids from them would deadlock. */
  private async prepare(
    endpoint: Endpoint,
    binding: Binding,
    fresh: boolean,
    waiters: Endpoint[],
  ): Promise<Omit<Sent, 'reply'>> {
    const { base, documents, paths, security } = this.service;
    const { body: seededBody, ...seed }: Seed = this.seeds.get(endpoint) ?? {};
    const names = groupsOf(endpoint.path).flatMap((group) => group.names);
    const values: Values = {
      ...structuredClone(seed),
      path: Object.fromEntries(names.map((name, index) => [name, binding.values[index]])),
    };
    const harvestedAt: [keyof Values, string][] = [];
    let isGuess = binding.origin === 'guessed' || binding.origin === 'related';
    for (const parameter of endpoint.parameters) {
      const { name, required } = parameter;
      const place = parameter.in as keyof Values;
      if (
        !required ||
        !['query', 'header', 'cookie'].includes(place) ||
        values[place]?.[name] !== undefined ||
        RESERVED_HEADERS.test(name)
      )
        continue;
      const list = paths
        .listsNamed(/^ids?$/i.test(name) ? pathTemplate(endpoint.path) : name)
        .find((each) => each !== endpoint && !waiters.includes(each));
      const [record] = list ? await this.recordsOf(list, NOTHING, [...waiters, endpoint]) : [];
      const harvested = valueIn(record, name, { isOwn: true, isNumeric: isNumeric(parameter) });
      values[place] = { ...values[place], [name]: harvested ?? madeUp(documents, parameter) };
      if (harvested !== undefined) harvestedAt.push([place, name]);
      isGuess = true;
    }
    const word = `${this.word}${fresh ? ++this.creations : ''}`;
    const { isBodyMadeUp, ...request } = requestFor(base, documents, endpoint, values, seededBody, word);
    const call: DescribedCall = {
      ...request,
      secrets: security.secretsFor(endpoint, this.login),
      access: security.isOpen(endpoint) ? 'open' : undefined,
      printed: () => {
        const shown = shownValues(documents, endpoint, values, { seed, harvestedAt });
        return isDeepStrictEqual(shown, values) ? {} : requestFor(base, documents, endpoint, shown, seededBody, word);
      },
    };
    return { call, isGuess: isGuess || isBodyMadeUp };
  }

  /** Part of all free text that this run writes, so that names are unique and its records can be recognised. */
  private readonly word = uniqueWord();
}
