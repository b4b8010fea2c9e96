import { execFile } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import Ajv from 'ajv';
import { beforeAll, expect, test } from 'vitest';
import { findBrowser } from '../../src/browser/find-browser.ts';
import { CLI, serve, tempFolder, withConfiguredSeverities } from '../support/app.ts';
import { hostOf } from '../support/wire.ts';

withConfiguredSeverities();

const validate = new Ajv().compile(JSON.parse(readFileSync('schemas/result.schema.json', 'utf8')));
const faultsOf = (result) => (validate(result) ? [] : validate.errors);

let app = null;
let other = null;
let cwd = null;
let node = null;
beforeAll(async () => {
  other = await serve({});
  app = await serve({
    '/': `<button onclick="null.x">Break</button><button></button><button>Delete</button><canvas></canvas><a href="${other.url}">Away</a>
      <script>fetch('/graphql', { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{"query":"{ a }"}' }); fetch('/log', { method: 'POST' })</script>`,
    '/graphql': { body: '{}' },
  });
  cwd = tempFolder();
  cpSync(dirname(CLI), join(cwd, 'copy'), { recursive: true });
  const env = { ...process.env, NODE_PATH: '', CHROME_PATH: await findBrowser() };
  node = (...args) => promisify(execFile)(process.execPath, args, { cwd, env });
});

test('a copy of dist/ runs every lazily loaded part with no node_modules, and its result fits the schema', async () => {
  await node(
    'copy/cli.js',
    app.url,
    '--out',
    'out',
    '--screenshots',
    '--external-links',
    '--allow-host',
    hostOf(other),
  );
  const result = JSON.parse(readFileSync(join(cwd, 'out/result.json'), 'utf8'));
  expect(result.findings.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['a11y-button-name', 'broken-link']));
  expect(app.requests()).toContain('POST /graphql');
  expect(faultsOf(result)).toEqual([]);
});

test('the library checks, replays, aborts and throws, prints nothing, and lets the process end', async () => {
  writeFileSync(
    join(cwd, 'use.mjs'),
    `import { check, replay, ComberError } from './copy/index.js';
    const url = process.argv[2];
    const events = new Set();
    const checked = await check({ url, strict: true }, { listen: ({ type }) => events.add(type) });
    const replayed = await replay(checked.out + '/plan.json');
    const aborted = await check({ url }, { signal: AbortSignal.abort() });
    const thrown = await check({ url, maxMs: -1 }).catch((error) => error instanceof ComberError && error.code);
    console.log(JSON.stringify({ results: [checked, replayed, aborted].map(({ result }) => result), events: [...events], thrown }));`,
  );
  const { stdout, stderr } = await node('use.mjs', app.url);
  const { results, events, thrown } = JSON.parse(stdout);
  expect(results.map(({ exitCode }) => exitCode)).toEqual([1, 0, 2]);
  expect(results.flatMap(faultsOf)).toEqual([]);
  expect(events.sort()).toEqual(['confirmed', 'finding', 'progress', 'start']);
  expect({ thrown, stderr }).toEqual({ thrown: 'bad-input', stderr: '' });
});
