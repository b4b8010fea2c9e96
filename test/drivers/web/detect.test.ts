import { expect, it } from 'vitest';
import { crawl, withConfiguredSeverities } from '../../support/app.ts';
import { button, crawlCases, json, preactApp, script, times, word } from '../../support/cases.ts';

withConfiguredSeverities();

const onClick = (code, name = 'Run') => `<button onclick="${code}">${name}</button><div id="out"></div>`;
const thrown = ['fail uncaught-exception'];
const kinds = (findings) => findings.map(({ severity, kind }) => `${severity} ${kind}`).sort();
const confirmed = ({ findings }) =>
  expect(findings.find(({ severity }) => severity === 'fail').confirmation).toBe('confirmed');
const post = (path) => `fetch('${path}', { method: 'POST' })`;

crawlCases('fails', {
  'an exception on load': { body: '<script>missingOnLoad()</script>', problems: thrown, check: confirmed },
  'a thrown string': { body: onClick(`throw 'bare words'`), problems: thrown },
  'a syntax error in a script': {
    body: '<script src="/typo.js"></script>',
    routes: { '/typo.js': script('let = = 1') },
    problems: thrown,
  },
  'a rejection': {
    body: onClick(`Promise.reject(new Error('no quota'))`),
    problems: ['fail unhandled-rejection'],
    check: confirmed,
  },
  'an exception in a frame': {
    body: '<iframe title="Part" src="/part"></iframe>',
    routes: { '/part': onClick('inFrame()') },
    problems: thrown,
  },
  'an exception in a worker': {
    body: onClick(`new Worker('/work.js').postMessage(1)`),
    routes: { '/work.js': script('onmessage = () => inWorker()') },
    problems: thrown,
  },
  'a rejection just after a body is read, in the last action of a page': {
    body: onClick(
      `fetch('/api/read').then((r) => r.json()).then(() => { Promise.reject(new Error('after reading')) })`,
    ),
    routes: { '/api/read': json({}) },
    problems: ['fail unhandled-rejection'],
  },
  // Enough of them that some tab's mouse is already at that spot as the page loads.
  ...Object.fromEntries(
    ['a', 'b', 'c', 'd', 'e', 'f'].map((letter) => [
      `an exception on hover, and not on loading (${letter})`,
      {
        body: `<button onmouseenter="onHover_${letter}()">Peek</button>`,
        problems: thrown,
        check: ({ findings }) => expect(findings[0].steps).toMatchObject([{}, { control: { name: 'Peek' } }]),
      },
    ]),
  ),
  'an exception just before leaving': { body: onClick(`location = '/'; beforeLeaving()`), problems: thrown },
  'a 500 to a fetch, with all that follows from it': {
    body: onClick(
      `fetch('/api/sum').then((r) => r.json()).then((d) => d.rows.length).catch((e) => { console.error(e); out.textContent = 'Something went wrong'; throw e })`,
    ),
    routes: { '/api/sum': json({}, 500) },
    problems: ['fail http-5xx'],
    check: confirmed,
  },
  'a 503 to an XMLHttpRequest': {
    body: onClick(`const x = new XMLHttpRequest(); x.open('GET', '/api/busy'); x.send()`),
    routes: { '/api/busy': json({}, 503) },
    problems: ['fail http-5xx'],
  },
  'a missing script, and the call that needed it': {
    body: '<script src="/lib.js"></script><script>Lib.start()</script>',
    problems: ['fail failed-asset'],
  },
  'a missing style sheet': { body: '<link rel="stylesheet" href="/theme.css">', problems: ['fail failed-asset'] },
  'a missing chunk': {
    body: onClick(`import('/chunk-Bx81kQz2.js')`),
    problems: ['fail failed-asset'],
    check: confirmed,
  },
  'a chunk that is answered with the index page': {
    body: onClick(`import('/stale.js')`),
    routes: { '/stale.js': 'Index' },
    problems: ['fail failed-asset'],
  },
  'a framework error screen': {
    body: onClick(
      `document.body.innerHTML = '<h2>Application error: a client-side exception has occurred (see the browser console for more information).</h2>'`,
    ),
    problems: ['fail error-screen'],
  },
  'a screen that goes blank': {
    body: onClick(`document.body.innerHTML = '<div></div>'`) + button('After'),
    problems: ['fail blank-screen'],
    pings: ['after'],
  },
  'a blank screen that an exception explains': {
    body: onClick(`document.body.innerHTML = ''; renderAgain()`),
    problems: thrown,
  },
  'a preact component that throws as it renders': {
    body: preactApp(
      `function App() { const [user, set] = useState({ name: 'Ada' }); return <button onClick={() => set(null)}>{user.name}</button> }`,
    ),
    problems: thrown,
  },
  'two errors of one click': {
    body: onClick(`setTimeout(() => firstFault()); secondFault()`),
    problems: [...thrown, ...thrown],
  },
  'an unrelated exception after a 500': {
    body: onClick(`fetch('/api/stats').catch(() => {}); setTimeout(() => drawLegend(), 200)`),
    routes: { '/api/stats': json({}, 500) },
    problems: ['fail http-5xx', ...thrown],
  },
});

