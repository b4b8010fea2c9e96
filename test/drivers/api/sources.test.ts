import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Client } from '../../../src/drivers/api/client.ts';
import { CreatedRecords } from '../../../src/drivers/api/created-records.ts';
import { loadOpenApi } from '../../../src/drivers/api/openapi/api.ts';
import { Documents } from '../../../src/drivers/api/openapi/ref-loader.ts';
import { Redactor } from '../../../src/safety/redact.ts';
import { RequestPolicy } from '../../../src/safety/requests.ts';
import { resolveSettings } from '../../../src/settings/resolve.ts';
import { compareContracts } from '../../../src/verdict/api/compare-api.ts';
import { api, checkSpec, folderOf, get, integer, json, reads, record, spec } from '../../support/api.ts';
import { serve } from '../../support/app.ts';

describe.concurrent('a spec', () => {
  test('in Swagger 2.0 gives its base path, list formats and x-nullable', async () => {
    const ids = { name: 'ids', in: 'query', required: true, type: 'array', collectionFormat: 'pipes', default: [1, 2] };
    const schema = record({ age: integer, mate: { ...integer, 'x-nullable': true } });
    const paths = { '/apes': { get: { parameters: [ids], responses: { 200: { schema } } } } };
    const run = await checkSpec(
      { swagger: '2.0', host: 'production.invalid', basePath: '/v2', paths },
      { '/v2/apes': json({ age: 'old', mate: null }) },
    );
    expect(run.app.requests()).toEqual(['GET /v2/apes?ids=1%7C2']);
    expect(run.found).toEqual(['warn response-schema-violation: GET /apes breaks its schema: /age must be integer']);
  });

  test('in 3.1 counts what stands beside a $ref, and one in 3.0 does not', async () => {
    const schema = record({ legs: { $ref: '#/components/schemas/Count', maximum: 4 } });
    const [modern, old] = await Promise.all(
      ['3.1.0', '3.0.0'].map((openapi) =>
        checkSpec(spec({ '/ant': get(schema) }, { openapi, components: { schemas: { Count: integer } } }), {
          '/ant': json({ legs: 6 }),
        }),
      ),
    );
    expect([modern.found, old.found]).toEqual([[expect.stringContaining('/legs must be <= 4')], []]);
  });

  test('in several files is followed, and a finding names the file and line of its operation', async () => {
    const run = await checkSpec(
      '\uFEFFopenapi: 3.0.0\r\npaths:\r\n  $ref: parts/index.yaml\r\n',
      { '/apes': json({ age: 'old' }), '/bats': json({}, 500) },
      {
        files: {
          'parts/index.yaml': '/apes:\n  $ref: "./the%20apes.yaml"\n/bats:\n  get: {responses: {200: {}}}\n',
          'parts/the apes.yaml':
            '# Apes\n\nget:\n  responses:\n    200:\n      content:\n        application/json:\n          schema: {$ref: "../types.json#/a~1b"}',
          'types.json': { 'a/b': record({ age: { $ref: '#/Age' } }), Age: integer },
        },
      },
    );
    expect(Object.fromEntries(run.problems.map(({ kind, source }) => [kind, source]))).toEqual({
      'response-schema-violation': { path: 'parts/the apes.yaml', line: 3 },
      'http-5xx': { path: 'parts/index.yaml', line: 4 },
    });
  });

  test('at a URL needs no --api-base, and refers only within its origin', async () => {
    const other = await serve({ '*': json(integer) });
    const paths = { '/near': get({ $ref: 'age.json' }), '/far': get({ $ref: `${other.url}age.json` }) };
    const app = await serve({
      '/docs/spec': json(spec(paths, { servers: [{ url: '/v1' }] })),
      '/docs/age.json': json(integer),
      '*': json({}),
    });
    const run = await api(['--openapi', `${app.url}docs/spec`]);
    expect(run.found).toEqual([expect.stringContaining('GET /near breaks its schema')]);
    expect(run.reasons).toEqual({ '/v1/near#GET': 'opened', '/v1/far#GET': 'unreadable' });
    expect(other.received).toEqual([]);
  });

  test('reads nothing outside its repository, by path, link or URL', async () => {
    const secret = { name: 'q', in: 'query', required: true, example: 'private-value' };
    const [app, other] = await Promise.all([serve({ '*': json({}) }), serve({ '*': json(secret) })]);
    const outer = folderOf({ 'secret.json': secret });
    const refs = ['../secret.json', join(outer, 'secret.json'), `file://${outer}/secret.json`, 'link.json', other.url];
    const paths = Object.fromEntries(refs.map(($ref, index) => [`/r${index}`, get({}, { parameters: [{ $ref }] })]));
    const root = folderOf({
      'secret.json': secret,
      'repo/.git/HEAD': '',
      'repo/a.json': spec({ ...paths, ...reads('/ok') }),
    });
    symlinkSync(join(outer, 'secret.json'), join(root, 'repo/link.json'));
    const run = await api(['--openapi', 'a.json', '--api-base', app.url], { cwd: join(root, 'repo') });
    expect([app.requests(), other.requests()]).toEqual([['GET /ok'], []]);
    expect(Object.values(run.reasons).filter((reason) => reason === 'unreadable')).toHaveLength(refs.length);
    expect(run.everything()).not.toContain('private-value');
  });

  test('loses only the operations whose part is broken', async () => {
    const broken = {
      '/dangling': get({ $ref: '#/nowhere' }),
      '/loop': get({ $ref: '#/x-loop' }),
      '/item': { $ref: 'missing.yaml' },
      '/header': get({}, { parameters: [{ name: 'not a name', in: 'header', required: true }] }),
      '/content': { get: { produces: 'application/json', responses: { 200: { schema: {} } } } },
    };
    const run = await checkSpec(spec({ ...broken, ...reads('/ok') }, { 'x-loop': { $ref: '#/x-loop' } }), {
      '*': json({}),
    });
    expect([run.exitCode, run.found]).toEqual([0, []]);
    expect(run.reasons).toEqual({
      ...Object.fromEntries(Object.keys(broken).map((path) => [`${path}#GET`, 'unreadable'])),
      '/content#GET': 'opened',
      '/ok#GET': 'opened',
    });
  });

  test('with a schema that demands itself many times over still gets its request', async () => {
    const self = { $ref: '#/x-self' };
    const wide = record(Object.fromEntries(Array.from({ length: 40 }, (_, index) => [`f${index}`, self])));
    const paths = {
      '/apes': { post: { requestBody: { content: { 'application/json': { schema: self } } }, responses: { 201: {} } } },
    };
    const run = await checkSpec(spec(paths, { 'x-self': wide }), { '*': json({}, 201) }, { flags: ['--allow-writes'] });
    expect(new Set(run.app.requests())).toEqual(new Set(['POST /apes']));
  });

  test.for([
    ['', /not an OpenAPI/],
    ['{"name": "zoo"}', /no "openapi" or "swagger" version/],
    ['openapi: 3.0.0\npaths: [', /not an OpenAPI.*\(\d+:\d+\)/],
    ['{"openapi": "4.0.0"}', /Comber reads Swagger 2.0 and OpenAPI 3/],
    ['{"openapi": "3.0.0", "paths": {}}', /no operation/],
    ['{"openapi": "3.0.0", "paths": {"$ref": "#/gone"}}', /openapi\.yaml.*points at nothing/],
    ['<!-- gate -->\n<html><form></form></html>', /HTML page, perhaps a login/],
  ])('such as %j is exit 2 with the cause', async ([text, cause]) => {
    const run = await checkSpec(text, {});
    expect([run.exitCode, run.stderr, run.app.received]).toEqual([2, expect.stringMatching(cause), []]);
  });

  test('behind a login, or given beside another source, is exit 2', async () => {
    const app = await serve({ '/spec': { status: 302, headers: { location: '/login' } }, '/login': 'Sign in' });
    const [login, both] = await Promise.all([
      api(['--openapi', `${app.url}spec`]),
      api(['--openapi', `${app.url}spec`, '--graphql', app.url]),
    ]);
    expect(login).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('perhaps a login') });
    expect(both).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('exactly one of') });
  });
});

