import type { GraphQLSchema } from 'graphql/type/schema.js';
import { buildClientSchema } from 'graphql/utilities/buildClientSchema.js';
import { getIntrospectionQuery, type IntrospectionQuery } from 'graphql/utilities/getIntrospectionQuery.js';
import { printSchema } from 'graphql/utilities/printSchema.js';
import { ComberError, toFailure } from '../../../model/errors.ts';
import { readJsonFile } from '../../../settings/json-file.ts';
import { didYouMean, isRecord, quote } from '../../../settings/parse-value.ts';
import type { Settings } from '../../../settings/schema.ts';
import type { Client } from '../client.ts';
import { type Logins, usualSecrets } from '../logins.ts';
import type { Api, Operation, Runtime } from '../operation.ts';
import { LARGEST_SPEC } from '../read-source.ts';
import { isDown, parseJson } from '../replies.ts';
import { callFor, Fields } from './call-fields.ts';
import { testMutation } from './mutation.ts';
import { testQuery } from './query.ts';

async function introspect(endpointUrl: string, client: Client, logins: Logins): Promise<GraphQLSchema> {
  const call = callFor(endpointUrl, usualSecrets(logins), getIntrospectionQuery({ descriptions: false }));
  const reply = await client.send(call, { deadlineMs: 60_000, largestBody: LARGEST_SPEC });
  const refuse = (problem: string): never => {
    throw new ComberError(
      isDown(reply) ? 'unreachable' : 'bad-input',
      `${endpointUrl} gave no GraphQL schema: ${problem}.`,
    );
  };
  if (!('answer' in reply)) return refuse('error' in reply ? reply.error : reply.refusal.reason);
  const { status, text, cut } = reply.answer;
  if (status === 401 || status === 403)
    refuse(`it answered ${status}. Give credentials in COMBER_API_TOKEN or COMBER_HEADERS`);
  if (cut) refuse(`its answer ${cut}`);
  const body = parseJson(text);
  if (!isRecord(body))
    return refuse(`it answered ${status} with ${/^\s*</.test(text) ? 'an HTML page, perhaps a login' : 'no JSON'}`);
  if (!isRecord(body.data) || !body.data.__schema) {
    const cause = Array.isArray(body.errors) ? String(body.errors[0]?.message).slice(0, 200) : `status ${status}`;
    refuse(`introspection seems to be disabled (${cause}). Enable it on previews`);
  }
  try {
    return buildClientSchema(body.data as unknown as IntrospectionQuery, { assumeValid: true });
  } catch (error) {
    return refuse(toFailure(error).message);
  }
}

export async function loadGraphql(endpointUrl: string, settings: Settings, logins: Logins): Promise<Api> {
  const seeds = settings.seed ? await readJsonFile(settings.seed, 'seed file') : {};
  if (!isRecord(seeds) || !Object.values(seeds).every(isRecord)) {
    const message = `The seed file ${settings.seed} must be a JSON object of fields, such as {"query order": {"id": "1"}}.`;
    throw new ComberError('bad-input', message);
  }
  const { origin, pathname } = new URL(endpointUrl);

  let schema: GraphQLSchema;

  const operations = async ({ client, created }: Runtime): Promise<Operation[]> => {
    schema = await introspect(endpointUrl, client, logins);
    const roots = { query: schema.getQueryType(), mutation: schema.getMutationType() };
    const fields = new Fields({
      endpointUrl,
      client,
      roots,
      created,
      logins,
      seeds,
      allowWrites: settings.allowWrites,
    });
    const all = (['query', 'mutation'] as const).flatMap((kind) =>
      Object.values(roots[kind]?.getFields() ?? {}).map((field) => ({
        method: kind,
        path: pathname,
        variant: field.name,
        attempt: (fresh: boolean) => (kind === 'query' ? testQuery(fields, field, fresh) : testMutation(fields, field)),
      })),
    );
    const names = all.map(({ method, variant }) => `${method} ${variant}`);
    const unknown = Object.keys(seeds).find((name) => !names.includes(name));
    if (!unknown) return all;
    const message = `The seed file ${settings.seed} names ${quote(unknown)}, which the schema does not have.`;
    throw new ComberError('bad-input', `${message} ${didYouMean(unknown, names).slice(0, 300)}`);
  };
  return { base: origin, operations, contract: () => ({ kind: 'graphql', path: pathname, sdl: printSchema(schema) }) };
}
