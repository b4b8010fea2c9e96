import { expect, it } from 'vitest';
import { crawl, withConfiguredSeverities } from '../../support/app.ts';
import { button, crawlCases, json, preactApp } from '../../support/cases.ts';

withConfiguredSeverities();

const onClick = (code) => `<button onclick="ping('ran'); ${code}">Run</button><div id="out"></div>`;
const quiet = (code, routes) => ({ body: onClick(code), routes, pings: ['ran'] });
const never = () => {};

crawlCases('healthy behaviour', {
  'a caught exception, a warning and a log': quiet(
    `try { nothing() } catch {} console.warn('Error soon'); console.log('Error: none')`,
  ),
  'a rejection that is handled a moment later': quiet(
    `const p = Promise.reject(new Error('late')); setTimeout(() => p.catch(() => {}), 50)`,
  ),
  'a request that the app aborts': quiet(
    `const c = new AbortController(); fetch('/hang', { signal: c.signal }).catch(() => {}); setTimeout(() => c.abort(), 30)`,
    { '/hang': never },
  ),
  'a request that leaving the page cuts off': quiet(`fetch('/hang').catch((e) => console.error(e)); location = '/'`),
  'a timeout that a slow answer beats': quiet(
    `const t = setTimeout(() => { throw new Error('timed out') }, 1000); fetch('/slow').then(() => clearTimeout(t))`,
    {
      '/slow': () => new Promise((done) => setTimeout(done, 150, json({}))),
    },
  ),
  'a timeout that a slow chunk beats': quiet(
    `const t = setTimeout(() => console.error('chunk timed out'), 1000); import('/slow.js').then(() => clearTimeout(t))`,
    {
      '/slow.js': () =>
        new Promise((done) => setTimeout(done, 150, { headers: { 'content-type': 'text/javascript' }, body: '' })),
    },
  ),
  'a timeout that the next animation end beats': quiet(
    `const t = setTimeout(() => console.error('never ended'), 800); this.animate({ opacity: [1, 0.5] }, 100).onfinish = () => clearTimeout(t)`,
  ),
  'timers in their order': quiet(
    `let ready; setTimeout(() => ready.go(), 600); setTimeout(() => ready = { go() {} }, 500)`,
  ),
  'a page that is empty for a moment': quiet(
    `const all = [...document.body.children]; document.body.replaceChildren(); setTimeout(() => document.body.append(...all), 1300)`,
  ),
  'a success toast': quiet(`out.innerHTML = '<p role=alert class=toast>Checked: 0 errors, no request failed</p>'`),
  'a status that names an error metric': quiet(`out.innerHTML = '<p role=status>Error rate: 0.1%</p>'`),
  'native dialogs and printing': quiet(`alert('Hello'); prompt('Name?'); confirm('Sure?') && nothing(); print()`),
  'a download': quiet(`location = '/sheet.csv'`, {
    '/sheet.csv': { headers: { 'content-type': 'text/csv', 'content-disposition': 'attachment' }, body: 'a,b' },
  }),
  'an answer with no content': quiet(`location = '/nothing'`, { '/nothing': { status: 204 } }),
  'a leave prompt': {
    body: `<script>onbeforeunload = (event) => event.preventDefault()</script>${onClick(`location = '/'`)}${button('After')}`,
    pings: ['ran', 'after'],
  },
  'a resize observer loop': quiet(
    `new ResizeObserver(() => out.style.height = Math.min(out.offsetHeight + 1, 5) + 'px').observe(out)`,
  ),
  'help that talks about errors': {
    body: `<h2>Something went wrong?</h2><details><summary>Status codes</summary><p>A 500 means Internal Server Error.</p><pre>TypeError: x is not a function</pre></details>`,
  },
  'a help answer that begins like an error': {
    body: `<details><summary>Troubleshooting</summary><h3>Something went wrong with my order. What now?</h3><p>Write to us.</p></details>`,
  },
  'a guide that names a framework error screen': {
    body: '<h2>Unhandled Runtime Error in development: a guide</h2><p>Read the stack first.</p><a href="/">Home</a>',
  },
  'a hidden error template': {
    body: `<div role="alert" hidden>Something went wrong</div>${button('Fine')}`,
    pings: ['fine'],
  },
  'a validation message': quiet(`out.innerHTML = '<p role=alert class=error>Error: a name is required</p>'`),
  'an image with no source': { body: '<img alt="" src=""><img alt="">' },
  'a preact loader': {
    body: preactApp(`function App() { const [rows, set] = useState();
      useEffect(() => { fetch('/rows').then((r) => r.json()).then(set) }, []);
      return rows ? rows.map((row) => <button onClick={() => ping(row)}>{row}</button>) : <p>Loading</p> }`),
    routes: { '/rows': json(['Tern', 'Gull']) },
    pings: ['Tern', 'Gull'],
  },
});

