// A run with no verdict replaces the earlier run's reports, and keeps its result and plan under other names.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, comber, crawl, serve, tempFolder } from '../support/app.ts';

const spec = JSON.stringify({ openapi: '3.0.3', paths: { '/a': { get: { responses: { 200: {} } } } } });
const OUTPUTS = { out: 'out', junit: 'j.xml', sarif: 's.json', codeQuality: 'q.json', prComment: 'c.md' };
const FLAGS = '--out out --junit j.xml --sarif s.json --code-quality q.json --pr-comment c.md';

/** A folder in which a run has just passed. */
async function passed() {
  const state = { status: 200, onRequest: undefined };
  const app = await serve({
    '/a': () =>
      state.onRequest?.() ?? { status: state.status, headers: { 'content-type': 'application/json' }, body: '{}' },
    '/down': ({ request }) => void request.socket.destroy(),
  });
  const cwd = tempFolder();
  const write = (file, content) => writeFileSync(join(cwd, file), content);
  const read = (file) => readFileSync(join(cwd, file), 'utf8');
  write('spec.json', spec);
  write('comber.config.json', JSON.stringify({ connectors: [{ use: 'junit' }] }));
  const run = (line, options = {}) => {
    const whole = line.replace('API', 'api --openapi spec.json --api-base URL').replace('FLAGS', FLAGS);
    return comber(whole.replaceAll('URL', app.origin).split(' '), { cwd, ...options });
  };
  expect((await run('API FLAGS')).exitCode).toBe(0);
  return { app, state, cwd, run, read, write };
}

function expectNoVerdict({ read }) {
  expect(JSON.parse(read('out/result.json')).exitCode).toBe(2);
  expect(read('out/report.html')).toContain('<h1>No verdict</h1>');
  for (const file of ['j.xml', 'out/junit.xml']) expect(read(file)).toContain('errors="1"');
  expect(read('s.json')).toContain('"executionSuccessful": false');
  expect(read('q.json')).toContain('blocker');
  expect(read('c.md')).toContain('⛔ Comber: no verdict');
}

const keptIn = (cwd) => readdirSync(join(cwd, 'out')).filter((name) => name.startsWith('baseline-'));

test.concurrent.each([
  'api --graphql URL/down FLAGS',
  'api --openapi URL/down FLAGS',
  'check URL --browser nowhere FLAGS',
  'check URL --storage-state spec.json FLAGS',
  'API --max-ms soon FLAGS',
  'API --no-such-flag FLAGS',
  'API --baseline spec.json FLAGS',
  'check URL --config typo.json',
  'replay out/plan.json FLAGS',
  'merge absent --baseline spec.json FLAGS',
])('`comber %s` replaces every earlier report, and keeps the result and the plan', async (line) => {
  const project = await passed();
  const { cwd, run, read, write } = project;
  write('typo.json', JSON.stringify({ ...OUTPUTS, connectors: [{ use: 'junit' }], maxActoins: 1 }));
  const [result, plan] = [read('out/result.json'), read('out/plan.json')];
  expect(await run(line)).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(/^comber: (?!internal)/m) });
  expectNoVerdict(project);
  expect(keptIn(cwd).map((name) => read(`out/${name}`))).toEqual([result]);
  expect(read('out/plan.json')).toBe(plan);
});

test.concurrent('a run locks its folder against a second run, and leaves no earlier verdict when it is killed', async () => {
  const project = await passed();
  const { state, cwd, run } = project;
  const arrived = new Promise((resolve) => {
    state.onRequest = () => new Promise(() => resolve(true));
  });
  let child = null;
  const first = run('API FLAGS', { onStart: (started) => (child = started) });
  await arrived;
  expect(await run('API --out out')).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('Another run') });
  child.kill('SIGKILL');
  await first;
  expectNoVerdict(project);
  state.onRequest = undefined;
  expect((await run('API FLAGS')).exitCode).toBe(0);
  expect(existsSync(join(cwd, 'out/.comber.lock'))).toBe(false);
});

test.concurrent('a baseline still serves after runs with no verdict have written over it', async () => {
  const { state, cwd, run } = await passed();
  state.status = 500;
  await run('API --out out');
  expect(keptIn(cwd)).toEqual([]);
  for (const line of ['api --graphql URL/down', 'API --max-ms soon']) await run(`${line} --out out`);
  expect(await run('API --strict --baseline out --out out')).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('1 known'),
  });
});

test.concurrent('the library throws for bad input only, and writes either way', async () => {
  const { check, ComberError } = await import(join(dirname(CLI), 'index.js'));
  const app = await serve({});
  const out = tempFolder();
  const written = () => JSON.parse(readFileSync(join(out, 'result.json'), 'utf8')).error.code;
  await expect(check({ url: app.url, out, maxMs: 'soon' })).rejects.toBeInstanceOf(ComberError);
  expect(written()).toBe('bad-input');
  const { result } = await check({ url: app.url, browser: 'nowhere', out });
  expect([result.exitCode, result.error.code, written()]).toEqual([2, 'no-browser', 'no-browser']);
});

