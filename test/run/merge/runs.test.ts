// Real shards of a web app and of an API, and their merges.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { content, folderOf, get, gives, integer, json, reads, record, spec } from '../../support/api.ts';
import { comber, runWithResult, serve, tempFolder } from '../../support/app.ts';

const WORDS = ['apples', 'beans', 'cress', 'dates', 'figs', 'kale'];
const button = (name) => `<button onclick="ping('${name}')">Show ${name}</button>`;
const buttons = (page) => WORDS.map((word) => button(`${page}-${word}`)).join('');
const inShards = (count, args, options) =>
  Promise.all(
    Array.from({ length: count }, (_, index) => runWithResult([...args, '--shard', `${index + 1}/${count}`], options)),
  );
const outs = (runs) => runs.map(({ out }) => out);
const merge = (runs, flags = [], options = {}) => runWithResult(['merge', ...outs(runs), ...flags], options);

test('shards of an app use each control once, and their merge with an API is one verdict and the next baseline', async () => {
  let isBroken = true;
  let listings = 0;
  const header = `<header>${button('header')}</header>`;
  // The lists answer in another order for each shard, which must not change the samples.
  const list = (first) => async () => {
    await sleep(listings++ % 3 ? 0 : 300);
    return [0, 1, 2].map((step) => `<p><a href="/items/${first + step}">${WORDS[step]}</a></p>`).join('');
  };
  const app = await serve({
    '/': () => `${header}${buttons('home')}<a href="/old">Old</a> <a href="/new">New</a>
      <a href="/routed" onclick="event.preventDefault(); location = href">Routed</a>
      <button onclick="location = '/pushed'">Onward</button>
      <button onclick="menu.hidden = false">Menu</button><p id="menu" hidden><a href="/hidden">Hidden</a></p>
      <button onclick="${isBroken ? "throw new Error('Jammed')" : ''}">Jam</button>`,
    '/old': list(10),
    '/new': list(20),
    '/routed': buttons('routed'),
    '/pushed': header + button('pushed'),
    '/hidden': button('hidden'),
    '*': 'An item',
  });
  const service = await serve({ '/pets': json([]), '/vets': () => json({}, isBroken ? 500 : 200) });
  const profiles = { api: { openapi: 'openapi.json' } };
  const cwd = folderOf({ 'openapi.json': spec(reads('/pets', '/vets')), 'comber.config.json': { profiles } });
  const sink = join(tempFolder(), 'runs.jsonl');
  const options = { cwd, env: { COMBER_SINK_FILE: sink } };
  const checkApi = () =>
    runWithResult(['api', '--profile', 'api', '--part', 'api', '--api-base', service.url, '--strict'], options);

  const crawl = ['check', app.url, '--part', 'web', '--strict', '--samples', '2'];
  const shards = await inShards(3, [...crawl, '--screenshots'], options);
  const parts = [...shards, await checkApi()];
  expect(parts.map(({ exitCode }) => exitCode)).toEqual([0, 0, 0, 0]);
  expect(existsSync(sink)).toBe(false);
  const pings = app.requests().flatMap((request) => request.match(/\/ping\/(.*)/)?.[1] ?? []);
  const everyButton = ['home', 'routed'].flatMap((page) => WORDS.map((word) => `${page}-${word}`));
  expect(pings.sort()).toEqual([...everyButton, 'header', 'pushed', 'hidden'].sort());
  expect(new Set(app.requests().filter((request) => request.includes('/items/'))).size).toBe(2);

  const first = await merge(parts, ['--strict'], options);
  expect(first.exitCode).toBe(1);
  expect(readFileSync(sink, 'utf8').trim().split('\n')).toHaveLength(1);
  expect(first.result.coverage.percent).toBe(100);
  expect(first.problems.map(({ target, kind, confirmation }) => [target, kind, confirmation])).toEqual([
    ['api', 'http-5xx', 'confirmed'],
    ['web', 'uncaught-exception', 'confirmed'],
  ]);
  const units = first.result.exhaustivenessLedger.map(({ id }) => id);
  expect(first.result.screenshots).not.toEqual([]);
  for (const { unit, file } of first.result.screenshots)
    expect([units.includes(unit), existsSync(join(first.out, file))]).toEqual([true, true]);
  expect(first.problems[1].replay).toContain(join(first.out, 'plan-web.json'));
  expect((await comber(first.problems[1].replay.split(' ').slice(1))).stdout).toContain('Jammed');

  const baseline = ['--strict', '--baseline', join(first.out, 'result.json')];
  const same = await merge(parts, baseline, options);
  expect([same.exitCode, ...same.problems.map(({ status }) => status)]).toEqual([0, 'known', 'known']);

  isBroken = false;
  const mended = [await runWithResult([...crawl, ...baseline, '--exclude', '/?*'], options), await checkApi()];
  const fates = async (flags = []) => {
    const { exitCode, result } = await merge(mended, [...baseline, ...flags], options);
    return [exitCode, ...result.baselineOnly.map(({ target, status }) => `${target} ${status}`)];
  };
  expect(await fates()).toEqual([0, 'api fixed', 'web fixed']);
  expect(await fates(['--allow-writes'])).toEqual([0, 'api not-rechecked', 'web not-rechecked']);
  for (const { server } of [app, service]) server.close().closeAllConnections();
  expect(await fates()).toEqual([0, 'api not-rechecked', 'web not-rechecked']);
}, 90_000);

