import { expect, test } from 'vitest';
import { ServerActions } from '../../src/browser/server-actions.ts';
import { termsOf } from '../../src/fleet/shard.ts';
import { replayCommand } from '../../src/report/replay-command.ts';
import { isQueryFrame } from '../../src/safety/query-frames.ts';
import { RequestPolicy } from '../../src/safety/requests.ts';
import { forBaseDeploy } from '../../src/settings/base-deploy.ts';
import { resolveSettings } from '../../src/settings/resolve.ts';

const SITE = 'http://localhost:3000';
const RULES = { address: `${SITE}/`, allowHosts: [], allowRequests: [], include: [], exclude: [] };

function decide(line, body = undefined, { allowReads = [], serverAction = undefined } = {}) {
  const [method, address] = line.split(' ');
  const request = { method, url: new URL(address, SITE).href, serverAction };
  const text = typeof body === 'object' ? JSON.stringify(body) : body;
  return new RequestPolicy({ ...RULES, allowReads }).decide({ ...request, body: text });
}

test.each([
  ['https://x-dsn.algolia.net/1/indexes/*/queries', { requests: [{ indexName: 'a' }] }, 'allow'],
  ['https://x-dsn.algolia.net/1/indexes/a/query', { query: 'b' }, 'allow'],
  ['https://x.algolia.net/1/indexes/*/batch', { requests: [{ indexName: 'a', action: 'addObject' }] }, 'refuse'],
  ['https://x.algolia.net/1/indexes/query', { title: 'b' }, 'refuse'],
  ['/multi-search', { queries: [{ indexUid: 'a' }] }, 'allow'],
  ['/multi-search', { name: 'A saved search' }, 'refuse'],
  ['/meili/indexes/a/search', { q: 'b' }, 'allow'],
  ['/multi_search', { searches: [{ q: 'b' }] }, 'allow'],
  ['/multi_search?conversation=true', { searches: [{ q: 'b' }] }, 'refuse'],
  ['/books/_msearch', '{}\n{"size":1}\n', 'allow'],
  ['/_msearch', '{}\r\n{"size":1}\r\n\r\n{"size":2}\r\n', 'allow'],
  ['/books/_doc/_search', { title: 'b' }, 'refuse'],
  ['/books/_search?_method=PUT', {}, 'refuse'],
  ['/books/_search', undefined, 'refuse'],
  ['https://a.convex.cloud/api/query', { path: 'tasks:list' }, 'allow'],
  ['https://a.convex.cloud/api/mutation', { path: 'tasks:add' }, 'refuse'],
  ['/api/query', { path: 'tasks:list' }, 'refuse'],
  ['/v1/projects/a/databases/(default)/documents:runQuery', { structuredQuery: {} }, 'allow'],
  ['/v1/projects/a/databases/(default)/documents:batchGet', { newTransaction: {} }, 'refuse'],
  ['/google.firestore.v1.Firestore/Listen/channel', 'count=1', 'allow'],
  ['/google.firestore.v1.Firestore/Write/channel', 'count=1', 'refuse'],
  ['/_app/remote/1x/weather', { payloads: ['a'] }, 'allow'],
  ['/_app/remote/1x/weather', { payload: 'a', refreshes: [] }, 'refuse'],
  ['/api/trpc/post.list', {}, 'refuse'],
  ['/api/search', { q: 'b' }, 'refuse'],
])('by its protocol, POST %s with %j: %s', async (url, body, verdict) => {
  expect((await decide(`POST ${url}`, body)).verdict).toBe(verdict);
});

test('a frame passes only if all of its calls are tRPC queries', () => {
  const call = (method) => ({ id: 1, method, params: { path: 'a' } });
  const frames = [call('query'), [call('query')], [call('query'), call('mutation')], { method: 'query' }];
  expect(frames.map((frame) => isQueryFrame(JSON.stringify(frame)))).toEqual([true, true, false, false]);
});

