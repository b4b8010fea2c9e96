import { describe, expect, test } from 'vitest';
import { checkSpec, content, gives, integer, json, record, spec, string } from '../../support/api.ts';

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
