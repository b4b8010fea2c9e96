import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fetchText } from '../../src/drivers/web/guarded-fetch.ts';
import { LARGEST_FETCH } from '../../src/model/fetcher.ts';
import { RequestPolicy } from '../../src/safety/requests.ts';
import { resolveSettings } from '../../src/settings/resolve.ts';
import { locateSources } from '../../src/sources/locate.ts';
import { serve, tempFolder } from '../support/app.ts';
import { repository, writeFiles } from '../support/repository.ts';
import { hostOf } from '../support/wire.ts';

const CODE = 'export function total(cart) {\n  return cart.sum();\n}\n';
const CART = { 'src/cart.js': CODE };
const FOUND = { path: 'src/cart.js', line: 2, column: 3 };
/** The first line of the bundle comes from line 2, column 3 of the source. */
const mapOf = (source, more = {}) => ({ version: 3, sources: [source], names: [], mappings: 'AACE', ...more });
const file = (content, headers = {}) => ({
  headers,
  body: typeof content === 'string' ? content : JSON.stringify(content),
});
const bundle = (map, name = 'app') => ({
  [`/${name}.js`]: file(`c.sum()\n//# sourceMappingURL=${name}.js.map\n`),
  [`/${name}.js.map`]: file(map),
});

async function fetcherFor(app, credentials = {}, allowHosts = []) {
  const policy = new RequestPolicy({ ...(await resolveSettings({ url: app.url, allowHosts }, {})), address: app.url });
  const site = { policy, credentials: { headers: {}, cookies: [], origins: [], secrets: [], ...credentials } };
  return (address, signal = undefined) => fetchText(address, site, signal);
}

/** Each stack is a list of places, and the answer has a location for each stack. */
async function locate(
  routes,
  { files = CART as object, root = '', folder = undefined, stacks = [['/app.js:1:3']] } = {},
) {
  const app = await serve(routes);
  const findings: never[] = stacks.map((places, index) => {
    const stack = places.map((place) => `at new Cart [as total] (${app.origin}${place})`).join('\n');
    return { signature: `${index}`, severity: 'fail', stack } as never;
  });
  const options = { fetchText: await fetcherFor(app), folder, root: root || repository(files).folder };
  const located = await locateSources(findings, options);
  return stacks.map((_, index) => located.get(`${index}`));
}

test.each([
  '../../src/cart.js',
  'webpack:///./src/cart.js',
  'webpack://shop/./src/cart.js?1a2b',
  'webpack://@acme/shop/./src/cart.js',
  'webpack://_N_E/./src/cart.js',
  'webpack://_N_E/src/cart.js',
  'webpack://_N_E/(app-pages-browser)/./src/cart.js',
  'turbopack:///[project]/src/cart.js',
  'turbopack://%5Bproject%5D/src/cart.js',
  'file:///vercel/path0/src/cart.js',
  'C:\\build\\src\\cart.js',
])('finds the source %s', async (source) => {
  expect(await locate(bundle(mapOf(source)))).toEqual([FOUND]);
});

describe('finds a map', () => {
  const map = mapOf('cart.js', { sourceRoot: '../src' });
  const inline = `data:application/json;charset=utf-8;base64,${btoa(JSON.stringify(map))}`;
  const sections = [
    { offset: { line: 0, column: 0 }, map: mapOf('node_modules/a/a.js') },
    { offset: { line: 0, column: 2 }, map },
    { offset: { line: 2e9, column: 0 }, map },
  ];
  test.each(
    Object.entries({
      'in a header': { '/app.js': file('c.sum()', { sourcemap: '/maps/1' }), '/maps/1': file(map) },
      inline: { '/app.js': file(`c.sum()\r\n//# sourceMappingURL=${inline}\r\n//# debugId=1\r\n`) },
      'that nothing names': { '/app.js': file('c.sum()'), '/app.js.map': file(map) },
      'with a BOM and a guard': bundle(`\uFEFF)]}'\n${JSON.stringify(map)}`),
      'with sections': bundle({ version: 3, sections }),
    }),
  )('%s', async (_, routes) => {
    expect(await locate(routes)).toEqual([FOUND]);
  });

  test("in a local folder, by the script's name or the name that it gives", async () => {
    const folder = writeFiles(tempFolder(), {
      'static/(shop)/page.js.map': JSON.stringify(map),
      '9f.js.map': JSON.stringify(map),
    });
    const stacks = [['/_next/static/(shop)/page.js?dpl=1:1:3'], ['/app.js:1:3']];
    const routes = { '/app.js': file('c.sum()\n//# sourceMappingURL=9f.js.map') };
    expect(await locate(routes, { folder, stacks })).toEqual([FOUND, FOUND]);
  });
});

