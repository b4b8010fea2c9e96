import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { api, checkSpec, folderOf, get, integer, json, reads, record, spec, string } from '../../support/api.ts';
import { graphqlApp, harOf } from '../../support/api-sources.ts';
import { runWithResult, serve, withConfiguredSeverities } from '../../support/app.ts';

withConfiguredSeverities();

const told = ({ result }) => [
  ...result.findings
    .filter(({ status }) => status !== 'known')
    .map(({ severity, status, kind }) => `${severity} ${status} ${kind}`),
  ...result.changes.map(({ kind }) => kind),
];

/** Each deploy is a spec and its routes. */
async function compare([document, routes], [nextDocument = document, nextRoutes = routes], options = {}) {
  const base = await checkSpec(document, routes, options);
  return checkSpec(nextDocument, nextRoutes, {
    ...options,
    flags: ['--strict', '--baseline', base.out, ...(options.flags ?? [])],
  });
}

const list = (items) => ({ type: 'array', items });
const apes = (names, more = () => ({})) =>
  names.map((name, index) => ({
    id: name.length * 10 + index,
    name,
    pen: `${name}'s`,
    age: name.charCodeAt(0),
    ...more(name),
  }));
const [OURS, THEIRS] = [
  ['Koko', 'Bobo'],
  ['Ham', 'Washoe', 'Nim'],
];
const nicknamed = (name) => ({ nick: `Little ${name}` });
const FREE = spec(reads('/apes'));
const OPTIONAL = spec({ '/apes': get(list({ properties: { id: integer, nick: string } })) });
const REQUIRED = spec({ '/apes': get(list(record({ id: integer, nick: string }))) });

describe.concurrent('an answer', () => {
  test.for([
    ['loses a field that no schema names', FREE, apes(OURS), ['fail new field-removed']],
    ['loses an optional field of the same records', OPTIONAL, apes(OURS), ['fail new field-removed']],
    ['lacks an optional field in other records', OPTIONAL, apes(THEIRS), ['changed-data']],
    ['has other records', OPTIONAL, apes(THEIRS, nicknamed), []],
    ['loses a required field', REQUIRED, apes(THEIRS), ['fail new response-schema-violation']],
    [
      'has a null that only other records show',
      REQUIRED,
      apes(THEIRS, () => ({ nick: null })),
      ['warn new response-schema-violation'],
    ],
    ['has another type', FREE, apes(THEIRS, () => ({ nick: 7 })), ['fail new type-changed']],
    ['gains a field', FREE, apes(OURS, (name) => ({ ...nicknamed(name), tail: true })), ['changed-response']],
    ['is empty', FREE, [], ['empty-list']],
  ])('%s', async ([, document, after, expected]) => {
    const run = await compare(
      [document, { '/apes': json(apes(OURS, nicknamed)) }],
      [document, { '/apes': json(after) }],
    );
    expect([told(run), run.exitCode]).toEqual([expected, Number(/^fail/.test(expected))]);
  });

  test('that breaks fewer rules than the baseline, or breaks one where its list was empty, does not gate', async () => {
    const document = spec({
      '/apes': get(record({ a: integer, b: integer })),
      '/pens': get(list(record({ id: integer }))),
    });
    const run = await compare(
      [document, { '/apes': json({}), '/pens': json([]) }],
      [document, { '/apes': json({ a: 1 }), '/pens': json([{}]) }],
    );
    expect([run.exitCode, run.problems.length]).toEqual([0, 2]);
  });

  test('that fails has not fixed what the baseline found in it', async () => {
    const run = await compare([REQUIRED, { '/apes': json([{}]) }], [REQUIRED, { '/apes': json({}, 500) }]);
    expect([told(run), run.result.baselineOnly[0].status]).toEqual([['fail new http-5xx'], 'not-rechecked']);
  });

  test('that differs only once is noise', async () => {
    let count = 0;
    const flaky = () => json(apes(OURS, count++ ? nicknamed : undefined));
    expect(told(await compare([FREE, { '/apes': json(apes(OURS, nicknamed)) }], [FREE, { '/apes': flaky }]))).toEqual(
      [],
    );
  });

  test('keeps no value, and no key of a map, in its record', async () => {
    const document = spec({ '/apes': get(record({ keepers: { additionalProperties: integer } })) });
    const run = await checkSpec(document, {
      '/apes': json({ keepers: { odile: 1 }, days: { '2031-02-03': 2 }, motto: 'bananas' }),
    });
    expect(run.everything()).not.toMatch(/odile|2031-02|bananas/);
    expect(run.result.records[0].visits[0].steps[0].operation.fields.map(({ path }) => path)).toContain('/keepers/*');
  });
});

