import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadOpenApi } from '../../../src/drivers/api/openapi/api.ts';
import { describeOperation } from '../../../src/model/operation-address.ts';
import { Redactor } from '../../../src/safety/redact.ts';
import { resolveSettings } from '../../../src/settings/resolve.ts';
import { compareContracts } from '../../../src/verdict/api/compare-api.ts';
import { BEARER, content, folderOf, get, gives, integer, LOCKED, record, spec, string } from '../../support/api.ts';

const settings = await resolveSettings({ openapi: 'any', apiBase: 'https://zoo.invalid' }, {});

async function contractOf(document) {
  const file = join(folderOf({ 'spec.json': document }), 'spec.json');
  const loaded = await loadOpenApi(file, settings, { roles: [], previewSecrets: [] }, new Redactor([]));
  return JSON.parse(JSON.stringify(loaded.contract()));
}

const compare = async (before, after) => compareContracts(await contractOf(before), await contractOf(after));
const kinds = async (before, after) =>
  (await compare(before, after))
    .map(({ kind }) => kind)
    .sort()
    .join(' ');

const optional = (properties) => ({ type: 'object', properties });
const list = (items) => ({ type: 'array', items });
const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const answering = (schema) => spec({ '/apes': get(schema) });
const taking = (schema) => spec({ '/apes': { post: gives({}, { requestBody: content(schema) }) } });
const asking = (...parameters) =>
  spec({ '/apes': get({}, { parameters: parameters.map((each) => ({ name: 'v', in: 'query', ...each })) }) });
const among = (...values) => ({ ...string, enum: values });

describe('a schema in a response, and in a request', () => {
  test.for([
    ['loses a field', record({ a: string, b: string }), record({ a: string }), 'field-removed', 'changed-spec'],
    [
      'loses an optional field',
      optional({ a: string, b: string }),
      optional({ a: string }),
      'field-removed',
      'changed-spec',
    ],
    [
      'loses a deprecated field',
      record({ a: string, b: { deprecated: true } }),
      record({ a: string }),
      'changed-spec',
      'changed-spec',
    ],
    [
      'loses a field, and forbids others',
      optional({ a: {}, b: {} }),
      { ...optional({ a: {} }), additionalProperties: false },
      'field-removed',
      'changed-spec request-refused',
    ],
    [
      'gains an optional field',
      optional({ a: string }),
      optional({ a: string, b: string }),
      'spec-addition',
      'spec-addition',
    ],
    [
      'gains a required field',
      record({ a: string }),
      record({ a: string, b: string }),
      'spec-addition',
      'newly-required',
    ],
    [
      'gains a read-only field',
      record({ a: string }),
      record({ a: string, b: { readOnly: true } }),
      'spec-addition',
      '',
    ],
    [
      'loses a write-only field',
      record({ a: string, b: { writeOnly: true } }),
      record({ a: string }),
      '',
      'changed-spec',
    ],
    ['requires a field', optional({ a: string }), record({ a: string }), '', 'newly-required'],
    ['frees a field', record({ a: string }), optional({ a: string }), 'field-removed', ''],
    [
      'has another type deep down',
      list(record({ a: list(integer) })),
      list(record({ a: list(string) })),
      'type-changed',
      'type-changed',
    ],
    [
      'becomes an envelope',
      list(record({ a: string })),
      record({ items: list(string) }),
      'type-changed',
      'type-changed',
    ],
    ['widens a number', integer, { type: 'number' }, 'type-changed', ''],
    ['narrows a number', { type: 'number' }, integer, '', 'type-changed'],
    ['allows null', string, { ...string, nullable: true }, 'type-changed', ''],
    ['forbids null', { anyOf: [string, { type: 'null' }] }, string, '', 'request-refused'],
    ['says null in another dialect', { ...string, nullable: true }, { type: ['string', 'null'] }, '', ''],
    ['loses a value', among('a', 'b'), among('a'), 'changed-spec', 'request-refused'],
    ['gains a value', among('a'), among('b', 'a'), 'changed-spec', 'spec-addition'],
    ['becomes an enum', string, among('a'), '', 'request-refused'],
    ['tightens a bound', { ...string, maxLength: 9 }, { ...string, maxLength: 5 }, '', 'request-refused'],
    ['loosens a bound', { ...integer, minimum: 1 }, { ...integer, minimum: 0 }, 'changed-spec', ''],
    [
      'gains a bound and a pattern',
      string,
      { ...string, minLength: 1, pattern: '^a' },
      '',
      'changed-spec changed-spec',
    ],
    [
      'loses an alternative',
      { oneOf: [string, integer, list(string)] },
      { oneOf: [integer, string] },
      '',
      'request-refused',
    ],
    [
      'gains an alternative of another type',
      string,
      { oneOf: [list(string), string] },
      'type-changed',
      'spec-addition',
    ],
    [
      'gains a variant',
      { oneOf: [record({ a: string }), record({ b: string })] },
      { oneOf: [record({ c: string }), record({ b: string }), record({ a: string })] },
      'changed-spec',
      'spec-addition',
    ],
    [
      'is split into parts',
      record({ a: string, b: string }),
      { allOf: [record({ b: string }), record({ a: { ...string, description: 'A' } })] },
      '',
      '',
    ],
    ['gains a condition', integer, { ...integer, multipleOf: 5 }, 'changed-spec', 'changed-spec'],
  ])('%s', async ([, before, after, inResponse, inRequest]) => {
    expect([await kinds(answering(before), answering(after)), await kinds(taking(before), taking(after))]).toEqual([
      inResponse,
      inRequest,
    ]);
  });
});

