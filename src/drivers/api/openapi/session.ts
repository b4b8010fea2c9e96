import { isDeepStrictEqual } from 'node:util';
import { percentDecode } from '../../../model/route-template.ts';
import type { Call, DescribedCall, Reply, Sent } from '../call.ts';
import type { Client } from '../client.ts';
import type { CreatedRecords } from '../created-records.ts';
import { recordsIn, valueIn } from '../find-records.ts';
import type { Login } from '../logins.ts';
import { shownValue } from '../private-values.ts';
import { valuesOf } from '../replies.ts';
import { uniqueWord } from '../unique-values.ts';
import { type Endpoint, type Parameter, responseFor } from './endpoints.ts';
import type { Links } from './links.ts';
import { type Binding, isNumeric, madeUp, NO_VALUES } from './parameter-values.ts';
import { nounOf, type Paths, parameterNamesIn, pathTemplate } from './paths.ts';
import { shownValues } from './redact-parameters.ts';
import type { Documents } from './ref-loader.ts';
import { requestFor } from './request.ts';
import type { Security } from './security.ts';
import type { Seed, Seeds } from './seeds.ts';
import { serialise, type Values } from './serialise.ts';

/** How many records of a list are kept. */
export const MAX_RECORDS = 200;
/** A longer response to a GET is asked for again if it is needed again. */
const LONGEST_KEPT = 1024 * 1024;
/** OpenAPI says to ignore header parameters with these names. */
export const RESERVED_HEADERS = /^(?:accept|content-type|authorization)$/i;

/** What the sessions of all roles share. */
export interface Service {
  base: string;
  documents: Documents;
  paths: Paths;
  links: Links;
  security: Security;
  client: Client;
  created: CreatedRecords;
  allowsWrites: boolean;
  /** Whether an endpoint may be used to create a record. */
  creates(endpoint: Endpoint): boolean;
}

export interface ExtraValue {
  place: keyof Values | 'body';
  name: string;
  value: unknown;
  /** A response gave it, so it may be private. */
  isHarvested?: boolean;
}

export interface SendOptions {
  /** Sends a request again that has been sent before. */
  fresh?: boolean;
  /** They are waiting for this request, so taking ids from them would deadlock. */
  waiters?: Endpoint[];
  /** Optional parameters. */
  extra?: readonly ExtraValue[];
  /** Makes the body from the smallest valid one, and the unique word of this request. */
  changeBody?(body: unknown, word: string): unknown;
}

const keyOf = ({ method, url }: Call): string => `${method} ${url}`;

function pathValuesOf({ path }: Endpoint, { values }: Binding): Record<string, unknown> {
  return Object.fromEntries(parameterNamesIn(path).map((name, index) => [name, values[index]]));
}

/** One role's requests to an API. Each is sent once, however many operations need its answer. */
export class Session {
  private readonly sent = new Map<string, Promise<Reply>>();
  private readonly records = new Map<string, Promise<unknown[]>>();
  /** Part of all free text that this run writes, so that names are unique and its records can be recognised. */
  private readonly word = uniqueWord();
  private writes = 0;

  constructor(
    readonly service: Service,
    readonly login: Login | undefined,
    readonly seeds: Seeds,
  ) {}

  async send(endpoint: Endpoint, binding: Binding, options: SendOptions = {}): Promise<Sent> {
    const { call, isGuess } = await this.prepare(endpoint, binding, options);
    return { call, isGuess, reply: await this.replyTo(endpoint, call, options.fresh) };
  }

  async recordsOf(list: Endpoint, binding: Binding, options: SendOptions): Promise<unknown[]> {
    const { call } = await this.prepare(list, binding, options);
    const read = (reply: Reply): unknown[] =>
      recordsIn(valuesOf(reply), nounOf(pathTemplate(list.path))).slice(0, MAX_RECORDS);
    if (options.fresh) return read(await this.replyTo(list, call, true));
    const records = this.records.get(keyOf(call)) ?? this.replyTo(list, call).then(read);
    this.records.set(keyOf(call), records);
    return records;
  }

