// Whatever an action starts is seen to its end, or is a gap in the ledger.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { crawl, runWithResult, serve } from '../../support/app.ts';
import { button, crawlCases, json, times } from '../../support/cases.ts';
import { acceptSockets } from '../../support/wire.ts';

const onClick = (code) => `<button onclick="(async () => { ${code} })()">Run</button><div id="out"></div>`;
const thrown = ['fail uncaught-exception'];
const rejected = ['fail unhandled-rejection'];
const reasonOf = (ledger, name) => ledger.find((entry) => entry.name === name).reason;
const confirmedAtRun = ({ findings }) =>
  expect(findings[0]).toMatchObject({ confirmation: 'confirmed', places: [{ control: { name: 'Run' } }] });

const slowBody =
  (type) =>
  async ({ response }) => {
    response.writeHead(200, { 'content-type': type, 'cache-control': 'no-store' });
    for (let chunk = 0; chunk < 20; chunk++) await sleep(5, response.write('data: a\n\n'));
    await sleep(700);
    response.end('data: z\n\n');
  };
const drain = 'const reader = body.getReader(); while (!(await reader.read()).done);';

crawlCases('a body that is read as a stream', {
  'by a reader': {
    body: onClick(`const { body } = await fetch('/rows'); ${drain} null.byReader`) + button('Next door'),
    routes: { '/rows': slowBody('text/x-component') },
    problems: rejected,
    check: confirmedAtRun,
  },
  'through a pipe, from a clone': {
    body: onClick(
      `const body = (await fetch('/rows')).clone().body.pipeThrough(new TextDecoderStream()); ${drain} null.byPipe`,
    ),
    problems: rejected,
  },
  'by a loop, as events': {
    body: onClick(`for await (const _ of (await fetch('/chat/stream')).body); null.byLoop`),
    routes: { '/chat/stream': slowBody('text/event-stream') },
    problems: rejected,
  },
  'by an EventSource': {
    body: onClick(`const source = new EventSource('/chat/stream');
      source.onmessage = ({ data }) => { if (data === 'z') { source.close(); bySource() } }`),
    problems: thrown,
    check: confirmedAtRun,
  },
  'brings up controls that are then used': {
    body:
      onClick(`const { body } = await fetch('/rows'); ${drain} more.hidden = false`) +
      `<p id="more" hidden>${button('Late')}</p>`,
    pings: ['late'],
  },
  'is no gap once the page cancels it': {
    body: onClick(`const reader = (await fetch('/feed')).body.getReader(); await reader.read(); await reader.cancel()`),
    routes: { '/feed': ({ response }) => void response.writeHead(200, { 'content-type': 'text/x-feed' }).write('a') },
    check: ({ ledger }) => expect(reasonOf(ledger, 'Run')).toBe('used'),
  },
});

crawlCases('late effects', {
  'a throw seconds after a click blames that click': {
    body: onClick('setTimeout(() => afterSeconds(), 2500)') + button('Next door'),
    problems: thrown,
    check: confirmedAtRun,
  },
  'so it does where the click brought up a control, which is still used': {
    body: `${onClick('toast.hidden = false; setTimeout(() => { toast.hidden = true; afterToast() }, 2000)')}<p id="toast" hidden>${button('Undo')}</p>`,
    pings: ['undo'],
    problems: thrown,
    check: ({ findings }) => expect(findings[0].confirmation).toBe('confirmed'),
  },
  'a throw at the end of a countdown': {
    body: onClick('let left = 3; const id = setInterval(() => --left || (clearInterval(id), afterCountdown()), 600)'),
    problems: thrown,
    check: confirmedAtRun,
  },
  'a throw after several like pauses': {
    body: onClick('for (const _ of [1, 2, 3, 4]) await new Promise((go) => setTimeout(go, 400)); null.afterPauses'),
    problems: rejected,
  },
  "a throw after a worker's slow reply": {
    body: onClick(
      `const worker = new Worker('/slow.js'); worker.onmessage = () => afterReply(); worker.postMessage(1)`,
    ),
    problems: thrown,
  },
  'a poll that a click starts is no gap': {
    body: onClick(`setInterval(() => fetch('/status'), 400)`),
    routes: { '/status': json({}) },
    check: ({ ledger }) => expect(reasonOf(ledger, 'Run')).toBe('used'),
  },
  'a throw seconds after loading': {
    body: '<script>setTimeout(() => afterLoading(), 2000)</script>',
    problems: thrown,
  },
  'a control that comes seconds after loading': {
    body: `<p id="offer" hidden>${button('Offer')}</p><script>setTimeout(() => offer.hidden = false, 2000)</script>`,
    pings: ['offer'],
  },
  "a time limit that a worker's slow answer beats": {
    body: onClick(`const limit = setTimeout(() => { throw new Error('too slow') }, 5000), worker = new Worker('/slow.js');
      worker.onmessage = () => clearTimeout(limit); worker.postMessage(1)`),
    routes: {
      '/slow.js': { headers: { 'content-type': 'text/javascript' }, body: 'setTimeout(() => postMessage(1), 2000)' },
    },
  },
  'the fourth of several questions to one URL': {
    body: onClick(
      `for (const field of 'abcd') await fetch('/graphql', { method: 'POST', body: JSON.stringify({ query: '{' + field + '}' }) }); null.fourth`,
    ),
    routes: { '/graphql': () => sleep(150, json({})) },
    problems: rejected,
  },
  'an error as a dialog is dismissed': {
    body: `<button onclick="sheet.showModal()">Sheet</button>${button('Under')}<dialog id="sheet" onclose="onDismissal()">Sheet</dialog>`,
    pings: ['under'],
    problems: thrown,
  },
  "the app's own way back, from its first page": {
    body: onClick('history.back()') + button('After'),
    pings: ['after'],
  },
  'a page that took the place of its opener': {
    body: onClick(`history.replaceState(0, '', '/')`) + button('After'),
    pings: ['after'],
  },
});