describe.concurrent('a request that the baseline accepted', () => {
  const parameters = [
    { name: 'kind', in: 'query', schema: { enum: ['gibbon', 'gorilla'] } },
    { name: 'page', in: 'query', schema: integer },
  ];
  const document = spec({ '/apes': get({}, { parameters }), '/apes/{id}/diet': get() });
  const zoo = (names, answer = () => undefined) => ({
    '*': ({ url }) => json(url.pathname === '/apes' ? apes(names) : {}, answer(url.pathname + url.search) ?? 200),
  });
  const refusing = (pattern, status) => (path) => (pattern.test(path) ? status : undefined);
  test.for([
    ['is refused for a value of its enum', OURS, refusing(/gorilla/, 400), ['fail new request-refused']],
    ['is refused for the same records', OURS, refusing(/diet/, 404), ['fail new request-refused']],
    ['is refused for other records', THEIRS, refusing(/diet|page=2/, 404), ['changed-data']],
    ['gets another 2xx', OURS, refusing(/diet/, 203), ['warn new undocumented-status', 'changed-response']],
  ])('%s', async ([, names, answer, expected]) => {
    expect(told(await compare([document, zoo(OURS)], [document, zoo(names, answer)]))).toEqual(expected);
  });

  test('fails for a second value of a parameter that failed before', async () => {
    const run = await compare(
      [document, zoo(OURS, refusing(/gibbon/, 500))],
      [document, zoo(OURS, refusing(/kind/, 500))],
    );
    expect([told(run), run.problems[0].replay]).toEqual([
      ['fail new http-5xx'],
      expect.stringContaining('kind=gorilla'),
    ]);
  });

  test('is not called new beside a baseline that never sent it', async () => {
    const routes = zoo(OURS, refusing(/gibbon/, 500));
    const base = await checkSpec(document, zoo(OURS));
    writeFileSync(join(base.out, 'result.json'), JSON.stringify({ ...base.result, records: undefined }));
    const run = await checkSpec(document, routes, { flags: ['--strict', '--baseline', base.out] });
    expect([told(run), run.exitCode]).toEqual([['fail newly-reached http-5xx'], 0]);
  });
});

describe.concurrent('with two roles and no config', () => {
  const roles = JSON.stringify({ keeper: 'keeper-token-1', visitor: 'visitor-token-2' });
  const document = spec(reads('/notes', '/notes/{id}', '/payroll', '/signs'));
  const zoo = (...opened) => ({
    '/spec': json(document),
    '*': ({ url: { pathname }, request }) => {
      const own = Number(request.headers.authorization?.at(-1));
      if (!own) return json({}, opened.includes('anonymous') ? 200 : 401);
      if (pathname === '/payroll') return json({}, own === 1 || opened.includes('payroll') ? 200 : 403);
      if (!/\d$/.test(pathname)) return json([{ id: own }]);
      return json({}, pathname.endsWith(own) || opened.includes('notes') ? 200 : 404);
    },
  });
  test.for([
    ['notes', 'broken-object-authorization', 1],
    ['payroll', 'broken-auth', 1],
    ['anonymous', 'broken-auth', 4],
  ])('a caller who is let in to %s is one regression', async ([opened, kind, places]) => {
    const [base, app] = await Promise.all([serve(zoo()), serve(zoo(opened))]);
    const env = {
      COMBER_API_AUTH_PROFILES: roles,
      COMBER_BASELINE_API_AUTH_PROFILES: roles.replaceAll('token', 'base'),
    };
    const run = await api(['--openapi', `${app.url}spec`, '--baseline-url', base.url], { env });
    expect([told(run), run.problems[0].places.length]).toEqual([[`fail new ${kind}`], places]);
    expect(JSON.stringify(base.received)).not.toContain('-token-');
  });

  test('a base without credentials still gives its spec', async () => {
    const [base, app] = await Promise.all([
      serve(zoo()),
      serve({ ...zoo(), '/spec': json(spec(reads('/notes', '/signs', '/payroll'))) }),
    ]);
    const run = await api(['--openapi', `${app.url}spec`, '--baseline-url', base.url], {
      env: { COMBER_API_AUTH_PROFILES: roles },
    });
    expect([told(run), run.output]).toEqual([
      ['fail new operation-removed'],
      expect.stringContaining('Only the specs were compared'),
    ]);
  });
});

