import {
  type GraphQLNamedType,
  type GraphQLObjectType,
  getNamedType,
  getNullableType,
  isListType,
  isObjectType,
  isRequiredArgument,
} from 'graphql/type/definition.js';
import type { Refusal } from '../../../model/ledger.ts';
import { committingName } from '../../../safety/committing-urls.ts';
import { refuseName } from '../../../safety/names.ts';
import { isRecord } from '../../../settings/parse-value.ts';
import type { Call, Secret, Sent } from '../call.ts';
import type { Client } from '../client.ts';
import type { CreatedRecords } from '../created-records.ts';
import { recordsIn, type Scalar, stem, valueIn } from '../find-records.ts';
import { type Logins, usualSecrets } from '../logins.ts';
import { shownValue } from '../private-values.ts';
import { valuesOf } from '../replies.ts';
import { uniqueWord } from '../unique-values.ts';
import { documentFor, type Field, sampleOf } from './documents.ts';

type OperationType = 'query' | 'mutation';

interface GraphqlEndpoint {
  endpointUrl: string;
  client: Client;
  logins: Logins;
  created: CreatedRecords;
  roots: Record<OperationType, GraphQLObjectType | null | undefined>;
  /** Arguments by `query NAME` or `mutation NAME`. */
  seeds: Record<string, unknown>;
  allowWrites: boolean;
}

export function callFor(url: string, secrets: Secret[], query: string, variables?: object): Call {
  const headers = { 'content-type': 'application/json', accept: 'application/json' };
  return {
    method: 'POST',
    url,
    headers,
    body: JSON.stringify({ query, variables }),
    secrets,
    isRead: query.trimStart().startsWith('query'),
  };
}

/** The type of the records that a field lists, bare or in a connection. */
function listedType({ type }: Field, depth = 0): GraphQLNamedType | undefined {
  const named = getNamedType(type);
  const inner = isObjectType(named) ? named.getFields() : {};
  if (isListType(getNullableType(type))) return inner.node ? getNamedType(inner.node.type) : named;
  const list = inner.nodes ?? inner.edges ?? inner.items ?? inner.results ?? inner.data;
  return list && !depth ? listedType(list, 1) : undefined;
}

/** A query may have side effects, as `logout` does, so the names rule applies to its first word. */
export function refuseQuery({ name }: Field): Refusal | undefined {
  const detail = committingName(name);
  if (detail) return { reason: 'unsafe-name', detail };
  return refuseName([name.match(/^(?:log|sign)_?[Oo]ut|^[a-z]+/)?.[0] ?? ''], 'writes-blocked');
}

/** Calls the root fields of a schema, with arguments from the lists that the schema has. */
export class Fields {
  private readonly sent = new Map<Field, Promise<Sent>>();
  private readonly firstRecords = new Map<Field, Promise<unknown>>();
  /** The lists that need no id. */
  private readonly lists: Set<Field>;
  /** The first of them for each type, and for the stem of its name. */
  private readonly listOf = new Map<GraphQLNamedType | string, Field>();

  constructor(readonly endpoint: GraphqlEndpoint) {
    const queries = Object.values(endpoint.roots.query?.getFields() ?? {});
    const lists = queries.filter(
      (field) =>
        listedType(field) &&
        !refuseQuery(field) &&
        field.args.filter(isRequiredArgument).every(({ name }) => /^(?:first|limit)$/.test(name)),
    );
    this.lists = new Set(lists);
    for (const list of lists.toReversed()) {
      const type = listedType(list) as GraphQLNamedType;
      this.listOf.set(type, list).set(stem(type.name), list);
    }
  }

  query(field: Field): Promise<Sent> {
    const sent = this.sent.get(field) ?? this.send('query', field);
    this.sent.set(field, sent);
    return sent;
  }

  /** `hidden` has the printed form of those `given` values that may be private. */
  async send(
    kind: OperationType,
    field: Field,
    given: Record<string, unknown> = {},
    hidden: Record<string, unknown> = {},
  ): Promise<Sent> {
    const { endpointUrl, client, logins, seeds } = this.endpoint;
    const seed = seeds[`${kind} ${field.name}`];
    const variables: Record<string, unknown> = { ...(isRecord(seed) && seed), ...given };
    const required = field.args.filter(isRequiredArgument);
    // A lookup often has several optional keys, and fails unless one is given.
    const needsKey = kind === 'query' && !required.length && !listedType(field);
    const wanted = needsKey ? field.args.filter(({ name }) => name === 'id') : required;
    const isUnspecified = kind === 'mutation' && !Object.keys(variables).length;
    let isGuess = (needsKey || isUnspecified) && field.args.length > 0 && !wanted.length;
    const shown = { ...hidden };
    for (const { name, type } of wanted.filter((argument) => !(argument.name in variables))) {
      const harvested = this.lists.has(field) ? undefined : await this.harvest(field, name, getNamedType(type).name);
      variables[name] =
        harvested === undefined
          ? sampleOf(type, name, kind === 'mutation' ? uniqueWord() : undefined)
          : isListType(getNullableType(type))
            ? [harvested]
            : harvested;
      if (harvested !== undefined) shown[name] = shownValue(name, variables[name], getNamedType(field.type).name);
      isGuess ||= harvested === undefined && !this.lists.has(field);
    }
    if (kind === 'query' && !variables.last && field.args.some(({ name }) => name === 'first')) variables.first ??= 3;
    const document = documentFor(kind, field, variables);
    const printed = () => ({ body: JSON.stringify({ query: document, variables: { ...variables, ...shown } }) });
    const call = { ...callFor(endpointUrl, usualSecrets(logins), document, variables), printed };
    return { call, isGuess, reply: await client.send(call) };
  }

  private async harvest(field: Field, argument: string, type: string): Promise<unknown> {
    const noun = stem(argument.replace(/_?(?:id|slug)s?$/i, ''));
    const named = noun ? this.listOf.get(noun) : undefined;
    const alike = this.listOf.get(getNamedType(field.type));
    const from = async (list: Field | undefined, isOwn: boolean): Promise<Scalar | undefined> => {
      const record = list && (await this.firstRecordOf(list));
      return valueIn(record, argument.replace(/(?<=id)s$/i, ''), { isOwn, isNumeric: type === 'Int' });
    };
    // One record gives both its own id and its parent's, so that they belong together.
    const value = (await from(alike, false)) ?? (await from(named, true));
    return value === undefined ? undefined : type === 'Int' ? Number(value) : String(value);
  }

  private firstRecordOf(list: Field): Promise<unknown> {
    const record = this.firstRecords.get(list) ?? this.query(list).then((sent) => recordsIn(dataOf(sent, list))[0]);
    this.firstRecords.set(list, record);
    return record;
  }
}

export function dataOf({ reply }: Sent, { name }: Field): unknown {
  const body = valuesOf(reply);
  return isRecord(body) && isRecord(body.data) ? body.data[name] : undefined;
}
