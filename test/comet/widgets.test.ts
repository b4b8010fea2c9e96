// How comet reads and uses what a page draws itself: modals, lists, editors, frames and custom elements.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { serve } from '../support/app.ts';
import { cometSandbox } from '../support/comet.ts';

const FULL = 'position:fixed;inset:0';
const BOX = 'position:fixed;top:40%;left:40%;background:white';
const BEHIND = '<p>Invoices</p><button>Behind</button>';
const INSIDE = `<p>Sure?</p><button onclick="this.closest('.modal').remove()">Close</button>`;
const MODALS = {
  native: `<dialog class="modal">${INSIDE}</dialog><script>document.querySelector('dialog').showModal()</script>`,
  nested: `<div class="modal" style="${FULL}"><div style="${BOX}">${INSIDE}</div></div>`,
  sibling: `<div class="modal"><div style="${FULL}"></div><div role="dialog" style="${BOX}">${INSIDE}</div></div>`,
};

const it = {};
beforeAll(async () => {
  const other = await serve({ '/': `<label>Card <input oninput="ping(this.value)"></label>` });
  it.other = other;
  it.app = await serve({
    ...Object.fromEntries(Object.entries(MODALS).map(([name, modal]) => [`/${name}`, BEHIND + modal])),
    '/background': `<div style="${FULL};z-index:-2"></div><div style="${FULL};z-index:-1"></div>${BEHIND}`,
    '/combobox': `<input role="combobox" aria-label="City" aria-controls="list"><ul id="list" role="listbox"></ul><script>
      const field = document.querySelector('input');
      field.oninput = () => setTimeout(() => list.replaceChildren(...['Paris, Texas', 'Paris', 'Rome']
        .filter((city) => field.value && city.startsWith(field.value.slice(0, 3)))
        .map((city) => Object.assign(document.createElement('li'), { role: 'option', textContent: city, onclick: () => ping('city-' + city) }))), 50);
    </script>`,
    '/roleless': `<ul><li role="menuitem" onclick="ping('size-menu')">Large</li></ul><div role="combobox" aria-label="Size" onclick="setTimeout(() => sizes.hidden = false, 50)">Small</div>
      <div id="sizes" hidden><div class="select-option" onclick="ping('size-list'); sizes.previousElementSibling.textContent = 'Large'">Large</div></div>`,
    '/parts': `<nav><a href="/" aria-current="page">Home</a><div role="menuitem" class="item item--selected">Daily</div><div role="menuitem" class="not-selected">Weekly</div></nav>
      <main><h2>Totals</h2><price-tag>EUR</price-tag><button>Pay</button></main><script>
      document.querySelector('price-tag').attachShadow({ mode: 'open' }).innerHTML = '<style>b{}</style><b>12.50</b> <slot></slot><i hidden>old</i>';
    </script>`,
    '/editor': `<div class="monaco-editor" role="code" style="height:99px"><textarea aria-label="Query" style="width:1px;height:1px;opacity:0"
      onpaste="document.querySelector('.view-line').textContent = event.clipboardData.getData('text')"></textarea><div class="view-line">one</div></div>`,
    '/framed': `<iframe src="${other.url.replace('127.0.0.1', 'localhost')}"></iframe>`,
    '/input': `<input aria-label="Title"><input type="file" hidden onchange="ping(this.files[0].name)">
      <button onclick="document.querySelector('[type=file]').click()">Attach</button>
      <p oncontextmenu="ping('menu-' + document.querySelector('input').value); return false">Row</p>
      <script>setTimeout(() => document.body.append('Synced'), 1500)</script>`,
    '/device': `<meta name="viewport" content="width=device-width"><script>document.write([innerWidth, navigator.maxTouchPoints > 0, /Mobile/.test(navigator.userAgent)])</script>`,
  });
  it.sandbox = await cometSandbox();
  Object.assign(it, await it.sandbox.mcp());
});

const open = (path, more) => it.call('navigate', { url: it.app.origin + path, ...more });
const read = async (args) => (await it.call('read_page', args)).content.replace(/^e\d+ /gm, '');

