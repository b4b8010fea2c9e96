import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PNG } from 'pngjs';
import { beforeAll, expect, test } from 'vitest';
import { serve } from '../support/app.ts';
import { cometSandbox } from '../support/comet.ts';

const it = {};
beforeAll(async () => {
  it.app = await serve({
    '/data': `<meta name="viewport" content="width=device-width"><main><article>One</article><article>Two</article></main>
      <a href="/form">Form</a><p id="late"></p><script>fetch('/ping/data').then(() => late.append('Loaded late'))</script>
      <table><caption>Sales</caption><tr><th rowspan="2">Shop<th colspan="2">Year<tr><th>A<th>B
      <tr><td rowspan="2">North<td>1,5<td>-2<tr><td colspan="2">=SUM(1)</table>
      <script type="application/ld+json">{"@type":"Shop"}</script><script type="application/ld+json">{oops</script>
      <div style="height: 3000px"></div><div id="red" style="margin: auto; width: 40px; height: 30px; background: red"></div>`,
    '/form': `<form method="post" action="/done"><input name="who"><input name="pw" type="password">
      <select name="size"><option>S<option>M</select><input type="checkbox" name="ok"><button>Send</button></form>`,
    '/done': ({ body }) => `<p id="echo">${new URLSearchParams(body).get('pw')}</p>`,
  });
  it.box = await cometSandbox();
});
const read = (name) => readFileSync(join(it.box.home, name), 'utf8');
const imageIn = ({ file }) => PNG.sync.read(readFileSync(file));
const width = async () => (await it.box.run(['interact', '--evaluate', 'innerWidth'])).stdout;

test('a flag is not taken for the value of the one before it', async () => {
  const { exitCode, stderr } = await it.box.run(['screenshot', '-o', '--full']);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('--full follows it. See `comet screenshot --help`')]);
});

test('a bad step file is refused whole, before a daemon or a browser starts', async () => {
  writeFileSync(
    join(it.box.home, 'bad.json'),
    JSON.stringify([{ type: 'navigate', url: it.app.url }, { type: 'clik' }]),
  );
  const { exitCode, stderr } = await it.box.run(['auto', '--steps', 'bad.json']);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('Step 2 of "bad.json" has the unknown type')]);
  expect(existsSync(join(it.box.home, 'state'))).toBe(false);
});

test('browse gives the text that the page fetches, its links, and the envelope', async () => {
  expect(
    await it.box.json(['browse', `${it.app.origin}/data`, '--content', '--links', '--run-id', 'abc-123']),
  ).toMatchObject({
    title: 'App',
    status: 200,
    content: expect.stringContaining('Loaded late'),
    links: [{ text: 'Form', href: `${it.app.origin}/form` }],
    lifecycle: { runId: 'abc-123', route: 'cli', status: 'completed' },
  });
});

test('scrape spreads spans over their cells, and keeps formulas out of a CSV', async () => {
  const [all] = await Promise.all([
    it.box.json(['scrape']),
    it.box.run(['scrape', '--table', '-o', 'data.csv']),
    it.box.run(['scrape', '-s', 'main article', '--output', 'content.json']),
  ]);
  const rows = [
    ['North', '1,5', '-2'],
    ['North', '=SUM(1)', '=SUM(1)'],
  ];
  expect(all.tables).toEqual([{ caption: 'Sales', headers: ['Shop', 'Year / A', 'Year / B'], rows }]);
  expect([all.jsonLd, dirname(all.file)]).toEqual([[{ '@type': 'Shop' }], join(it.box.output, 'scraped')]);
  expect(read('data.csv')).toBe(`Shop,Year / A,Year / B\r\nNorth,"1,5",-2\r\nNorth,'=SUM(1),'=SUM(1)\r\n`);
  expect(JSON.parse(read('content.json')).matches).toEqual(['One', 'Two']);
});

test('a selector is never run as script', async () => {
  expect((await it.box.json(['scrape', '-s', `'),ping('injected'),('`])).error.code).toBe('BAD_INPUT');
  expect(it.app.pings()).toEqual(['data']);
});

