import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stableHash } from '../../src/model/hash.ts';
import { Redactor } from '../../src/safety/redact.ts';

const TOKEN = 'Hq47nVb2XsP90dLk3Tw8';
const UUID = '3f2b8c1e-aaaa-4bcd-8eef-0123456789ab';
const HEX = '9fceb02d0ae598e95dc970b74767f19372d61af8';
const redactor = new Redactor([]);

describe('shapes', () => {
  const MASKED = [
    ['mail ', "pat.o'neil+a@mail.example.org", '.'],
    ['/a?to=', 'pat%40example.org', '&b=1'],
    ['/a?next=%2Fb%3Fto%3D', 'pat%2540example.org', ''],
    ['', 'zoë@163.com', ''],
    ['Visa ', '4242 4242 4242 4242', ''],
    ['Visa ', '4111 1111 1111 1111', ' (default)'],
    ['Amex ', '3782-822463-10005', ''],
    ['card ', '5555555555554444', ' declined'],
    ['/cards/', '4111111111111111', ''],
    ['/a?n=', '4242%204242%204242%204242', ''],
    ['IBAN ', 'DE89 3704 0044 0532 0130 00', ''],
    ['for ', '000-45-6789', ''],
    ['/a?ssn=', '000456789', ''],
    ['{"dateOfBirth":"', '1984-03-09', '"}'],
    ['Call ', '(415) 555-0188', ''],
    ['Call ', '415-555-0188', ''],
    ['tel:', '+14155550188', ''],
    ['Call ', '+44 20 7946 0958', ' now'],
    ['Call ', '020 7946 0958', ''],
    ['/reset-password/', HEX, '?a=1'],
    ['/reset/MQ/', 'c4k2x9-0b7e55d1a9c3f8e2', '/'],
    ['https://a.test/invite/', TOKEN, ' failed'],
    ['/share/', UUID, ''],
    ['/s/', TOKEN, '/files'],
    ['/login?next=%2Fverify%2F', TOKEN, ''],
    ['/f/', TOKEN + TOKEN, ''],
    ['/?_vercel_share=', TOKEN, '&a=1'],
  ];

  test.each(MASKED)('masks %s%s%s, but not for a signature', (before, value, after) => {
    const text = before + value + after;
    expect(redactor.text(text)).toBe(`${before}[redacted]${after}`);
    expect(redactor.text(redactor.text(text))).toBe(redactor.text(text));
    expect([redactor.forSignature(text), new Redactor([], { secretsOnly: true }).text(text)]).toEqual([text, text]);
  });

  test.each([
    'comber@example.com aaacomber@example.com mber@example.com comber3fa9c0@example.com a@b.test a@b.co bb@bb.bb',
    '/a?email=comber%40example.com&phone=2025550143&dob=2030-01-15&ssn=111-11-1111',
    '(202) 555-0143, +1 202 555 0143, 4444 4444 4444 4444',
    'logo@2x.png pkg@1.2.3 pkg@1.0.0-next.canary render@app.js:10:4512 git@example.com:a/b.git @scope/name',
    '2031-04-05T10:30:00.123+01:00 1893456000000 1893456000 2021 2022 2023 2024 10.200.300.4000 v120.0.6099.109',
    '1 234 567 890 and 0.4111111111111111 at 192.168.100.200',
    `/orders/4111111111111111 /orders/${UUID} /orders/${TOKEN} /commit/${HEX} /invitations/${UUID} /share/abc`,
    '/share/quarterly-report-2031 /reset/instructions /assets/index-Hq47nVb2XsP90dLk3Tw8Hq47nVb2XsP9.js',
    '/wiki/How_To_Set_Up_A_CI_Job_In_2031_On_AWS /blog/Top-10-Ways-To-Do-It-In-A-Day-Or-So',
    `/issue?key=PROJ-123&ticket=OPS-7&cursor=${TOKEN}&preview=desktop-wide`,
  ])('leaves %s alone', (text) => expect(redactor.text(text)).toBe(text));

  test('a signature still leaves out what it always has', () => {
    expect(redactor.forSignature('/issue?key=PROJ-123')).toBe('/issue?key=[redacted]');
  });

  test('hashes, uuids and times are never masked', () => {
    const time = fc.date({ min: new Date(1e12), max: new Date(2e12), noInvalidDate: true });
    const holds = fc.property(fc.string(), fc.uuid(), time, (seed, uuid, date) => {
      const text = `${stableHash(seed)} /items/${uuid} ${date.toISOString()} ${date.getTime()} ${date.toUTCString()}`;
      expect(redactor.text(text)).toBe(text);
    });
    fc.assert(holds, { seed: 1, numRuns: 2000 });
  });

  test('a typed value stays, and a chosen one does not', () => {
    const step = (role: string) => ({ type: 'change', control: { role }, value: 'you@example.org' });
    expect(redactor.deep([step('textbox'), step('option')]).map(({ value }) => value)).toEqual([
      'you@example.org',
      '[redacted]',
    ]);
  });

  test.each(['a', '1', '1 ', 'a.', '/a', '/aB3aB3aB3aB3', 'a@', '+1', '%20', '?a1='])(
    'a long run of %j is read to its end',
    (unit) => {
      expect(redactor.text(`@${unit.repeat(50_000)} pat@example.org`)).toMatch(/ \[redacted\]$/);
    },
  );
});