test.each(Object.keys(MODALS))('a %s modal hides what it covers, and is named as the cover', async (name) => {
  await open(`/${name}`);
  expect(await read()).toMatch(/^(?:\[dialog\]\n)?> Sure\?\nbutton Close\n\[a modal covers the rest of the page\]$/);
  const { error } = await it.call('act', { selector: 'text/Behind', timeout: 300 });
  expect(error.message).toMatch(/covered by \S+ "Sure\? Close"/);
  expect((await it.call('act', { selector: 'aria/Close' })).content).toMatch(/\+ e\d+ button Behind/);
});

test('a fixed background is no modal', async () => {
  await open('/background');
  expect(await read()).toBe('# App\n> Invoices\nbutton Behind');
});

test('selectOption searches a combobox, and fails on an option that it lacks', async () => {
  await open('/combobox');
  const select = (value) => it.call('act', { action: 'selectOption', selector: 'aria/City', value, timeout: 1500 });
  expect((await select('Parma')).error.message).toContain('no such option among "Paris, Texas", "Paris"');
  expect(await read({ mode: 'controls' })).not.toContain('Parma');
  expect((await select('Paris')).error).toBeUndefined();
  expect(it.app.pings().filter((name) => name.startsWith('city'))).toEqual(['city-Paris']);
});

test("selectOption takes an option that has no role, and not the page's menu item of that name", async () => {
  await open('/roleless');
  const { content } = await it.call('act', { action: 'selectOption', selector: 'aria/Size', value: 'large' });
  expect(content).toContain('combobox Size = "Large"');
  expect(it.app.pings().filter((name) => name.startsWith('size'))).toEqual(['size-list']);
});

test('a part, or the controls alone, can be read, with chosen items marked and custom elements whole', async () => {
  await open('/parts');
  expect(await read({ mode: 'controls', part: 'nav' })).toBe(
    'link Home [current]\nmenuitem Daily [selected]\nmenuitem Weekly',
  );
  expect(await read({ mode: 'text', part: 'main' })).toMatch(/^Totals\n12.50 EUR ?Pay$/);
  expect((await it.sandbox.json(['scrape', '-s', 'price-tag'])).matches).toEqual(['12.50 EUR']);
  expect((await it.sandbox.run(['browse', '--controls', '--part', 'main'])).stdout).toMatch(/^e\d+ button Pay\n$/);
});

test('a code editor has a reference, and takes text as it is', async () => {
  const [, ref] = /(e\d+) textbox Query = "one"/.exec((await open('/editor')).content);
  expect((await it.call('act', { action: 'fill', ref, value: 'f(2)' })).content).toBe(
    `+ ${ref} textbox Query = "f(2)"`,
  );
});

test('a name is found in a frame of another site, but a secret is not typed there', async () => {
  await open('/framed');
  const flags = ['interact', '--fill-env', 'aria/Card=CARD', '--timeout', '300'];
  expect((await it.sandbox.run(flags, { env: { CARD: 'secret-4242' } })).stderr).toContain('found nothing');
  await it.call('act', { action: 'fill', selector: 'aria/Card[role="textbox"]', value: '7' });
  await expect.poll(() => it.other.pings()).toEqual(['7']);
});

test('one call fills, right-clicks, answers a file chooser and waits for text, and stops at a failure', async () => {
  await open('/input');
  writeFileSync(join(it.sandbox.home, 'scan.txt'), 'x');
  const actions = [
    { action: 'fill', selector: 'aria/Title', value: 'lease' },
    { action: 'rightClick', selector: 'text/Row' },
    { selector: 'aria/Attach', files: ['scan.txt'] },
    { action: 'waitForText', value: 'Synced' },
  ];
  expect((await it.call('act', { actions })).content).toContain('Synced');
  expect(it.app.pings()).toEqual(expect.arrayContaining(['menu-lease', 'scan.txt']));
  const failing = [actions[0], { selector: '#none', timeout: 100 }, { action: 'evaluate', expression: "ping('late')" }];
  expect((await it.call('act', { actions: failing })).error.message).toContain('Action 2 of 3 failed');
  expect(it.app.pings()).not.toContain('late');
});

test('a viewport applies before the page loads, and lasts past a screenshot and a navigation', async () => {
  expect((await open('/device', { viewport: 'mobile' })).content).toContain('375,true,true');
  await it.call('screenshot', { viewport: 'laptop' });
  expect((await open('/device')).content).toContain('375,true,true');
  expect((await open('/device', { viewport: 'window' })).content).toContain(',false,false');
});
