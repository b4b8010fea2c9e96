import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { receive, send } from '../../src/comet/protocol.ts';

test('a message with any kind of line break crosses as one line', async () => {
  const message = { id: 1, progress: { text: 'a\nb\rc\u2028d\u2029e\\\u2028' } };
  const socket = new PassThrough();
  const bytes = new Promise((resolve) => socket.once('data', resolve));
  const received = new Promise((resolve) => receive(socket, resolve));
  send(socket, message);
  expect(String(await bytes)).toMatch(/^.+\n$/);
  expect(await received).toEqual(message);
});
