import { Ajv2020 } from 'ajv/dist/2020.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BrokenSpec, Documents } from '../../../src/drivers/api/openapi/ref-loader.ts';
import { Schemas } from '../../../src/drivers/api/openapi/schemas.ts';
import { describeViolations } from '../../../src/drivers/api/openapi/violations.ts';
import { integer, record, string } from '../../support/api.ts';

const ref = (name) => ({ $ref: `#/$defs/${name}` });
const load = (root) => Documents.load('spec.json', async () => JSON.stringify({ openapi: '3.1.0', ...root }));

/** Returns a function that describes a body's violations. */
async function validatorOf(schema, $defs = {}) {
  const documents = await load({ schema, $defs });
  const schemas = new Schemas(documents);
  return async (body) => describeViolations(await schemas.violations(documents.main.root.schema, body));
}

test('a body is valid exactly when ajv says so of the whole schema', async () => {
  const key = fc.constantFrom('a', 'b', 'c');
  const scalar = fc.constantFrom(null, true, 0, 1, 2.5, '', 'a', 'bc');
  const few = (item) => fc.array(item, { minLength: 1, maxLength: 2 });
  const some = (rules) =>
    few(fc.oneof(...Object.entries(rules).map(([name, rule]) => fc.record({ [name]: rule })))).map((parts) =>
      Object.assign({}, ...parts),
    );
  const leaf = some({
    type: fc.constantFrom('object', 'array', 'string', 'integer', ['null', 'number']),
    enum: few(scalar),
    minimum: fc.nat(2),
    maxLength: fc.nat(1),
    required: key.map((name) => [name]),
    uniqueItems: fc.boolean(),
  });
  const around = (inner) => {
    const part = fc.oneof(inner, leaf, fc.boolean(), fc.constant(ref('Named')));
    const map = fc.dictionary(key, part, { minKeys: 1 });
    const ones = ['items', 'contains', 'not', 'additionalProperties', 'propertyNames'];
    return fc.oneof(
      some({
        ...Object.fromEntries(ones.map((name) => [name, part])),
        properties: map,
        patternProperties: map,
        dependentSchemas: map,
        allOf: few(part),
        anyOf: few(part),
        prefixItems: few(part),
      }),
      fc.tuple(part, part, part).map(([test, then, otherwise]) => ({ if: test, then, else: otherwise })),
    );
  };
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 2 }, scalar, few(tie('value')), fc.dictionary(key, tie('value'))),
  }));
  const schemas = fc.tuple(around(around(leaf)), leaf, fc.array(value, { minLength: 10 }));
  const ajv = new Ajv2020({ strict: false, allErrors: true, validateSchema: false, meta: false });
  // With it, ajv's own code throws on some mixes of anyOf and patternProperties.
  ajv.opts.unevaluated = false;
  const holds = fc.asyncProperty(schemas, async ([schema, Named, bodies]) => {
    const [ours, theirs] = [await validatorOf(schema, { Named }), ajv.compile({ ...schema, $defs: { Named } })];
    for (const body of JSON.parse(JSON.stringify(bodies))) expect(!(await ours(body))).toBe(theirs(body));
  });
  await fc.assert(holds, { seed: 1, numRuns: 300 });
});

test('unevaluatedProperties knows the fields of each part and of each alternative that fits', async () => {
  const anyOf = [record({ b: integer }), record({ c: integer })];
  const check = await validatorOf(
    { allOf: [ref('A')], anyOf, unevaluatedProperties: false },
    { A: record({ a: integer }) },
  );
  expect(await check({ a: 1, b: 1, c: 1 })).toBe('');
  expect(await check({ a: 1, b: 1, c: 'x' })).toBe("/ must not have 'c'");
});

test('thousands of schemas may each lead to all the others', async () => {
  const linked = (index) => [`S${index}`, { properties: { id: integer, next: ref(`S${(index + 1) % 3000}`) } }];
  const check = await validatorOf(
    ref('S0'),
    Object.fromEntries(Array.from({ length: 3000 }, (_, index) => linked(index))),
  );
  expect(await check({ id: 1, next: { id: 'x' } })).toBe('/next/id must be integer');
});

test('alternatives may nest deeply', async () => {
  const oneOf = ['a', 'b', 'c'].map((kind) => ({ properties: { child: ref('Tree'), kind: { const: kind } } }));
  const check = await validatorOf(ref('Tree'), { Tree: { oneOf } });
  const tree = (depth, kind) => (depth ? { child: tree(depth - 1, kind), kind: 'c' } : { kind });
  expect(await check(tree(60, 'a'))).toBe('');
  expect(await check(tree(60, 'z'))).toContain('/kind must be equal to constant');
});

test('a discriminator holds a body to the alternative that it names, which may extend its parent', async () => {
  const check = await validatorOf(ref('Pet'), {
    Pet: {
      required: ['kind'],
      oneOf: [ref('Cat'), ref('Dog')],
      discriminator: { propertyName: 'kind', mapping: { cat: '#/$defs/Cat' } },
    },
    Cat: { allOf: [ref('Pet'), record({ lives: integer })] },
    Dog: { allOf: [ref('Pet'), { properties: { bark: string } }] },
  });
  expect(await check({ kind: 'cat', lives: 9 })).toBe('');
  expect(await check({ kind: 'cat' })).toBe("/ must have required property 'lives'");
  expect(await check({ kind: 'Dog', lives: 9, bark: 1 })).toBe('/bark must be string');
  expect(await check({ kind: 'fox' })).toBe('');
});

test('a message has no key of a map, and no alternative of another type', async () => {
  const check = await validatorOf({
    additionalProperties: { anyOf: [string, { type: 'null' }, record({ age: integer })] },
  });
  expect(await check({ 'ann@example.com': { age: 'x' } })).toBe('/*/age must be integer');
});

test('a long list is searched for duplicates, whatever the order of their fields', async () => {
  const check = await validatorOf({ uniqueItems: true });
  const list = Array.from({ length: 50_000 }, (_, id) => ({ id, name: 'a' }));
  expect(await check(list)).toBe('');
  expect(await check([...list, { name: 'a', id: 7 }])).toBe('/ must NOT have duplicate items');
});

test('a broken reference costs only the bodies that reach it', async () => {
  const check = await validatorOf({ properties: { id: integer, mate: ref('A/x') } }, { A: ref('B/x'), B: ref('A/x') });
  expect(await check({ id: 'x' })).toBe('/id must be integer');
  await expect(check({ mate: 1 })).rejects.toThrow(BrokenSpec);
});
