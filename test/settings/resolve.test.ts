import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { resolveSettings } from '../../src/settings/resolve.ts';
import { temporaryFile } from './files.ts';

const resolve = (input = {}, env = {}) => resolveSettings({ url: 'https://a.test', ...input }, env);

test('defaults are safe', async () => {
  expect(await resolve()).toEqual({
    url: 'https://a.test/',
    connectors: [],
    codeCoverage: 'auto',
    onlyChanged: false,
    ignore: [],
    ownerScoped: [],
    ...{
      strict: false,
      screenshots: false,
      crossOrigin: false,
      externalLinks: false,
      allowWrites: false,
      headed: false,
    },
    ...{ include: [], exclude: [], allowControls: [], allowHosts: [], allowReads: [], allowRequests: [] },
    ...{ maxMs: 300_000, maxStates: 10_000, maxActions: 50_000, maxPerState: 1000, maxRegotos: 50 },
    ...{ workers: 20, maxCost: 1 },
    ...{ llm: false, model: 'claude-sonnet-5-6', maxTokens: 100_000 },
    ...{ samples: 3, nearDup: 1, viewport: { width: 1280, height: 800 } },
  });
});

test.each([
  ['url', 'localhost:3000', 'http://localhost:3000/'],
  ['url', '127.0.0.1/app', 'http://127.0.0.1/app'],
  ['url', 'web:8080', 'http://web:8080/'],
  ['url', '[::1]:3000', 'http://[::1]:3000/'],
  ['url', ' Example.com/a?b ', 'https://example.com/a?b'],
  ['url', 'example.com:443', 'https://example.com/'],
  ['url', 'example.com:80', 'http://example.com/'],
  ['out', '~/run', `${homedir()}/run`],
  ['openapi', 'localhost:3000/spec.json', 'http://localhost:3000/spec.json'],
  ['samples', 'ALL', Infinity],
  ['samples', Infinity, Infinity],
  ['maxActions', '2', 2],
  ['maxRegotos', '0', 0],
  ['nearDup', '.9', 0.9],
  ['strict', 'True', true],
  ['viewport', '390X844', { width: 390, height: 844 }],
  [
    'allowHosts',
    ['API.test', 'api.test:80', 'https://api.test/', '[::1]:81'],
    ['api.test', 'api.test:80', 'api.test:443', '[::1]:81'],
  ],
  ['allowReads', ['post /find', 'action  getReport'], ['POST /find', 'ACTION getReport']],
  ['allowRequests', 'post  /api/*', ['POST /api/*']],
])('%s %j is read as %j', async (key, value, expected) => {
  expect(await resolve({ [key]: value })).toHaveProperty(key, expected);
});

test.each([
  [{ url: undefined }, 'There is no URL to crawl'],
  [{ url: 'chekc' }, 'The url cannot be "chekc". Expected an http or https URL'],
  [{ url: '3000' }, 'cannot be "3000"'],
  [{ url: './index.html' }, 'cannot be "./index.html"'],
  [{ url: 'mailto:ada@a.test' }, 'The url cannot be'],
  [{ url: 'ftp://ada:pear@a.test' }, 'cannot be "ftp://…@a.test"'],
  [{ maxMs: '5m' }, '--max-ms cannot be "5m". Expected a whole number from 1'],
  [{ maxMs: 2 ** 31 }, '--max-ms cannot be 2147483648'],
  [{ maxStates: '' }, '--max-states cannot be ""'],
  [{ nearDup: 90 }, 'Expected a number from 0 to 1'],
  [{ viewport: '1280' }, 'Expected WIDTHxHEIGHT'],
  [{ allowHosts: ['a.test', '*.a.test'] }, '--allow-host cannot be "*.a.test"'],
  [{ allowReads: ['DELETE /a'] }, '--allow-read cannot be "DELETE /a". Expected POST, QUERY, GET or HEAD'],
  [{ allowRequests: ['/api'] }, '--allow-request cannot be "/api". Expected a method and a path'],
  [{ exclude: ['admin'] }, 'Expected a path that starts with /'],
  [{ maxState: 1 }, 'Unknown setting "maxState". Did you mean "maxStates"?'],
  [{ profile: 'ci' }, 'needs a config file'],
])('refuses %j', async (input, message) => {
  await expect(resolve(input)).rejects.toMatchObject({ code: 'bad-input', message: expect.stringContaining(message) });
});

test('flags beat the environment, then the profile, then the top level', async () => {
  const config = temporaryFile({
    $schema: 'x',
    ...{ target: 'web', startUrl: 'top.test', maxStates: 1, maxWallClockMs: 1, out: 'runs' },
    defaultProfile: 'ci',
    profiles: { ci: { maxMs: 2, storageStatePath: 'ci.json', browser: 'chrome' }, other: { maxMs: 3 } },
  });
  const env = { CHROME_PATH: '/env/chrome', COMBER_STORAGE_STATE: '' };
  expect(await resolveSettings({ config }, env)).toMatchObject({
    ...{ url: 'http://top.test/', maxStates: 1, maxMs: 2, browser: '/env/chrome' },
    ...{ out: join(dirname(config), 'runs'), storageState: join(dirname(config), 'ci.json') },
  });
  expect(await resolve({ config, profile: 'other', browser: '/flag' }, env)).toMatchObject({
    maxMs: 3,
    browser: '/flag',
  });
});

test('finds comber.config.json in the working folder', async () => {
  const before = process.cwd();
  process.chdir(dirname(temporaryFile({ strict: true }, 'comber.config.json')));
  onTestFinished(() => process.chdir(before));
  expect((await resolve()).strict).toBe(true);
});

test.each([
  [{ 'max-states': 1 }, /Unknown key "max-states" in .*Did you mean "maxStates"\?/],
  [{ profile: {} }, /Did you mean "profiles"\?/],
  [{ maxMs: 1, maxWallClockMs: 2 }, /are the same setting/],
  [{ target: 'tv' }, /Expected "web"/],
  [{ defaultProfile: 'prevew', profiles: { preview: {} } }, /no profile "prevew". Did you mean "preview"\?/],
  [{ defaultProfile: 'constructor' }, /no profile "constructor"/],
  [{ defaultProfile: 'a', profiles: { a: { strict: 'yes' } } }, /"strict" in the profile "a" of .* cannot be "yes"/],
  [[], /must be a JSON object, not a list/],
])('refuses the config %j', async (content, message) => {
  await expect(resolve({ config: temporaryFile(content) })).rejects.toThrow(message);
});

test('never quotes a storage state that was given in place of its path', async () => {
  await expect(resolve({}, { COMBER_STORAGE_STATE: '{"cookies":["pear"]}' })).rejects.toThrow(
    'COMBER_STORAGE_STATE cannot be JSON text. Expected a path.',
  );
});
