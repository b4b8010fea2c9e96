// The runner on a bare browser, with no guard and no crawl around it.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { findBrowser } from '../../src/browser/find-browser.ts';
import { launch } from '../../src/browser/launch.ts';
import { refuseName } from '../../src/safety/names.ts';
import { stepFileSchema } from '../../src/steps/format.ts';
import { parseStepFile } from '../../src/steps/parse.ts';
import { runSteps } from '../../src/steps/runner.ts';
import { AttachedStepTarget } from '../../src/steps/step-target.ts';
import { serve, tempFolder } from '../support/app.ts';

const AUTO_ATTACH = { autoAttach: true, waitForDebuggerOnStart: false, flatten: true };
const isValid = new Ajv({ strict: false }).compile(stepFileSchema());
let browser = null;

beforeAll(async () => {
  browser = await launch({ executable: await findBrowser(), headed: false, switches: ['--site-per-process'] });
  await browser.root.send('Target.setAutoAttach', AUTO_ATTACH);
});
afterAll(() => browser.kill());

async function run(steps, options, folder) {
  expect(isValid({ steps }), JSON.stringify(isValid.errors)).toBe(true);
  let stepTarget = null;
  const attach = ({ sessionId, targetInfo }) => {
    if (targetInfo.type !== 'page') return;
    const session = browser.root.child(sessionId);
    session.post('Page.enable');
    session.post('Target.setAutoAttach', AUTO_ATTACH);
    session.post('Runtime.runIfWaitingForDebugger');
    if (stepTarget) return stepTarget.add(session, targetInfo);
    stepTarget = new AttachedStepTarget(session);
    session.on('Target.attachedToTarget', (frame) => stepTarget.add(session.child(frame.sessionId), frame.targetInfo));
  };
  browser.root.on('Target.attachedToTarget', attach);
  await browser.root.send('Target.createTarget', { url: 'about:blank' });
  return runSteps(parseStepFile({ steps }, 'flow.json', folder), stepTarget, options).finally(() =>
    browser.root.off('Target.attachedToTarget', attach),
  );
}

const button = (name, more = '') => `<button ${more} onclick="event.isTrusted && ping('${name}')">${name}</button>`;
const click = (selectors, more) => ({ type: 'click', selectors, ...more });
const errorsOf = (results) => results.flatMap(({ error }) => error ?? []);

test("takes Recorder's fourteen steps, by every kind of selector, in frames and popups", async () => {
  const foreign = await serve({ '/': `<div style="height:900px"></div>${button('foreign')}` });
  const app = await serve({
    '/': `${['css', 'aria', 'text', 'xpath'].map((name) => button(name, `id="${name}"`)).join('')}
      <div id="host"><template shadowrootmode="open">${button('pierce', 'class="a"')}${button('path', 'class="b"')}</template></div>
      <p id="twice" ondblclick="ping('twice')" onmouseenter="ping('hover')" oncontextmenu="ping('right-' + event.offsetX); return false">Twice</p>
      <input id="field" value="old" onkeydown="event.key === 'Enter' && ping(event.shiftKey + '-' + encodeURIComponent(value))">
      <iframe src="/inner"></iframe><iframe src="${foreign.url.replace('127.0.0.1', 'localhost')}"></iframe>
      <button onclick="window.open('/popup?nonce=' + Date.now())">Open</button><a href="/end">End</a><div style="height:3000px"></div>`,
    '/inner': `${button('inner')}<script>const own = 7</script>`,
    '/popup': `<button onclick="ping('popup').then(() => { window.sent = true })">Go</button>`,
    '/end': 'The end',
  });
  const popup = `${app.origin}/popup?nonce=1`;
  const text = `'); ping("script"); //`;
  const results = await run([
    {
      type: 'setViewport',
      width: 800,
      height: 600,
      deviceScaleFactor: 1,
      isMobile: false,
      hasTouch: false,
      isLandscape: false,
    },
    { type: 'emulateNetworkConditions', download: -1, upload: -1, latency: 1 },
    { type: 'navigate', url: app.url, assertedEvents: [{ type: 'navigation', url: app.url, title: 'App' }] },
    click([['#gone'], ['#css']], { offsetX: 900, offsetY: 3 }),
    click([['aria/aria[role="button"]']]),
    click([['text/text']]),
    click([['xpath///*[@id="xpath"]']]),
    click([['pierce/.a']]),
    click([['#host', '.b']]),
    { type: 'hover', selectors: ['#twice'] },
    { type: 'doubleClick', selectors: ['#twice'] },
    click(['#twice'], { button: 'secondary', offsetX: 12, offsetY: 5 }),
    { type: 'change', selectors: ['#field'], value: text },
    ...['Shift', 'Enter'].map((key) => ({ type: 'keyDown', key })),
    ...['Enter', 'Shift'].map((key) => ({ type: 'keyUp', key })),
    click(['aria/inner'], { frame: [0] }),
    { type: 'waitForExpression', frame: [0], expression: 'own === 7;' },
    click(['button'], { frame: [1] }),
    click(['text/Open']),
    click(['button'], { target: popup }),
    { type: 'waitForExpression', target: popup, expression: 'window.sent' },
    { type: 'close', target: popup },
    { type: 'scroll', x: 0, y: 500 },
    { type: 'waitForExpression', expression: 'scrollY === 500 && innerWidth === 800' },
    { type: 'waitForElement', selectors: ['iframe'], operator: '==', count: 2, properties: { tagName: 'IFRAME' } },
    { type: 'waitForElement', selectors: ['#gone'], visible: false },
    { type: 'customStep', name: 'theirs', parameters: {} },
    click(['aria/End'], { assertedEvents: [{ type: 'navigation', url: `${app.origin}/end`, title: '' }] }),
  ]);
  expect(errorsOf(results)).toEqual([]);
  const typed = `true-${encodeURIComponent(text)}`;
  expect(app.pings()).toEqual([
    'aria',
    'css',
    'hover',
    'inner',
    'path',
    'pierce',
    'popup',
    'right-12',
    'text',
    typed,
    'twice',
    'xpath',
  ]);
  expect(foreign.pings()).toEqual(['foreign']);
});

