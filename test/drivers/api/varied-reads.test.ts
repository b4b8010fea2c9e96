import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { coverPairs } from '../../../src/drivers/api/vary/pairs.ts';
import { checkSpec, content, get, gives, integer, json, record, spec, string } from '../../support/api.ts';

const taking = (schemas, schema = {}) =>
  spec({
    '/apes': get(schema, {
      parameters: Object.entries(schemas).map(([name, each]) => ({ name, in: 'query', schema: each })),
    }),
  });
const APES = [{ id: 4, name: 'Koko Hanabi', pen: 'north' }];
const failingIf = (test) => ({
  '/apes': ({ url }) => json(APES, test(Object.fromEntries(url.searchParams)) ? 500 : 200),
});

test('the rows cover every pair, or count those that are left', () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 2, maxLength: 6 });
  const property = fc.property(sizes, fc.integer({ min: 0, max: 40 }), (lengths, most) => {
    const { rows, left } = coverPairs(
      lengths.map((length, name) => [`${name}`, Array.from({ length }, (_, label) => `${label}`)]),
      most,
    );
    const covered = new Set(
      rows.flatMap((row) => row.flatMap((a, i) => row.slice(0, i).map((b, j) => `${i}=${a} ${j}=${b}`))),
    );
    const all = lengths.reduce((sum, a, i) => sum + lengths.slice(0, i).reduce((pairs, b) => pairs + a * b, 0), 0);
    expect([covered.size + left, rows.length <= most, most < 40 || !left]).toEqual([all, true, true]);
  });
  fc.assert(property, { seed: 18, numRuns: 200 });
});

describe.concurrent('a read is repeated', () => {
  test("with each value, its bounds, the second page and a record's own values", async () => {
    const schemas = {
      kind: { enum: ['a', 'b'] },
      tame: { type: 'boolean' },
      limit: { ...integer, maximum: 50 },
      page: integer,
      pen: string,
      q: string,
      sort: string,
      state: { ...string, description: 'Recognized values are `fed`, `hungry` and `all`.' },
    };
    const { app, found } = await checkSpec(taking(schemas), { '/apes': json(APES) });
    const queries = [
      'kind=a',
      'kind=b',
      'tame=true',
      'tame=false',
      'limit=1',
      'limit=50',
      'page=2',
      'limit=1&page=2',
      'pen=north',
      'q=Koko',
      'sort=name',
      'state=hungry',
    ];
    expect(app.requests()).toEqual(expect.arrayContaining(queries.map((query) => `GET /apes?${query}`)));
    expect(found).toEqual([]);
  });

  test('in pairs, and a failure is cut down to the parameters that matter', async () => {
    const schemas = Object.fromEntries(
      ['colour', 'kind', 'size_class', 'zone'].map((name) => [name, { enum: ['a', 'b', 'c'] }]),
    );
    const run = await checkSpec(
      taking(schemas),
      failingIf(({ kind, zone }) => kind === 'b' && zone === 'c'),
    );
    expect(run.found).toEqual(['fail http-5xx: GET /apes with kind=b, zone=c answered 500']);
  });

  test('within a budget, by the same requests each time, and what is left is a gap', async () => {
    const schemas = Object.fromEntries([...'abcdefghij'].map((name) => [name, { enum: [...'stuvwxyz'] }]));
    const runs = await Promise.all([1, 2].map(() => checkSpec(taking(schemas), { '/apes': json(APES) })));
    const [first, second] = runs.map(({ app }) => app.requests().sort());
    expect([first.length, first, runs[0].result.exhaustive]).toEqual([65, second, false]);
    expect(new Set(first.flatMap((line) => line.match(/\w=\w/g) ?? [])).size).toBe(80);
  });

  test.for([
    ['a field', json({ data: APES, meta: { nextCursor: 'Zm9vYmFy' } })],
    ['a link', json(APES, 200, { link: '<https://zoo.invalid/apes?cursor=Zm9vYmFy>; rel="next"' })],
  ])('with the next cursor from %s, and never a made-up one', async ([, first]) => {
    const run = await checkSpec(taking({ cursor: string }), {
      '/apes': ({ url }) => (url.search ? json({}, 500) : first),
    });
    expect(new Set(run.app.requests())).toEqual(new Set(['GET /apes', 'GET /apes?cursor=Zm9vYmFy']));
    expect(run.found).toEqual(['fail http-5xx: GET /apes with cursor=<the next page> answered 500']);
  });

  test('without the parameters that may act, wait or fetch', async () => {
    const flags = Object.fromEntries(
      ['force', 'markAsRead', 'auto_delete', 'watch'].map((name) => [name, { type: 'boolean' }]),
    );
    const run = await checkSpec(
      taking({ ...flags, action: { enum: ['purge'] }, callback_url: string, sudo: string, access_token: string }),
      { '/apes': json(APES) },
    );
    expect([run.app.requests(), run.result.exhaustive]).toEqual([['GET /apes'], false]);
  });

  test('and a violation that all its answers share is one finding', async () => {
    const answer = ({ url }) =>
      json({ id: 'x', ...(!url.search.includes('b') && !url.search.includes('fields') && { name: 'Koko' }) });
    const run = await checkSpec(
      taking({ kind: { enum: ['a', 'b'] }, fields: { enum: ['id'] } }, record({ id: integer, name: string })),
      { '/apes': answer },
    );
    expect(run.found).toEqual([
      expect.stringMatching(/\/apes breaks.*must be integer$/),
      expect.stringMatching(/with kind=b breaks.*'name'/),
    ]);
  });

  test("with the optional fields of a search's body, whose private values are not printed", async () => {
    const document = spec({
      '/apes/search': { post: gives({}, { requestBody: content({ properties: { text: string, limit: integer } }) }) },
    });
    const routes = { '*': ({ body }) => json(APES, body.includes('Koko') ? 500 : 200) };
    const run = await checkSpec(document, routes, { flags: ['--allow-read', 'POST /apes/search'] });
    expect(run.found).toEqual(["fail http-5xx: POST /apes/search with text=<a record's value> answered 500"]);
    expect(run.everything()).not.toContain('Koko');
  });
});
