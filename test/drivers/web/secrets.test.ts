import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { crawl, runWithResult, serve, tempFolder } from '../../support/app.ts';
import { hostOf, redirect } from '../../support/wire.ts';

describe('a protected preview', () => {
  const secrets = {
    header: 'hdr-Quince+8841/zz',
    password: 'pw-Marrow-5512',
    basic: btoa('qa:pw-Marrow-5512'),
    bypass: 'bypassFennel7723',
    cookie: 'ck-Radish-99031x',
    stored: 'ls-Sorrel-44120y',
    parameter: 'qs-Endive-66254',
    jwt: `${btoa('{"alg":"HS256"}')}.${btoa('{"sub":"a-made-up-user-01"}')}.c2lnbmF0dXJlLW9mLW5vYm9keQ`,
  };
  let other = null;
  let app = null;
  let run = null;
  let socketHeaders = null;
  beforeAll(async () => {
    other = await serve({ '*': { body: '' } });
    const body = `<img alt="" src="${other.origin}/direct"><img alt="" src="/away">
      <a href="/missing?access_token=${secrets.parameter}">Export</a>
      <a href="/echo/${encodeURIComponent(secrets.header)}">Echo</a>
      <button>Key ${secrets.bypass}</button>
      <button onclick="throw new Error('bad ' + document.cookie + ' ' + localStorage.authToken)">Profile</button>
      <button onclick="console.error('sent ${secrets.header} ${secrets.password} ${secrets.basic} ${secrets.jwt}')">Debug</button>
      <button onclick="throw new Error('${'x'.repeat(7)} '.repeat(24) + '${secrets.cookie} '.repeat(90))">Long</button>
      <button>${'Long name '.repeat(7)}${`${secrets.stored} `.repeat(12)}</button>
      <script>ping('stored-' + (localStorage.authToken === '${secrets.stored}')); new WebSocket('ws://' + location.host + '/live')</script>`;
    app = await serve({
      '/': ({ request }) => (request.headers.authorization === `Basic ${secrets.basic}` ? body : { status: 401 }),
      '/away': redirect(`${other.origin}/redirected`),
    });
    app.server.on('upgrade', (request, socket) => {
      socketHeaders = request.headers;
      socket.destroy();
    });
    const state = join(tempFolder(), 'state.json');
    const cookies = [{ name: 'sid', value: secrets.cookie, domain: '127.0.0.1', path: '/', expires: -1 }];
    const origins = [{ origin: app.origin, localStorage: [{ name: 'authToken', value: secrets.stored }] }];
    writeFileSync(state, JSON.stringify({ cookies, origins }));
    run = await runWithResult(['check', app.url, '--allow-host', hostOf(other)], {
      env: {
        COMBER_HEADERS: `X-Preview: ${secrets.header}`,
        COMBER_BASIC_AUTH: `qa:${secrets.password}`,
        VERCEL_AUTOMATION_BYPASS_SECRET: secrets.bypass,
        COMBER_STORAGE_STATE: state,
      },
    });
  });

  test('the target gets the headers, the cookie and the storage', () => {
    expect(run.exitCode, run.output).toBe(0);
    for (const { headers } of app.received)
      expect(headers).toMatchObject({ 'x-preview': secrets.header, 'x-vercel-protection-bypass': secrets.bypass });
    expect(app.received[0].headers.cookie).toBe(`sid=${secrets.cookie}`);
    expect(app.pings()).toEqual(['stored-true']);
  });

  test("the target's sockets get the login's cookies", () => {
    expect(socketHeaders.cookie).toContain(secrets.cookie);
  });

  test('another origin gets no header, even by a redirect', () => {
    expect(other.requests()).toEqual(expect.arrayContaining(['GET /direct', 'GET /redirected']));
    const sent = JSON.stringify(other.received);
    for (const name of ['header', 'basic', 'bypass']) expect(sent).not.toContain(secrets[name]);
  });

  test('the findings that held secrets are still reported, with no screenshot', () => {
    expect(run.problems.map(({ message }) => message).join()).toMatch(/bad .*sent |sent .*bad /s);
    expect(readdirSync(run.out).sort()).toEqual(['audit', 'plan.json', 'report.html', 'result.json']);
  });

  test.each(Object.keys(secrets))('no output holds the %s, whole or cut short', (name) => {
    const start = name === 'jwt' ? secrets.jwt.split('.')[1] : secrets[name].slice(0, 8);
    expect(run.everything().split(start).length - 1).toBe(0);
  });
});

test('a login and a token in the start address are used and never shown', async () => {
  const app = await serve({ '/': '<button onclick="throw new Error(location.href)">Where</button>' });
  const run = await runWithResult(['check', `http://qa:pw-Chard-3310@${hostOf(app)}/?token=tk-Leek-70215`]);
  expect(app.received[0]).toMatchObject({
    url: '/?token=tk-Leek-70215',
    headers: { authorization: `Basic ${btoa('qa:pw-Chard-3310')}` },
  });
  expect(run.everything().match(/pw-Chard|tk-Leek/g)).toBeNull();
});

test('a long secret is not shown in part where text is cut short', async () => {
  const secret = `sess-${'Kohlrabi.Celeriac.'.repeat(150)}`;
  const run = await crawl(`<button onclick="console.error(this.textContent)">Copy ${secret}</button>`, [], {
    env: { COMBER_HEADERS: `X-Session: ${secret}` },
  });
  expect(run.problems).toHaveLength(1);
  expect(run.everything().includes('Kohlrabi.Celeriac')).toBe(false);
});

test('page text cannot drive a terminal, a CI log or the report', async () => {
  const hostile =
    '\x1b[2J\x1b]0;x\x07\x9b31m\r\n::error::a\n##[error]b\n##vso[task.complete]\u202e</script><img src=x id=planted>';
  const literal = JSON.stringify(hostile).replaceAll('<', '\\u003c');
  const run = await crawl(
    `<button id="b"></button><script>b.textContent = 'Look ' + ${literal}; b.onclick = () => { throw new Error('Odd ' + ${literal}) }</script>`,
    [],
    { env: { CI: 'true', GITHUB_ACTIONS: 'true' } },
  );
  expect(run.stdout).toContain('Odd');
  for (const character of '\x1b\x07\x9b\r\u202e') expect(run.output).not.toContain(character);
  expect(run.output).not.toMatch(/^\s*::|##(vso)?\[/m);
  const files = run.everything().slice(run.output.length);
  expect(files.slice(files.search(/<!doctype/i), files.lastIndexOf('</html>'))).not.toContain('</script><img');
});
