import { expect, test } from 'vitest';
import { crawl, page, runWithResult, serve } from '../../support/app.ts';
import { redirect } from '../../support/wire.ts';

const loginForm =
  '<form method="post"><input type="email" aria-label="Email"><input type="password" aria-label="Password"><button>Log in</button></form>';
const bare = (body) => ({ body: `<!doctype html><html lang="en"><title>App</title><body>${body}` });
const load = `<script>fetch('/api/boot', { method: 'POST' }).then(() => { root.innerHTML = '<button>Ready</button>' })</script>`;

test.each([
  ['drops connections', 'unreachable', { '/': ({ request }) => void request.socket.destroy() }],
  ['answers 503', 'unreachable', { '/': { status: 503, body: page('Deploying') } }],
  ['redirects for ever', 'unreachable', { '/': redirect('/a'), '/a': redirect('/') }],
  ['asks for basic auth', 'login-wall', { '/': { status: 401, headers: { 'www-authenticate': 'Basic realm="x"' } } }],
  [
    'redirects to a login',
    'login-wall',
    { '/': redirect('/users/sign_in'), '*': `${loginForm}<a href="/help">Help</a>` },
  ],
  ['shows a login in place', 'login-wall', { '/': loginForm }],
  [
    'moves to a login by script',
    'login-wall',
    { '/': `<script>setTimeout(() => location.replace('/login'), 200)</script>`, '/login': loginForm },
  ],
  [
    'asks for an email first',
    'login-wall',
    {
      '/': redirect('/login?next=/'),
      '/login': '<form method="post"><input type="email" aria-label="Email"><button>Continue</button></form>',
    },
  ],
  [
    'offers only single sign-on',
    'login-wall',
    { '/': redirect('/login'), '/login': '<button>Sign in with SSO</button>' },
  ],
  ['spins on a blocked request', 'blocked-start', { '/': bare(`<div id="root">Loading…</div>${load}`) }],
])('a start page that %s is exit 2', async (_, code, routes) => {
  const { exitCode, result, output } = await crawl(routes);
  expect({ exitCode, code: result.error?.code, exhaustive: result.exhaustive }).toEqual({
    exitCode: 2,
    code,
    exhaustive: false,
  });
  expect(output).not.toMatch(/\n\s+at /);
});

test('a start page emptied by our block prints the flag that cures it', async () => {
  const app = await serve({ '/': bare(`<div id="root"></div>${load}`), '/api/boot': { body: '{}' } });
  const blocked = await runWithResult(['check', app.url]);
  expect(blocked.result).toMatchObject({ exitCode: 2, error: { code: 'blocked-start' } });
  expect(blocked.output).toContain("--allow-read 'POST /api/boot'");
  expect(blocked.problems).toEqual([]);
  const allowed = await runWithResult(['check', app.url, '--allow-read', 'POST /api/boot']);
  expect(allowed.entry('Ready').outcome).toBe('exercised');
});

test('a server that never answers is exit 2', async () => {
  const { exitCode, result } = await crawl({ '/': () => {} }, ['--max-ms', '2000']);
  expect(exitCode).toBe(2);
  expect(result.counts.pages).toBe(0);
});

test('a page with nothing to click counts as tested', async () => {
  const { result } = await crawl('<p>Coming soon</p>', ['--strict']);
  expect(result).toMatchObject({ exitCode: 0, exhaustive: true });
});

test('a login box beside the app, and one page that needs more rights, are no wall', async () => {
  const { result, problems } = await crawl(
    {
      '/': `${loginForm}<p>${'News of the day. '.repeat(30)}</p>${['news', 'shop', 'team', 'jobs', 'press', 'maps', 'staff'].map((name) => `<a href="/${name}">${name}</a>`).join(' ')}`,
      '/staff': redirect('/login'),
      '/login': loginForm,
      '*': '<p>Open to all</p>',
    },
    [],
    { env: { COMBER_HEADERS: 'X-Session: made-up-session' } },
  );
  expect(result).toMatchObject({ exitCode: 0, exhaustive: false });
  expect(problems).toEqual([]);
});

test.each([
  ['a link', '<a href="/orders">Orders</a>'],
  ['a button', `<button onclick="location = '/orders'">Orders</button>`],
])('a login that is lost behind %s is exit 2', async (_, body) => {
  let expired = false;
  const { result } = await crawl(
    {
      '/': () => (expired ? redirect('/login') : body),
      '/orders': () => {
        expired = true;
        return redirect('/login');
      },
      '/login': loginForm,
    },
    [],
    { env: { COMBER_HEADERS: 'X-Session: made-up-session' } },
  );
  expect(result).toMatchObject({ exitCode: 2, error: { code: 'login-lost' } });
});

test('a login that is lost in a one-page app is exit 2', async () => {
  let expired = false;
  const ask = `fetch('/api/orders').then(({ ok }) => ok || (main.innerHTML = wall.innerHTML))`;
  const { result } = await crawl(
    {
      '/': () =>
        expired
          ? loginForm
          : `<main id="main"><button onclick="${ask}">Orders</button></main><template id="wall">${loginForm}</template>`,
      '/api/orders': () => {
        expired = true;
        return { status: 401, body: '{}' };
      },
    },
    [],
    { env: { COMBER_HEADERS: 'X-Session: made-up-session' } },
  );
  expect(result).toMatchObject({ exitCode: 2, error: { code: 'login-lost' } });
});

test('a server that goes down during the crawl is exit 2', async () => {
  let down = false;
  const drop = ({ request }) => {
    down = true;
    request.socket.destroy();
  };
  const links = ['news', 'shop', 'team'].map((name) => `<a href="/${name}">${name}</a>`).join(' ');
  const { result } = await crawl({
    '/': (call) => (down ? drop(call) : links),
    '/favicon.ico': { status: 204 },
    '*': drop,
  });
  expect(result).toMatchObject({ exitCode: 2, error: { code: 'unreachable' } });
});

test('an https address for a plain server says to try http', async () => {
  const app = await serve({ '/': 'Home' });
  const { result } = await runWithResult(['check', app.url.replace('http', 'https')]);
  expect(result.error).toMatchObject({ code: 'unreachable', message: expect.stringContaining('with http://') });
});
