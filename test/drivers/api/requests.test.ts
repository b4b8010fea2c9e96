import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { Client } from '../../../src/drivers/api/client.ts';
import { RequestPolicy } from '../../../src/safety/requests.ts';
import { resolveSettings } from '../../../src/settings/resolve.ts';
import { api, checkSpec, folderOf, get, integer, json, reads, record, spec, string } from '../../support/api.ts';
import { serve } from '../../support/app.ts';

const needs = (name, place, rest = {}) => ({ name, in: place, required: true, ...rest });
const many = (length) => spec(reads(...Array.from({ length }, (_, index) => `/cage${index}`)));

describe.concurrent('values', () => {
  test('ids come from lists in any envelope, exact, and paired with their parents', async () => {
    const paths = {
      ...reads(
        '/zoos/{zooId}/apes/{apeId}',
        '/zoos/{zooId}/apes',
        '/zoos',
        '/bats/{slug}',
        '/bats',
        '/owls/{id}',
        '/owls',
      ),
      '/visits': get({}, { parameters: [needs('zoo_id', 'query')] }),
      '/owl': get({}, { parameters: [needs('id', 'query')] }),
    };
    const run = await checkSpec(spec(paths), {
      '/zoos': json({ meta: { pages: [1] }, results: [{ id: 71 }, { id: 72 }] }),
      '/zoos/71/apes': json([]),
      '/zoos/72/apes': json('{"_embedded": {"apes": [{"id": 18446744073709551615}]}}'),
      '/bats': json({ edges: [{ node: { id: 5, slug: 'a b/ü' } }] }),
      '/owls': json({ tags: [], owls: [{ _id: 'f00d' }] }),
      '*': json({}),
    });
    expect(run.app.requests().sort()).toEqual([
      'GET /bats',
      'GET /bats/a%20b%2F%C3%BC',
      'GET /owl?id=f00d',
      'GET /owls',
      'GET /owls/f00d',
      'GET /visits?zoo_id=71',
      'GET /zoos',
      'GET /zoos/71/apes',
      'GET /zoos/72/apes',
      'GET /zoos/72/apes/18446744073709551615',
    ]);
    expect(run.result.exhaustive).toBe(true);
  });

  test('a seed beats a list, which beats an example; only a made-up value may be refused', async () => {
    const example = { parameters: [needs('id', 'path', { example: 9 })] };
    const paths = {
      ...reads('/apes', '/bats'),
      '/apes/{id}': get({}, { ...example, operationId: 'ape' }),
      '/bats/{id}': get({}, example),
      '/owls/{id}': get({}, example),
    };
    const run = await checkSpec(
      spec(paths),
      { '/apes': json([{ id: 3 }]), '/bats': json([{ id: 4 }]), '/bats/4': json({}) },
      { flags: ['--seed', 'seed.json'], files: { 'seed.json': { ape: { path: { id: 8 }, query: { full: true } } } } },
    );
    expect(run.app.requests()).toEqual(expect.arrayContaining(['GET /apes/8?full=true', 'GET /bats/4', 'GET /owls/9']));
    expect(run.found).toEqual([expect.stringMatching(/undocumented-status: GET \/apes\/\{id\} answered 404/)]);
    expect(run.reasons['/owls/{id}#GET']).toBe('guessed');
  });

  test.for([
    ['{"GET /ape": {}}', /does not have.*GET \/apes/],
    ['{"GET /apes": {"id": 1}}', /must be an object of "path"/],
    ['{"GET /apes": {"query": {"id": 9007199254740993}}}', /Put it in quotes/],
  ])('the seed %s is refused', async ([seed, cause]) => {
    const run = await checkSpec(spec(reads('/apes')), {}, { flags: ['--seed', 's.json'], files: { 's.json': seed } });
    expect([run.exitCode, run.stderr]).toEqual([2, expect.stringMatching(cause)]);
  });

  test('are written in the style that the spec gives', async () => {
    const [list, map] = [['a', 'b'], { x: 1, y: 2 }];
    const styles = [
      ['path', { example: list }, '/a,b'],
      ['path', { example: list, style: 'label', explode: true }, '/.a.b'],
      ['path', { example: map, style: 'matrix', explode: true }, '/;x=1;y=2'],
      ['query', { example: list }, '?v=a&v=b'],
      ['query', { example: map, explode: false }, '?v=x,1,y,2'],
      ['query', { example: list, style: 'spaceDelimited' }, '?v=a%20b'],
      ['query', { example: map, style: 'deepObject' }, '?v%5Bx%5D=1&v%5By%5D=2'],
      ['query', { content: { 'application/json': { example: { x: 1 } } } }, '?v=%7B%22x%22%3A1%7D'],
      ['query', { example: 'a&b=c#d' }, '?v=a%26b%3Dc%23d'],
      ['query', { example: 'a/b:c', allowReserved: true }, '?v=a/b:c'],
      ['header', { example: list }, ''],
      ['cookie', { schema: { enum: ['big'] } }, ''],
    ];
    const paths = styles.map(([place, rest], index) => [
      `/s${index}${place === 'path' ? '/{v}' : ''}`,
      get({}, { parameters: [needs('v', place, rest)] }),
    ]);
    const { app } = await checkSpec(spec(Object.fromEntries(paths)), { '*': json({}) });
    expect(app.requests().sort()).toEqual(styles.map(([, , end], index) => `GET /s${index}${end}`).sort());
    expect(app.received.flatMap(({ headers }) => headers.v ?? headers.cookie ?? []).sort()).toEqual(['a,b', 'v=big']);
  });
});

