import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { embeddedBrowser } from '../../../../src/browser/embedded-browser.ts';
import { loadCredentials } from '../../../../src/drivers/credentials.ts';
import { withoutPassword } from '../../../../src/fleet/lambda/login.ts';
import { RequestPolicy } from '../../../../src/safety/requests.ts';
import { CLI, runWithResult } from '../../../support/app.ts';
import { startLambda } from '../../../support/lambda.mjs';
import { ACCOUNT, appWithLogin, PASSWORD, stepFile } from './apps.ts';

const check = (app, flags, env = {}) => runWithResult(['check', app.url, ...flags], { env: { ...ACCOUNT, ...env } });
const PAGES = ['cats', 'dogs', 'owls'];
const ask = (name) =>
  `<button onclick="fetch('/api/${name}').then(r => r.json()).then(() => ping('${name}'))">${name}</button>`;

/** Its sessions all end once, at the first call for dogs. */
async function zoo(turnAway) {
  let hasExpired = false;
  const app = await appWithLogin(
    {
      '/': `${PAGES.map((name) => `<a href="/${name}">${name}</a>`).join(' ')}<button onclick="fetch('/session', { method: 'POST' })">Keep</button>`,
      ...Object.fromEntries(PAGES.map((name) => [`/${name}`, ask(name) + ask(`${name}-too`)])),
      '/owls': ({ request }) =>
        `${ask('owls')}<button onclick="console.error('Seen ${request.headers.cookie.slice(4)}')">Hoot</button>`,
      '*': ({ url }) => {
        if (url.pathname !== '/api/dogs' || hasExpired) return { body: '{}' };
        hasExpired = true;
        app.sessions.clear();
        return { status: 401, body: 'Expired' };
      },
    },
    {},
    turnAway,
  );
  return app;
}

function expectWholeCrawl(app, run) {
  expect(
    run.problems.map(({ message }) => message),
    run.output,
  ).toEqual([expect.stringContaining('Seen [redacted]')]);
  expect(app.pings()).toEqual(['cats', 'cats-too', 'dogs', 'dogs-too', 'owls']);
  expect(app.writes()).toEqual(['POST /session', 'POST /session']);
  for (const secret of [PASSWORD, ...app.issued]) expect(run.everything()).not.toContain(secret);
}