test.each([
  mapOf('../node_modules/lib/src/cart.js'),
  mapOf('webpack://shop/webpack/runtime/cart.js'),
  mapOf('turbopack:///[turbopack]/cart.js'),
  mapOf('lib/cart.js', { ignoreList: [0] }),
  mapOf('lib/cart.js', { x_google_ignoreList: [0] }),
  mapOf('src/generated.js'),
])('passes over the library frame %j', async (library) => {
  const files = { ...CART, 'lib/cart.js': CODE, 'webpack/runtime/cart.js': CODE, 'node_modules/lib/src/cart.js': CODE };
  const routes = { ...bundle(library, 'vendor'), ...bundle(mapOf('../src/cart.js')) };
  const stacks = [['/vendor.js:1:1', '/unmapped.js:1:1', '/app.js:1:3']];
  expect(await locate(routes, { files, stacks })).toEqual([FOUND]);
});

test('in a monorepo, the working folder or the content tells twins apart, or nothing does', async () => {
  const { folder } = repository({ 'apps/shop/src/cart.js': CODE, 'apps/admin/src/cart.js': `${CODE}// Admin\n` });
  const shop = [{ ...FOUND, path: 'apps/shop/src/cart.js' }];
  const routes = bundle(mapOf('../src/cart.js'));
  expect(await locate(routes, { root: folder })).toEqual([undefined]);
  expect(await locate(routes, { root: join(folder, 'apps/shop') })).toEqual(shop);
  expect(await locate(bundle(mapOf('../src/cart.js', { sourcesContent: [CODE] })), { root: folder })).toEqual(shop);
});

test('twins are read once, however many findings name them', async () => {
  const twins = Array.from({ length: 300 }, (_, index) => [`app${index}/src/cart.js`, `${CODE}// ${index}\n`]);
  const routes = bundle(mapOf('../src/cart.js', { sourcesContent: [twins[7][1]] }));
  // Read anew for each frame, they would pass the deadline.
  const stacks = Array(500).fill(Array(10).fill('/app.js:1:3'));
  const located = await locate(routes, { files: Object.fromEntries(twins), stacks });
  expect(located).toEqual(Array(500).fill({ ...FOUND, path: 'app7/src/cart.js' }));
});

test("a file that differs at the line gives none, not even its caller's; line ends do not count", async () => {
  const routes = { ...bundle(mapOf('src/cart.js', { sourcesContent: [CODE] })), ...bundle(mapOf('main.js'), 'main') };
  const stacks = [['/app.js:1:3', '/main.js:1:1']];
  expect(await locate(routes, { stacks, files: { 'main.js': CODE, 'src/cart.js': `// Moved\n${CODE}` } })).toEqual([
    undefined,
  ]);
  expect(await locate(routes, { files: { 'src/cart.js': `\uFEFF${CODE.replaceAll('\n', '\r\n')}` } })).toEqual([FOUND]);
  expect(await locate(bundle(mapOf('src/cart.js')), { files: { 'src/cart.js': 'short' } })).toEqual([undefined]);
});