test("takes the steps that Recorder lacks, and a finding's own, with a hook around each", async () => {
  const folder = tempFolder();
  writeFileSync(join(folder, 'note.txt'), 'four');
  const app = await serve({
    '/': `<select><option>Small<option value="l">Large</select><label><input type="checkbox" hidden>Agree</label><input type="file" hidden>
      <input aria-label="Code" id="code"><button onclick="out.textContent = prompt() + confirm('Sure?')">Ask</button><p id="out"></p>
      <b id="card" draggable="true">Card</b><p id="bin" ondragover="return false" ondrop="textContent += ' got ' + event.dataTransfer.files.length; return false">Tray</p>`,
  });
  const hooked = [];
  const secrets = [];
  const around = (step, take) => (hooked.push(step.type) && step.type === 'back' ? undefined : take());
  const steps = [
    { type: 'navigate', url: app.url },
    { type: 'select', selectors: ['select'], value: 'Large' },
    { type: 'check', selectors: ['[type=checkbox]'] },
    { type: 'upload', selectors: ['[type=file]'], files: ['note.txt'] },
    { type: 'change', selectors: ['#code'], value: { totp: 'SEED' } },
    { type: 'press', key: 'End Backspace' },
    { type: 'dialog', accept: true, value: { env: 'WORD' } },
    { type: 'click', control: { key: 'abc', role: 'button', name: 'Ask' }, stay: true },
    { type: 'customStep', name: 'assertText', parameters: { text: 'swordfishfalse' } },
    { type: 'drag', selectors: ['#card'], to: ['#bin'] },
    { type: 'dropFile', selectors: ['#bin'], files: ['note.txt'] },
    { type: 'assertText', selectors: ['#bin'], text: 'Tray got 0 got 1' },
    { type: 'back' },
    { type: 'assertUrl', url: '/' },
    { type: 'extract', name: 'size', selectors: ['select'] },
    { type: 'evaluate', expression: "[code.value.length, document.querySelector('[type=file]').files[0].size]" },
    { type: 'screenshot' },
  ];
  const options = {
    around,
    secrets: { WORD: 'swordfish', SEED: 'GEZDGNBVGY3TQOJQ' },
    onSecret: (value) => secrets.push(value),
  };
  const results = await run(steps, options, folder);
  expect(errorsOf(results)).toEqual([]);
  expect(results.slice(-5)).toMatchObject([
    { status: 'skipped' },
    { status: 'done' },
    { name: 'size', value: 'l' },
    { value: [5, 4] },
    { value: expect.stringMatching(/^iVBOR/) },
  ]);
  expect([hooked.length, secrets]).toEqual([steps.length, ['GEZDGNBVGY3TQOJQ', 'swordfish']]);
});