const usedOnce = ({ ledger }) =>
  expect(ledger.filter(({ role }) => role !== 'page').map(({ reason }) => reason)).toEqual(['used', 'used']);

crawlCases('pages that never rest', {
  'a clock and a counter in control names': {
    body: `<button id="time" onclick="ping('clock')"></button><button onclick="ping('count'); this.textContent = 'Likes (' + ++likes + ')'">Likes (0)</button>
      <script>let likes = 0; setInterval(() => time.textContent = 'Synced ' + new Date().toISOString(), 50)</script>`,
    pings: ['clock', 'count'],
    check: usedOnce,
  },
  'generated ids that change with each drawing': {
    body: `<div id="box"></div><script>function draw() { box.innerHTML = ['Port', 'Bow'].map((name) => '<button id="b-' + crypto.randomUUID() + '" onclick="ping(this.textContent); draw()">' + name + '</button>').join('') } draw()</script>`,
    pings: ['Port', 'Bow'],
    check: usedOnce,
  },
  'polling, a frame loop and a spinner': {
    body: `<style>@keyframes turn{to{rotate:1turn}}</style><p id="tick" style="animation:turn 1s infinite;width:20px">.</p>${button('One')}${button('Two')}
      <script>(function poll() { fetch('/status').then(() => setTimeout(poll, 200)) })(); (function draw(t) { tick.dataset.t = t; requestAnimationFrame(draw) })()</script>`,
    routes: { '/status': json({}) },
    pings: ['one', 'two'],
    check: usedOnce,
  },
  'an event stream': {
    body: `${button('One')}${button('Two')}<script>new EventSource('/events')</script>`,
    routes: {
      '/events': ({ response }) =>
        void response.writeHead(200, { 'content-type': 'text/event-stream' }).write('data: 1\n\n'),
    },
    pings: ['one', 'two'],
  },
  'a long idle timer is not run early': {
    body: `${button('One')}<script>setTimeout(() => ping('idle'), 120000)</script>`,
    pings: ['one'],
  },
  'a toast with a button of its own': {
    body: `<button onclick="toast.hidden = false; setTimeout(() => toast.hidden = true, 3000)">Star</button><div id="toast" role="status" hidden>Starred ${button('Undo')}</div>`,
    pings: ['undo'],
  },
});

it('has nothing to say of files, pictures and pages without text', async () => {
  const file = (type, body) => ({ headers: { 'content-type': type }, body });
  const routes = {
    '/feed.json': json({ error: 'Something went wrong' }),
    '/notes.txt': file('text/plain', ''),
    '/guide.pdf': file('application/pdf', '%PDF-1.4'),
    '/all.zip': file('application/zip', 'PK'),
    '/logo.svg': file('image/svg+xml', '<svg xmlns="http://www.w3.org/2000/svg"/>'),
    '/art': { body: '<!doctype html><title>Art</title><canvas></canvas>' },
    '/poster': {
      body: '<!doctype html><title>Poster</title><div style="height:90vh;background:url(/logo.svg),linear-gradient(red,blue)"></div>',
    },
  };
  const index = Object.keys(routes).map((path) => `<a href="${path}">${path}</a> `);
  const { app, problems, exitCode } = await crawl(
    {
      ...routes,
      '/': `${index.join('')}<a href="tel:5550100">Call</a><a href="#top">Top</a><a href="javascript:void 0">Idle</a>`,
    },
    ['--strict'],
  );
  expect(app.requests()).toEqual(expect.arrayContaining(['GET /art', 'GET /poster']));
  expect(problems.map(({ message }) => message)).toEqual([]);
  expect(exitCode).toBe(0);
});

it('waits out a 429 and reports nothing', async () => {
  let calls = 0;
  const { app, result } = await crawl({
    '/': '<a href="/busy">Busy</a>',
    '/busy': () => (calls++ ? button('Served') : { status: 429, headers: { 'retry-after': '1' }, body: 'Slow down' }),
  });
  expect(app.pings()).toEqual(['served']);
  expect(result.findings).toEqual([]);
});