test('only tracked files inside the repository count, or those on disk where there is no git', async () => {
  const outside = writeFiles(tempFolder(), { 'cart.js': CODE });
  const { folder, commit } = repository(CART);
  symlinkSync(join(outside, 'cart.js'), join(folder, 'link.js'));
  commit();
  writeFiles(folder, { 'untracked.js': CODE });
  for (const source of [join(outside, 'cart.js'), `../../..${outside}/cart.js`, 'link.js', 'untracked.js'])
    expect(await locate(bundle(mapOf(source)), { root: folder })).toEqual([undefined]);
  rmSync(join(folder, '.git'), { recursive: true });
  expect(await locate(bundle(mapOf('src/cart.js')), { root: folder })).toEqual([FOUND]);
});

test('a script or page that is served as it is needs no map, and one that was changed gets no line', async () => {
  const html = '<p>Hi</p>\n<script>null.x</script>';
  const routes = { '/js/cart.js': file(CODE), '/v2/cart.js': file(`;${CODE}`), '/': file(html), '*': 'Any page' };
  const stacks = [['/js/cart.js?v=1:2:3'], ['/v2/cart.js:2:3'], ['/:2:14']];
  expect(await locate(routes, { stacks, files: { ...CART, 'public/index.html': html } })).toEqual([
    FOUND,
    undefined,
    { path: 'public/index.html', line: 2, column: 14 },
  ]);
});

test.each(
  Object.entries({
    'cut short': '{"version":3,"mappings":"AA',
    'of the wrong types': { mappings: 7, sources: {} },
    'with a line below the first': mapOf('src/cart.js', { mappings: 'AAHA' }),
    'with content that is not text': mapOf('src/cart.js', { sourcesContent: [{}] }),
    'with millions of lines': mapOf('src/cart.js', { mappings: `AACE${';'.repeat(4e6)}` }),
    'nested without end': `${'{"sections":[{"offset":{"line":0,"column":0},"map":'.repeat(1e5)}{}${'}]}'.repeat(1e5)}`,
  }),
)('a map %s costs only its own finding', async (_, map) => {
  const routes = { ...bundle(map, 'bad'), ...bundle(mapOf('src/cart.js')) };
  expect(await locate(routes, { stacks: [['/bad.js:1:1'], ['/app.js:1:3']] })).toEqual([undefined, FOUND]);
});

test('a script without a map costs two requests, however many findings it has', async () => {
  const asked = [];
  const routes = { '*': ({ url }) => asked.push(url.pathname) && file('c.sum()') };
  await locate(routes, { stacks: Array.from({ length: 50 }, (_, line) => [`/app.js:${line + 1}:1`]) });
  expect(asked).toEqual(['/app.js', '/app.js.map']);
});

test("the fetcher keeps the login to the target's origin, judges every hop, and has limits", async () => {
  const [allowed, unlisted] = [await serve({ '*': file('map') }), await serve({ '*': file('map') })];
  const to = (location) => ({ status: 302, headers: { location } });
  const app = await serve({
    '/allowed': to(allowed.url),
    '/unlisted': to(unlisted.url),
    '/harmful': to('/logout'),
    '/loop': to('/loop'),
    '/large': file('x'.repeat(LARGEST_FETCH + 1)),
    '/silent': () => undefined,
  });
  const cookies = ['/', '/other'].map((path, index) => ({ name: `c${index}`, value: 'v', domain: '127.0.0.1', path }));
  const get = await fetcherFor(app, { headers: { 'x-key': 'k' }, cookies }, [hostOf(allowed)]);
  expect(await get(`${app.url}allowed`)).toMatchObject({ address: allowed.url, text: 'map' });
  expect(app.received[0].headers).toMatchObject({ 'x-key': 'k', cookie: 'c0=v' });
  expect(JSON.stringify(allowed.received)).not.toMatch(/x-key|cookie/);
  for (const path of ['unlisted', 'harmful', 'loop', 'large', 'absent'])
    expect(await get(app.url + path)).toBeUndefined();
  expect(await get(`${app.url}silent`, AbortSignal.timeout(50))).toBeUndefined();
  expect([...unlisted.requests(), ...app.requests().filter((request) => request.includes('logout'))]).toEqual([]);
});
