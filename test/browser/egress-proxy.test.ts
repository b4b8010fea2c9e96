import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { EgressProxy } from '../../src/browser/egress-proxy.ts';

/** An echo server behind a proxy. `dial` asks for it under any name, and gives the proxy's reply code. */
async function setUp(resolve) {
  const accepted = [];
  const echo = createServer((socket) => accepted.push(socket.on('error', () => {}).pipe(socket)));
  await once(echo.listen(0, '127.0.0.1'), 'listening');
  const proxy = await new EgressProxy(resolve).start();
  onTestFinished(() => {
    proxy.close();
    echo.close();
  });
  const { port } = echo.address();
  async function ask(request) {
    const socket = connect(proxy.ports.http, '127.0.0.1');
    socket.write(Buffer.from([5, 1, 0]));
    await once(socket, 'data');
    socket.write(Buffer.from(request));
    const [reply] = await once(socket, 'data');
    return { socket, code: reply[1] };
  }
  const dial = (host) => ask([5, 1, 0, 3, host.length, ...Buffer.from(host), port >> 8, port & 255]);
  return { proxy, accepted, ask, dial };
}

test('it carries bytes to the address that it checked, after one lookup', async () => {
  const resolve = vi.fn(async () => ['127.0.0.1']);
  const { dial, proxy } = await setUp(resolve);
  const { socket, code } = await dial('cdn.test');
  socket.write('hello');
  expect([code, String(await once(socket, 'data'))]).toEqual([0, 'hello']);
  expect(resolve.mock.calls).toEqual([['cdn.test']]);
  expect(proxy.refused.size).toBe(0);
});

test.each(['inside.test', 'localhost', '127.0.0.1'])('a refused %s gets no connection', async (host) => {
  const { dial, proxy, accepted } = await setUp(async () => []);
  expect((await dial(host)).code).not.toBe(0);
  expect([...proxy.refused]).toEqual([host]);
  expect(accepted).toEqual([]);
});

test('a failed lookup or a garbled request is not a refusal, and the proxy goes on', async () => {
  const resolve = vi.fn(async () => ['127.0.0.1']).mockRejectedValueOnce(new Error('ENOTFOUND'));
  const { ask, dial, proxy } = await setUp(resolve);
  expect((await dial('absent.test')).code).not.toBe(0);
  expect((await ask([5])).code).not.toBe(0);
  expect((await dial('cdn.test')).code).toBe(0);
  expect(proxy.refused.size).toBe(0);
});

test('closing it ends both sides of an open connection', async () => {
  const { dial, proxy, accepted } = await setUp(async () => ['127.0.0.1']);
  const { socket } = await dial('cdn.test');
  await vi.waitFor(() => expect(accepted).toHaveLength(1));
  proxy.close();
  await vi.waitFor(() => expect([socket.destroyed, accepted[0].destroyed]).toEqual([true, true]));
});