describe('limits', () => {
  const load = (text) => Documents.load('spec.yaml', async () => text);
  const nested = (depth) => `${'['.repeat(depth)}${']'.repeat(depth)}`;
  const aliases = (levels) =>
    Array.from({ length: levels }, (_, n) => `a${n}: &a${n} [${Array(10).fill(n ? `*a${n - 1}` : 'x')}]`).join('\n');

  test.for([
    ['JSON', (depth) => `{"a": ${nested(depth)}}`],
    ['YAML', (depth) => `a: ${nested(depth)}`],
  ])('%s may be nested 200 deep', async ([, write]) => {
    await expect(load(write(198))).resolves.toBeDefined();
    for (const depth of [202, 100_000]) await expect(load(write(depth))).rejects.toThrow(/200/);
  });

  test('aliases may stand for ten million values', async () => {
    await expect(load(aliases(6))).resolves.toBeDefined();
    await expect(load(`a: &a {b: 1}\nc: [${Array(5000).fill('*a')}]`)).resolves.toBeDefined();
    for (const text of [aliases(7), aliases(40), 'a: &a [*a]']) await expect(load(text)).rejects.toThrow(/limit|200/);
  });

  test('a file may have 64 MB', async () => {
    const padded = (megabytes) => JSON.stringify(spec(reads('/ok'), { 'x-pad': 'x'.repeat(megabytes * 2 ** 20) }));
    expect((await checkSpec(padded(63), { '*': json({}) })).exitCode).toBe(0);
    expect(await checkSpec(padded(64), {})).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('64 MB') });
  });
});

test('every published example loads and makes its requests and equals itself, unless it has no operation', async () => {
  const folder = 'node_modules/@readme/oas-examples';
  const files = readdirSync(folder, { recursive: true }).filter((file) => /^\d.*\.(?:json|yaml)$/.test(file));
  const app = await serve({ '*': json([{ id: 1 }]) });
  const settings = await resolveSettings({ openapi: 'any', apiBase: app.url, allowWrites: true }, {});
  const client = new Client(new RequestPolicy({ ...settings, address: app.url }), app.origin);
  const problems = [];
  for (const file of files) {
    const loaded = await loadOpenApi(
      join(folder, file),
      settings,
      { roles: [], previewSecrets: [] },
      new Redactor([]),
    ).catch((error) => {
      problems.push(`${file}: ${error.message.replace(/^".*?" /, '')}`);
    });
    for (const operation of (await loaded?.operations({ client, created: new CreatedRecords() })) ?? []) {
      const { refusal } = await operation.attempt(false);
      if (refusal?.reason === 'unreadable') problems.push(`${file} ${operation.path}: ${refusal.detail}`);
    }
    const contract = loaded?.contract();
    for (const { what } of await compareContracts(contract, structuredClone(contract)))
      problems.push(`${file}: ${what}`);
  }
  await client.close();
  expect(files.length).toBeGreaterThan(100);
  const withoutPaths = ['3.0/json/openapi-workshop/title.json', '3.1/json/webhooks.json', '3.1/yaml/webhooks.yaml'];
  expect(problems.sort()).toEqual(withoutPaths.map((file) => `${file}: describes no operation under "paths".`));
});
