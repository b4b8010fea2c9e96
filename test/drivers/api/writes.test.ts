import { describe, expect, test } from 'vitest';
import { api, checkSpec, content, gives, integer, json, record, spec, string } from '../../support/api.ts';
import { graphqlApp } from '../../support/api-sources.ts';

const ALLOW = { flags: ['--allow-writes'] };
const OLD = Object.freeze({ id: 1, name: 'Rex' });

function resource(path, schema = record({ name: string }), status = 201) {
  const change = gives({}, { requestBody: content(schema) });
  return {
    [path]: { get: gives(), post: { ...change, responses: { [status]: content({}) } } },
    [`${path}/{id}`]: { get: gives(), put: change, patch: change, delete: gives() },
  };
}

/** Keeps one table for each noun, whatever its parent. A body's id, or a known name, picks the record to overwrite. */
function store({ status = 201, create = undefined } = {}) {
  const tables = { dogs: new Map([[1, OLD]]), toys: new Map([[1, OLD]]) };
  let next = 100;
  const route = ({ request: { method }, url, body }) => {
    const [, noun, id] = /(\w+)(?:\/(\d+))?$/.exec(url.pathname);
    const [table, sent] = [tables[noun], JSON.parse(body || '{}')];
    if (!table) return json({ id: 1, ...sent });
    if (method === 'GET')
      return id ? json(table.get(+id) ?? {}, table.has(+id) ? 200 : 404) : json([...table.values()]);
    if (method === 'DELETE') return json({}, table.delete(+id) ? 200 : 404);
    if (method === 'POST' && create) return create;
    if (typeof sent.name !== 'string') return json({}, 422);
    const key = sent.id ?? (id ? +id : ([...table.values()].find(({ name }) => name === sent.name)?.id ?? next++));
    table.set(key, { ...sent, id: key });
    return json(table.get(key), id ? 200 : status);
  };
  return { routes: { '*': route }, old: () => [tables.dogs.get(1), tables.toys.get(1)], tables };
}

const methodsOf = ({ app }) => [...new Set(app.received.map(({ method }) => method))].sort();

describe.concurrent('writes', () => {
  test('are counted and not sent by default', async () => {
    const run = await checkSpec(spec(resource('/dogs')), store().routes);
    expect(methodsOf(run)).toEqual(['GET']);
    expect(Object.values(run.reasons).filter((reason) => reason === 'write')).toHaveLength(4);
  });

  test.for([
    ['a plain API', resource('/dogs'), 201],
    ['one that answers 200', resource('/dogs', undefined, 200), 200],
    ['an upsert by id', resource('/dogs', record({ id: integer, name: string }), 200), 200],
    ['an upsert by the name in the example', resource('/dogs', record({ name: { ...string, example: 'Rex' } })), 201],
    [
      'an example of a whole old record',
      resource('/dogs', { ...record({ id: integer, name: string }), example: OLD }),
      201,
    ],
    ['nested records', { ...resource('/dogs'), ...resource('/dogs/{dogId}/toys') }, 201],
  ])("reach every operation of %s, and only this run's records", async ([, paths, status]) => {
    const { routes, old, tables } = store({ status });
    const run = await checkSpec(spec(paths), routes, ALLOW);
    expect(old()).toEqual([OLD, OLD]);
    expect([run.found, [...new Set(Object.values(run.reasons))]]).toEqual([[], ['opened']]);
    expect([tables.dogs.size, tables.toys.size, run.result.extra.leftBehind]).toEqual([1, 1, undefined]);
  });

  test.for([
    ['gives an old record', json(OLD)],
    ['is refused', json({}, 422)],
  ])('change nothing when creating %s', async ([, create]) => {
    expect(methodsOf(await checkSpec(spec(resource('/dogs')), store({ create }).routes, ALLOW))).toEqual([
      'GET',
      'POST',
    ]);
  });

  test('spare old records that a new parent lists, seeded records, settings and actions', async () => {
    const paths = {
      ...resource('/dogs'),
      ...resource('/dogs/{dogId}/toys'),
      '/dogs/{dogId}/toys': { get: gives() },
      '/settings': { get: gives({ type: 'object' }), post: gives(), put: gives() },
      '/reindex': { post: gives() },
      '/toys': { delete: gives() },
    };
    const { routes, old } = store();
    const files = {
      'seed.json': { 'PUT /dogs/{id}': { path: { id: 1 } }, 'PATCH /dogs/{dogId}/toys/{id}': { path: { id: 1 } } },
    };
    const run = await checkSpec(spec(paths), routes, { flags: ['--allow-writes', '--seed', 'seed.json'], files });
    expect(old()).toEqual([OLD, OLD]);
    expect(run.app.requests().filter((line) => !/^GET|^\w+ \/dogs(?:\/1\d\d)?$/.test(line))).toEqual([]);
  });

  test("never put a seeded id in the place of a new record's", async () => {
    const { routes, old } = store();
    const files = { 'seed.json': { 'PUT /dogs/{dogId}/toys/{id}': { path: { id: 1 } } } };
    await checkSpec(spec({ ...resource('/dogs'), ...resource('/dogs/{dogId}/toys') }), routes, {
      flags: ['--allow-writes', '--seed', 'seed.json'],
      files,
    });
    expect(old()).toEqual([OLD, OLD]);
  });
});

