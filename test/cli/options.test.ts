import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { comber, crawl, serve, tempFolder } from '../support/app.ts';
import { hostOf, pingButtons, redirect } from '../support/wire.ts';

const links = (paths) => paths.map((path) => `<a href="${path}">Open ${path}</a>`).join(' ');
const opened = (app) =>
  [...new Set(app.received.map(({ url }) => url))].filter((url) => !/ping|favicon/.test(url)).sort();
const size = '<script>ping(innerWidth + "x" + innerHeight)</script>';

test('a URL with no command is crawled into runs/, and a fail gates only with --strict', async () => {
  const app = await serve({ '/': `<button onclick="missing()">Go</button>` });
  const cwd = tempFolder();
  const { exitCode, stdout } = await comber([hostOf(app)], { cwd });
  const [id] = readdirSync(join(cwd, 'runs'));
  expect(exitCode).toBe(0);
  expect(stdout).toContain('missing is not defined');
  expect(readdirSync(join(cwd, 'runs', id)).sort()).toEqual(['audit', 'plan.json', 'report.html', 'result.json']);
  expect((await comber(['--strict', app.url])).exitCode).toBe(1);
});

test('a flag beats the profile, which beats the top of the config', async () => {
  const app = await serve({ '/': size + links(['/a', '/b']), '*': '<p>Fine</p>' });
  const cwd = tempFolder();
  const profiles = { quick: { startUrl: app.url, exclude: ['/b'], viewport: '700x500' } };
  const config = JSON.stringify({ exclude: ['/a'], out: 'kept', defaultProfile: 'quick', profiles });
  writeFileSync(join(cwd, 'comber.config.json'), `\ufeff// Ours\r\n${config}`);
  expect((await comber(['check', '--viewport', '390x844'], { cwd })).exitCode).toBe(0);
  expect(opened(app)).toEqual(['/', '/a']);
  expect(app.pings()).toEqual(['390x844']);
  expect(readdirSync(join(cwd, 'kept'))).toContain('result.json');
});

test('--include and --exclude hold for links, redirects, buttons and popups', async () => {
  const { app, problems } = await crawl(
    {
      '/': `${links(['/docs/a', '/docs/old/a', '/docs/hop', '/blog'])}
        <button onclick="location = '/shop'">Shop</button><button onclick="window.open('/docs/old/popup')">Pop</button>`,
      '/docs/hop': redirect('/docs/old/b'),
      '*': '<p>Fine</p>',
    },
    ['--include', '/docs', '--exclude', '/docs/old'],
  );
  expect(opened(app)).toEqual(['/', '/docs/a', '/docs/hop']);
  expect(problems).toEqual([]);
});

test.each([
  ['2', 2, false],
  ['all', 6, true],
])('--samples %s opens %i of six like pages', async (samples, count, exhaustive) => {
  const paths = [1, 2, 3, 4, 5, 6].map((id) => `/item/${id}`);
  const { app, result } = await crawl({ '/': links(paths), '*': '<p>Item</p>' }, ['--samples', samples]);
  expect(opened(app)).toHaveLength(count + 1);
  expect(result.exhaustive).toBe(exhaustive);
});

test('--screenshots saves each state at the size of the page', async () => {
  const { result, out } = await crawl(`<details><summary>More</summary>${pingButtons(['inner'])}</details>`, [
    '--screenshots',
    '--viewport',
    '640x480',
  ]);
  expect(result.screenshots.length).toBeGreaterThanOrEqual(2);
  for (const { file } of result.screenshots) {
    const png = readFileSync(join(out, file));
    expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(['PNG', 640, 480]);
  }
});

test('--screenshots pictures a fail with its control outlined, and the outline is gone from the next state', async () => {
  const page = `<button onclick="null.sum">Sum</button><details><summary>More</summary>${pingButtons(['inner'])}</details>`;
  const { result, out, problems } = await crawl(page, ['--screenshots', '--concurrency', '1']);
  const isOutlined = ({ file }) =>
    PNG.sync.read(readFileSync(join(out, file))).data.includes(Buffer.from('e11d48ff', 'hex'));
  expect(result.screenshots.length).toBeGreaterThanOrEqual(3);
  expect(result.screenshots.filter(isOutlined)).toMatchObject([
    { signature: problems[0].signature, unit: problems[0].places[0].unit },
  ]);
});

test.each([
  ['', [], [], []],
  ['--external-links', ['/', '/gone', '/hop'], [], ['broken-link']],
  ['--cross-origin', ['/', '/gone', '/hop'], ['abroad'], ['broken-link']],
])('links to an allowed host, with "%s"', async (flag, paths, pings, kinds) => {
  const other = await serve({ '/': pingButtons(['abroad']), '/hop': redirect('/logout') });
  const { problems } = await crawl(
    links([other.url, `${other.url}gone`, `${other.url}hop`]),
    ['--allow-host', hostOf(other), ...(flag ? [flag] : [])],
    { env: { COMBER_HEADERS: 'X-Preview: for-the-target' } },
  );
  expect(opened(other)).toEqual(paths);
  expect(other.pings()).toEqual(pings);
  expect(problems.map(({ kind }) => kind)).toEqual(kinds);
  expect(JSON.stringify(other.received)).not.toContain('for-the-target');
});
