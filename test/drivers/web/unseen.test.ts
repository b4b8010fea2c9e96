// A run that did not see the app has no verdict.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { crawl, tempFolder } from '../../support/app.ts';
import { button, crawlCases, json } from '../../support/cases.ts';
import { redirect } from '../../support/wire.ts';

const bare = (body) => ({ body: `<!doctype html><html lang="en"><title>Host</title>${body}` });
const PHP_ERROR = '<br><b>Parse error</b>: syntax error in <b>/srv/index.php</b> on line <b>4</b>';

test.concurrent.each([
  ['a PHP error', PHP_ERROR],
  ['a Python trace', '<pre>Traceback (most recent call last):\n  File "app.py", line 9, in home\nKeyError: 1</pre>'],
  ['a Node trace', '<pre>Error: connect refused\n    at Pool.open (/srv/db.js:14:9)</pre>'],
  ["a proxy's notice", '<h1>502 Bad Gateway</h1><hr>nginx'],
  ["a host's placeholder", '<h1>Welcome to nginx!</h1><a href="https://nginx.org/">nginx.org</a>'],
])('a start page that answers 200 with %s is exit 2', async (_, body) => {
  const { result } = await crawl({ '/': bare(body) });
  expect(result).toMatchObject({ exitCode: 2, error: { code: 'unreachable' } });
});

crawlCases('on another page', {
  'a PHP error below the navigation is a fail': {
    body: ['One', 'Two', 'Three', 'Four'].map((name) => button(name)).join('') + PHP_ERROR,
    problems: ['fail error-screen'],
  },
  'one that is quoted is not': { body: `<p>You may see:</p><pre>${PHP_ERROR}</pre>` },
});

describe.concurrent('a session behind public HTML', () => {
  const cookie = (name, httpOnly = true) => ({
    name,
    value: 'k29dLq0zP4m1x8Ty',
    domain: '127.0.0.1',
    path: '/',
    expires: -1,
    httpOnly,
    secure: false,
    sameSite: 'Lax',
  });
  function crawlWith(routes, cookies = [cookie('sid')]) {
    const file = join(tempFolder(), 'state.json');
    writeFileSync(file, JSON.stringify({ cookies, origins: [] }));
    return crawl(routes, ['--storage-state', file]);
  }
  const asks = (...paths) => `${button('Help')}<script>${paths.map((path) => `fetch('${path}')`).join(';')}</script>`;
  const forMembers = ({ request }) => json({}, request.headers.cookie ? 200 : 401);

  test.each([
    ['its call is refused', { '/': asks('/api/config', '/api/me'), '/api/config': json({}), '/api/me': json({}, 401) }],
    ['its call is sent to the login', { '/': asks('/api/me'), '/api/me': redirect('/login'), '/login': 'Log in' }],
    ['it says so', { '/': `<p>Your session has timed out.</p>${button('Help')}` }],
    [
      'a later page is refused and says so',
      {
        '/': '<a href="/trips">Trips</a>',
        '/trips': `<p>Session expired</p>${asks('/api/me')}`,
        '/api/me': json({}, 403),
      },
    ],
  ])('is stale when %s', async (_, routes) => {
    const { result } = await crawlWith(routes);
    expect(result).toMatchObject({ exitCode: 2, error: { message: expect.stringContaining('session does not work') } });
  });

  test('is lost when its calls start to be refused', async () => {
    let isOver = false;
    const { result } = await crawlWith({
      '/': `${asks('/api/me')}<button onclick="fetch('/api/trips')">Trips</button>`,
      '/api/me': () => json({}, isOver ? 401 : 200),
      '/api/trips': () => {
        isOver = true;
        return json({}, 401);
      },
    });
    expect(result).toMatchObject({ exitCode: 2, error: { code: 'login-lost' } });
  });

  test('works though one call is refused', async () => {
    const run = await crawlWith({
      '/': asks('/api/me', '/api/admin'),
      '/api/me': forMembers,
      '/api/admin': json({}, 401),
    });
    expect([run.exitCode, run.app.pings()]).toEqual([0, ['help']]);
  });

  test('is not looked for in a consent cookie', async () => {
    const run = await crawlWith({ '/': asks('/api/me'), '/api/me': json({}, 401) }, [cookie('consent', false)]);
    expect(run.exitCode).toBe(0);
  });
});