crawlCases('warnings and notes', {
  'a missing image and a corrupt one': {
    body: '<img alt="A" src="/lost.png"><img alt="B" src="/corrupt.png">',
    routes: { '/corrupt.png': { headers: { 'content-type': 'image/png' }, body: 'not a picture' } },
    problems: ['warn broken-image', 'warn broken-image'],
  },
  'a lazy image far below': {
    body: '<div style="height:9000px">Text</div><img alt="A" loading="lazy" width="50" height="50" src="/below.png">',
    problems: ['warn broken-image'],
  },
  'a 422 that the app logs': {
    body: onClick(`fetch('/api/odd').then((r) => console.error('Lookup gave', r.status))`),
    routes: { '/api/odd': json({}, 422) },
    problems: ['warn http-4xx'],
  },
  'console.error': {
    body: onClick(`console.error('Cache is stale'); console.warn('Old API')`),
    problems: ['warn console-error'],
  },
  'error text': { body: onClick(`out.textContent = 'Something went wrong'`), problems: ['warn error-text'] },
  'an error toast that is soon gone': {
    body: onClick(
      `out.innerHTML = '<p role=alert>Could not load the report</p>'; setTimeout(() => out.innerHTML = '', 600)`,
    ),
    problems: ['warn error-text'],
  },
  'an error toast that comes late and is soon gone': {
    body: onClick(
      `setTimeout(() => { out.innerHTML = '<p class=toast>Error: export broke</p>'; setTimeout(() => out.innerHTML = '', 300) }, 300)`,
    ),
    problems: ['warn error-text'],
  },
  'error text in an article': {
    body: `<article>${onClick(`out.innerHTML = '<p role=alert>An unexpected error occurred</p>'`)}</article>`,
    problems: ['warn error-text'],
  },
  'an alert that asks to try again': {
    body: onClick(`out.innerHTML = '<p role=alert>Internal server error. Please try again later.</p>'`),
    problems: ['warn error-text'],
  },
  '401 and 403 to a fetch': {
    body: `<script>fetch('/api/me'); fetch('/api/admin')</script>`,
    routes: { '/api/me': json({}, 401), '/api/admin': json({}, 403) },
    check: ({ findings }) => expect(findings.map(({ severity }) => severity)).toEqual(['info', 'info']),
  },
});

crawlCases('beside a blocked request', {
  'its rejection is suppressed': {
    body: onClick(post('/api/a')),
    check: ({ findings }) => expect(kinds(findings)).toEqual(['info crawler-suppressed']),
  },
  'what its handler throws, logs and shows is suppressed': {
    body: onClick(
      `${post('/api/b')}.catch(() => null).then((r) => setTimeout(() => { console.error('Not saved'); out.textContent = 'Something went wrong'; r.json() }, 100))`,
    ),
  },
  'its preact error state is suppressed': {
    body: preactApp(`function App() { const [failed, set] = useState(false);
      useEffect(() => { if (failed) console.error('Vote was lost') }, [failed]);
      return <button onClick={() => ${post('/api/vote')}.catch(() => set(true))}>Vote</button> }`),
  },
  'an exception in the same handler is real': {
    body: onClick(`${post('/api/c')}.catch(() => {}); sameHandler()`),
    problems: thrown,
  },
  'an exception in a timer of the same click is real': {
    body: onClick(`${post('/api/d')}.catch(() => {}); setTimeout(() => inTimer(), 300)`),
    problems: thrown,
  },
  'an exception after another request is real': {
    body: onClick(
      `${post('/api/e')}.catch(() => {}); fetch('/api/fine').then((r) => r.json()).then((d) => d.list.sort())`,
    ),
    routes: { '/api/fine': json({}) },
    problems: ['fail unhandled-rejection'],
  },
  'an exception of a later click is real': {
    body: `<script>${post('/api/f')}.catch(() => {})</script>${onClick('laterClick()')}`,
    problems: thrown,
  },
  'a 500 is real': {
    body: onClick(`${post('/api/g')}.catch(() => {}); fetch('/api/down')`),
    routes: { '/api/down': json({}, 500) },
    problems: ['fail http-5xx'],
  },
  'a screen that went blank before the failure is real': {
    body: onClick(`${post('/api/h')}.catch(() => {}); document.body.innerHTML = ''`),
    problems: ['fail blank-screen'],
  },
  'error text that came before the failure is real': {
    body: onClick(`${post('/api/i')}.catch(() => {}); out.textContent = 'Oops, something went wrong'`),
    problems: ['warn error-text'],
  },
});