test.concurrent.for([
  ['is answered', 'opened'],
  ['gets no response', 'guessed'],
])('after a refused update, a fuller one that %s leaves it %s', async ([outcome, reason]) => {
  const { routes } = store();
  const route = (call) => {
    if (call.request.method !== 'PATCH') return routes['*'](call);
    if (!JSON.parse(call.body).note) return json({}, 422);
    return outcome === 'is answered' ? routes['*'](call) : void call.request.socket.destroy();
  };
  const schema = { ...record({ name: string }), properties: { name: string, note: string } };
  const run = await checkSpec(spec(resource('/dogs', schema)), { '*': route }, ALLOW);
  expect(run.reasons['/dogs/{id}#PATCH']).toBe(reason);
  expect(run.found.some((line) => line.startsWith('fail request-failed: PATCH'))).toBe(reason === 'guessed');
});

describe.concurrent('a write is read back', () => {
  const DOG = {
    ...record({ name: string }),
    properties: { name: string, note: string, age: { ...integer, minimum: 0 } },
  };
  /** `fault` gives the fields that the store gets in place of those sent, or the answer. */
  function faulty(fault) {
    const { routes, tables } = store();
    const route = (call) => {
      const sent = JSON.parse(call.body || '{}');
      if (['note', 'age'].some((name) => typeof sent[name] === 'object') || sent.age < 0) return json({}, 422);
      const other = fault(call.request.method, sent);
      return other?.status ? other : routes['*']({ ...call, body: JSON.stringify({ age: 0, ...sent, ...other }) });
    };
    return { routes: { '*': route }, tables };
  }
  test.for([
    ['and is right though the server tidies it', (_, { note }) => ({ note: note?.toUpperCase() }), []],
    ['an update drops a field', (method) => method === 'PATCH' && { age: 0 }, [/write-not-applied: PATCH.*"age"$/]],
    ['a delete keeps the record', (method) => method === 'DELETE' && json({}), [/write-not-applied: DELETE/]],
    [
      'a forbidden body is taken',
      (method, { name = '' }) => method === 'POST' && { name },
      [/missing-validation: POST.*201 with "name" missing$/],
    ],
  ])('%s', async ([title, fault, expected]) => {
    const { routes, tables } = faulty(fault);
    const run = await checkSpec(spec(resource('/dogs', DOG)), routes, ALLOW);
    expect(run.found).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
    const left = [...tables.dogs.keys()].slice(1).map((id) => `/dogs/${id}`);
    expect((run.result.extra.leftBehind ?? []).map(({ record }) => record).sort()).toEqual(left);
    expect(left.length > 0).toBe(title.includes('keeps'));
  });

  test('and an older record that its id names is neither changed nor deleted', async () => {
    const routes = {
      '*': ({ request }) => (request.method === 'POST' ? json({ id: 1, number: 9 }, 201) : json({ id: 40, number: 1 })),
    };
    const run = await checkSpec(spec(resource('/dogs')), routes, ALLOW);
    expect([methodsOf(run), run.result.extra.leftBehind[0].why]).toEqual([
      ['GET', 'POST'],
      expect.stringContaining('other records'),
    ]);
  });

  test('under a parent that another route creates, and no upload is made up', async () => {
    const { '/dogs': creating, '/dogs/{id}': item } = resource('/dogs');
    const upload = { post: { requestBody: { content: { 'multipart/form-data': {} } }, responses: { 201: {} } } };
    const paths = {
      '/me/dogs': creating,
      '/dogs/{id}': item,
      ...resource('/dogs/{dogId}/toys'),
      '/dogs/{id}/photos': upload,
    };
    const { routes, tables } = store();
    const run = await checkSpec(spec(paths), routes, ALLOW);
    expect(run.app.requests().filter((line) => /^[^G].* \/dogs\/1\b|photos/.test(line))).toEqual([]);
    expect([run.found, run.reasons['/dogs/{id}#PUT'], tables.dogs.size, tables.toys.size]).toEqual([
      [],
      'opened',
      1,
      1,
    ]);
  });

  test('in GraphQL too', async () => {
    const dogs = new Map();
    const app = await graphqlApp(
      'type Dog { id: ID name: String note: String } type Query { dog(id: ID!): Dog } type Mutation { createDog(name: String!): Dog updateDog(id: ID!, note: String): Dog deleteDog(id: ID!): Boolean }',
      {
        dog: ({ id }) => dogs.get(id),
        createDog: ({ name }) => dogs.set(name, { id: name, name }).get(name),
        updateDog: ({ id }) => dogs.get(id),
        deleteDog: ({ id }) => dogs.delete(id),
      },
    );
    const run = await api(['--graphql', app.url, '--allow-writes']);
    expect([run.found, dogs.size]).toEqual([
      [expect.stringMatching(/write-not-applied: mutation updateDog.*"note"/)],
      0,
    ]);
  });
});