async function shardsOfSpec(paths, routes, flags = []) {
  const service = await serve(routes);
  const cwd = folderOf({ 'openapi.json': spec(paths) });
  const shards = await inShards(4, ['api', '--openapi', 'openapi.json', '--api-base', service.url, ...flags], { cwd });
  expect(shards.map(({ exitCode }) => exitCode)).toEqual([0, 0, 0, 0]);
  return { service, shards, merged: await merge(shards) };
}

test('more shards than operations test each once, with harvested ids', async () => {
  const parameters = [{ name: 'id', in: 'path', required: true, schema: integer }];
  const { service, merged } = await shardsOfSpec(
    { ...reads('/pets', '/vets'), '/pets/{id}': get(record(), { parameters }) },
    { '/pets': json([{ id: 71 }]), '/pets/71': json({}), '/vets': json([]) },
  );
  expect(merged.result).toMatchObject({ exitCode: 0, exhaustive: true, counts: { pages: 3, actions: 3 } });
  expect(
    service
      .requests()
      .filter((request) => request !== 'GET /pets')
      .sort(),
  ).toEqual(['GET /pets/71', 'GET /vets']);
});

test('with writes allowed, one shard has a whole collection and deletes only what it made', async () => {
  const parameters = [{ name: 'id', in: 'path', required: true, schema: integer }];
  let next = 100;
  const { service, shards, merged } = await shardsOfSpec(
    {
      '/pets': { ...get(), post: { responses: { 201: content(record({ id: integer })) } } },
      '/pets/{id}': { ...get(record(), { parameters }), delete: gives(record(), { parameters }) },
    },
    {
      '/pets': ({ request }) => (request.method === 'POST' ? json({ id: next++ }, 201) : json([{ id: 7 }])),
      '*': json({}),
    },
    ['--allow-writes'],
  );
  expect(shards.map(({ result }) => result.counts.pages).sort()).toEqual([0, 0, 0, 4]);
  expect(merged.result.exhaustive).toBe(true);
  const deleted = service.requests().filter((request) => request.startsWith('DELETE'));
  expect(new Set(deleted)).toEqual(new Set(['DELETE /pets/100', 'DELETE /pets/101']));
});

test.each([
  [401, 'login-wall'],
  [404, 'nothing-tested'],
])('an API that answers %i to everything is distrusted by the merge', async (status, code) => {
  const { merged } = await shardsOfSpec(reads('/pets', '/vets', '/cages'), { '*': json({}, status) });
  expect([merged.exitCode, merged.result.error.code]).toEqual([2, code]);
});