test.each([
  [click(['#gone']), 'found nothing in view for "#gone"'],
  [
    click(['a'], { assertedEvents: [{ type: 'navigation', url: '/other' }] }),
    /expected a navigation to \S+other, and went elsewhere/,
  ],
  [click(['a'], { assertedEvents: [{ type: 'navigation', title: 'Other' }] }), 'expected the title "Other"'],
  [{ type: 'change', selectors: ['input'], value: 'hunter2' }, 'would type a secret into'],
])('a step that fails ends the run, and says what was seen: %#', async (step, problem) => {
  const app = await serve({ '*': '<a href="/next">Next</a><input type="password">' });
  const results = await run([{ type: 'navigate', url: app.url }, { ...step, timeout: 700 }, { type: 'back' }], {
    trusts: () => false,
  });
  expect(results.map(({ status }) => status)).toEqual(['done', 'failed']);
  expect(results[1].error).toMatch(problem);
  expect(results[1].error).toMatch(/^Step 2 \(\w+\) of "flow.json" .* titled "App"\.$/);
});

test.each([
  [{ type: 'clik' }, 'Step 2 of "f" has the unknown type "clik". Did you mean "click"?'],
  [{ type: 'click', selectors: [] }, 'Step 2 (click) of "f" needs "selectors" to be a list'],
  [{ type: 'back', assertedEvent: [] }, 'Did you mean "assertedEvents"?'],
  [{ type: 'navigate', url: 'file:///etc/hosts' }, 'needs "url" to be an http or https URL'],
  [{ type: 'change', selectors: ['a'], value: { env: 'A', totp: 'B' } }, 'needs "value"'],
  [{ type: 'press', key: 'Control+Entre' }, 'has an unknown key'],
  [{ type: 'upload', selectors: ['a'], files: ['absent.txt'] }, 'which is not a file'],
  [null, 'is not an object'],
])('a bad file is refused whole: %j', (step, problem) => {
  expect(() => parseStepFile([{ type: 'back' }, step], 'f')).toThrow(problem);
});

const refuse = (labels) => refuseName(labels, 'writes-blocked')?.detail;
const prose = `<p>${'You can delete a note at any time. '.repeat(4)}</p>`;

test.each([
  ['a trash icon', '<button id="it"><i class="fa-trash">x</i></button>', 'failed'],
  ['a Yes to a deletion', '<div role="alertdialog">Delete this note? <button id="it">Yes</button></div>', 'failed'],
  ['a box whose centre is a delete button', '<span id="it"><button aria-label="Delete">x</button></span>', 'failed'],
  ['a row with a delete button at its side', '<p id="it">Tulips <button aria-label="Delete">x</button></p>', 'done'],
  ['a container that mentions deleting', `<div id="it">${prose}</div>`, 'done'],
  ['an editor whose text mentions deleting', '<div id="it" contenteditable><p>Delete it</p></div>', 'done'],
])("a click is checked by the crawl's labels: %s", async (_, body, status) => {
  const app = await serve({ '/': body });
  const results = await run([{ type: 'navigate', url: app.url }, click(['#it'])], { refuse });
  expect(results[1]).toMatchObject({
    status,
    ...(status === 'failed' && { error: expect.stringMatching(/" delete\./) }),
  });
});

test('clicks in a closed shadow root, and in an open one inside a frame', async () => {
  const host = (mode) => `<div><template shadowrootmode="${mode}">${button(mode)}</template></div>`;
  const app = await serve({
    '/': `${host('closed')}<iframe src="/inner" style="margin:99px"></iframe>`,
    '/inner': host('open'),
  });
  const steps = [click(['aria/closed']), click(['pierce/button'], { frame: [0] })];
  expect(errorsOf(await run([{ type: 'navigate', url: app.url }, ...steps]))).toEqual([]);
  await expect.poll(() => app.pings()).toEqual(['closed', 'open']);
});

test('the published schema is up to date', () => {
  expect(JSON.parse(readFileSync('schemas/steps.schema.json', 'utf8'))).toEqual(stepFileSchema());
});
