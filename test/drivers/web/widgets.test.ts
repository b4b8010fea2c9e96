// Patterns of component libraries, routers and admin sites.
import { expect, it } from 'vitest';
import { routeTemplate } from '../../../src/model/route-template.ts';
import { crawl, runWithResult } from '../../support/app.ts';
import { button, crawlCases, json, times, word } from '../../support/cases.ts';
import { ACCOUNT, appWithLogin } from './login/apps.ts';

const reasonsOf = (ledger, name) => ledger.filter((entry) => entry.name === name).map(({ reason }) => reason);
const hasNoBlindSpot = ({ ledger }) => expect(ledger.filter(({ outcome }) => outcome === 'blind-spot')).toEqual([]);
const asking = (question, answer, role = 'dialog') =>
  `<button onclick="box.hidden = false">Manage</button>
   <div id="box" role="${role}" hidden><p>${question}</p>${button('Cancel')}${button(answer, 'agreed')}</div>`;
const prefetch = (headers) => `fetch('/logout', { headers: ${JSON.stringify(headers)} })`;
const lookUp = (onRefusal) => `<div><input aria-label="Code" id="code"><p role="alert" id="out"></p>
  <button onclick="fetch('/codes/' + code.value).then(() => { ping('asked'); ${onRefusal} })">Look up</button></div>`;

crawlCases('styled widgets', {
  'a skip link that shows only with the focus': {
    body: `<style>.skip { position: absolute; top: -999px; transition: top 1s } .skip:focus { top: 0 }</style>
      <a class="skip" href="#main" onclick="window.ping('skipped')">Skip to content</a><main id="main">Text</main>`,
    pings: ['skipped'],
    check: hasNoBlindSpot,
  },
  'a see-through radio that its label draws': {
    body: `<input type="radio" id="dark" style="position: absolute; opacity: 0; z-index: -1" onchange="ping('dark')">
      <p style="margin: 0; padding: 30px"><label for="dark">Dark</label></p>`,
    pings: ['dark'],
  },
  'a slider whose input is clipped away in its thumb': {
    body: `<span style="position: relative; display: block; width: 20px; height: 20px">
      <input type="range" aria-label="Volume" value="0" onchange="ping('slid')"
        style="position: absolute; width: 100%; height: 100%; clip: rect(0 0 0 0)"></span>`,
    pings: ['slid'],
  },
  'a tree item that its first row fills': {
    body: `<div role="tree"><div role="treeitem" onclick="ping('food')"><div style="cursor: pointer">Food</div></div></div>`,
    pings: ['food'],
    check: ({ ledger }) => expect(reasonsOf(ledger, 'Food')).toEqual(['used']),
  },
  'a select whose face has the listener': {
    body: `<div role="combobox" aria-label="Meal" style="width: 200px"><div onclick="ping('opened')">Choose</div></div>`,
    pings: ['opened'],
    check: hasNoBlindSpot,
  },
  'a select under its touch area': {
    body: `<div style="position: relative; width: 200px">
      <div role="combobox" tabindex="0" aria-label="Rows" onkeydown="if (event.key === 'Enter') ping('keyed')">Ten</div>
      <div style="position: absolute; inset: -4px" onclick="ping('touched')"></div></div>`,
    pings: ['keyed', 'touched'],
    check: hasNoBlindSpot,
  },
  'a list that opens under the press, and waits for its end': {
    body: `<div style="position: relative">
      <button role="combobox" aria-label="Fruit" onpointerdown="fruits.hidden = false; window.isHeld = true">Pick</button>
      <div id="fruits" role="listbox" hidden style="position: absolute; top: 0; left: 0; background: white">
        <div role="option" style="padding: 30px" onpointerup="if (!isHeld) ping('apple')">Apple</div></div></div>
      <script>document.addEventListener('pointerup', () => { window.isHeld = false })</script>`,
    pings: ['apple'],
  },
  'a read-only input under the face of its select': {
    body: `<div style="position: relative; width: 200px; cursor: pointer" onclick="ping('opened')">
      <input readonly role="combobox" aria-label="Zone"><span style="position: absolute; inset: 0">Select</span></div>`,
    pings: ['opened'],
    check: ({ ledger }) => expect(reasonsOf(ledger, 'Zone')).toEqual(['twin']),
  },
  'a label that a link fills': {
    body: `<input type="radio" id="pip" hidden><label for="pip"><a href="#pip" onclick="window.ping('pip')">Pip</a></label>`,
    pings: ['pip'],
    check: hasNoBlindSpot,
  },
  'a field whose outline repeats its label': {
    body: `<div onclick="" style="width: 200px"><input aria-label="City"><span aria-hidden="true">City</span></div>`,
    check: ({ ledger }) => expect(ledger.filter(({ role }) => role === 'clickable')).toEqual([]),
  },
  'panels that write a deep link are states of one page': {
    body: ['cats', 'dogs']
      .map(
        (
          name,
        ) => `<button aria-expanded="false" onclick="${name}.hidden = false; location.hash = '/${name}'">${name}</button>
          <div id="${name}" hidden>${button('Try', name)}</div>`,
      )
      .join(''),
    pings: ['cats', 'dogs'],
    check: ({ ledger }) => expect(ledger.filter(({ role }) => role === 'page')).toHaveLength(1),
  },
  'a list beside its filter': {
    body: `<form><input aria-label="Filter" oninput="rights.replaceChildren()">
      <select id="rights" size="3" onchange="ping(this.value)"><option>read<option>write</select></form>`,
    pings: ['read', 'write'],
  },
});

