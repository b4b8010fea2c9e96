import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { Connection } from '../../src/browser/cdp.ts';

test('a caller has its reply before the events that came after it, though all come in one read', async () => {
  const input = new PassThrough();
  const { root } = new Connection(new PassThrough(), input);
  const heard = [];
  root.on('Page.frameStoppedLoading', ({ frameId }) => heard.push(frameId));
  const ask = async (name) => {
    await root.send('Runtime.evaluate', { expression: name }).finally(() => {});
    heard.push(name);
  };
  const all = Promise.all([ask('first view'), ask('second view'), once(root, 'Page.loadEventFired')]);
  const loaded = (frameId) => ({ method: 'Page.frameStoppedLoading', params: { frameId } });
  const messages = [loaded('a'), { id: 1 }, loaded('b'), { id: 2 }, loaded('c'), { method: 'Page.loadEventFired' }];
  input.write(messages.map((message) => `${JSON.stringify(message)}\0`).join(''));
  await all;
  expect(heard).toEqual(['a', 'first view', 'b', 'second view', 'c']);
});
