import { describe, expect, test } from 'vitest';
import { checkSpec, content, get, json, reads, record, spec, string } from '../../support/api.ts';

const inPath = (name, rest) => ({ parameters: [{ name, in: 'path', ...rest }] });
const linking = (links) => ({ get: { responses: { 200: { ...content({}), links } } } });

describe.concurrent('an id comes from', () => {
  test.for([
    [
      'links, even in a circle',
      {
        '/me': linking({
          pen: { operationRef: '#/paths/~1pens~1{penId}/get', parameters: { penId: '$response.body#/homes/0' } },
        }),
        '/pens/{penId}': linking({
          ape: { operationId: 'ape', parameters: { 'path.name': '$response.header.X-Ape' } },
        }),
        '/apes/{name}': {
          get: {
            ...linking({ back: { operationRef: '#/paths/~1pens~1{penId}/get', parameters: { penId: 1 } } }).get,
            operationId: 'ape',
          },
        },
      },
      { '/me': json({ homes: ['p-3'] }), '/pens/p-3': json({}, 200, { 'x-ape': 'koko' }) },
      '/apes/koko',
    ],
    [
      "its parent's record",
      reads('/pens', '/pens/{id}', '/pens/{id}/apes/{apeId}'),
      { '/pens': json([{ id: 3 }]), '/pens/3': json({ id: 3, apes: [{ id: 44 }] }) },
      '/pens/3/apes/44',
    ],
    [
      "its parent's list of ids",
      reads('/pens', '/pens/{id}/apes/{apeId}'),
      { '/pens': json([{ id: 3, apeIds: [44] }]) },
      '/pens/3/apes/44',
    ],
    [
      'the end of a resource name',
      reads('/pens', '/pens/{pen}'),
      { '/pens': json({ pens: [{ name: 'zoos/1/pens/7' }] }) },
      '/pens/7',
    ],
    [
      'a whole resource name',
      reads('/v1/pens', '/v1/{name=pens/*}'),
      { '/v1/pens': json({ pens: [{ name: 'pens/7' }] }) },
      '/v1/pens/7',
    ],
    [
      'a path whose slashes the server wants plain',
      reads('/files', '/files/{path}'),
      { '/files': json([{ path: 'a/b.txt' }]) },
      '/files/a/b.txt',
    ],
    [
      "a sibling route's example",
      { '/pens/{id}': get({}, inPath('id', { example: 31 })), '/pens/{id}/apes': get() },
      { '/pens/31': json({}) },
      '/pens/31/apes',
    ],
    [
      "another route's list",
      reads('/apes', '/apes/{tagNo}', '/diets/{tagNo}'),
      { '/apes': json([{ tagNo: 52 }]), '/apes/52': json({}) },
      '/diets/52',
    ],
    [
      'a field of its name',
      { '/me': get(record({ zooId: string })), '/zoos/{zooId}': get() },
      { '/me': json({ zooId: 'z-9' }) },
      '/zoos/z-9',
    ],
    [
      'another key of a record that its id does not find',
      reads('/apes', '/apes/{id}'),
      { '/apes': json([{ id: 900, number: 2 }]) },
      '/apes/2',
    ],
    [
      'a record whose id is no route',
      reads('/apes', '/apes/{name}', '/apes/me'),
      { '/apes': json([{ name: 'me' }, { name: 'koko' }]), '/apes/me': json({}) },
      '/apes/koko',
    ],
    ["a list, for a path in Express's form", reads('/apes', '/apes/:id'), { '/apes': json([{ id: 7 }]) }, '/apes/7'],
  ])('%s', async ([, paths, routes, wanted]) => {
    const run = await checkSpec(spec(paths), { ...routes, [wanted]: json({}), '*': json({}, 404) });
    expect([run.app.requests(), run.found]).toEqual([expect.arrayContaining([`GET ${wanted}`]), []]);
  });
});

describe.concurrent('a 404 for a listed record', () => {
  const paths = (name) => spec(reads('/apes', `/apes/{${name}}`));
  test('is a finding, and no coverage', async () => {
    const run = await checkSpec(paths('id'), { '/apes': json([{ id: 7 }]), '*': json({}, 404) });
    expect([run.problems.map(({ kind }) => kind), run.reasons['/apes/{id}#GET']]).toEqual([
      ['record-not-found'],
      'not-found',
    ]);
  });

  test('is only a gap where the record has since gone, or Comber chose the field', async () => {
    let count = 0;
    const runs = await Promise.all([
      checkSpec(paths('id'), { '/apes': () => json(count++ ? [] : [{ id: 7 }]), '*': json({}, 404) }),
      checkSpec(paths('tag'), { '/apes': json([{ id: 7 }]), '*': json({}, 404) }),
    ]);
    expect(runs.map(({ found, reasons }) => [found, Object.values(reasons).sort()])).toEqual(
      Array(2).fill([[], ['guessed', 'opened']]),
    );
  });
});

test("an operation's own servers give its base, and another host is left out", async () => {
  const at = (url) => get({}, { servers: [{ url }] });
  const paths = {
    '/a': get(),
    '/b': at('https://zoo.invalid/v2'),
    '/c': { ...get(), servers: [{ url: '/' }] },
    '/d': at('https://files.invalid'),
  };
  const run = await checkSpec(spec(paths, { servers: [{ url: 'https://zoo.invalid/v1' }] }), { '*': json({}) });
  expect([run.app.requests().sort(), run.reasons['/v1/d#GET']]).toEqual([
    ['GET /c', 'GET /v1/a', 'GET /v2/b'],
    'out-of-scope',
  ]);
});

test('a required header that is missing is one finding for all operations', async () => {
  const counted = { get: { responses: { 200: { headers: { 'X-Total': { required: true }, 'X-Trace': {} } } } } };
  const run = await checkSpec(spec({ '/a': counted, '/b': counted, '/c': counted }), {
    '/c': json([], 200, { 'x-total': '0' }),
    '*': json([]),
  });
  expect(run.problems).toMatchObject([{ kind: 'missing-header', places: { length: 2 } }]);
});

test('a read that may issue a credential is not sent', async () => {
  const run = await checkSpec(spec(reads('/runners/registration-token', '/tokens')), { '*': json({}) });
  expect(run.app.requests()).toEqual(['GET /tokens']);
});
