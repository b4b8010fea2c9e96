// A scan keeps its readings of a long list's rows. After any change it must give what a first scan gives.
import { type Browser, chromium, type Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { embeddedEnvironment } from '../../src/browser/embedded-browser.ts';
import { findBrowser } from '../../src/browser/find-browser.ts';
import pageScript from '../fixtures/rescan-page.ts?bundle';
import { page as html, serve } from '../support/app.ts';

const ROWS = 100;
const SEEDS = (process.env.RESCAN_SEEDS ?? '1').split(',').map(Number);

const STYLE = `
  #box { overflow: hidden; width: 900px; container-type: inline-size }
  li { white-space: nowrap; --note: none }
  .compact .open, #bar.narrow + div .tag, body:has(#bar [aria-pressed=true]) .odd a { display: none }
  #hide:checked ~ #box li:nth-child(3n) button, li:has(input:checked) .name { visibility: hidden }
  .folded + li, .last ~ li:nth-child(5n), .name:is(.quiet *) { display: none }
  .more { display: var(--more, none) }
  li:hover .more, li:focus-within .more, li:target .more { display: inline }
  #list:has(.picked) { & .tag { cursor: pointer } }
  @container (width < 500px) { .odd .name { display: none } }
  @media (width < 900px) { .odd .open { display: none } }`;

const wordOf = (index: number): string => `lot${String(index).replace(/\d/g, (digit) => 'aeioubdgkm'[Number(digit)])}`;

function rowOf(index: number): string {
  const word = wordOf(index);
  const special = [
    `<input type="checkbox" aria-label="Pick ${word}">`,
    `<a href="lots/${word}">See</a>`,
    '<button aria-labelledby="label"></button><button>Yes</button>',
    `<form aria-labelledby="label"><input name="${word}"></form>`,
    `<span draggable="true">Move</span><span popover><button>Note</button></span>`,
  ][index % 7];
  return `<li id="${word}" class="${index % 2 ? 'odd' : ''}"><span class="name">${word}</span> <span class="tag">new</span>
    <button class="open">Open ${word}</button><button class="more">More</button>${special ?? ''}</li>`;
}

const BODY = `<style>${STYLE}</style><style id="extra"></style><main><h2 id="title">Lots</h2>
  <fieldset><div id="bar"><button>Sort</button></div><div id="outer"><input type="checkbox" id="hide" aria-label="Hide">
  <div id="box"><div id="inner"><ul id="list">${Array.from({ length: ROWS }, (_, index) => rowOf(index)).join('')}</ul></div></div></div></fieldset>
  <p id="label">Weight</p><p id="status">Ready</p><dialog role="alertdialog"><p>Close the lots?</p><button>Stay</button></dialog></main>`;

/** Each runs in the page. `row` is a row, and `on` is false when the change is to be undone. */
const CHANGES = [
  `$('#status').textContent = on ? 'Something went wrong' : 'Ready'`,
  `$('#title').textContent = on ? 'Batches' : 'Lots'`,
  `$('#label').textContent = on ? 'Amount' : 'Weight'`,
  `document.body.classList.toggle('compact', on)`,
  `document.documentElement.classList.toggle('quiet', on)`,
  `$('#bar').classList.toggle('narrow', on)`,
  `$('#bar button').ariaPressed = on`,
  `$('#hide').checked = on`,
  `$('#outer').style.setProperty('--more', on ? 'inline' : '')`,
  `$('#outer').style.cursor = on ? 'pointer' : ''`,
  `$('#outer').inert = on`,
  `$('#outer').hidden = on`,
  `$('#box').style.width = on ? '120px' : ''`,
  `$('#box').style.position = on ? 'fixed' : ''`,
  `$('#inner').style.marginLeft = on ? '780px' : ''`,
  `$('fieldset').disabled = on`,
  `on ? $('dialog').showModal() : $('dialog').close()`,
  `on ? $('#extra').sheet.insertRule('.odd { display: none }') : $('#extra').sheet.deleteRule(0)`,
  `document.styleSheets[0].cssRules[1].style.visibility = on ? 'hidden' : ''`,
  `history.replaceState(null, '', on ? '/deep/er' : '/')`,
  `location.hash = on ? row.id : ''`,
  `row.classList.toggle('folded', on)`,
  `row.classList.toggle('last', on)`,
  `row.classList.toggle('picked', on)`,
  `row.style.display = on ? 'none' : ''`,
  `row.querySelector('.open').firstChild.data = on ? 'Delete' : 'Open'`,
  `row.querySelector('.open').disabled = on`,
  `on ? row.insertAdjacentHTML('afterbegin', '<h3 onclick="void 0">Part</h3>') : row.firstChild.remove()`,
  `row.querySelector('.tag').addEventListener(on ? 'click' : 'dblclick', () => {})`,
  `row.querySelector('.open')[on ? 'focus' : 'blur']()`,
  `on ? row.animate({ visibility: ['hidden', 'hidden'] }, 1e6) : row.getAnimations()[0].cancel()`,
  `on ? $('#list').prepend(row) : $('#list').append(row)`,
  `for (const box of document.querySelectorAll('li [type=checkbox]')) box.checked = on`,
  `$('li form input').value = on ? 'typed' : ''`,
  `$('[popover]').togglePopover(on)`,
  `on && (row.querySelector('.name').attachShadow({ mode: 'open' }).innerHTML = '<button>Inner</button>')`,
  `const list = $('#list'); list.remove(); await 0; row.querySelector('.tag').hidden = on; await 0; $('#inner').append(list)`,
];

type Change = (page: Page, row: number, on: boolean) => Promise<unknown>;

const INPUTS: Record<string, Change> = {
  hover: (page, row, on) => page.mouse.move(on ? 100 : 0, 200 + (row % 15) * 20),
  resize: (page, _row, on) => page.setViewportSize({ width: on ? 800 : 1280, height: 720 }),
};

const inPage =
  (code: string): Change =>
  (page, row, on) =>
    page.evaluate(
      `(async ($, row, on) => { ${code} })((s) => document.querySelector(s), document.getElementById('${wordOf(row)}'), ${on})`,
    );

function randomFrom(seed: number): (below: number) => number {
  let state = seed;
  return (below) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % below;
  };
}