describe("the user's URL", () => {
  test.each([
    `/?pass_it=${TOKEN}`,
    `/?${TOKEN}`,
    `/#${TOKEN}`,
    `/d/${TOKEN}/view`,
    `/#/d/${TOKEN}`,
    `/in?next=%2Fd%2F${TOKEN}`,
  ])('the token of %s goes wherever it turns up', (path) => {
    const own = new Redactor([]);
    own.learnUrl(`https://a.test${path}`);
    expect([own.text(`no ${TOKEN}!`), own.forSignature(`no ${TOKEN}!`)]).toEqual(['no [redacted]!', `no ${TOKEN}!`]);
  });

  test.each([
    `/preview/${HEX}/`,
    `/boards/${TOKEN}?projectId=${TOKEN}&org=${UUID}`,
    '/pr-1234/?key=PROJ-123&tab=open-invoices&from=2031-04-05T10:30:00Z',
    '/MyAccountSettings2',
  ])('%s has none', (path) => {
    const own = new Redactor([]);
    own.learnUrl(`https://a.test${path}`);
    expect(own.text(path)).toBe(path);
  });
});

describe('cookies', () => {
  const shownAfter = (name: string, value: string, text: string) => {
    const own = new Redactor([]);
    own.learnCookie(name, value);
    expect(own.forSignature(text)).toBe(text);
    return own.text(text);
  };

  test.each([
    ['v', TOKEN, TOKEN],
    ['v', 'HqnVbXsPdLkTwRzo', 'HqnVbXsPdLkTwRzo'],
    ['sid', UUID, UUID],
    ['PHPSESSID', HEX, HEX],
    ['session', '839201749283746152', '839201749283746152'],
    ['connect.sid', `s%3A${TOKEN}.c2lnbmF0dXJl`, TOKEN],
    ['state', JSON.stringify({ theme: 'midnight', t: TOKEN }), TOKEN],
  ])('%s=%s is hidden', (name, value, shown) =>
    expect(shownAfter(name, value, `for ${shown}.`)).toBe('for [redacted].'),
  );

  test.each([
    ['theme', 'solarized-dark'],
    ['back', '/orders/9f3a77c1d2'],
    ['tz', 'America/Los_Angeles'],
    ['l', 'zh-Hant-TW'],
    ['session_start', '1893456000000'],
    ['session_end', '2031-04-05T10:30:00Z'],
    ['auth_method', 'passwordless'],
    ['promo', 'summer-sale-2031'],
    ['w', UUID],
    ['last_board', TOKEN],
    ['n', '12345678'],
  ])('%s=%s is not', (name, value) => expect(shownAfter(name, value, `for ${value}`)).toBe(`for ${value}`));

  test('a word that a token starts with stays', () => {
    expect(shownAfter('sid', `workspace_${TOKEN}`, 'workspace')).toBe('workspace');
  });

  test('of a cookie that keeps changing the latest values are kept, and an unchanging one is never dropped', () => {
    const own = new Redactor([]);
    const nth = (n: number) => ['a', 'b', 'c'].map((salt) => stableHash(salt + n)).join('');
    own.learnCookie('sid', TOKEN);
    for (let n = 0; n < 6000; n++) own.learnCookie('csrf', nth(n));
    expect([TOKEN, nth(5999), nth(3000), nth(5)].map((value) => own.text(value) === value)).toEqual([
      false,
      false,
      false,
      true,
    ]);
  });
});
