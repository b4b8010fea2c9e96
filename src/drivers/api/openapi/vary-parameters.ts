// The optional parameters of an OpenAPI read, and the optional fields of its body.
import { type Attempt, isSuccess, type OperationSignal, type Sent } from '../call.ts';
import { recordsIn } from '../find-records.ts';
import { valuesOf } from '../replies.ts';
import { choicesFor, type InputRules, isCursor } from '../vary/choices.ts';
import { varyRead } from '../vary/vary-read.ts';
import { checkResponse } from './check-response.ts';
import { bodyOf, type Endpoint, type Parameter } from './endpoints.ts';
import { mergeSchema, typesOf, valuesIn } from './merged-schema.ts';
import type { OperationContext } from './operation-context.ts';
import type { Binding } from './parameter-values.ts';
import { nounOf, pathTemplate } from './paths.ts';
import type { Documents } from './ref-loader.ts';
import { sampleOf } from './samples.ts';
import type { Seed } from './seeds.ts';
import { type ExtraValue, RESERVED_HEADERS } from './session.ts';

/** They ask for other fields than the schema has. */
const RESHAPING =
  /field|select|only|omit|exclude|expand|embed|include|populate|view|format|envelope|minimal|simple|version|count/i;

interface Input extends InputRules {
  parameter: Parameter;
  isList: boolean;
}

function inputOf(documents: Documents, parameter: Parameter): Input | [] {
  const outer = mergeSchema(documents, parameter.schema);
  const isList = typesOf(outer).includes('array');
  const written = isList ? outer.rules.items : parameter.schema;
  const whole = isList ? mergeSchema(documents, written) : outer;
  const merged = whole.choices.length ? mergeSchema(documents, whole.choices[0]) : whole;
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, maxLength, pattern, format } = merged.rules;
  const [type = parameter.in === 'body' ? 'object' : 'string'] = typesOf(merged);
  if (type === 'object' || type === 'array') return [];
  const values = valuesIn(merged.rules);
  const given = parameter.example ?? outer.rules.example ?? merged.rules.example;
  // A made-up header may choose another tenant or version.
  if (parameter.in === 'header' && !values && type !== 'boolean' && given === undefined) return [];
  const bound = (inclusive: unknown, exclusive: unknown): number | undefined =>
    typeof inclusive === 'number' && !exclusive ? inclusive : undefined;
  return {
    name: parameter.name,
    parameter,
    isList,
    type: type === 'boolean' || type === 'string' ? type : 'number',
    values,
    minimum: bound(minimum, exclusiveMinimum),
    maximum: bound(maximum, exclusiveMaximum),
    maxLength: pattern || format ? undefined : maxLength,
    description: String(parameter.description ?? merged.rules.description ?? ''),
    example: [given].flat()[0],
    sample: sampleOf(documents, written),
  };
}

function inputsOf(documents: Documents, endpoint: Endpoint, seed: Seed = {}): Input[] {
  const parameters = endpoint.parameters.filter(
    ({ name, in: place, required, schema }) =>
      (place === 'query' || (place === 'header' && !RESERVED_HEADERS.test(name))) &&
      // A required parameter has its first value in the plain request, and may have more.
      (!required || schema.enum?.length > 1) &&
      seed[place]?.[name] === undefined,
  );
  const body = endpoint.method === 'POST' ? bodyOf(documents, endpoint)['application/json']?.schema : undefined;
  const { fields, required } = mergeSchema(documents, body);
  const inBody = [...fields]
    .filter(([name]) => !required.has(name))
    .map(([name, { schema }]) => ({ name, in: 'body', required: false, schema }));
  return [...parameters, ...inBody].flatMap((parameter) => inputOf(documents, parameter));
}

export function varyParameters(
  endpoint: Endpoint,
  binding: Binding,
  plain: Sent,
  known: readonly OperationSignal[],
  { service: { documents }, schemas, ids: { session } }: OperationContext,
): Promise<Partial<Attempt>> {
  const records = (): unknown[] => recordsIn(valuesOf(plain.reply), nounOf(pathTemplate(endpoint.path)));
  return varyRead<Input>({
    name: endpoint.name,
    plain,
    known,
    inputs: inputsOf(documents, endpoint, session.seeds.get(endpoint)),
    async choicesFor(input) {
      const related = /.ids?$/i.test(input.name) ? await session.relatedValue(endpoint, input.parameter) : undefined;
      return choicesFor(input, records(), related);
    },
    send(variation) {
      const extra = variation.map(
        ({ input, choice: { value, isFromRecord } }): ExtraValue => ({
          place: input.parameter.in as ExtraValue['place'],
          name: input.name,
          value: input.isList ? [value] : value,
          isHarvested: isFromRecord || isCursor(input),
        }),
      );
      return session.send(endpoint, binding, { fresh: true, extra });
    },
    async check(name, sent, variation) {
      if (!isSuccess(sent.reply) || variation.some(({ input }) => RESHAPING.test(input.name))) return [];
      const { signals } = await checkResponse(endpoint, sent, documents, schemas, name);
      return signals.filter(({ kind }) => kind === 'response-schema-violation' || kind === 'missing-header');
    },
  });
}