describe.concurrent('responses', () => {
  test('each fault is one finding, with its line and without its value', async () => {
    const document = spec({
      ...reads('/crash', '/hangup', '/teapot', '/page', '/torn'),
      '/wrong': get({ type: 'array', items: record({ kind: { enum: ['ape'] }, born: { ...string, format: 'date' } }) }),
      '/partial': get(record({ id: integer, mate: { $ref: '#/gone' } })),
    });
    const run = await checkSpec(
      document,
      {
        '/crash': json({ error: 'private-value' }, 502),
        '/hangup': ({ request }) => void request.socket.destroy(),
        '/teapot': json({}, 418),
        '/page': 'private-value',
        '/torn': json('{"private-value'),
        '/wrong': json([{ kind: 'private-value', born: 'private-value' }]),
        '/partial': json({ mate: 1 }),
      },
      { flags: ['--strict'] },
    );
    expect(run.found).toEqual([
      'fail http-5xx: GET /crash answered 502',
      'fail request-failed: GET /hangup failed: ECONNRESET',
      'warn content-type-mismatch: GET /page answered text/html, not application/json',
      'warn response-schema-violation: GET /wrong breaks its schema: /0/born must match format "date"; /0/kind must be equal to one of the allowed values',
      'warn response-shape-mismatch: GET /partial lacks id',
      'warn response-shape-mismatch: GET /torn answered with a body that is not JSON',
      'warn undocumented-status: GET /teapot answered 418, which its spec does not list',
    ]);
    const lines = JSON.stringify(document, null, 2).split('\n');
    for (const { message, source } of run.problems) expect(lines[source.line - 2]).toContain(message.split(' ')[1]);
    expect(run.exitCode).toBe(1);
    expect(run.everything()).not.toContain('private-value');
  });

  test('a healthy API raises nothing, and a passing 500 only warns', async () => {
    const base = { type: 'object', properties: { pin: { ...string, writeOnly: true } } };
    const schema = record({
      mood: { ...string, enum: ['calm'], nullable: true },
      either: { oneOf: [{ type: 'object' }, record({ a: integer })] },
      keeper: { allOf: [base, { required: ['pin'] }] },
      big: { ...integer, format: 'int64' },
      odd: { ...string, format: 'house-style', pattern: '(?i)x' },
    });
    let calls = 0;
    const run = await checkSpec(
      spec({ '/fine': get(schema), '/moved': get(record({ id: integer })), ...reads('/flaky') }),
      {
        '/fine': json('{"mood":null,"either":{"a":1},"keeper":{},"big":9223372036854775807,"odd":"X","new":1}'),
        '/moved': { status: 307, headers: { location: '/moved/' } },
        '/moved/': json({ id: 1 }),
        '/flaky': () => json({}, calls++ ? 200 : 500),
      },
      { flags: ['--strict'] },
    );
    expect([run.exitCode, run.found]).toEqual([0, ['warn http-5xx: GET /flaky answered 500']]);
  });

  test('endless and huge bodies are cut, and cost no finding', async () => {
    const endless =
      (type, chunk) =>
      ({ response }) => {
        const timer = setInterval(() => response.write(chunk), 5);
        response.writeHead(200, { 'content-type': type }).on('close', () => clearInterval(timer));
      };
    const events = { get: { responses: { 200: { content: { 'text/event-stream': {} } } } } };
    const run = await checkSpec(spec({ '/events': events, ...reads('/flood', '/large') }), {
      '/events': endless('text/event-stream', 'data: 1\n\n'),
      '/flood': endless('application/json', ' '.repeat(2 ** 20)),
      '/large': json(`"${'x'.repeat(15 * 2 ** 20)}"`),
    });
    expect([run.found, run.reasons]).toEqual([
      [],
      { '/events#GET': 'opened', '/flood#GET': 'opaque', '/large#GET': 'opened' },
    ]);
  });

  test('a missing or slow response ends at the deadline', async () => {
    const app = await serve({ '/silent': () => {}, '/trickle': ({ response }) => void response.write('[') });
    const client = new Client(
      new RequestPolicy({ ...(await resolveSettings({ url: app.url }, {})), address: app.url }),
      app.origin,
    );
    const send = (path) =>
      client.send({ method: 'GET', url: app.url + path, headers: {}, secrets: [] }, { deadlineMs: 1000 });
    expect(await Promise.all([send('silent'), send('trickle')])).toMatchObject([
      { error: 'no answer in 1 s' },
      { answer: { cut: 'did not end in 1 s' } },
    ]);
  });

  test.for([
    [[], 16],
    [['--concurrency', '3'], 3],
  ])('with %j, %i kept connections carry all requests', async ([flags, bound]) => {
    const sockets = new Set();
    const answer = async ({ request }) => {
      sockets.add(request.socket);
      await sleep(20);
      return json({});
    };
    const run = await checkSpec(many(60), { '*': answer }, { flags });
    expect(run.app.received).toHaveLength(60);
    expect(sockets.size).toBeGreaterThan(1);
    expect(sockets.size).toBeLessThanOrEqual(bound);
  });

  test('Retry-After is waited out', async () => {
    let opensAt = 0;
    const run = await checkSpec(many(1), {
      '*': () => {
        opensAt ||= Date.now() + 1900;
        return Date.now() < opensAt ? json({}, 429, { 'retry-after': '2' }) : json({});
      },
    });
    expect([run.exitCode, run.found, run.app.received.length]).toEqual([0, [], 2]);
  });

  test.for([
    [json({}, 401), /401 to every request/],
    [json({}, 404), /404 to every request/],
    [{ status: 302, headers: { location: '/login' } }, /login|credentials/],
    ['<form>Sign in</form>', /HTML page/],
    [({ request }) => void request.socket.destroy(), /answered no request/],
  ])('an API that answers only %j is never green', async ([answer, cause]) => {
    const run = await checkSpec(many(4), { '*': answer });
    expect([run.exitCode, run.output]).toEqual([2, expect.stringMatching(cause)]);
  });

  test('a dead server is exit 2, not a finding for each operation', async () => {
    const app = await serve({});
    app.server.close();
    const run = await api(['--openapi', 'a.json', '--api-base', app.url], { cwd: folderOf({ 'a.json': many(5) }) });
    expect([run.exitCode, run.found, run.output]).toEqual([2, [], expect.stringContaining('could not be reached')]);
  });
});
