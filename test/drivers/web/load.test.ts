import { expect, test } from 'vitest';
import { crawl } from '../../support/app.ts';
import { pool, queue, rateLimit, shop, unlimited } from '../../support/capacity.ts';

const FLAGS = ['--samples', 'all', '--concurrency', '6'];

test.for([
  ['answers 503 past 2 requests at once', (route) => pool(route, 2, 503)],
  ['answers 500 past 3', (route) => pool(route, 3, 500, 60)],
  ['resets connections past 2', (route) => pool(route, 2, 'reset')],
  ['answers 503 past 15 requests a second', (route) => rateLimit(route, 15)],
])('a site that %s is crawled whole, and only its real fault is found', async ([, start]) => {
  const site = shop(6, 3, { '/data/page-c-c': 500 });
  const server = start(site.route);
  const { problems, result } = await crawl(server.routes, FLAGS);
  expect(problems).toMatchObject([{ message: 'GET /data/page-c-c answered 500', confirmation: 'confirmed' }]);
  expect([...server.served()]).toEqual(expect.arrayContaining(site.done));
  expect(server.refusedShare()).toBeGreaterThan(0);
  expect(server.refusedShare()).toBeLessThan(0.35);
  expect(result.coverage.percent, JSON.stringify(result.exhaustivenessLedger.filter(({ detail }) => detail))).toBe(100);
});

test('a site whose queue grows gets fewer requests at once', async () => {
  const server = queue(shop(8, 3).route, 90);
  const { problems } = await crawl(server.routes, ['--samples', 'all', '--concurrency', '8']);
  expect(problems).toEqual([]);
  const open = server.log.map(({ open }) => open);
  expect(Math.max(...open.slice(-20))).toBeLessThan(Math.max(...open) / 2);
});

test('among other requests, a lasting 503 is a fail and a single 500 a warning', async () => {
  const { route } = shop(6, 3, { '/data/page-c-c': 503 });
  let calls = 0;
  const server = unlimited((call) =>
    call.url.pathname === '/data/page-d-b' && !calls++ ? { status: 500 } : route(call),
  );
  const { problems } = await crawl(server.routes, FLAGS);
  expect(problems).toMatchObject([
    { message: 'GET /data/page-c-c answered 503', confirmation: 'confirmed' },
    { message: 'GET /data/page-d-b answered 500', confirmation: 'not-reproduced' },
  ]);
});

test('a 503 stays a fail where only the browser gets it', async () => {
  const { problems } = await crawl({
    '/': `<button onclick="fetch('/data')">Read</button>`,
    '/data': ({ request }) => ({
      status: request.headers.connection === 'close' ? 403 : 503,
      headers: { 'retry-after': '1' },
    }),
  });
  expect(problems).toMatchObject([{ message: 'GET /data answered 503', confirmation: 'confirmed' }]);
});

test('an allowed write that fails is not sent again to find out why', async () => {
  const { app, problems } = await crawl(
    { '/': `<button onclick="fetch('/note', { method: 'POST' })">Keep</button>`, '/note': { status: 503 } },
    ['--allow-writes'],
  );
  expect(problems).toMatchObject([{ confirmation: 'confirmed' }]);
  expect(app.requests().filter((line) => line === 'POST /note')).toHaveLength(2);
});

test('a request that is sent again keeps its cookie and headers', async () => {
  const { app } = await crawl(
    {
      '/': { headers: { 'set-cookie': 'visit=1; HttpOnly' }, body: `<button onclick="fetch('/data')">Read</button>` },
      '/data': { status: 503 },
    },
    [],
    { env: { COMBER_HEADERS: 'X-Key: open-sesame-1234' } },
  );
  const reads = app.received.filter(({ url }) => url === '/data');
  expect(reads.length).toBeGreaterThan(2);
  for (const { headers } of reads) expect(headers).toMatchObject({ cookie: 'visit=1', 'x-key': 'open-sesame-1234' });
});