  /** The path of a request, without private values. */
  shownPath(endpoint: Endpoint, binding: Binding): string {
    const { base, documents } = this.service;
    const values = shownValues(
      documents,
      endpoint,
      { path: pathValuesOf(endpoint, binding) },
      { seed: {}, harvestedAt: [] },
    );
    return percentDecode(new URL(serialise(base, endpoint, values).url).pathname);
  }

  /** An id for a parameter such as `customerId`, from the list that is named for it. */
  async relatedValue(endpoint: Endpoint, parameter: Parameter, waiters: Endpoint[] = []): Promise<unknown> {
    const { name } = parameter;
    const list = this.service.paths
      .listsNamed(/^ids?$/i.test(name) ? pathTemplate(endpoint.path) : name)
      .find((each) => each !== endpoint && !waiters.includes(each));
    const [record] = list ? await this.recordsOf(list, NO_VALUES, { waiters: [...waiters, endpoint] }) : [];
    return valueIn(record, name, { isOwn: true, isNumeric: isNumeric(parameter) });
  }

  private async replyTo(endpoint: Endpoint, call: Call, fresh = false): Promise<Reply> {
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

  private async prepare(
    endpoint: Endpoint,
    binding: Binding,
    { fresh, waiters, extra = [], changeBody }: SendOptions,
  ): Promise<Omit<Sent, 'reply'>> {
    const { base, documents, security, paths } = this.service;
    const { body: seededBody, ...seed }: Seed = this.seeds.get(endpoint) ?? {};
    const values: Values = { ...seed, path: pathValuesOf(endpoint, binding) };
    const harvestedAt: [keyof Values, string][] = [];
    const fields = extra.filter(({ place }) => place === 'body');
    const set = ({ place, name, value, isHarvested }: ExtraValue): void => {
      if (place === 'body') return;
      values[place] = { ...values[place], [name]: value };
      if (isHarvested) harvestedAt.push([place, name]);
    };
    for (const each of extra) set(each);
    let isGuess = binding.origin === 'guessed' || binding.origin === 'related';
    for (const parameter of endpoint.parameters) {
      const { name, required } = parameter;
      const place = parameter.in as keyof Values;
      if (!required || !['query', 'header', 'cookie'].includes(place)) continue;
      if (values[place]?.[name] !== undefined || RESERVED_HEADERS.test(name)) continue;
      const linked = binding.others?.[name];
      const harvested = linked ?? (await this.relatedValue(endpoint, parameter, waiters));
      set({ place, name, value: harvested ?? madeUp(documents, parameter), isHarvested: harvested !== undefined });
      isGuess ||= linked === undefined;
    }
    const isRead = paths.isRead(endpoint);
    const word = `${this.word}${fresh && !isRead ? ++this.writes : ''}`;
    const fieldsWith = (pick: (field: ExtraValue) => unknown): Record<string, unknown> | undefined =>
      fields.length ? Object.fromEntries(fields.map((field) => [field.name, pick(field)])) : undefined;
    const parts = {
      values,
      body: seededBody,
      fields: fieldsWith(({ value }) => value),
      keepsSlashes: binding.keepsSlashes,
      word,
    };
    if (changeBody)
      parts.body = changeBody(JSON.parse(requestFor(base, documents, endpoint, parts).body ?? '{}'), word);
    const { isBodyMadeUp, ...request } = requestFor(base, documents, endpoint, parts);
    const call: DescribedCall = {
      ...request,
      secrets: security.secretsFor(endpoint, this.login),
      access: security.isOpen(endpoint) ? 'open' : undefined,
      isVaried: extra.length > 0,
      printed: () => {
        const shown = {
          ...parts,
          values: shownValues(documents, endpoint, values, { seed, harvestedAt }),
          fields: fieldsWith(({ name, value, isHarvested }) => (isHarvested ? shownValue(name, value) : value)),
        };
        return isDeepStrictEqual(shown, parts) ? {} : requestFor(base, documents, endpoint, shown);
      },
    };
    return { call, isGuess: isGuess || isBodyMadeUp || !!changeBody };
  }
}