describe.concurrent('a break in a shared schema', () => {
  const zoo = (age) => {
    const ape = { $ref: '#/components/schemas/Ape' };
    return spec(
      { '/apes': get(list(ape)), '/oldest': get(ape), '/youngest': get(ape) },
      { components: { schemas: { Ape: { properties: { id: integer, age } } } } },
    );
  };
  const routes = { '/apes': json([]), '*': json({}) };

  test('is one finding at its line, which the config can turn down', async () => {
    const files = { 'comber.config.json': { severity: { 'type-changed': 'warn' } } };
    const run = await compare([zoo(integer), routes], [zoo(string)], { files });
    const [{ source, places }] = run.problems;
    expect([told(run), places.length, run.exitCode]).toEqual([['warn new type-changed'], 3, 0]);
    expect(readFileSync(join(run.cwd, source.path), 'utf8').split('\n')[source.line - 1]).toContain('"age"');
  });

  test.for([true, false])('is one finding of a merge, where the shards had the baseline: %s', async (isGiven) => {
    const base = await checkSpec(zoo(integer), routes);
    const cwd = folderOf({
      'spec.json': zoo(string),
      'comber.config.json': { openapi: 'spec.json', apiBase: base.app.url },
    });
    const baseline = ['--baseline', base.out];
    const shards = await Promise.all(
      ['1/2', '2/2'].map((shard) => api(['--shard', shard, ...(isGiven ? baseline : [])], { cwd })),
    );
    const merged = await runWithResult(['merge', ...shards.map(({ out }) => out), ...baseline], { cwd });
    expect([told(merged), merged.result.baseline.behaviour]).toEqual([
      ['fail new type-changed'],
      { compared: 3, recorded: 3 },
    ]);
  });
});

test('GraphQL compares the schema and the answers, with its arguments varied', async () => {
  const types = (fields) =>
    `enum Kind { GIBBON GORILLA } type Ape { id: ID ${fields} } type Query { apes(kind: Kind): [Ape] pens: [Int] }`;
  const before = await graphqlApp(types('name: String'), { apes: [{ id: 1 }], pens: [1] });
  const after = await graphqlApp(types(''), {
    apes: ({ kind }) => (kind === 'GORILLA' ? kind.none.id : [{ id: 1 }]),
    pens: [],
  });
  const run = await api(['--graphql', after.url, '--baseline-url', before.url]);
  expect(told(run)).toEqual(['fail new field-removed', 'fail new graphql-error', 'empty-list']);
});

test("a capture's drift is one regression beside a baseline", async () => {
  const cwd = folderOf({ 'a.har': harOf([{ path: '/count', answer: { total: 7 } }]) });
  const [before, after] = await Promise.all([7, '7'].map((total) => serve({ '/count': json({ total }) })));
  const run = await api(['--har', 'a.har', '--api-base', after.url, '--baseline-url', before.url], { cwd });
  expect(told(run)).toEqual(['fail new contract-drift']);
});