let flakyCalls = 0;
crawlCases('confirmation', {
  'a deep fail gets its shortest steps': {
    body: `${button('Noise')}<details><summary>Outer</summary>${button('Other')}<details><summary>Inner</summary>${onClick('deepFault()')}</details></details>`,
    problems: thrown,
    check: ({ findings }) =>
      expect(findings[0].steps.slice(1).map(({ control }) => control.name)).toEqual(['Outer', 'Inner', 'Run']),
  },
  'a fail that needs an earlier click': {
    body: onClick('window.metric = true', 'Metric') + onClick('if (window.metric) convertUnits()'),
    problems: thrown,
    check: confirmed,
  },
  'a fail that comes 900 ms late blames its control': {
    body: onClick('setTimeout(() => lateFault(), 900)') + button('Bystander'),
    problems: thrown,
    check: ({ findings }) => expect(findings[0].places.map(({ control }) => control.name)).toEqual(['Run']),
  },
  'a fail after a slow answer': {
    body: onClick(`fetch('/api/slow').then(() => setTimeout(() => afterSlow(), 50))`),
    routes: { '/api/slow': () => new Promise((done) => setTimeout(done, 600, json({}))) },
    problems: thrown,
    check: confirmed,
  },
  'a fail at the end of a transition': {
    body: `<button style="transition:opacity .4s" onclick="this.style.opacity = .5" ontransitionend="afterFade()">Fade</button>`,
    problems: thrown,
    check: confirmed,
  },
  'a fail that happens once is a warning': {
    body: onClick(`fetch('/api/flaky')`),
    routes: { '/api/flaky': () => json({}, flakyCalls++ ? 200 : 502) },
    problems: ['warn http-5xx'],
    check: ({ findings }) => expect(findings[0].confirmation).toBe('not-reproduced'),
  },
});

it('reports broken, failing and blank pages, and gates on them', async () => {
  const { problems, exitCode } = await crawl(
    {
      '/': '<a href="/gone">Gone</a><a href="/down">Down</a><a href="/void">Void</a><a href="/loop">Loop</a>',
      '/down': { status: 500, body: '<h1>Whitelabel Error Page</h1>' },
      '/void': { body: '<!doctype html><title>Void</title><div id="root"></div>' },
      '/loop': { status: 302, headers: { location: '/loop' } },
    },
    ['--strict'],
  );
  expect(kinds(problems)).toEqual(['fail blank-screen', 'fail http-5xx', 'warn broken-link', 'warn broken-link']);
  expect(exitCode).toBe(1);
});

it('reports one cause once with all its places, under a signature that survives a deploy', async () => {
  const deploy = (hash, name) =>
    crawl({
      '/': times(4, (n) => `<a href="/${word(n)}">${word(n)}</a> `),
      [`/main-${hash}.js`]: script(
        `${'\n'.repeat(name.length)}function ${name}() { const ${name}x = {}; ${name}x.track() } go.onclick = ${name}`,
      ),
      '*': ({ url }) =>
        url.pathname.startsWith('/api/')
          ? json({}, 500)
          : `<button id="go">Track</button>${onClick(`fetch('/api/boats/${url.pathname.charCodeAt(3) + name.length}')`)}<script src="/main-${hash}.js"></script>`,
    });
  const [first, second] = [await deploy('Ab3dE9xZ', 'a'), await deploy('Qw7rT1yU', 'e')];
  expect(kinds(first.problems)).toEqual(['fail http-5xx', ...thrown]);
  expect(first.problems.map(({ places }) => places.length)).toEqual([4, 4]);
  expect(second.problems.map(({ signature }) => signature)).toEqual(first.problems.map(({ signature }) => signature));
});

it('reports critical accessibility faults once, and no lesser ones', async () => {
  const body = '<button style="width:30px;height:30px"></button><p style="color:#eee">Faint</p>';
  const { result } = await crawl({ '/': `<a href="/two">Two</a>${body}`, '/two': body });
  expect(kinds(result.findings)).toEqual(['warn a11y-button-name']);
  expect(result.findings[0].places).toHaveLength(2);
});

it('warns of a frozen page and goes on', async () => {
  const { app, problems } = await crawl(button('Before') + onClick('for (;;);') + button('After'));
  expect(kinds(problems)).toEqual(['warn frozen']);
  expect(app.pings()).toEqual(['after', 'before']);
});
