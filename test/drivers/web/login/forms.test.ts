import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseTotp } from '../../../../src/settings/totp.ts';
import { codeAt } from '../../../../src/settings/totp-code.ts';
import { comber, crawl, serve, tempFolder } from '../../../support/app.ts';
import { ACCOUNT, appWithLogin, FORM, PASSWORD, redirect } from './apps.ts';

const TOTP_SECRET = 'GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ';

async function login(url, env = {}, extra = []) {
  const file = join(tempFolder(), 'auth.json');
  const run = await comber(['login', url, file, ...extra], { env: { ...ACCOUNT, ...env } });
  return { ...run, file, state: existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined };
}

const post = `fetch('/token', { method: 'POST', body: new URLSearchParams({ user: user.value, pass: pass.value }) })`;

const SHAPES = {
  'a form beside a sign-up, a search and a trap for robots': {
    '/login': `<input type="search"><form method="post" action="/register"><input name="email"><input type="password"><button>Sign up</button></form>
      <form method="post" action="/session"><button formaction="/google">Sign in with Google</button><input name="email" style="position:absolute;left:-999px">
      <input name="user"><input name="pass" type="password"><button type="button">Show</button><button>Continue</button></form>`,
  },
  'a link, beside a newsletter and under a banner': {
    '/login': `<a href="/enter">Anmelden</a><form method="post" action="/news"><input type="email"><button>OK</button></form><div style="position:fixed;inset:0">Cookies</div>`,
    '/enter': FORM,
  },
  'two pages, in a language that has no word list': {
    '/login': `<form method="post" action="/next"><input name="user"><button>Endelea</button></form>`,
    '/next': ({ body }) =>
      `<form method="post" action="/session"><input name="user" readonly value="${new URLSearchParams(body).get('user')}"><input name="pass" type="password"><button>Ingia</button></form>`,
  },
  'a popup that closes itself': {
    '/login': `<button onclick="window.open('/popup')">Log in</button>`,
    '/popup': `<input id="user"><input id="pass" type="password"><div role="button" onclick="${post}.then(r => r.text()).then(t => opener.done(t)).then(() => window.close())">Go</div>
      <script>opener.eval("done = (t) => { location = '/done?' + t }")</script>`,
    '/done': ({ url }) => redirect('/', { 'set-cookie': `sid=${url.search.slice(1)}; HttpOnly` }),
  },
  'a form in a shadow root in a frame': {
    '/login': '<iframe src="/frame" width="600"></iframe>',
    '/frame': `<div><template shadowrootmode="open">${FORM.replace('<form', '<form target="_top"')}</template></div>`,
  },
};

