// An old finding excuses only itself, and an unchanged app has nothing new.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { runWithResult, serve } from '../support/app.ts';
import { json, script, word } from '../support/cases.ts';

const button = (name, code = '') => `<button onclick="${code}">${name}</button>`;
const statuses = ({ result }) =>
  [...result.findings, ...result.baselineOnly]
    .filter(({ severity }) => severity === 'fail')
    .map(({ status }) => status);

/** Each deploy is `[routes, path]`. */
async function compare(how, [baseRoutes, basePath = ''], [routes, path = ''], flags = []) {
  const [base, app] = [await serve(baseRoutes), await serve(routes)];
  const baseline =
    how === 'live'
      ? ['--baseline-url', base.url + basePath]
      : ['--baseline', join((await runWithResult(['check', base.url + basePath])).out, 'result.json')];
  return { base, app, ...(await runWithResult(['check', app.url + path, '--strict', ...baseline, ...flags])) };
}

describe.concurrent.each(['stored', 'live'])('against a %s baseline', (how) => {
  const bundle = script(`function a() { window.rows.map(String) }\nfunction b() { window.cells.map(String) }`);
  const page = (body) => `<script src="/app.js"></script>${body}`;
  const withPage = (code) => ({
    '/app.js': bundle,
    '/': page(`${button('Old', 'a()')}<a href="/extra">Extra</a>`),
    '/extra': page(button('Draw', code)),
  });
  const without = { '/app.js': bundle, '/': page(button('Old', 'a()')) };

  test('the same message from other code of one bundle is new', async () => {
    expect(statuses(await compare(how, [without], [withPage('b()')]))).toEqual(['new']);
  });

  test('the same code on a new page is known', async () => {
    expect(statuses(await compare(how, [without], [withPage('a()')]))).toEqual(['known']);
  });

  test.each([
    ['a()', 'known'],
    ['b()', 'new'],
  ])('a new page that runs %s as it loads, by shorter steps than the old fault has, is %s', async (code, status) => {
    const routes = { ...withPage(''), '/extra': page(`<script>${code}</script>`) };
    expect(statuses(await compare(how, [without], [routes]))).toEqual([status]);
  });

  const loads = (...names) => [
    {
      '/': names.map((name) => `<script src="/${name}.js"></script>`).join(''),
      '*': script('window.rows.map(String)'),
    },
  ];
  test.each([
    ['a second script of one page', loads('legacy'), loads('legacy', 'invoices')],
    ['another file at the same place', loads('legacy'), loads('invoices')],
    [
      'a new inline handler',
      [{ '/': button('Old', 'window.a.b') }],
      [{ '/': button('Old', 'window.a.b') + button('Fresh', 'window.c.b') }],
    ],
  ])('the same message from %s is new', async (_, before, after) => {
    expect(statuses(await compare(how, before, after))).toEqual(['new']);
  });

  test('the same code in a chunk of another name is known', async () => {
    expect(statuses(await compare(how, loads('index-Bx81kQz2'), loads('Trips-Cq41mZe0')))).toEqual(['known']);
  });

  test('one hiccup of the base excuses no fail', async () => {
    let calls = 0;
    const deploy = (status) => [{ '/': button('Sum', `fetch('/sum')`), '/sum': () => json({}, status()) }];
    expect(
      statuses(
        await compare(
          how,
          deploy(() => (calls++ ? 200 : 500)),
          deploy(() => 500),
        ),
      ),
    ).toEqual(['new']);
  });

  test('a control that was blocked and now throws is new', async () => {
    const save = (code) => [{ '/': button('Save', `${code}; fetch('/note', { method: 'POST' }).catch(() => {})`) }];
    expect(statuses(await compare(how, save(''), save('checkNote()')))).toEqual(['new']);
  });

  test.each([
    ['trunk/', 'review/app-7/'],
    ['', 'review/app-7/'],
  ])('a preview in a folder has nothing new beside /%s', async (basePath, path) => {
    const deploy = (folder) => [
      {
        [`/${folder}`]: `<a href="trips">Trips</a>`,
        [`/${folder}trips`]: button('Sum', `fetch('api/sum')`),
        [`/${folder}api/sum`]: json({}, 500),
      },
      folder,
    ];
    const run = await compare(how, deploy(basePath), deploy(path));
    expect([run.exitCode, statuses(run)]).toEqual([0, ['known']]);
  });

  test('a message with a new id or name each time is confirmed, and known', async () => {
    let turn = 0;
    const deploy = [
      {
        '/': `${button('Id', `throw new Error('No trip ' + crypto.getRandomValues(new Uint32Array(1))[0].toString(36).padStart(7, 'q'))`)}
          ${button('Name', `fetch('/name').then((r) => r.text()).then((name) => { throw new Error('No photo of ' + name + ' yet') })`)}`,
        '/name': () => ({ body: ['Anna', 'Bernard', 'Clementine', 'Dorothea Lind', 'Emmanuelle Rose'][turn++ % 5] }),
      },
    ];
    const run = await compare(how, deploy, deploy);
    expect(run.problems.map(({ status, confirmation }) => [status, confirmation])).toEqual(
      Array(2).fill(['known', 'confirmed']),
    );
  });

  test("a page behind a token is reached by its link, and no deploy gets the other's token or a redacted one", async () => {
    const deploy = (token) => [
      {
        '/': `<a href="/file?access_token=${token}">File</a>`,
        '/file': ({ url }) => (url.search.endsWith(token) ? button('Open', 'openFile()') : 'Expired'),
      },
    ];
    const run = await compare(how, deploy('base1token2abc'), deploy('next3token4xyz'));
    expect(statuses(run)).toEqual(['known']);
    expect(run.base.requests().join()).not.toMatch(/redacted|next3/);
    run.app.received.length = 0;
    const { signature } = run.problems[0];
    const replayed = await runWithResult(['replay', join(run.out, 'plan.json'), '--finding', signature]);
    expect(replayed.problems).toMatchObject([{ signature }]);
    expect(run.app.requests().join()).not.toContain('redacted');
  });
});

test('a run that used all its time is still compared with the base deploy', async () => {
  const endless = {
    '*': ({ url }) =>
      sleep(
        200,
        `${button('Go', url.pathname === '/' ? 'goOld()' : '')}<a href="${url.pathname}${word(url.pathname.length % 97)}">On</a>`,
      ),
  };
  const run = await compare('live', [endless], [endless], ['--max-ms', '5000']);
  expect([run.result.stoppedBy, run.exitCode, statuses(run)]).toEqual(['max-ms', 0, ['known']]);
});
