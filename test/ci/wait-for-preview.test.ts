import { once } from 'node:events';
import { expect, test } from 'vitest';
import { waitForPreview } from '../../src/ci/wait-for-preview.ts';
import { serve } from '../support/app.ts';

test('a dropped connection, a 404 and a 5xx are waited out, and a redirect is a response that is not followed', async () => {
  const other = await serve({});
  const replies = [undefined, { status: 404 }, { status: 502 }, { status: 302, headers: { location: other.url } }];
  const app = await serve({ '/': ({ request }) => replies.shift() ?? void request.socket.destroy() });
  const env = { COMBER_HEADERS: 'X-Key: secret' };
  expect(await waitForPreview({ url: app.url }, { seconds: 30, env })).toBe(true);
  expect(app.received.map(({ headers }) => headers['x-key'])).toEqual(Array(4).fill('secret'));
  expect(other.received).toEqual([]);
});

test('it gives up at the limit, or when cancelled', async () => {
  const app = await serve({ '/': () => undefined });
  expect(await waitForPreview({ url: app.url }, { seconds: 1, env: {} })).toBe(false);
  const cancellation = new AbortController();
  once(app.server, 'request').then(() => cancellation.abort());
  expect(await waitForPreview({ url: app.url }, { seconds: 600, env: {}, signal: cancellation.signal })).toBe(false);
});