describe.concurrent('a crawl that logs in', () => {
  test('logs in again where logged-out visitors get a public page and 404s, and loses nothing', async () => {
    const app = await zoo(({ url }) => (url.pathname === '/' ? '<a href="/login">Sign in</a>' : { status: 404 }));
    expectWholeCrawl(app, await check(app, ['--login', '/']));
  });

  test('does the same on Lambda, with the workers doing all the crawling', async () => {
    const environment = { CHROME_PATH: process.env.CHROME_PATH ?? (await embeddedBrowser()) };
    const lambda = await startLambda({ folder: dirname(CLI), environment });
    const app = await zoo();
    const run = await check(app, ['--login', '/login', '--lambda', lambda.name, '--workers', '2'], lambda.env).finally(
      () => lambda.close(),
    );
    expectWholeCrawl(app, run);
    expect(run.result.extra.fleet.note).toBeUndefined();
  });

  test('stops using a control that ends the login', async () => {
    const app = await appWithLogin({
      '/': '<a href="/farewell">Farewell</a><a href="/cats">Cats</a>',
      '/cats': `<button onclick="ping('cats')">Cats</button>`,
      '/farewell': () => {
        app.sessions.clear();
        return { status: 303, headers: { location: '/login' } };
      },
    });
    const { result, problems } = await check(app, ['--login', '/login']);
    expect([result.exitCode, problems, app.pings(), app.issued.length]).toEqual([0, [], ['cats'], 4]);
    expect(result.exhaustivenessLedger).toContainEqual(
      expect.objectContaining({ reason: 'login-required', detail: 'it ends the login' }),
    );
  });

  test('logs in by a recording made on another deploy, and finds, confirms and replays what lies behind a lead-in', async () => {
    const gate = `<input id="code" aria-label="Invite"><button onclick="if (code.value === 'open-sesame') { sessionStorage.invited = 1; hall.hidden = false }">Enter</button>
      <div id="hall" hidden><button onclick="crash()">Ring</button><a href="/cellar">Cellar</a></div>`;
    const routes = {
      '/': gate,
      '/cellar': `<script>ping(sessionStorage.invited ? 'invited' : 'stranger')</script>Cellar`,
    };
    const [app, base] = [await appWithLogin(routes), await appWithLogin(routes)];
    const home = 'https://recorded.example';
    const login = stepFile([
      {
        type: 'setViewport',
        width: 900,
        height: 700,
        deviceScaleFactor: 1,
        isMobile: false,
        hasTouch: false,
        isLandscape: false,
      },
      {
        type: 'navigate',
        url: `${home}/login`,
        assertedEvents: [{ type: 'navigation', url: `${home}/login`, title: 'App' }],
      },
      { type: 'change', target: 'main', selectors: [['aria/Email']], value: { env: 'SYNTH_EMAIL' } },
      { type: 'change', target: 'main', selectors: [['aria/Password']], value: { env: 'SYNTH_PW' } },
      {
        type: 'keyDown',
        target: 'main',
        key: 'Enter',
        assertedEvents: [{ type: 'navigation', url: `${home}/`, title: '' }],
      },
      { type: 'keyUp', target: 'main', key: 'Enter' },
    ]);
    const steps = stepFile([
      { type: 'change', selectors: ['#code'], value: { env: 'INVITE' } },
      { type: 'click', control: { key: 'from another deploy', role: 'button', name: 'Enter' } },
      { type: 'assertText', text: 'Ring' },
    ]);
    const flags = ['--login-steps', login, '--steps', steps];
    const env = { ...ACCOUNT, INVITE: 'open-sesame' };
    const forBase = Object.fromEntries(Object.entries(env).map(([name, value]) => [`COMBER_BASELINE_${name}`, value]));
    const run = await check(app, [...flags, '--baseline-url', base.url], { ...env, ...forBase });
    expect(run.problems, run.output).toMatchObject([{ severity: 'fail', confirmation: 'confirmed', status: 'known' }]);
    expect([app.pings(), app.writes()]).toEqual([['invited'], ['POST /session']]);
    expect(run.everything()).not.toContain('open-sesame');
    const [{ signature, replay }] = run.problems;
    expect(replay).toContain(flags.join(' '));
    const again = await runWithResult(['replay', join(run.out, 'plan.json'), '--finding', signature, ...flags], {
      env,
    });
    expect(again.problems).toMatchObject([{ signature }]);
  });

  test('a lead-in keeps to the guard and the names rule', async () => {
    const write = (name) => `<button onclick="ping('${name}'); fetch('/save', { method: 'POST' })">${name}</button>`;
    const app = await appWithLogin({}, { '/': write('Checkout') + write('Delete') });
    const steps = stepFile([
      { type: 'click', selectors: ['text/Checkout'], allowUnsafeName: true },
      { type: 'click', selectors: ['button + button'] },
    ]);
    const { result } = await check(app, ['--steps', steps]);
    expect(result.error).toEqual({
      code: 'step-failed',
      message: expect.stringMatching(/^Step 2 \(click\).*named for "delete"/),
    });
    expect([app.pings(), app.writes()]).toEqual([['Checkout'], []]);
  });
});

test('a Lambda payload has no password, and no secret for codes', async () => {
  const env = { ...ACCOUNT, SYNTH_TOTP_SECRET: 'GEZDGNBVGY3TQOJQ' };
  const credentials = await loadCredentials({ url: 'https://app.example/', login: '/login' }, env);
  expect(credentials.secrets).toEqual([PASSWORD, env.SYNTH_TOTP_SECRET]);
  expect(withoutPassword(credentials)).toEqual({ cookies: [], origins: [], headers: {}, secrets: [] });
});

test("the login's tab writes to trusted hosts only, and no read carries the password elsewhere", async () => {
  const rules = {
    address: 'https://app.example/',
    allowHosts: ['id.example'],
    allowRequests: ['POST https://cdn.example/*'],
    include: [],
    exclude: [],
  };
  const policy = new RequestPolicy(rules).forLogin(new Set([PASSWORD]));
  const verdict = async (method, url) => (await policy.decide({ method, url })).verdict;
  expect(await verdict('POST', 'https://id.example/token')).toBe('allow');
  expect(await verdict('GET', 'https://cdn.example/logo.png')).toBe('allow');
  expect(await verdict('POST', 'https://cdn.example/token')).toBe('refuse');
  expect(await verdict('GET', `https://cdn.example/?${new URLSearchParams({ p: PASSWORD })}`)).toBe('refuse');
});

test('a signed-in crawl follows no link that changes the theme, unless that is allowed', () => {
  const rules = {
    address: 'https://app.example/?skin=blue',
    allowHosts: [],
    allowRequests: [],
    include: [],
    exclude: [],
  };
  const refusal = (query, more) =>
    new RequestPolicy({ ...rules, isSignedIn: true, ...more }).refuseLink(`https://app.example/a?${query}`);
  expect(refusal('theme=dark')).toEqual({ reason: 'unsafe-address', detail: 'sets the preference theme' });
  for (const query of ['skin=blue', 'style=1042', 'locale=de', 'sort=name']) expect(refusal(query)).toBeUndefined();
  expect(refusal('theme=dark', { isSignedIn: false })).toBeUndefined();
  expect(refusal('theme=dark', { allowRequests: ['GET /a'] })).toBeUndefined();
});