let browser: Browser;
beforeAll(async () => {
  const executablePath = await findBrowser();
  browser = await chromium.launch({ executablePath, env: { ...process.env, ...embeddedEnvironment(executablePath) } });
});
afterAll(() => browser.close());

async function open(body: string): Promise<Page> {
  const app = await serve({ '/': { body: html(body) } });
  const page = await browser.newPage();
  await page.addInitScript(pageScript);
  await page.goto(app.url);
  return page;
}

/** Checks a rescan against a first scan, and says how many controls it did not read again. */
async function rescan(page: Page, after: string): Promise<number> {
  const { kept, incremental, full } = await page.evaluate<{ kept: number; incremental: string; full: string }>(
    'readTwice()',
  );
  if (incremental !== full) expect(JSON.parse(incremental), after).toEqual(JSON.parse(full));
  return kept;
}

test.each(SEEDS)(
  'after each change, made and undone in the order of seed %i, a rescan equals a first scan',
  async (seed) => {
    const page = await open(BODY);
    const random = randomFrom(seed);
    const waiting = [...CHANGES.map((code) => [code, inPage(code)] as const), ...Object.entries(INPUTS)];
    const made: { name: string; change: Change; row: number }[] = [];
    await rescan(page, 'loading');
    while (waiting.length || made.length) {
      // Few changes are in force at once, or one that hides the list would hide what the others do.
      const on = waiting.length > 0 && random(3) >= made.length * 2 - 1 && made.length < 2;
      if (on)
        for (const [name, change] of waiting.splice(random(waiting.length), 1))
          made.push({ name, change, row: random(ROWS) });
      const { name, change, row } = on ? made[made.length - 1] : made.splice(random(made.length), 1)[0];
      await change(page, row, on);
      await rescan(page, `${name}, ${on}, in row ${row}`);
    }
  },
);

test('a change outside a list, or in one row, leaves the other rows unread', async () => {
  const page = await open(BODY);
  await rescan(page, 'loading');
  await rescan(page, 'nothing');
  for (const code of [`$('#status').textContent = 'Saved'`, `document.body.className = 'busy'`, `row.title = 'Seen'`]) {
    await inPage(code)(page, 50, true);
    expect(await rescan(page, code)).toBeGreaterThan(ROWS);
  }
});

test.each([
  ['a later row', 'li:has(+ .marked) button { display: none }'],
  ['a count of rows', 'li:nth-child(odd of :not(.marked)) button { display: none }'],
  ['a scope', '@scope (.marked) { button { display: none } }'],
])('a rescan follows a style that depends on %s', async (_name, rule) => {
  const page = await open(`<style>${rule}</style>${BODY}`);
  await rescan(page, 'loading');
  await inPage(`row.classList.add('marked')`)(page, 50, true);
  await rescan(page, rule);
});
