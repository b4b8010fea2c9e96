import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { Client } from '../../../src/drivers/api/client.ts';
import { setIdleTimeout } from '../../../src/drivers/api/http-transport.ts';
import { Documents } from '../../../src/drivers/api/openapi/ref-loader.ts';
import { RequestPolicy } from '../../../src/safety/requests.ts';
import { resolveSettings } from '../../../src/settings/resolve.ts';
import { api, checkSpec, json, reads, spec } from '../../support/api.ts';
import { serve } from '../../support/app.ts';

async function clientOf(routes) {
  const app = await serve(routes);
  const policy = new RequestPolicy({ ...(await resolveSettings({ url: app.url }, {})), address: app.url });
  const client = new Client(policy, app.origin);
  const send = (path, limits?) => client.send({ method: 'GET', url: app.url + path, headers: {}, secrets: [] }, limits);
  return { app, send };
}

describe.concurrent('a response', () => {
  test('may have 16 MB, packed or not', async () => {
    const packed = (size) => ({ headers: { 'content-encoding': 'gzip' }, body: gzipSync(Buffer.alloc(size, 'x')) });
    const plain = (size) => ({ body: Buffer.alloc(size, 'x') });
    for (const write of [plain, packed]) {
      const { send } = await clientOf({ '/at': write(2 ** 24), '/past': write(2 ** 24 + 1) });
      expect((await send('at')).answer.text.length).toBe(2 ** 24);
      expect((await send('past')).answer.cut).toBe('is larger than the limit of 16 MB');
    }
  });

  test('may have long headers, or switch protocols', async () => {
    const { send } = await clientOf({
      '/policy': json({}, 200, { 'content-security-policy': 'x'.repeat(40_000) }),
      '/socket': { status: 101, headers: { connection: 'upgrade', upgrade: 'websocket' } },
    });
    expect([await send('policy'), await send('socket')]).toMatchObject([
      { answer: { status: 200 } },
      { answer: { status: 101 } },
    ]);
  });

  test('may come after five redirects', async () => {
    const hop = ({ url }) => {
      const left = Number(url.pathname.slice(1));
      return left ? { status: 307, headers: { location: `/${left - 1}` } } : json({});
    };
    const { send } = await clientOf({ '*': hop });
    const replies = await Promise.all(['5', '6'].map((path) => send(path, { follows: () => true })));
    expect(replies.map(({ answer }) => answer.status)).toEqual([200, 307]);
  });

  test('comes on a new connection when all the idle ones have gone', async () => {
    const used = new WeakSet();
    const once = ({ request: { socket } }) => (used.has(socket) ? void socket.destroy() : used.add(socket) && json({}));
    const { send } = await clientOf({ '*': once });
    await Promise.all(['a', 'b', 'c'].map((path) => send(path)));
    expect(await send('d')).toMatchObject({ answer: { status: 200 } });
  });

  test('that is a long list gives ids to many operations, and is fetched at most twice', async () => {
    const parameters = [{ name: 'ape_id', in: 'query', required: true }];
    const needing = Array.from({ length: 40 }, (_, index) => [`/cage${index}`, { get: { parameters } }]);
    const { app } = await checkSpec(spec({ ...reads('/apes'), ...Object.fromEntries(needing) }), {
      '/apes': json([{ id: 7, story: 'x'.repeat(2 ** 21) }]),
      '*': json({}),
    });
    expect(app.requests().filter((request) => request.endsWith('ape_id=7'))).toHaveLength(40);
    expect(app.requests().filter((request) => request === 'GET /apes').length).toBeLessThanOrEqual(2);
  });
});

describe.concurrent('a pause for 429', () => {
  test('is waited out for the spec too', async () => {
    let calls = 0;
    const app = await serve({ '/spec': () => (calls++ ? json(spec(reads('/apes'))) : json({}, 429)), '*': json({}) });
    const run = await api(['--openapi', `${app.url}spec`]);
    expect([run.exitCode, run.reasons]).toEqual([0, { '/apes#GET': 'opened' }]);
  });

  test('ends with the run', async () => {
    const routes = { '/apes': json({}), '/bats': json({}, 429, { 'retry-after': '3600' }) };
    const run = await checkSpec(spec(reads('/apes', '/bats')), routes, { flags: ['--max-ms', '2000'] });
    expect([run.reasons['/bats#GET'], run.app.received.length]).toEqual(['capped', 2]);
  });
});

test("our own work does not count against a server's deadline", async () => {
  const events = [];
  const late = new Promise((resolve) => setIdleTimeout(100, () => resolve(events.push('deadline'))));
  for (const end = Date.now() + 150; Date.now() < end; );
  setTimeout(() => events.push('answer'), 10);
  await late;
  expect(events).toEqual(['answer', 'deadline']);
});

test('a spec may have 5,000 files', async () => {
  const load = (count) => {
    const parts = Array.from({ length: count - 1 }, (_, index) => ({ $ref: `${index}.json` }));
    return Documents.load('http://spec.test/', async (url) => JSON.stringify(url.endsWith('/') ? { parts } : { url }));
  };
  const documents = await load(5000);
  expect(documents.resolve(documents.main.root.parts.at(-1))).toEqual({ url: 'http://spec.test/4998.json' });
  await expect(load(5001)).rejects.toThrow('limit of 5000 files');
});