crawlCases('harm that a name does not show', {
  'Continue under a question about deleting': { body: asking('Delete this project?', 'Continue'), pings: [] },
  'OK in an alert that warns of it': { body: asking('This will erase your files.', 'OK', 'alertdialog'), pings: [] },
  'Yes under a harmless question': { body: asking('Show the tour?', 'Yes'), pings: ['agreed'] },
  'OK under a notice': { body: asking('You can revoke your consent at any time.', 'OK'), pings: ['agreed'] },
  'icons that are named by a test id, a class or a sprite': {
    body: ['data-testid="DeleteIcon">', 'class="Chip-deleteIcon">', 'class="lucide-trash2">', '><use href="#trash"/>']
      .map((rest) => `<button onclick="ping('deleted')"><svg width="20" height="20" ${rest}</svg></button>`)
      .join(''),
    pings: [],
  },
});

crawlCases('refusals that are no fault of the app', {
  'a refused prefetch leaves its page tested': {
    body: `<script>${prefetch({ 'Next-Router-Prefetch': '1' })}.catch((error) => console.error(error))</script>`,
    check: ({ ledger, requests }) => {
      expect(ledger.map(({ reason }) => reason)).toEqual(['opened']);
      expect(requests).not.toContain('GET /logout');
    },
  },
  'a refused prefetch hides no error': {
    body: `<button id="run">Run</button><script>
      run.onclick = () => ${prefetch({ 'X-Sec-Purpose': 'prefetch' })}.catch(() => {}).then(() => missing.total)</script>`,
    problems: ['fail unhandled-rejection'],
  },
  'a message about a value that was made up': {
    body: lookUp(`out.textContent = 'Failed to load the code.'; console.error('No such code')`),
    routes: { '/codes/comber': json({}, 404) },
    pings: ['asked'],
  },
  'an exception over a value that was made up': {
    body: lookUp('missing.code'),
    problems: ['fail unhandled-rejection'],
  },
});

// As the production builds of the two frameworks treat an error in a listener.
const vue = (setUp) => `<div id="root"><button id="run">Run</button></div><script>
  const app = root.__vue_app__ = { config: { errorHandler: undefined } };
  const guarded = (work) => () => {
    try { work() } catch (error) { (app.config.errorHandler ?? console.error)(error) }
  };
  ${setUp}</script>`;

const mounting = (handler, work) => `<p>Orders</p><script>
  const config = { errorHandler: ${handler} };
  try { ${work} } catch (error) {
    const { errorHandler, throwUnhandledErrorInProduction } = config;
    (errorHandler ?? console.error)(error);
  }
  for (const name in {}) ping(name)</script>`;

crawlCases('errors that a framework catches', {
  'Vue logs what no one handled as it mounts': {
    body: mounting('undefined', 'fifth.total'),
    pings: [],
    problems: ['fail console-error'],
  },
  'a Vue app logs from a handler of its own as it mounts': {
    body: mounting('(error) => console.error(error)', 'sixth.total'),
    problems: ['warn console-error'],
  },
  'Vue logs what no one handled': {
    body: vue('run.onclick = guarded(() => first.total)'),
    problems: ['fail console-error'],
  },
  'a Vue app logs from a handler of its own': {
    body: vue('app.config.errorHandler = (error) => console.error(error); run.onclick = guarded(() => second.total)'),
    problems: ['warn console-error'],
  },
  'a Vue app logs what it caught': {
    body: vue('run.onclick = guarded(() => { try { third.total } catch (error) { console.error(error) } })'),
    problems: ['warn console-error'],
  },
  'Angular logs what no one handled': {
    body: `<script>const errors = { handleError(error) { console.error('ERROR', error) } }</script>
      <button onclick="try { fourth.total } catch (error) { errors.handleError(error) }">Run</button>`,
    problems: ['fail console-error'],
  },
});

it('reports a dead link once, though a router prefetches and fetches it', async () => {
  const { problems } = await crawl(`<a href="/old" id="old">Old</a><script>
    fetch('/old?ahead', { headers: { 'Next-Router-Prefetch': '1' } });
    old.onclick = (event) => {
      event.preventDefault();
      fetch('/old?routed').then(() => history.pushState(0, '', '/old'));
    }</script>`);
  expect(problems.map(({ kind, message }) => `${kind} ${message}`)).toEqual([
    expect.stringMatching(/^broken-link GET .old/),
  ]);
});

it('does not open a page again for each control behind a lost opener', async () => {
  let loads = 0;
  const menu = `<button onclick="menu.hidden = false; this.remove()">Open</button><div id="menu" hidden>
    ${times(6, (index) => `<button onclick="menu.remove()">${word(index)}</button>`)}</div>`;
  const { result } = await crawl({ '/': () => (++loads === 1 ? menu : 'Gone') }, ['--concurrency', '1']);
  expect(result.exhaustivenessLedger.filter(({ reason }) => reason === 'not-found')).toHaveLength(5);
  expect(loads).toBe(2);
});

it('does not take each link under /auth/ for a lost login', async () => {
  const links = times(12, (index) => `<a href="/auth/${word(index)}">${word(index)}</a> `);
  const app = await appWithLogin({ '/': `<div onclick="">${links}</div>`, '*': 'Group' });
  const { exitCode } = await runWithResult(['check', app.url, '--login', '/login'], { env: ACCOUNT });
  expect(exitCode).toBe(0);
  expect(app.requests().filter((request) => request === 'GET /').length).toBeLessThan(12);
});

it.each([
  ['/users?o=1', '/users?o=-3.5.-2'],
  ['/users/add?_filters=o%3D1', '/users/add?_filters=is_staff%3Dyes'],
  ['/db?sql=select+id+from+users', '/db?sql=select+name+from+orders'],
])('takes %s and %s for pages of one kind', (one, other) => {
  expect(routeTemplate(one)).toBe(routeTemplate(other));
});