describe('an operation', () => {
  const headed = (headers) => spec({ '/apes': { get: { responses: { 200: { headers } } } } });
  const scoped = (...scopes) => spec({ '/apes': get({}, { security: [{ jwt: scopes }] }) }, BEARER);
  const keyed = spec(
    { '/apes': get({}, LOCKED) },
    { components: { securitySchemes: { jwt: { type: 'apiKey', in: 'header', name: 'x-key' } } } },
  );
  const swagger = {
    swagger: '2.0',
    produces: ['application/json'],
    paths: {
      '/apes/{id}': {
        get: {
          parameters: [{ name: 'id', in: 'path', type: 'integer' }],
          responses: { 200: { schema: record({ a: string }) } },
        },
      },
    },
  };
  test.for([
    ['is removed', spec({ '/a': get(), '/b': get() }), spec({ '/a': get() }), 'operation-removed'],
    [
      'is removed after its deprecation',
      spec({ '/a': get(), '/b': get({}, { deprecated: true }) }),
      spec({ '/a': get() }),
      'changed-spec',
    ],
    [
      'can no longer be read',
      spec({ '/a': get(), '/b': { put: gives() } }),
      spec({ '/a': get(), '/b': { $ref: '#/none' } }),
      'spec-addition',
    ],
    [
      'moves from Swagger, and renames its path parameter',
      swagger,
      spec({
        '/apes/{apeId}': get(record({ a: string }), { parameters: [{ name: 'apeId', in: 'path', schema: integer }] }),
      }),
      '',
    ],
    ['gains a required parameter', asking(), asking({ required: true }), 'newly-required'],
    ['loses a parameter', asking({}), asking(), 'changed-spec'],
    ['takes any text for a number', asking({ schema: integer }), asking({ schema: string }), ''],
    ['takes only a number for a text', asking({ schema: string }), asking({ schema: integer }), 'type-changed'],
    ['has another default', asking({ schema: { default: 1 } }), asking({ schema: { default: 2 } }), 'changed-spec'],
    [
      'requires its body',
      taking({}),
      spec({ '/apes': { post: gives({}, { requestBody: { ...content({}), required: true } }) } }),
      'newly-required',
    ],
    [
      'answers in another format',
      answering({}),
      spec({ '/apes': { get: { responses: { 200: { content: { 'text/csv': {} } } } } } }),
      'field-removed',
    ],
    [
      'has another status, and loses a field',
      answering(record({ a: {}, b: {} })),
      spec({ '/apes': { get: { responses: { 201: content(record({ a: {} })) } } } }),
      'changed-spec field-removed',
    ],
    [
      'loses a required and an optional header',
      headed({ A: { required: true }, B: {} }),
      headed({}),
      'changed-spec field-removed',
    ],
    ['needs a login', answering({}), scoped(), 'newly-required'],
    ['needs none', scoped(), answering({}), 'broken-auth'],
    ['needs a further scope', scoped('read'), scoped('read', 'admin'), 'newly-required'],
    ['takes its credentials elsewhere', scoped(), keyed, 'request-refused'],
  ])('%s', async ([, before, after, expected]) => {
    expect(await kinds(before, after)).toBe(expected);
  });
});

test('a break in schemas that refer to each other is told once, with each operation that reaches it', async () => {
  const zoo = (fields, keeper = 'Keeper') =>
    spec(
      { '/apes': get(list(ref('Ape'))), '/keepers': get(ref(keeper)), '/pens': get(record({ size: integer })) },
      {
        components: {
          schemas: {
            Named: record(fields),
            Ape: { allOf: [ref('Named'), record({ keeper: ref(keeper) })] },
            [keeper]: record({ apes: list(ref('Ape')) }),
          },
        },
      },
    );
  const [found, ...others] = await compare(
    zoo({ id: integer, name: string, age: integer }),
    zoo({ id: integer }, 'Warden'),
  );
  expect([found.what, found.operations.map(describeOperation).sort(), others]).toEqual([
    '"age" and "name" of Named in the response are gone',
    ['GET /apes', 'GET /keepers'],
    [],
  ]);
});

test('a GraphQL schema is compared by its own rules, at the nearest root fields', async () => {
  const schema = (sdl) => ({ kind: 'graphql', path: '/graphql', sdl });
  const found = await compareContracts(
    schema(
      'enum Kind { A B } type Ape { id: ID age: Int old: Int @deprecated name: String } type Pen { apes: [Ape] } type Query { ape(kind: Kind): Ape pens: [Pen] count: Int }',
    ),
    schema(
      'enum Kind { A } type Ape { id: ID age: String tail: Int } type Pen { apes: [Ape] } type Query { ape(kind: Kind): Ape pens(first: Int!): [Pen] }',
    ),
  );
  expect(found.map(({ kind, operations }) => `${kind} ${operations.map(describeOperation)}`).sort()).toEqual([
    'changed-spec query ape',
    'field-removed query ape',
    'newly-required query pens',
    'operation-removed query count',
    'request-refused query ape',
    'spec-addition query ape',
    'type-changed query ape',
  ]);
});