/** Has some of Node's file functions fail in the CLI, for the paths that match. */
function failing(functions, pattern, code) {
  const preload = join(tempFolder(), 'preload.cjs');
  writeFileSync(
    preload,
    `const fs = require('node:fs');
    for (const name of ${JSON.stringify(functions)}) {
      const real = fs[name];
      fs[name] = (path, ...rest) => {
        if (${pattern}.test(path)) throw Object.assign(new Error('${code}'), { code: '${code}' });
        return real(path, ...rest);
      };
    }
    require('node:module').syncBuiltinESMExports();`,
  );
  return { NODE_OPTIONS: `--require ${JSON.stringify(preload)}` };
}

const fullFor = (pattern) => ({ env: failing(['writeFileSync', 'appendFileSync'], pattern, 'ENOSPC') });

test.concurrent('a disk with room for the result alone keeps the verdict, and no earlier report', async () => {
  const { state, cwd, run, read } = await passed();
  state.status = 500;
  const { exitCode, stdout, stderr } = await run('API --strict FLAGS', fullFor(/out.(?!\.result)/));
  expect([exitCode, JSON.parse(read('out/result.json')).exitCode]).toEqual([1, 1]);
  expect(stdout).toContain('FAIL http-5xx');
  expect(stderr).toMatch(/Not written.*report\.html.*ENOSPC/);
  expect(existsSync(join(cwd, 'out/report.html'))).toBe(false);
});

test.concurrent('a full disk is exit 2, prints the findings and loses no baseline', async () => {
  const { state, cwd, run, read } = await passed();
  const earlier = read('out/result.json');
  state.status = 500;
  const { exitCode, stdout } = await run('API FLAGS', fullFor(/^out/));
  expect([exitCode, stdout]).toEqual([2, expect.stringMatching(/FAIL http-5xx.*No verdict.*ENOSPC/s)]);
  expect(['result.json', 'report.html'].filter((name) => existsSync(join(cwd, 'out', name)))).toEqual([]);
  expect(keptIn(cwd).map((name) => read(`out/${name}`))).toEqual([earlier]);
  expect(read('c.md')).toContain('no verdict');
});

const BUTTON = `<button onclick="ping('used')">Show</button>`;

test("the replay of one finding leaves the verdict in the config's folder alone", async () => {
  const app = await serve({ '/': `<button onclick="throw new Error('Jammed')">Show</button>` });
  const cwd = tempFolder();
  writeFileSync(join(cwd, 'comber.config.json'), JSON.stringify({ url: app.url, ...OUTPUTS }));
  await comber(['check'], { cwd });
  const files = () => ['out/result.json', 'j.xml'].map((file) => readFileSync(join(cwd, file), 'utf8'));
  const before = files();
  const [{ signature }] = JSON.parse(before[0]).findings;
  expect((await comber(['replay', 'out', '--finding', signature], { cwd })).stdout).toContain('Jammed');
  expect(files()).toEqual(before);
});

test('a browser profile that cannot be removed is a warning', async () => {
  const env = { ...failing(['rmSync'], /comber-\w{6}$/, 'EBUSY'), TMPDIR: tempFolder() };
  expect(await crawl(BUTTON, [], { env })).toMatchObject({
    exitCode: 0,
    stderr: expect.stringContaining('could not be removed'),
  });
});

test.runIf(process.platform === 'linux' && process.arch === 'x64')('a crawl needs no writable home', async () => {
  const folder = tempFolder();
  writeFileSync(join(folder, 'file'), '');
  const env = { HOME: join(folder, 'file/home'), XDG_CACHE_HOME: '', CHROME_PATH: '', TMPDIR: folder };
  const { app, exitCode } = await crawl(BUTTON, [], { env });
  expect([exitCode, app.pings()]).toEqual([0, ['used']]);
});

async function crawlWithCookie(cookie) {
  const path = join(tempFolder(), 'state.json');
  const good = { name: 'sid', value: 'abcdef123456', domain: '127.0.0.1' };
  writeFileSync(path, JSON.stringify({ cookies: [good, { ...good, name: 'extra', ...cookie }] }));
  return crawl(BUTTON, ['--storage-state', path]);
}

test.each([
  [{ value: 'a;b' }, /cookies\[1\]\.value/],
  [{ value: 'x'.repeat(5000) }, /4096 bytes/],
  [{ name: '__Host-id' }, /cookies\[1\]\.secure/],
  [{ domain: 'a<b' }, /storage state's cookie "extra"/],
])('an invalid cookie is blamed on the storage state (%#)', async (cookie, message) => {
  const { exitCode, result } = await crawlWithCookie(cookie);
  expect([exitCode, result.findings]).toEqual([2, []]);
  expect(result.error).toEqual({ code: 'bad-input', message: expect.stringMatching(message) });
});

test('a SameSite=None cookie that is not secure is sent', async () => {
  const { app } = await crawlWithCookie({ sameSite: 'None' });
  expect(app.received[0].headers.cookie).toContain('extra=');
});
