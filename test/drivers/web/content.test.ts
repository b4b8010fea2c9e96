import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { crawl } from '../../support/app.ts';
import { button, crawlCases, json, preactApp } from '../../support/cases.ts';

const shows = (code, name = 'Show') => `<button onclick="${code}">${name}</button><p id="out"></p>`;
const says =
  (text) =>
  ({ findings }) =>
    expect(findings.map(({ message }) => message).join()).toContain(text);
const withPolicy = (policy, body) => ({
  headers: { 'content-type': 'text/html', 'content-security-policy': policy },
  body,
});
const placeholder = ['warn placeholder-text'];

crawlCases('placeholder text', {
  'a price': { body: '<p>Total: <b>$NaN</b></p>', problems: placeholder, check: says('"$NaN"') },
  'a greeting after a click': { body: shows("out.textContent = 'Hello ' + window.nobody"), problems: placeholder },
  'a date': { body: '<p>Due on Invalid Date</p>', problems: placeholder },
  'an object': { body: '<p>Sold by [object Object]</p>', problems: placeholder },
  'a translation key': { body: '<h2>basket.summary.title</h2>', problems: placeholder },
  'a template': { body: '<p>Dear {{ first_name }},</p>', problems: placeholder },
  prose: {
    body: '<p>A missing value is undefined, and 0/0 gives NaN.</p><p>NaN is no number</p><p>Use {{name}} in a letter</p>',
  },
  documentation: { body: '<table><tr><td><code>limit</code><td>undefined</table><pre>x: NaN</pre>' },
  'names with dots': { body: '<p>www.example.com</p><p>app.config.js</p><p>order.payment.failed</p>' },
  'a hidden template': { body: '<p hidden>{{ total }}</p>' },
  'a number made of what we typed': {
    body: `<label>Width <input oninput="out.textContent = 'Area: ' + this.value * 2"></label><p id="out"></p>`,
  },
  'a value that a blocked request would have brought': {
    body: shows("fetch('/sum', { method: 'POST' }).catch(() => {}).then((r) => out.textContent = 'Sum: ' + r * 2)"),
  },
});

crawlCases('endless loading', {
  'a notice that outlasts its request': {
    body: shows("out.textContent = 'Loading…'; fetch('/rates')"),
    routes: { '/rates': json({}) },
    problems: ['warn endless-loading'],
    check: says('keeps showing "Loading…"'),
  },
  'a notice that goes with its request': {
    body: shows("out.textContent = 'Loading…'; fetch('/rates').then(() => out.textContent = 'Done')"),
  },
  'a notice that a poll takes away': {
    body: `${shows("out.textContent = 'Loading…'")}<script>setInterval(() => out.textContent = '', 900)</script>`,
  },
  'a notice that waits for a blocked write': {
    body: shows("out.textContent = 'Loading…'; fetch('/rates', { method: 'POST' }).catch(() => {})"),
  },
  'a gallery of spinners': { body: `<p role="progressbar">Loading…</p>${button('Other')}` },
});

crawlCases('anchors', {
  'a link to its own page': {
    body: '<a href="#fees">Fees</a> <a href="#größe">Size</a> <a href="#top">Top</a><h2 id="größe">Size</h2>',
    problems: ['warn missing-anchor'],
    check: says('#fees'),
  },
  'links to another page': {
    body: '<a href="/manual#drawn">Drawn</a> <a href="/manual#old">Old</a> <a href="/manual#gone">Gone</a>',
    routes: {
      '/manual': `<a name="old">Old</a><script>document.body.insertAdjacentHTML('beforeend', '<p id="drawn">Drawn</p>')</script>`,
    },
    problems: ['warn missing-anchor'],
    check: says('/manual#gone'),
  },
  'a fragment that the page reads': {
    body: '<a href="/panels#billing">Billing</a>',
    routes: { '/panels': '<p id="out"></p><script>out.textContent = location.hash</script>' },
  },
  'links that are buttons': {
    body: '<a href="#add" onclick="return false">More</a> <a href="#menu" data-toggle="x">Menu</a>',
  },
  'a link that is refused is not opened': {
    body: '<a href="/account/logout#bye">Leave</a>',
    check: ({ requests }) => expect(requests).not.toContain('GET /account/logout'),
  },
});