test('screenshots in four viewports leave the tab as it was, even when one fails', async () => {
  const before = await width();
  const { screenshots } = await it.box.json(['screenshot', '--multi', '--full']);
  expect(screenshots.map(imageIn).map(({ width, height }) => [width, height > 3000])).toEqual(
    [1920, 1366, 768, 375].map((each) => [each, true]),
  );
  expect(dirname(screenshots[0].file)).toBe(join(it.box.output, 'screenshots'));
  const { error } = await it.box.json(['screenshot', '--viewport', '300x300', '-s', '#none', '--timeout', '1']);
  expect(error.message).toContain('found nothing in view for "#none"');
  expect(await width()).toBe(before);
});

test('comet_screenshot gives the image of an element that is out of view', async () => {
  const { image } = await (await it.box.mcp()).call('screenshot', { selector: '#red' });
  const { width, height, data } = PNG.sync.read(Buffer.from(image.data, 'base64'));
  const reds = data.filter((green, index) => index % 4 === 1 && green === 0).length;
  expect([width, height, reds]).toEqual([40, 30, expect.toSatisfy((count) => count >= 39 * 29)]);
});

test('a PDF that cannot go where it was asked to is kept in pdfs/', async () => {
  const { exitCode, stderr } = await it.box.run(['pdf', '--format', 'A4', '--landscape', '-o', '.']);
  const [, file] = /content is in (.*\/pdfs\/.*\.pdf)/.exec(stderr);
  expect([exitCode, readFileSync(file, 'latin1')]).toEqual([
    2,
    expect.stringMatching(/^%PDF.*MediaBox \[0 0 84\d\.\d+ 59\d/s),
  ]);
});

test('interact acts in the order given, waits for the next page, and shows no secret', async () => {
  const { stdout } = await it.box.run(
    [
      ...[
        'interact',
        `${it.app.origin}/form`,
        '--fill',
        '[name=who]=first',
        '--fill',
        "[name=who]=a='b'",
        '--check',
        '[name=ok]',
      ],
      ...['--fill-env', '[name=pw]=PW', '--select', 'select=M', '--click', 'text/Send'],
      ...['--evaluate', 'location.pathname', '--extract', '#echo'],
    ],
    { env: { PW: 'Tr0ub4dor-3' } },
  );
  const { body } = it.app.received.find(({ url }) => url === '/done');
  expect(Object.fromEntries(new URLSearchParams(body))).toEqual({
    who: "a='b'",
    pw: 'Tr0ub4dor-3',
    size: 'M',
    ok: 'on',
  });
  expect(stdout).toBe('/done\n[redacted]\n');
  expect(JSON.stringify(it.box.audit())).not.toContain('Tr0ub4dor');
});

test('auto takes a file with a BOM and comments, sends only its variables, and undoes its viewport', async () => {
  const before = await width();
  const steps = [
    { type: 'setViewport', width: 500, height: 400 },
    { type: 'navigate', url: `${it.app.origin}/form` },
    { type: 'change', selectors: ['[name=pw]'], value: { env: 'PW' } },
    { type: 'evaluate', name: 'seen', expression: `[innerWidth, document.forms[0].pw.value.length, 'Unnamed-77']` },
  ];
  writeFileSync(join(it.box.home, 'workflow.json'), `\uFEFF// Signs in\r\n${JSON.stringify({ steps })}\r\n`);
  const env = { PW: 'Correct-horse', OTHER: 'Unnamed-77' };
  const { stdout, stderr } = await it.box.run(['auto', '--steps', 'workflow.json'], { env });
  expect([stdout, stderr]).toEqual([
    'seen: [500,13,"Unnamed-77"]\n',
    expect.stringContaining('Step 4 (evaluate): done'),
  ]);
  expect(await width()).toBe(before);
});

test("another agent may take a tab's picture, but not resize it or intercept its requests", async () => {
  const { tab } = await it.box.json(['browse']);
  const asOther = (...args) => it.box.json([...args, '--tab', tab, '--agent-id', 'other', '--no-isolate-groups']);
  const [seen, ...refused] = await Promise.all([
    asOther('screenshot', '--clip', '5,5,20,10'),
    asOther('screenshot', '--multi'),
    asOther('network', '--block', '*'),
  ]);
  expect(imageIn(seen.screenshots[0])).toMatchObject({ width: 20, height: 10 });
  expect(refused.map(({ error }) => `${error.name} ${error.action}`)).toEqual([
    'OwnershipError emulate',
    'OwnershipError intercept',
  ]);
});