describe.concurrent('comber login', () => {
  test.each(Object.keys(SHAPES))('gets through %s', async (shape) => {
    const app = await appWithLogin(undefined, SHAPES[shape]);
    const { output, state, file } = await login(`${app.origin}/login`);
    expect(state?.cookies, output).toMatchObject([{ name: 'sid', value: app.issued[0], httpOnly: true }]);
    expect(app.writes().filter((write) => write !== 'POST /next')).toEqual([expect.stringMatching(/session|token/)]);
    expect(statSync(file).mode & 0o777).toBe(0o600);
  });

  test('gets through a two-step dialog with no form, and a crawl uses its sessionStorage', async () => {
    const page = `<main id="main"></main><dialog id="box"><input id="user" type="email"><input id="pass" type="password" hidden>
      <button onclick="pass.hidden ? pass.hidden = false : ${post}.then(r => r.text()).then(t => { sessionStorage.token = t; box.close(); draw() })">次へ</button></dialog>
      <script>function draw() { fetch('/me', { headers: { 'x-token': sessionStorage.token } }).then(({ ok }) => {
        main.innerHTML = ok ? '<button onclick="ping(1)">Mine</button>' : '<button onclick="box.showModal()">ログイン</button>' }) } draw()</script>`;
    const app = await appWithLogin({ '/me': '' }, { '/': page }, () => ({ status: 401 }));
    const passwordFile = join(tempFolder(), 'pw.txt');
    writeFileSync(passwordFile, `\ufeff${PASSWORD}\r\n`);
    const { state, file, output } = await login(app.url, { SYNTH_PW: '' }, [passwordFile]);
    expect(state?.origins[0].sessionStorage, output).toEqual([{ name: 'token', value: app.issued[0] }]);
    await comber(['check', app.url], { env: { COMBER_STORAGE_STATE: file } });
    expect(app.pings()).toEqual(['1']);
  });

  test('carries a session that lives in IndexedDB to every page, and keeps its token secret', async () => {
    const page = (link) => `<main id="main"></main><script>
      const done = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result) });
      const open = (name, options) => done(Object.assign(indexedDB.open(name, 3), {
        onupgradeneeded: ({ target }) => target.result.createObjectStore('rows', options).createIndex('by-kind', ['kind', 'id']) }));
      const rows = async (name, options) => (await open(name, options)).transaction('rows', 'readwrite').objectStore('rows');
      async function enter() {
        const accessToken = await (await ${post}).text();
        await done((await rows('cache')).put(new Date(), 'fetched'));
        await done((await rows('auth', { keyPath: 'id' })).put({ id: 'me', kind: 'user', accessToken }));
        draw();
      }
      async function draw() {
        const me = await done((await rows('auth', { keyPath: 'id' })).index('by-kind').get(['user', 'me']));
        const { ok } = await fetch('/me', { headers: { 'x-token': me?.accessToken } });
        main.innerHTML = ok ? '<button onclick="ping(location.pathname); console.error(this.value)" value="' + me.accessToken + '">Mine</button>${link}'
          : '<input id="user" type="email"><input id="pass" type="password"><button onclick="enter()">Sign in</button>';
      }
      draw()</script>`;
    const pages = { '/': page('<a href="/more">More</a>'), '/more': page('') };
    const app = await appWithLogin({ '/me': '' }, pages, () => ({ status: 401 }));
    const { state, file, output } = await login(app.url);
    // The cache holds a date, which JSON cannot.
    expect(state?.origins[0].indexedDB, output).toEqual([
      {
        name: 'auth',
        version: 3,
        stores: [
          {
            name: 'rows',
            autoIncrement: false,
            keyPath: 'id',
            indexes: [{ name: 'by-kind', keyPathArray: ['kind', 'id'], unique: false, multiEntry: false }],
            records: [{ value: { id: 'me', kind: 'user', accessToken: app.issued[0] } }],
          },
        ],
      },
    ]);
    const run = await comber(['check', app.url, '--concurrency', '1'], { env: { COMBER_STORAGE_STATE: file } });
    expect(app.pings()).toEqual(['/', '/more']);
    expect(run.output).toContain('console-error');
    expect(run.output).not.toContain(app.issued[0]);
  });

  test('gives a one-time code, and says when it has no secret for one', async () => {
    const boxes = `<form method="post" action="/code">${'<input name="digit" maxlength="1">'.repeat(6)}<button>Verify</button></form>`;
    const codes = () => [0, 30_000].map((age) => codeAt(parseTotp(TOTP_SECRET), Date.now() - age));
    const app = await appWithLogin(undefined, {
      '/session': ({ body }) => (app.isRight(body) ? boxes : FORM),
      '/code': ({ body }) =>
        codes().includes(new URLSearchParams(body).getAll('digit').join('')) ? app.enter() : boxes,
    });
    expect(await login(app.url, { SYNTH_TOTP_SECRET: TOTP_SECRET })).toMatchObject({ exitCode: 0 });
    expect(await login(app.url)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('SYNTH_TOTP_SECRET is not set'),
    });
  });

  test('tries a wrong password once, and quotes the page without it', async () => {
    const app = await appWithLogin(undefined, {
      '/session': ({ body }) => ({
        headers: { 'set-cookie': 'flash=1' },
        body: `<p>Incorrect password ${new URLSearchParams(body).get('pass')}</p>`,
      }),
    });
    const { exitCode, output, state } = await login(app.url, { SYNTH_PW: 'zebra' });
    expect([exitCode, state, app.writes()]).toEqual([2, undefined, ['POST /session']]);
    expect(output).toContain(
      'gave the password, and is still not signed in. The page says "Incorrect password [redacted]"',
    );
  });

  test('names a captcha', async () => {
    const form = FORM.replace('<button', '<div class="g-recaptcha">I am no robot</div><button');
    const { result } = await crawl({ '/': form, '/session': { status: 400, body: form } }, ['--login', '/'], {
      env: ACCOUNT,
    });
    expect(result).toMatchObject({
      exitCode: 2,
      error: { code: 'login-failed', message: expect.stringContaining('has a captcha') },
    });
  });

  test('sends the password to another host only if that is allowed', async () => {
    const other = await serve({ '/sso': FORM, '/session': ({ body }) => redirect(`${app.origin}/back?${body}`) });
    const app = await appWithLogin(undefined, {
      '/login': redirect(`${other.origin}/sso`),
      '/back': ({ url }) => (app.isRight(url.search) ? app.enter() : 'No'),
    });
    const { host } = new URL(other.origin);
    expect((await login(app.url)).stderr).toContain(`--allow-host ${host}`);
    expect(other.requests()).toEqual([]);
    expect(await login(app.url, {}, ['--allow-host', host])).toMatchObject({ exitCode: 0 });
  });

  test('refuses bad input before it opens anything', async () => {
    const app = await appWithLogin();
    expect((await login(app.url, { SYNTH_PW: '' })).stderr).toContain('needs SYNTH_PW');
    expect((await login(app.url, { SYNTH_TOTP_SECRET: '123456' })).stderr).toContain('must be a base32 secret');
    expect((await login(app.url, {}, ['hunter2'])).stderr).toBe(
      'comber: The password file does not exist. Check the path.\n',
    );
    expect(app.requests()).toEqual([]);
  });
});

test('one-time codes agree with RFC 6238', () => {
  const totp = parseTotp(`otpauth://totp/App?secret=${TOTP_SECRET}&digits=8`);
  expect([59, 1111111109, 20000000000].map((time) => codeAt(totp, time * 1000))).toEqual([
    '94287082',
    '07081804',
    '65353130',
  ]);
});