crawlCases('what is given up', {
  ...Object.fromEntries(
    ['confirm', 'prompt'].map((dialog) => [
      `a ${dialog}`,
      {
        body: onClick(`${dialog}('Go on?') && ping('behind')`),
        pings: [],
        check: ({ ledger }) =>
          expect(ledger.at(-1)).toMatchObject({ reason: 'dialog-dismissed', detail: `${dialog}: Go on?` }),
      },
    ]),
  ),
  'an alert is no question': {
    body: onClick(`alert('Done')`),
    check: ({ ledger }) => expect(reasonOf(ledger, 'Run')).toBe('used'),
  },
  'an answer is seen though the page has replaced XMLHttpRequest': {
    body: onClick(`const Native = XMLHttpRequest; XMLHttpRequest = function () { return new Native() };
      const x = new XMLHttpRequest(); x.open('GET', '/'); x.send()`),
    check: ({ ledger }) => expect(reasonOf(ledger, 'Run')).toBe('used'),
  },
  'an answer that never comes': {
    body: onClick(`await fetch('/never')`),
    routes: { '/never': () => {} },
    check: ({ ledger }) =>
      expect(ledger.at(-1)).toMatchObject({ reason: 'unfinished', detail: expect.stringContaining('/never') }),
  },
  'a stream that never ends': {
    body: onClick(`const { body } = await fetch('/feed'); ${drain}`),
    routes: { '/feed': ({ response }) => void response.writeHead(200, { 'content-type': 'text/x-feed' }).write('a') },
    check: ({ ledger }) => expect(reasonOf(ledger, 'Run')).toBe('unfinished'),
  },
  'a page that freezes': {
    body: onClick('for (;;);'),
    problems: ['warn frozen'],
    check: ({ ledger }) => expect(reasonOf(ledger, 'Run')).toBe('unfinished'),
  },
});

test('a long table is sampled, its one odd row is used, and it is not frozen', async () => {
  const row = (n) =>
    `<tr><td>Boat ${n}<td>${n === 7000 ? button('Refit') : button('View')}<td><a href="#b${n}">Link</a>`;
  const { app, problems, result } = await crawl(`<table>${times(8000, row)}</table>`);
  expect([app.pings(), problems]).toEqual([['refit', 'view'], []]);
  expect(result.exhaustivenessLedger.filter(({ role }) => role === 'list')).toMatchObject([{ reason: 'sampled' }]);
});

test('a frame that an action queued for the next document is held, and a fresh load subscribes', async () => {
  const app = await serve({
    '/': `<button onclick="sessionStorage.next = 'vote'; location.reload()">Vote</button>
      <script>const live = new WebSocket('ws://' + location.host + '/live');
      live.onopen = () => { live.send(sessionStorage.next ?? 'subscribe'); ping(sessionStorage.next) }</script>`,
  });
  const frames = acceptSockets(app);
  await runWithResult(['check', app.url]);
  expect(app.pings()).toContain('vote');
  expect([...new Set(frames)]).toEqual(['/live subscribe']);
});

test('cookies that the server and a script set are redacted', async () => {
  const [served, written] = ['u8Kq20xLm47Rt9Zc', 'Hn52pWq81vXe04Tb'];
  const body = `<!doctype html><title>App</title><script>document.cookie = 'draft=${written}'</script>
    <button onclick="throw new Error('No cart for ' + document.cookie.replace(/\\w+=/g, ''))">Cart</button>`;
  const run = await crawl({ '/': { headers: { 'set-cookie': `trip=${served}; Path=/` }, body } });
  expect(run.problems).toMatchObject([{ confirmation: 'confirmed' }]);
  expect(run.everything()).not.toMatch(new RegExp(`${served}|${written}`));
});
