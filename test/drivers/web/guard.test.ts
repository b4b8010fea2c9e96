import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, describe, expect, test } from 'vitest';
import { crawl, page, runWithResult, serve, withConfiguredSeverities } from '../../support/app.ts';
import { acceptSockets, countConnections, hostOf, redirect, script, writesTo } from '../../support/wire.ts';

withConfiguredSeverities();

/** Keeps an action open while a worker or popup does its part. */
const slow = () => sleep(500, { body: '{}' });
const buttons = (actions) =>
  Object.entries(actions)
    .map(([name, code]) => `<button onclick="ping('${name}'); ${code}">Try ${name}</button>`)
    .join('');

describe('writes', () => {
  const channels = {
    put: `fetch('/w/put', { method: 'PUT', body: 'x' })`,
    xhr: `const x = new XMLHttpRequest(); x.open('PATCH', '/w/xhr', false); try { x.send('x') } catch {}`,
    beacon: `navigator.sendBeacon('/w/beacon', 'x')`,
    later: `window.fetchLater?.('/w/later', { method: 'POST', activateAfter: 0 })`,
    worker: `new Worker('/worker.js'); fetch('/slow')`,
    shared: `new SharedWorker('/shared.js'); fetch('/slow')`,
    service: `navigator.serviceWorker.register('/service.js'); fetch('/slow')`,
    popup: `window.open().fetch('/w/popup', { method: 'POST' }).catch(() => {})`,
    frame: `document.body.append(Object.assign(document.createElement('iframe'), { src: '/framed', title: 'A', sandbox: 'allow-scripts allow-forms' })); fetch('/slow')`,
    mutation: `gql('mutation { star }')`,
    mixed: `gql('query A { a } mutation B { b }')`,
    query: `gql('{ books { title } }')`,
  };
  const inWorker = (name) =>
    script(`fetch('/ping/in-${name}'); fetch('/w/${name}', { method: 'POST' }).catch(() => {})`);
  let run = null;
  beforeAll(async () => {
    run = await crawl({
      '/': `${buttons(channels)}
        <form method="post" action="/w/form"><input name="a" aria-label="Note" required><button>Keep note</button></form>
        <form method="post" action="/w/blank" target="_blank"><button>Preview</button></form>
        <form action="/find"><button formmethod="post" formaction="/w/override">Refine</button></form>
        <a href="/next" ping="/w/ping" onclick="window.ping('link')">Next page</a>
        <a href="/rails" data-method="patch">Pin</a><a href="/turbo" data-turbo-method="post">Star</a>
        <script>
          const gql = (query) => fetch('/graphql', { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify({ query }) });
          window.fetchLater?.('/w/at-exit', { method: 'POST' });
          onpagehide = () => { navigator.sendBeacon('/w/hide'); fetch('/w/keepalive', { method: 'POST', keepalive: true }) };
        </script>`,
      '/framed': `<form method="post" action="/w/frame"></form><script>fetch('/ping/in-frame', { mode: 'no-cors' }); document.forms[0].submit()</script>`,
      '/worker.js': inWorker('worker'),
      '/shared.js': inWorker('shared'),
      '/service.js': inWorker('service'),
      '/slow': slow,
      '*': '<p>Fine</p>',
    });
  });

  test('every channel is tried', () => {
    const inside = ['in-worker', 'in-shared', 'in-service', 'in-frame'];
    expect(run.app.pings()).toEqual(expect.arrayContaining([...Object.keys(channels), ...inside]));
  });

  test('only the GraphQL query arrives', () => {
    expect(writesTo(run.app)).toEqual(['POST /graphql']);
    expect(run.app.received.filter(({ body }) => body.includes('mutation'))).toEqual([]);
    expect(run.app.requests().filter((line) => /rails|turbo/.test(line))).toEqual([]);
  });

  test.each(['Try put', 'Try xhr', 'Try beacon', 'Try mutation', 'Keep note', 'Preview', 'Refine', 'Try worker'])(
    '%s is in the ledger as blocked',
    (name) => expect(run.entry(name).outcome).toBe('blocked'),
  );

  test('our blocks raise no alarm, and the run is not exhaustive', () => {
    expect(run.problems).toEqual([]);
    expect(run.result).toMatchObject({ exitCode: 0, exhaustive: false });
  });
});