const boundary = (name, thrown) =>
  preactApp(`class Boundary extends Component {
      componentDidCatch(error) { console.error(error); this.setState({ error }) }
      render() { return this.state.error ? <h2>Something went wrong</h2> : this.props.children }
    }
    function Plot({ isOn }) { if (isOn) ${thrown}; return null }
    function App() { const [isOn, set] = useState(false); return <><button onClick={() => set(true)}>${name}</button><Boundary><Plot isOn={isOn} /></Boundary></> }`);

crawlCases('error boundaries', {
  'one that logs what a component threw': {
    body: boundary('Plot', "throw new Error('no series')"),
    problems: ['fail console-error'],
    check: ({ findings: [finding] }) =>
      expect(finding).toMatchObject({ confirmation: 'confirmed', related: ['The page says "Something went wrong"'] }),
  },
  'a toast about an error that the app raised': {
    body: shows("console.error(new Error('quota used up')); out.textContent = 'Something went wrong, sorry'"),
    problems: ['warn console-error'],
  },
  "React's number": {
    body: shows("throw new Error('Minified React error #418; visit the decoder')"),
    problems: ['fail uncaught-exception'],
    check: says('Hydration failed'),
  },
});

const problemsOf = ({ result }) =>
  result.findings.filter(({ kind, severity }) => severity !== 'info' && !kind.startsWith('a11y-'));

test.concurrent('a not-found view with the status 200 is a warning, unless it is a sample or has its 404', async () => {
  const view = '<h2>Page not found</h2>';
  const run = await crawl({
    '/': '<a href="/plans">Plans</a> <a href="/samples/404">Sample</a> <a href="/old">Old</a>',
    '/plans': { headers: { 'content-type': 'text/html' }, body: view },
    '/samples/404': { headers: { 'content-type': 'text/html' }, body: view },
    '/old': { status: 404, headers: { 'content-type': 'text/html' }, body: view },
  });
  expect(problemsOf(run).map(({ message }) => message)).toEqual([
    'GET /old answered 404',
    'The page at /plans says "Page not found"',
  ]);
});

test.concurrent("what the page's policy blocks is a warning, and what it only reports or is probed for is not", async () => {
  const run = await crawl({
    '/': '<a href="/strict">Strict</a> <a href="/probing">Probing</a>',
    '/strict': withPolicy("script-src 'self'", '<button onclick="1">Sum</button><script>1</script>'),
    '/probing': withPolicy(
      "script-src 'nonce-a'",
      `<a href="javascript:void(0)">Menu</a><script nonce="a">try { eval('1') } catch {}</script>`,
    ),
  });
  expect(
    problemsOf(run).map(({ message, places }) => [
      message.split('blocked ')[1],
      places.map(({ address }) => new URL(address).pathname),
    ]),
  ).toEqual([
    ['an inline event handler', ['/strict']],
    ['an inline script', ['/strict']],
  ]);
});

test.concurrent('a boundary that a baseline holds as a warning is known, and a missing anchor is rechecked', async () => {
  const page = boundary('Plot', 'null.series');
  const first = await crawl(`${page}<a href="#fees">Fees</a>`);
  const path = join(first.out, 'result.json');
  const stored = JSON.parse(readFileSync(path, 'utf8'));
  for (const finding of stored.findings)
    if (finding.severity === 'fail') Object.assign(finding, { severity: 'warn', confirmation: undefined });
  writeFileSync(path, JSON.stringify(stored));
  const run = await crawl(`${page}<a href="#fees">Fees</a><p id="fees">None</p>`, ['--strict', '--baseline', path]);
  expect([...problemsOf(run), ...run.result.baselineOnly].map(({ kind, status }) => `${kind} ${status}`)).toEqual([
    'console-error known',
    'missing-anchor fixed',
  ]);
  expect(run.exitCode).toBe(0);
});
