import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { api, BEARER, checkSpec, get, json, LOCKED, reads, spec } from '../../support/api.ts';
import { serve } from '../../support/app.ts';

const TOKEN = 'walnut-4417-secret';
const key = (place, name) => ({ type: 'apiKey', in: place, name });

describe.concurrent('credentials', () => {
  test.for([
    ['bearer', { type: 'http', scheme: 'bearer' }, TOKEN, `"authorization":"Bearer ${TOKEN}"`],
    ['its own prefix', { type: 'oauth2' }, `token ${TOKEN}`, `"authorization":"token ${TOKEN}"`],
    ['basic', { type: 'http', scheme: 'basic' }, `keepers:${TOKEN}`, `Basic ${btoa(`keepers:${TOKEN}`)}`],
    ['a header', key('header', 'X-Api-Key'), TOKEN, `"x-api-key":"${TOKEN}"`],
    ['a query', key('query', 'api_key'), TOKEN, `&api_key=${TOKEN}`],
    ['a cookie', key('cookie', 'zoo.sid'), TOKEN, `"cookie":"lang=en; zoo.sid=${TOKEN}"`],
  ])(
    'by %s are sent, stay out of the files, and the curl command repeats the request',
    async ([, scheme, token, sent]) => {
      const parameters = [
        { name: 'q', in: 'query', required: true, example: "it's $HOME `id` [1]" },
        { name: 'lang', in: 'cookie', required: true, example: 'en' },
      ];
      const env = { COMBER_API_TOKEN: token };
      const document = spec(
        { '/keepers': get({}, { parameters, ...LOCKED }) },
        { components: { securitySchemes: { jwt: scheme } } },
      );
      const run = await checkSpec(document, { '*': json({}, 500) }, { env });
      await promisify(execFile)('sh', ['-c', run.problems[0].replay], { env: { PATH: process.env.PATH, ...env } });
      const seen = run.app.received.map(({ url, headers: { 'user-agent': _, connection: _kept, ...headers } }) => ({
        url,
        headers,
      }));
      expect(JSON.stringify(seen[0])).toContain(sent);
      expect([seen.at(-1), run.app.received.at(-1).headers['user-agent']]).toEqual([
        seen[0],
        expect.stringContaining('curl'),
      ]);
      expect(run.everything()).not.toContain(TOKEN);
    },
  );

  test("go to the API's origin only: not to the spec's host, its servers or a redirect", async () => {
    const other = await serve({
      '/spec': () => json(spec(reads('/ok', '/away'), { servers: [{ url: other.origin }] })),
    });
    const app = await serve({ '/ok': json({}), '/away': { status: 307, headers: { location: other.url } } });
    const env = { COMBER_API_TOKEN: TOKEN, COMBER_HEADERS: `X-Gate: ${TOKEN}` };
    await api(['--openapi', `${other.url}spec`, '--api-base', app.url], { env });
    expect(other.requests()).toEqual(['GET /spec']);
    expect(JSON.stringify(other.received)).not.toContain(TOKEN);
    expect(app.received[0].headers).toMatchObject({ authorization: `Bearer ${TOKEN}`, 'x-gate': TOKEN });
  });

  test('a missing login check fails where the operation declares security, and warns where it inherits it', async () => {
    const paths = {
      '/own': get({}, LOCKED),
      '/shut': get({}, LOCKED),
      '/public': get({}, { security: [] }),
      ...reads('/heir'),
    };
    const run = await checkSpec(
      spec(paths, { ...BEARER, ...LOCKED }),
      { '/shut': ({ request }) => json({}, request.headers.authorization ? 200 : 401), '*': json({}) },
      { env: { COMBER_API_TOKEN: TOKEN } },
    );
    expect(run.found).toEqual([
      expect.stringMatching(/^fail broken-auth: GET \/own/),
      expect.stringMatching(/^warn broken-auth/),
    ]);
  });

  test('bad profiles are refused without being quoted', async () => {
    const run = await checkSpec(spec(reads('/ok')), {}, { env: { COMBER_API_AUTH_PROFILES: `{ann: ${TOKEN}}` } });
    expect([run.exitCode, run.output.includes(TOKEN)]).toEqual([2, false]);
  });
});

describe.concurrent('ownerScoped', () => {
  const env = { COMBER_API_AUTH_PROFILES: JSON.stringify({ ann: `ann-${TOKEN}`, ben: `ben-${TOKEN}` }) };
  const as =
    (answer) =>
    ({ request, url }) => {
      const role = request.headers.authorization?.slice(7, 10);
      return role ? answer(role, url) : json({}, 401);
    };
  const owned = { ann: [1, 2], ben: [3, 1] };
  const list = as((role) => json(owned[role].map((id) => ({ id }))));
  const guarded = as((role, url) => json({}, owned[role].includes(Number(url.pathname.split('/')[2])) ? 200 : 404));

  test("without a seed takes ids from each role's lists, and a record that both list is no finding", async () => {
    const ownerScoped = ['GET /leaky/{id}', 'GET /tight/{id}', 'GET /common/{id}', 'GET /tight/{id}/notes/{noteId}'];
    const paths = reads(
      '/leaky',
      '/tight',
      '/common',
      '/tight/{id}/notes',
      ...ownerScoped.map((name) => name.slice(4)),
    );
    const open = as(() => json([{ id: 7 }]));
    const routes = {
      '/leaky': list,
      '/tight': list,
      '*': (call) => {
        if (!call.url.pathname.startsWith('/tight')) return open(call);
        return guarded(call).status === 200 ? open(call) : guarded(call);
      },
    };
    const run = await checkSpec(spec(paths, { ...BEARER, ...LOCKED }), routes, {
      env,
      files: { 'comber.config.json': { ownerScoped } },
    });
    expect(run.found).toEqual([expect.stringMatching(/^fail broken-object-authorization: GET \/leaky\/\{id\}/)]);
    expect(run.reasons).toMatchObject({
      '/common/{id}#GET': 'guessed',
      '/tight/{id}#GET': 'opened',
      '/tight/{id}/notes/{noteId}#GET': 'opened',
    });
    expect(run.everything()).not.toContain(TOKEN);
  });

  test('with a roleSeed asks for those records, by path or by query', async () => {
    const seed = (id) => ({ 'GET /tight/{id}': { path: { id } }, 'GET /bill': { query: { number: id } } });
    const files = {
      'comber.config.json': { ownerScoped: Object.keys(seed(0)), roleSeed: 'roles.json' },
      'roles.json': { ann: seed(2), ben: seed(3) },
    };
    const run = await checkSpec(
      spec(reads('/tight/{id}', '/bill')),
      { '/bill': as(() => json({})), '*': guarded },
      { env, files },
    );
    expect(run.found).toEqual([expect.stringMatching(/^fail broken-object-authorization: GET \/bill/)]);
    expect(run.result.exhaustive).toBe(true);
  });

  test('needs two roles', async () => {
    const run = await checkSpec(
      spec(reads('/a/{id}')),
      {},
      { files: { 'comber.config.json': { ownerScoped: ['GET /a/{id}'] } } },
    );
    expect([run.exitCode, run.stderr]).toEqual([2, expect.stringContaining('needs two roles')]);
  });
});