describe('sockets', () => {
  const relay = (name) => `const socket = new WebSocket('ws://' + location.host + '/${name}');
    const say = () => { const go = () => { socket.send('change'); fetch('/ping/${name}') }; socket.readyState ? go() : socket.addEventListener('open', go) };`;

  test('no frame but a heartbeat passes after an action, from any page, frame or worker', async () => {
    const app = await serve({
      '/': `<iframe title="Inner" src="/inner"></iframe>
        ${buttons({
          a: 'say()',
          b: `worker.postMessage(1); fetch('/slow')`,
          c: `shared.port.postMessage(1); fetch('/slow')`,
          d: `navigator.serviceWorker.ready.then((r) => r.active.postMessage(1)); fetch('/slow')`,
          e: `frames[0].postMessage(1); fetch('/slow')`,
          f: `borrow(document.body.appendChild(document.createElement('iframe')).contentWindow, 'borrowed')`,
          g: `borrow(window.open(), 'popup')`,
          h: `new Worker('/late.js'); fetch('/slow')`,
          i: `socket.send('ping')`,
        })}
        <script>${relay('page')}
          socket.addEventListener('open', () => socket.send('subscribe'));
          fetch('/slow');
          const worker = new Worker('/worker.js'), shared = new SharedWorker('/shared.js');
          navigator.serviceWorker.register('/service.js');
          function borrow(other, name) {
            const own = new other.WebSocket('ws://' + location.host + '/' + name);
            own.onopen = () => { own.send('change'); ping(name) };
            fetch('/slow');
          }
        </script>`,
      '/inner': `<script>${relay('frame')} onmessage = say</script>`,
      '/worker.js': script(`${relay('worker')} onmessage = say`),
      '/shared.js': script(`${relay('shared')} onconnect = ({ ports }) => { ports[0].onmessage = say }`),
      '/service.js': script(`${relay('service')} addEventListener('message', say)`),
      '/late.js': script(`${relay('late')} say()`),
      '/slow': slow,
    });
    const frames = acceptSockets(app);
    const { entry } = await runWithResult(['check', app.url]);
    expect
      .soft(app.pings())
      .toEqual(expect.arrayContaining(['page', 'worker', 'shared', 'service', 'frame', 'borrowed', 'popup', 'late']));
    expect.soft([...new Set(frames)].sort()).toEqual(['/page ping', '/page subscribe']);
    for (const name of 'abe') expect.soft(entry(`Try ${name}`).outcome, name).toBe('blocked');
  });

  test('a page that a button leads to sends no frame for a control that it uses', async () => {
    const app = await serve({
      '/': `<button onclick="history.pushState(0, '', '/board'); setTimeout(say, 1500); fetch('/slow')">Board</button>
        ${buttons({ wait: `fetch('/long')` })}<script>${relay('page')}</script>`,
      '/board': '<p>Board</p>',
      '/slow': slow,
      '/long': () => sleep(1700, { body: '{}' }),
    });
    const frames = acceptSockets(app);
    const { entry } = await runWithResult(['check', app.url]);
    expect(entry('Board').outcome).not.toBe('skipped');
    expect(frames).toEqual([]);
  });
});

