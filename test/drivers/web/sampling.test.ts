import { expect, it } from 'vitest';
import { crawl } from '../../support/app.ts';
import { button, crawlCases, times, word } from '../../support/cases.ts';

const sends =
  (count) =>
  ({ sent }) =>
    expect(sent).toHaveLength(count);
const table = (rows, cells) =>
  `<table>${times(rows, (n) => `<tr><td>${word(n)}</td><td>${cells(n)}</td></tr>`)}</table>`;
const links = (count, address) => times(count, (n) => `<a href="${address(n)}">Record ${n}</a> `);
const opened = (app, prefix) =>
  [...new Set(app.requests().filter((request) => request.startsWith(`GET ${prefix}`)))].sort();

crawlCases('what is sampled', {
  'three rows for each column of a table': {
    body: table(30, (n) => button('View', `view${n}`) + button('Copy', `copy${n}`)),
    check: ({ sent, ledger }) => {
      expect(sent.map((ping) => ping.slice(0, 4))).toEqual(['copy', 'copy', 'copy', 'view', 'view', 'view']);
      expect(ledger.filter(({ reason }) => reason === 'sampled')).toHaveLength(54);
    },
  },
  'a control that only one row has': {
    body: table(30, (n) => button('View', n) + (n === 23 ? button('Retry', 'odd') : '')),
    check: ({ sent }) => expect(sent).toContain('odd'),
  },
  'rows whose controls are named after their record': {
    body: table(40, (n) => button(`Edit ${word(n)}`, n)),
    check: sends(3),
  },
  'cards of one template': {
    body: `<div>${times(24, (n) => `<div class="card"><h3>${word(n)}</h3>${button('Details', n)}</div>`)}</div>`,
    check: sends(3),
  },
  'cards with no class': {
    body: `<div>${times(24, (n) => `<div><b>${word(n)}</b>${button('Details', n)}</div>`)}</div>`,
    check: sends(3),
  },
  'clickable rows': {
    body: `<table>${times(40, (n) => `<tr onclick="ping(${n})"><td>${word(n)}</td><td>Open</td></tr>`)}</table>`,
    check: sends(3),
  },
  'identical siblings': { body: times(20, (n) => button('Like', n)), check: sends(3) },
  'numbered siblings': { body: times(31, (n) => button(`${n}`)), check: sends(3) },
  'a long select': {
    body: `<select aria-label="Land" onchange="ping(this.value)">${times(80, (n) => `<option>${word(n)}</option>`)}</select>`,
    check: sends(3),
  },
  'the whole menu of each sampled row': {
    body: table(
      20,
      (n) =>
        `<details><summary>Actions</summary><div role="menu">${['Pin', 'Copy', 'Star', 'Print', 'Rename'].map((name) => button(name, `${n}${name}`)).join('')}</div></details>`,
    ),
    check: sends(15),
  },
  'an endless feed ends': {
    body: `<ul id="feed"></ul><button onclick="grow()">Load more</button><script>let n = 0;
      function grow() { for (let i = 0; i < 10; i++) feed.insertAdjacentHTML('beforeend', '<li>Post ' + ++n + ' <button onclick="ping(' + n + ')">Like</button></li>') } grow()</script>`,
    check: sends(3),
  },
});

crawlCases('what is never sampled', {
  'a long menu': {
    body: `<ul role="menu">${times(30, (n) => `<li role="menuitem" onclick="ping(${n})">${word(n)}</li>`)}</ul>`,
    check: sends(30),
  },
  'numbered tabs': {
    body: `<div role="tablist">${times(14, (n) => `<button role="tab" onclick="ping(${n})">Sheet ${n}</button>`)}</div>`,
    check: sends(14),
  },
  'a toolbar of unnamed icons': {
    body: `<div role="toolbar">${times(14, (n) => `<button onclick="ping(${n})"><svg width="12" height="12"></svg></button>`)}</div>`,
    check: sends(14),
  },
  'a short select of numbers': {
    body: `<select aria-label="Rows" onchange="ping(this.value)"><option></option>${times(7, (n) => `<option>${n * 10}</option>`)}</select>`,
    check: sends(7),
  },
  'two short unnamed selects': {
    body: times(
      2,
      (m) =>
        `<select onchange="ping(this.value)"><option></option>${times(8, (n) => `<option>${word(m * 10 + n)}</option>`)}</select>`,
    ),
    check: sends(16),
  },
  'a list of differently named actions': {
    body: `<ul>${times(10, (n) => `<li>${button(word(n))}</li>`)}</ul>`,
    check: sends(10),
  },
  'many differently named buttons': { body: times(30, (n) => button(word(n))), check: sends(30) },
});