test.each([
  ['POST /api/find', 'q=a', undefined, 'allow'],
  ['PUT /api/find', 'q=a', undefined, 'refuse'],
  ['POST https://other.example/api/find', 'q=a', undefined, 'refuse'],
  ['POST /api/find', 'q=a&_method=DELETE', undefined, 'refuse'],
  ['POST /api/graphql', { query: 'mutation { star }', id: 1 }, undefined, 'refuse'],
  ['POST /api/claims/3/approve', '', undefined, 'refuse'],
  ['POST /api/items/3/delete', '', undefined, 'refuse'],
  ['GET /pulls/3/merge', undefined, undefined, 'allow'],
  ['POST /any/page', '[]', { name: 'salesReport' }, 'allow'],
  ['POST https://other.example/', '[]', { name: 'salesReport' }, 'refuse'],
  ['POST /any/page', '[]', { name: 'stockReport' }, 'refuse'],
  ['POST /any/page', [{ query: '{ a }' }], {}, 'refuse'],
  ['POST /api/page', '[]', { name: 'logout' }, 'refuse'],
])('with declared reads, %s %j %j: %s', async (line, body, serverAction, verdict) => {
  const allowReads = ['POST /api/*', 'GET /pulls/*/merge', 'ACTION salesReport'];
  expect((await decide(line, body, { allowReads, serverAction })).verdict).toBe(verdict);
});

test.each([
  ['POST /reports', { name: 'salesReport' }, "--allow-read 'ACTION salesReport'"],
  ['POST /reports', { name: 'createProduct' }, "--allow-request 'POST /reports'"],
  ['POST /reports', {}, "--allow-request 'POST /reports'"],
  ['POST /api/trpc/post.list', undefined, "--allow-read 'POST /api/trpc/post.list'"],
  ['POST /api/trpc/post.create', undefined, "--allow-request 'POST /api/trpc/post.create'"],
])('%s %j suggests %s', async (line, serverAction, flag) => {
  expect(await decide(line, '[]', { serverAction })).toMatchObject({ flag });
});

test('declared reads reach the base deploy, the replay command and the terms of a shard, and risk no write', async () => {
  const settings = await resolveSettings({ url: SITE, allowReads: ['ACTION salesReport'] }, {});
  expect(forBaseDeploy(settings, 'http://localhost:3001/', {})[0].allowReads).toEqual(['ACTION salesReport']);
  expect(replayCommand('plan.json', settings, 'a')).toContain("--allow-read 'ACTION salesReport'");
  expect(termsOf(settings)).toHaveProperty('allowReads');
  expect(termsOf({ ...settings, allowReads: [] })).not.toHaveProperty('allowReads');
  expect(new RequestPolicy({ ...settings, address: SITE }).writeRisk).toBe('writes-blocked');
});

test("a server action's name is read from built and from development scripts", async () => {
  const [a, b, c, d] = [...'abcd'].map((digit) => digit.repeat(42));
  const actions = new ServerActions(async () =>
    [
      `(0,e.createServerReference)("${d}",e.callServer)`,
      `(0,e.createServerReference)("${a}",e.callServer,void 0,e.findSourceMapURL,"built")`,
      String.raw`createServerReference)(\"${b}\", m[\"callServer\"], void 0, m[\"findSourceMapURL\"], \"inDev\")`,
      `(0,e.createServerReference)("${c}",e.callServer,void 0,e.findSourceMapURL,"default")`,
    ].join(),
  );
  actions.noteScript(`${SITE}/_next/static/a.js`);
  expect(await Promise.all([a, b, c, d].map((id) => actions.nameOf(id)))).toEqual([
    'built',
    'inDev',
    undefined,
    undefined,
  ]);
});

test.each([
  '/?add-to-cart=41',
  '/shop/?add_to_wishlist=41',
  '/?wc-ajax=add_to_cart&product_id=4',
  '/cart/add?id=7',
  '/cart/change?line=1&quantity=0',
  '/cart/4711:1',
  '/checkout/cart/add/uenc/aHR0/product/3/',
  '/index.php?controller=cart&add=1&id_product=3',
  '/index.php?route=checkout/cart/add&product_id=3',
  '/products/kettle/add-to-basket',
  '/AddToCart.aspx?sku=a',
])('%s changes a cart, and the suggested pattern allows it', async (path) => {
  const { verdict, flag } = await decide(`GET ${path}`);
  expect(verdict).toBe('refuse');
  const allowRequests = [/'(.*)'/.exec(flag)[1]];
  const allowed = await new RequestPolicy({ ...RULES, allowRequests }).decide({ method: 'GET', url: SITE + path });
  expect(allowed.verdict).toBe('allow');
});

test.each([
  '/cart',
  '/cart/address',
  '/docs/add-to-cart',
  '/blog/add-to-cart',
  '/?q=add-to-cart',
  '/js/add-to-cart.min.js',
])('%s changes no cart', async (path) => expect((await decide(`GET ${path}`)).verdict).toBe('allow'));