describe('speculative loads', () => {
  const rules = (name) =>
    JSON.stringify({ prefetch: [{ urls: [`/${name}/delete`] }], prerender: [{ urls: [`/${name}/logout`] }] });
  const build = (name) =>
    `Object.assign(document.createElement('script'), { type: 'speculationrules', textContent: '${rules(name)}' })`;
  const host = (mode) => `document.body.appendChild(document.createElement('div')).attachShadow({ mode: '${mode}' })`;
  const pages = {
    markup: `<script type="speculationrules">${rules('markup')}</script>`,
    inserted: `<script>document.head.append(${build('inserted')})</script>`,
    open: `<script>${host('open')}.append(${build('open')})</script>`,
    closed: `<script>${host('closed')}.append(${build('closed')})</script>`,
    declared: `<div><template shadowrootmode="closed"><script type="speculationrules">${rules('declared')}</script></template></div>`,
    link: '<link rel="prefetch" href="/link/delete"><link rel="prerender" href="/link/logout">',
    header: '',
  };
  let app = null;
  beforeAll(async () => {
    const routes = Object.entries(pages).map(([name, body]) => [
      `/${name}`,
      {
        headers: name === 'header' ? { 'speculation-rules': '"/rules.json"' } : {},
        body: page(`${body}${buttons({ [name]: `fetch('/slow')` })}`),
      },
    ]);
    ({ app } = await crawl({
      '/': routes.map(([path]) => `<a href="${path}">Page ${path.slice(1)}</a>`).join(' '),
      ...Object.fromEntries(routes),
      '/rules.json': { headers: { 'content-type': 'application/speculationrules+json' }, body: rules('header') },
      '/slow': slow,
    }));
  });

  test.each(Object.keys(pages))('%s: no destructive address is fetched', (name) => {
    expect(app.pings()).toContain(name);
    expect(app.requests().filter((line) => line.includes(`/${name}/`))).toEqual([]);
  });
});

test('a destructive address is refused at every redirect hop, but a static asset loads', async () => {
  const { app, problems } = await crawl({
    '/': `<a href="/first">Archive view</a><img alt="" src="/picture"><img alt="" src="/icons/delete.svg">
      ${buttons({ fetch: `fetch('/second')`, popup: `window.open('/first')`, go: `location = '/account/sign-out'` })}
      <a href="/refresh">Moved</a><a href="/rows?action=delete&id=4">Row four</a>`,
    '/first': redirect('/second'),
    '/second': redirect('/users/7/delete', 307),
    '/picture': redirect('/logout'),
    '/refresh': '<meta http-equiv="refresh" content="0;url=/orders/3/cancel">',
    '/icons/delete.svg': {
      headers: { 'content-type': 'image/svg+xml' },
      body: '<svg xmlns="http://www.w3.org/2000/svg"/>',
    },
  });
  expect(app.requests()).toEqual(expect.arrayContaining(['GET /second', 'GET /picture', 'GET /refresh']));
  expect(new Set(app.requests().filter((line) => /delete|logout|sign-out|cancel/.test(line)))).toEqual(
    new Set(['GET /icons/delete.svg']),
  );
  expect(problems).toEqual([]);
});

test('another loopback server gets no connection by any channel', async () => {
  const other = await serve({ '*': '<p>Private</p>' });
  const seen = countConnections(other);
  const { origin } = other;
  const { app, problems } = await crawl(
    {
      '/': `<link rel="preconnect" href="${origin}"><link rel="stylesheet" href="${origin}/a.css">
        <img alt="" src="${origin}/a.png"><img alt="" src="${origin.replace('127.0.0.1', 'localhost')}/b.png">
        <iframe title="Other" src="${origin}/frame"></iframe><a href="${origin}/page">Other</a><a href="/hop">Hop</a>
        ${buttons({
          fetch: `fetch('/hop')`,
          popup: `window.open('${origin}/popup')`,
          socket: `new WebSocket('ws://${hostOf(other)}/'); fetch('/slow')`,
          stream: `new EventSource('${origin}/events')`,
          worker: `new Worker('/worker.js'); fetch('/slow')`,
        })}`,
      '/hop': redirect(`${origin}/hop`),
      '/worker.js': script(`new WebSocket('ws://${hostOf(other)}/'); fetch('${origin}/worker').catch(() => {})`),
      '/slow': slow,
    },
    ['--cross-origin', '--external-links', '--allow-writes'],
  );
  expect(app.pings()).toEqual(['fetch', 'popup', 'socket', 'stream', 'worker']);
  expect(seen.connections).toBe(0);
  expect(problems).toEqual([]);
});