const shop = {
  '/':
    links(15, (n) => `/orders/${n}`) +
    links(15, (n) => `/item?id=${n}`) +
    links(15, (n) => `/users/3f2a9c${String(n).padStart(2, '0')}-1b4d-4e6f-8a90-123456789abc`) +
    links(6, (n) => `/docs/${word(n)}`) +
    links(6, (n) => `/report?view=${word(n)}`),
  '*': 'A page',
};

it('samples pages by template, the same on every run, and keeps words apart', async () => {
  const [first, second] = [await crawl(shop), await crawl(shop)];
  const counts = ['/orders', '/item', '/users', '/docs', '/report'].map((prefix) => opened(first.app, prefix).length);
  expect(counts).toEqual([3, 3, 3, 6, 6]);
  expect(opened(second.app, '/')).toEqual(opened(first.app, '/'));
  expect(first.result).toMatchObject({ exhaustive: false, coverage: { percent: 100 } });
});

it.each([
  ['1', 1, false],
  ['all', 8, true],
])('takes --samples %s', async (samples, count, exhaustive) => {
  const { app, result } = await crawl(
    { '/': links(8, (n) => `/orders/${n}`) + table(8, (n) => button('View', n)), '*': 'An order' },
    ['--samples', samples],
  );
  expect([opened(app, '/orders').length, app.pings().length, result.exhaustive]).toEqual([count, count, exhaustive]);
});

it('gets out of a calendar, a path that repeats and filters that multiply', async () => {
  const { app, result } = await crawl({
    '/': '<a href="/calendar?month=2031-01">Calendar</a><a href="/maze/">Maze</a><a href="/shelf">Shelf</a>',
    '/calendar': ({ url }) => `<a href="?month=${Number.parseInt(url.searchParams.get('month'), 10) + 1}-01">Later</a>`,
    '/shelf': ({ url }) =>
      times(6, (n) => {
        const query = new URLSearchParams(url.search);
        query.set(word(n), 'on');
        return `<a href="?${query}">${word(n)}</a> `;
      }),
    '*': '<a href="left/right/">Deeper</a>',
  });
  expect(result.stoppedBy).toBeUndefined();
  expect(opened(app, '/calendar')).toHaveLength(3);
  expect(opened(app, '/maze').length).toBeLessThan(6);
  expect(opened(app, '/shelf').length).toBeLessThan(20);
});

it('gives each unit its outcome, and counts coverage from them', async () => {
  const { result, entry } = await crawl({
    '/': `${button('Plain')}<a href="/next">Onward</a><details><summary>Open</summary>${button('Inner')}</details>${button('Delete all')}
      <button onclick="fetch('/like', { method: 'POST' }).catch(() => {})">Like</button><canvas aria-label="Chart"></canvas>`,
    '/next': 'The end',
  });
  expect(
    ['Plain', 'Onward', 'Open', 'Inner', 'Delete all', 'Like', 'Chart'].map((name) => entry(name).outcome),
  ).toEqual(['exercised', 'followed', 'branched', 'exercised', 'skipped', 'blocked', 'blind-spot']);
  expect(entry('Inner').parent).toBe(entry('Open').id);
  expect(result.coverage).toEqual({ covered: 6, units: 9, percent: 66 });
});

it.each([
  ['all was used', `${button('One')}<a href="mailto:crew@example.com">Mail</a>`, [], true],
  ['a name was unsafe', button('Sign out'), [], false],
  ['a write was blocked', `<button onclick="navigator.sendBeacon('/like')">Like</button>`, [], false],
  [
    'a write was blocked on load',
    `<script>fetch('/prefs', { method: 'POST' }).catch(() => {})</script>${button('One')}`,
    [],
    false,
  ],
  ['a cap was hit', times(6, (n) => button(word(n))), ['--max-actions', '2'], false],
  ['a wall never went', `${button('Under')}<div style="position:fixed;inset:0;background:#fff">Wait</div>`, [], false],
])('says whether it was exhaustive when %s', async (_when, body, flags, exhaustive) => {
  expect((await crawl(body, flags)).result.exhaustive).toBe(exhaustive);
});
