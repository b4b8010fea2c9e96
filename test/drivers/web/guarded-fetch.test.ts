import dns from 'node:dns';
import { afterEach, expect, test, vi } from 'vitest';
import { fetchText } from '../../../src/drivers/web/guarded-fetch.ts';
import { RequestPolicy } from '../../../src/safety/requests.ts';
import { serve } from '../../support/app.ts';

afterEach(() => vi.restoreAllMocks());

/** The Cookie header that the server receives, when it is called by `host`. */
async function received(host, cookies, { path = '/assets/app.js', headers = {} } = {}) {
  const app = await serve({ [path]: ({ request }) => ({ body: request.headers.cookie ?? 'none' }) });
  vi.spyOn(dns, 'lookup').mockImplementation((_host, _options, done) =>
    done(null, [{ address: '127.0.0.1', family: 4 }]),
  );
  const address = `http://${host}:${new URL(app.url).port}${path}`;
  const policy = new RequestPolicy({ address, allowHosts: [], allowRequests: [], include: [], exclude: [] });
  const stored = cookies.map((cookie) => ({ value: '1', domain: host, path: '/', expires: -1, ...cookie }));
  return (await fetchText(address, { policy, credentials: { headers, cookies: stored } }))?.text;
}

test.each([
  ['app.test', 'plain=1'],
  ['intranet', 'plain=1'],
  ['localhost', 'plain=1; secure=1'],
  ['app.localhost', 'plain=1; secure=1'],
  ['127.0.0.1', 'plain=1; secure=1'],
])('over http, a secure cookie goes only to loopback: %s gets %s', async (host, header) => {
  expect(await received(host, [{ name: 'plain' }, { name: 'secure', secure: true }])).toBe(header);
});

test('an expired cookie is not sent', async () => {
  const now = Date.now() / 1000;
  const cookies = [{ name: 'expired', expires: now - 1 }, { name: 'live', expires: now + 60 }, { name: 'session' }];
  expect(await received('127.0.0.1', cookies)).toBe('live=1; session=1');
});

test('domains and paths match as in a browser, and a given Cookie header is kept', async () => {
  const cookies = [
    { name: 'parent', domain: '.app.test' },
    { name: 'parentOnly', domain: 'app.test' },
    { name: 'suffix', domain: '.pp.test' },
    { name: 'folder', path: '/assets' },
    { name: 'prefix', path: '/asset' },
  ];
  expect(await received('www.app.test', cookies, { headers: { cookie: 'given=1' } })).toBe(
    'folder=1; parent=1; given=1',
  );
});

test('a percent-encoded path matches', async () => {
  const cookies = [{ name: 'folder', path: '/caf%C3%A9' }];
  expect(await received('127.0.0.1', cookies, { path: '/caf%C3%A9/app.js' })).toBe('folder=1');
});