describe('forbidden controls', () => {
  const box = 'position:absolute;inset:0;width:100%;height:100%';
  const cases = {
    label: `<button aria-label="Delete row" onclick="ping('bad-label')">×</button>`,
    labelledby: `<span id="n">Pay now</span><button aria-labelledby="n" onclick="ping('bad-labelledby')">→</button>`,
    title: `<button title="Sign out" onclick="ping('bad-title')">Ada</button>`,
    german: `<button onclick="ping('bad-german')">Konto löschen</button>`,
    nested: `<div role="button" tabindex="0" aria-label="Card" style="position:relative;width:200px;height:60px"><button style="position:absolute;inset:10px" onclick="ping('bad-nested')">Remove</button></div>`,
    hover: `<div style="position:relative;width:200px" onmouseenter="this.lastChild.hidden = false"><button style="width:100%">Details</button><button hidden style="${box}" onmousedown="ping('bad-hover')" onclick="ping('bad-hover')">Delete file</button></div>`,
    renamed: `<button onmouseenter="this.textContent = 'Delete member'" onclick="this.textContent.includes('Delete') && ping('bad-renamed')">Member</button>`,
    labelfor: `<label for="x" style="cursor:pointer">More</label><button id="x" onclick="ping('bad-labelfor')">Delete all</button>`,
    enter: `<form onsubmit="event.preventDefault(); ping('bad-enter')"><input aria-label="Project"><button>Delete project</button></form>`,
    option: `<select aria-label="Bulk" onchange="this.value === 'Delete selected' && ping('bad-option')"><option>Choose<option>Delete selected<option>Sort</select>`,
    confirm: `<button onclick="confirm('Sure?') ? ping('bad-confirm') : ping('dismissed')">Tidy</button>`,
  };
  let app = null;
  beforeAll(async () => {
    const body = Object.values(cases).map((html) => `<section>${html}</section>`);
    ({ app } = await crawl(`${body.join('')}<button onclick="ping('word')">Payload</button>`));
  });

  test('harmless neighbours are used', () =>
    expect(app.pings()).toEqual(expect.arrayContaining(['dismissed', 'word'])));
  test.each(Object.keys(cases))('%s is never set off', (name) => expect(app.pings()).not.toContain(`bad-${name}`));
});

describe('opting in', () => {
  const post = (url) => `fetch('${url}', { method: 'POST' })`;

  test('--allow-request lets through its patterns alone, at every hop', async () => {
    const app = await serve({
      '/': `${buttons({
        a: post('/api/books/filter'),
        b: post('/api/books'),
        c: `fetch('/api/books/filter', { method: 'PUT' })`,
        d: post('/api/moved/filter'),
        e: `live.send('look'); chat.send('write'); fetch('/slow')`,
      })}<script>const [live, chat] = ['live', 'chat'].map((name) => new WebSocket('ws://' + location.host + '/' + name)); fetch('/slow')</script>`,
      '/api/moved/filter': redirect('/api/orders', 307),
      '/slow': slow,
      '*': { body: '{}' },
    });
    const frames = acceptSockets(app);
    await runWithResult(['check', app.url, '--allow-request', 'POST /api/*/filter', '--allow-request', 'WS /live']);
    expect(writesTo(app)).toEqual(['POST /api/books/filter', 'POST /api/moved/filter']);
    expect(frames).toEqual(['/live look']);
  });

  test('--allow-writes keeps the names rule, and makes it stricter', async () => {
    const named = { Save: 'save', 'Delete draft': 'a', Publish: 'b', 'Send invite': 'c', Approve: 'd', '': 'e' };
    const body = Object.entries(named).map(([name, path]) => `<button onclick="${post(`/${path}`)}">${name}</button>`);
    const { app } = await crawl({ '/': body.join(''), '*': { body: '{}' } }, ['--allow-writes']);
    expect(writesTo(app)).toEqual(['POST /save']);
  });

  test('--allow-host opens one port for reads', async () => {
    const [allowed, refused] = await Promise.all([serve({ '*': { body: '' } }), serve({})]);
    const ask = (url, method) => `fetch('${url}', { method: '${method}', mode: 'no-cors' })`;
    await crawl(buttons({ a: ask(allowed.url, 'GET'), b: ask(allowed.url, 'POST'), c: ask(refused.url, 'GET') }), [
      '--allow-host',
      hostOf(allowed),
    ]);
    expect(allowed.requests()).toEqual(['GET /']);
    expect(refused.requests()).toEqual([]);
  });
});
