import { expect, test } from 'vitest';
import { loadCredentials } from '../../src/drivers/credentials.ts';
import { resolveSettings } from '../../src/settings/resolve.ts';
import { temporaryFile } from '../settings/files.ts';

const url = 'https://app.example.com/';
const cookie = (more = {}) => ({ name: 'sid', value: 'pearcookie', domain: '.example.com', ...more });
const load = (state?: unknown, env = {}) =>
  loadCredentials({ url, storageState: state ? temporaryFile(state) : undefined }, env);

test('there are none by default', async () => {
  expect(await load()).toEqual({ headers: {}, cookies: [], origins: [], secrets: [] });
});

test.each(['{"X-Key": "a:b", "Authorization": "Bearer pear"}', 'X-Key: a:b\r\n\r\nauthorization:Bearer pear\r\n'])(
  'reads the headers %j',
  async (COMBER_HEADERS) => {
    const { headers, secrets } = await load(undefined, { COMBER_HEADERS, VERCEL_AUTOMATION_BYPASS_SECRET: 'plum\n' });
    expect(headers).toEqual({
      'x-key': 'a:b',
      authorization: 'Bearer pear',
      'x-vercel-protection-bypass': 'plum',
      'x-vercel-skip-toolbar': '1',
    });
    expect(secrets).toEqual(['a:b', 'Bearer pear', 'pear', 'plum']);
  },
);

test('basic authentication comes from the address or the environment', async () => {
  const settings = await resolveSettings({ url: 'ada:p%40ss@example.com' }, {});
  expect(settings.url).toBe('https://example.com/');
  expect(JSON.stringify(settings)).not.toContain('ada');
  const credentials = await loadCredentials({ ...settings }, {});
  expect(credentials.headers).toEqual({ authorization: `Basic ${btoa('ada:p@ss')}` });
  expect(credentials.secrets).toContain('p@ss');
  expect(await load(undefined, { COMBER_BASIC_AUTH: 'ada:p@ss' })).toEqual(credentials);
});

test('completes cookies and drops expired ones', async () => {
  const { cookies } = await load({ cookies: [cookie({ sameSite: 'strict' }), cookie({ name: 'old', expires: 1 })] });
  expect(cookies).toEqual([cookie({ path: '/', expires: -1, httpOnly: false, secure: false, sameSite: 'Strict' })]);
});

test('lists tokens as secrets, and leaves preferences out', async () => {
  const stored = {
    theme: 'solarized-dark',
    last: '/projects/overview',
    workspace: '3f2b8c1e-aaaa-4bcd-8eef-0123456789ab',
    token: '"plumtoken"',
    root: JSON.stringify({
      auth: JSON.stringify({ refreshToken: 'quince', token_type: 'bearer', role: 'administrator' }),
    }),
  };
  const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value }));
  const cookies = [cookie(), cookie({ name: 'timezone', value: 'Europe/Berlin' })];
  const { secrets } = await load({ cookies, origins: [{ origin: url, localStorage }] });
  expect(secrets).toEqual(['pearcookie', 'plumtoken', 'quince']);
});

test.each([
  [undefined, { COMBER_HEADERS: '{"a": pear}' }, 'COMBER_HEADERS is not valid JSON'],
  [undefined, { COMBER_HEADERS: 'A: b\npear' }, 'Header 2 of COMBER_HEADERS has no valid name'],
  [undefined, { COMBER_HEADERS: '{"a": "pear\\r\\nb: c"}' }, 'one line of ASCII text'],
  [undefined, { COMBER_BASIC_AUTH: 'pear' }, 'Expected user:password'],
  [undefined, { COMBER_BASIC_AUTH: 'a:pear', COMBER_HEADERS: 'Authorization: pear' }, 'Keep one'],
  ['{"cookies": [pear]}', {}, 'line 1, column 14'],
  [[cookie()], {}, 'is not an object with "cookies" and "origins"'],
  [{ cookies: [cookie({ value: ['pear'] })] }, {}, 'cookies[0].value must be a string'],
  [{ cookies: [cookie({ expires: 1 })] }, {}, 'has only expired cookies for app.example.com'],
  [{ cookies: [cookie({ domain: 'example.com' })] }, {}, 'for app.example.com, only for example.com'],
  [{ cookies: [], origins: [] }, {}, 'has no cookies or storage for app.example.com'],
])('refuses %j %j without quoting a secret', async (state, env, message) => {
  const error = await load(state, env).catch((thrown) => thrown);
  expect(error).toMatchObject({ code: 'bad-input', message: expect.stringContaining(message) });
  expect(error.message).not.toContain('pear');
});
