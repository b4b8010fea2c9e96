import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Redactor } from '../../src/safety/redact.ts';

const SECRET = 'plum/tree "jam"+1';
const redactor = new Redactor([SECRET, 'quincejelly', 'jellyandtoast', 'true', 'en', 'dark', 'en-US', 'redacted']);
const JWT = ['eyJhbGciOiJIUzI1NiJ9', 'eyJzdWIiOiJhIn0', 'c2ln'].join('.');

const LEAKS = [
  [`a ${SECRET} b`, 'a [redacted] b'],
  [`/x?v=${encodeURIComponent(SECRET)}`, '/x?v=[redacted]'],
  [JSON.stringify({ v: SECRET }), '{"v":"[redacted]"}'],
  [btoa(SECRET), '[redacted]'],
  ['quincejellyandtoast!', '[redacted]!'],
  ['/f?X-Amz-Signature=pear&X-Amz-Date=1', '/f?X-Amz-Signature=[redacted]&X-Amz-Date=1'],
  ['/cb#access_token=abc&expires_in=60', '/cb#access_token=[redacted]&expires_in=60'],
  ['/cb?code=pear&state=x', '/cb?code=[redacted]&state=x'],
  ['/cb?code=4f9a1c77', '/cb?code=[redacted]'],
  ['/map?key=pearmapsecretkey', '/map?key=[redacted]'],
  ['/a?user[password]=pear', '/a?user[password]=[redacted]'],
  ['/login?next=%2Fa%3Ftoken%3Dpear%26b', '/login?next=%2Fa%3Ftoken%3D[redacted]%26b'],
  ['/login?next=/a?token=pear', '/login?next=/a?token=[redacted]'],
  ['postgres://app:p@ss@db/x', 'postgres://[redacted]@db/x'],
  ['{"apiKey": "a \\"b\\"", "n": 1}', '{"apiKey": "[redacted]", "n": 1}'],
  ['{"password":"the pear 7"}', '{"password":"[redacted]"}'],
  ['"{\\"password\\":\\"pear\\"}"', '"{\\"password\\":\\"[redacted]\\"}"'],
  ['{client_secret: pear1234, n: 1}', '{client_secret: [redacted], n: 1}'],
  ['Authorization: Token pear\nAccept: */*', 'Authorization: [redacted]\nAccept: */*'],
  ['Cookie: a=1; b=2\nHost: x', 'Cookie: [redacted]\nHost: x'],
  ['sent Bearer pearpearpear.', 'sent Bearer [redacted]'],
  [`denied for ${JWT}`, 'denied for [redacted]'],
  [`ghp_${'a1'.repeat(18)} sk-proj-${'A1'.repeat(12)} AKIA${'A1'.repeat(8)}`, '[redacted] [redacted] [redacted]'],
  [`a -----BEGIN RSA ${'PRIVATE'} KEY-----\nMIIE\n-----END RSA PRIVATE KEY----- b`, 'a [redacted] b'],
] as const;

test.each(LEAKS)('redacts %s', (text, expected) => expect(redactor.text(text)).toBe(expected));

test.each([
  'Unexpected token: <',
  "Unexpected token: 'else'",
  'tokens quotas',
  'password: required',
  '{"password":"is required"}',
  '{"token":null,"hasPassword":false}',
  'Cookie: we use some',
  'Bearer authentication failed',
  'Basic JavaScript',
  'Basic Settings',
  'true dark en-US',
  '3fa9c01b77de 9fceb02d0ae598e95dc970b74767f19372d61af8',
  '/runs/3f2b8c1e-aaaa-4bcd-8eef-0123456789ab?key=name&code=US&state=awaiting_review',
  'https://npm.test/@scope/name',
  'task-management-for-teams-2031',
])('leaves %s alone', (text) => expect(redactor.text(text)).toBe(text));

test('a second pass changes nothing', () => {
  const pieces = fc.array(fc.oneof(fc.constantFrom(...LEAKS.map(([text]) => text)), fc.string()), { maxLength: 4 });
  const holds = fc.property(pieces, (parts) => {
    const once = redactor.text(parts.join(' '));
    expect(redactor.text(once)).toBe(once);
  });
  fc.assert(holds, { seed: 1, numRuns: 500 });
});

test('a learnt secret of any spelling goes', () => {
  const holds = fc.property(fc.string({ minLength: 12, unit: 'binary' }), (secret) => {
    const fresh = new Redactor(['quincejelly']);
    fresh.text('before learning');
    fresh.learn(secret);
    expect(fresh.text(`<${secret}> <${encodeURIComponent(secret)}>`)).toBe('<[redacted]> <[redacted]>');
  });
  fc.assert(holds, { seed: 1 });
});

test('copies data deeply, and keeps the names that results use', () => {
  const own = { id: '3fa9c01b77de', key: '3fa9c01b77de', signature: '3fa9c01b77de', count: 1, source: null };
  const data = { ...own, steps: [{ url: '/a?v=quincejelly' }], password: 'pear' };
  expect(redactor.deep(data)).toEqual({ ...own, steps: [{ url: '/a?v=[redacted]' }], password: '[redacted]' });
  expect(data.password).toBe('pear');
});

test.each(['token=', 'Bearer ', 'ghp_', 'eyJ'])('a value of many megabytes after %j goes too', (start) => {
  expect(redactor.text(`${start}${'b1'.repeat(5_000_000)}.x`).length).toBeLessThan(30);
});
