import { describe, expect, test } from 'vitest';
import { Pacer } from '../../../src/browser/load/pacer.ts';
import { Client } from '../../../src/drivers/api/client.ts';
import { RequestPolicy } from '../../../src/safety/requests.ts';
import { resolveSettings } from '../../../src/settings/resolve.ts';
import { checkSpec, json, reads, spec } from '../../support/api.ts';
import { serve } from '../../support/app.ts';
import { pool, queue, rateLimit, unlimited, word } from '../../support/capacity.ts';

const paths = (length) => Array.from({ length }, (_, index) => `/${word(index)}`);
const check = (count, server) => checkSpec(spec(reads(...paths(count))), server.routes);
const fine = () => json({});
const oneBroken = ({ url }) => json({}, url.pathname === '/cd' ? 500 : 200);
const mostOpen = (log) => Math.max(...log.map(({ open }) => open));

describe.concurrent('an API with limited capacity', () => {
  test.for([
    ['answers 503 past 4 requests at once', () => pool(oneBroken, 4, 503)],
    ['answers 500 past 2', () => pool(oneBroken, 2, 500, 20)],
    ['answers 500 past 15', () => pool(oneBroken, 15, 500)],
    ['resets connections past 4', () => pool(oneBroken, 4, 'reset')],
    ['answers 503 past 40 requests a second', () => rateLimit(oneBroken, 40)],
  ])('that %s is tested whole, and only its real fault is found', async ([, start]) => {
    const server = start();
    const run = await check(120, server);
    expect(run.found).toEqual(['fail http-5xx: GET /cd answered 500']);
    expect(run.problems[0].confirmation).toBe('confirmed');
    expect(new Set(Object.values(run.reasons))).toEqual(new Set(['opened']));
    expect(server.served().size).toBe(120);
    expect(server.refusedShare()).toBeLessThan(0.35);
  });

  test('gets fewer requests at once when its queue grows', async () => {
    const server = queue(fine, 40);
    expect((await check(120, server)).found).toEqual([]);
    expect(mostOpen(server.log.slice(-30))).toBeLessThanOrEqual(11);
  });

  test('gets more again when it has recovered', async () => {
    const server = pool(fine, () => (server.log.length < 40 ? 2 : 99), 503);
    expect((await check(400, server)).found).toEqual([]);
    expect(mostOpen(server.log.slice(-100))).toBeGreaterThan(6);
  });
});

describe.concurrent('an API with spare capacity', () => {
  test.for([
    ['is distant', fine, () => 400],
    ['has one slow operation', fine, (path) => (path === '/cd' ? 1500 : 50)],
    ['has many slow operations', fine, (path) => (path.length > 3 ? 400 : 20)],
    ['always answers 503 to some', ({ url }) => json({}, url.pathname.endsWith('g') ? 503 : 200), () => 50],
  ])('that %s is not backed off from', async ([, route, msOf]) => {
    const app = await serve(unlimited(route, msOf).routes);
    const pacer = new Pacer();
    const policy = new RequestPolicy({ ...(await resolveSettings({ url: app.url }, {})), address: app.url });
    const client = new Client(policy, app.origin, pacer);
    const waiting = paths(120).values();
    const statuses = [];
    const work = async () => {
      for (const path of waiting)
        statuses.push(
          (await client.send({ method: 'GET', url: app.origin + path, headers: {}, secrets: [] })).answer.status,
        );
    };
    await Promise.all(Array.from({ length: 16 }, work));
    expect([pacer.limit, pacer.slowed]).toEqual([Infinity, undefined]);
    expect(statuses.filter((status) => status === 503)).toHaveLength(route === fine ? 0 : 24);
  });

  test('keeps its finding for an operation that fails at random', async () => {
    let calls = 0;
    const run = await check(
      60,
      unlimited(({ url }) => json({}, url.pathname === '/cd' && calls++ % 2 === 0 ? 500 : 200)),
    );
    expect(run.found).toEqual([expect.stringContaining('GET /cd answered 500')]);
  });

  test.for([500, 503])('keeps its warning for a %i that happens once', async (status) => {
    let calls = 0;
    const run = await check(
      60,
      unlimited(({ url }) => json({}, url.pathname === '/cd' && !calls++ ? status : 200)),
    );
    expect(run.found).toEqual([`warn http-5xx: GET /cd answered ${status}`]);
  });
});
