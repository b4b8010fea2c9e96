import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { api, BEARER, checkSpec, folderOf, get, json, LOCKED, reads, spec } from '../../support/api.ts';
import { graphqlApp, harOf } from '../../support/api-sources.ts';
import { comber, serve } from '../../support/app.ts';

const GOOD = 'walnut-4417-secret';
const good = { COMBER_API_TOKEN: GOOD };
const stale = { COMBER_API_TOKEN: 'hazel-9921-secret' };
const isKnown = (request) => request.headers.authorization === `Bearer ${GOOD}`;
const locked =
  (denial = json({}, 401)) =>
  ({ request }) =>
    isKnown(request) ? json({}) : denial;
const OPEN = { '/health': json({}), '/prices': json({}), '/shops': json({}) };
const PATHS = [...Object.keys(OPEN), '/keepers'];
const declared = spec({ ...reads(...PATHS), '/keepers': get({}, LOCKED) }, BEARER);
const REFUSED = [2, expect.stringContaining('refused COMBER_API_TOKEN')];

describe.concurrent('a refused token is exit 2, whatever is public', () => {
  test.for([
    ['401', declared, json({}, 401)],
    ['403', declared, json({}, 403)],
    ['a redirect to the login', declared, { status: 302, headers: { location: '/login' } }],
    ['a spec that declares no security', spec(reads(...PATHS)), json({}, 401)],
    ['a spec that locks everything', spec(reads(...PATHS), { ...BEARER, ...LOCKED }), json({}, 401)],
  ])('with %s', async ([, document, denial]) => {
    const run = await checkSpec(document, { ...OPEN, '*': locked(denial) }, { env: stale });
    expect([run.exitCode, run.output]).toEqual(REFUSED);
  });

  test('in COMBER_HEADERS', async () => {
    const run = await checkSpec(
      declared,
      { ...OPEN, '*': locked() },
      { env: { COMBER_HEADERS: 'Authorization: Bearer hazel-9921' } },
    );
    expect([run.exitCode, run.output]).toEqual([
      2,
      expect.stringContaining('refused the credentials in COMBER_HEADERS'),
    ]);
  });

  test('for a capture', async () => {
    const app = await serve({ ...OPEN, '*': locked() });
    const cwd = folderOf({ 'a.har': harOf(PATHS.map((path) => ({ path }))) });
    const run = await api(['--har', 'a.har', '--api-base', app.url], { cwd, env: stale });
    expect([run.exitCode, run.output]).toEqual(REFUSED);
  });

  test('for GraphQL', async () => {
    const app = await graphqlApp('type Query { version: String, motto: String, keepers: [String], staff: [String] }', {
      version: '1',
      motto: 'Hi',
      keepers: (_, request) => (isKnown(request) ? [] : new Error('jwt expired')),
      staff: () => new Error('Forbidden'),
    });
    const [refused, taken] = await Promise.all([stale, good].map((env) => api(['--graphql', app.url], { env })));
    expect([refused.exitCode, refused.output]).toEqual(REFUSED);
    expect(taken.exitCode).toBe(0);
  });

  test('for one of two roles', async () => {
    const run = await checkSpec(
      spec(reads('/notes', '/notes/{id}'), { ...BEARER, ...LOCKED }),
      { '*': ({ request }) => (isKnown(request) ? json([{ id: 1 }]) : json({}, 401)) },
      {
        env: { COMBER_API_AUTH_PROFILES: JSON.stringify({ ann: GOOD, ben: stale.COMBER_API_TOKEN }) },
        files: { 'comber.config.json': { ownerScoped: ['GET /notes/{id}'] } },
      },
    );
    expect([run.exitCode, run.output]).toEqual([2, expect.stringContaining('refused the token of the role ben,')]);
  });

  test.for([
    [stale, 2],
    [good, 0],
  ])('in the merge of shards: %j gives %i', async ([env, exitCode]) => {
    const app = await serve({ ...OPEN, '/admin': json({}, 401), '*': locked() });
    const cwd = folderOf({ 'a.json': spec(reads(...PATHS, '/admin')) });
    const shards = await Promise.all(
      ['1/2', '2/2'].map((shard) =>
        api(['--openapi', 'a.json', '--api-base', app.url, '--shard', shard], { cwd, env }),
      ),
    );
    const merged = await comber(['merge', ...shards.map(({ out }) => out), '--out', join(cwd, 'all')], { cwd });
    expect([merged.exitCode, merged.output.includes('refused COMBER_API_TOKEN')]).toEqual([exitCode, exitCode === 2]);
  });
});

describe.concurrent('other denials are gaps', () => {
  test.for([401, 403])('a valid token that gets %i from most operations', async (status) => {
    const routes = { '/keepers': locked(), '*': json({}, status) };
    const run = await checkSpec(spec(reads('/keepers', '/a', '/b', '/c')), routes, { env: good });
    expect([run.exitCode, run.reasons['/a#GET']]).toEqual([0, status === 403 ? 'forbidden' : 'login-required']);
  });

  test('with no denial, each read is sent once with the token and once without', async () => {
    const run = await checkSpec(spec(reads(...PATHS)), { ...OPEN, '*': locked() }, { env: good });
    expect([run.exitCode, run.app.received.length]).toEqual([0, 2 * PATHS.length]);
  });

  test('with no token the public part is tested, unless it is only a health check', async () => {
    const routes = { ...OPEN, '*': locked() };
    const runs = await Promise.all(
      [declared, spec(reads('/health', '/keepers'))].map((each) => checkSpec(each, routes)),
    );
    expect(runs.map(({ exitCode }) => exitCode)).toEqual([0, 2]);
  });
});
