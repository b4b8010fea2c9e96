// Files as editors and shells save them.
import { expect, test } from 'vitest';
import { endpointsOf } from '../../src/drivers/api/openapi/endpoints.ts';
import { Documents } from '../../src/drivers/api/openapi/ref-loader.ts';
import { seedsOf } from '../../src/drivers/api/openapi/seeds.ts';
import { linesOf } from '../../src/drivers/api/openapi/source-lines.ts';
import { readSource } from '../../src/drivers/api/read-source.ts';
import { readConfig } from '../../src/settings/config-file.ts';
import { readStorageState } from '../../src/settings/storage-state.ts';
import { readStepFile } from '../../src/steps/parse.ts';
import { comber, runWithResult, serve } from '../support/app.ts';
import { temporaryFile } from './files.ts';

const APP = 'http://localhost:3000/';
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const FORMS = {
  'a BOM and CRLF': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  'UTF-16': utf16,
  'big-endian UTF-16': (text) => utf16(text).swap16(),
  comments: (text) => `/* a: b */ ${text.replaceAll('\n', ' // it\'s: "c", {\n')}`,
  'trailing commas': (text) => text.replace(/\n\s*[}\]]/g, ',$&'),
};

const specWith = (method, place) => ({
  openapi: '3.0.3',
  paths: {
    '/orders/{id}': {
      [method]: {
        parameters: [{ name: 'X-Tenant', in: place, required: true }],
        responses: { 200: { description: 'café, at http://a/* */' } },
      },
    },
  },
});
const SPEC = specWith('get', 'header');
const COOKIE = { name: 's', value: 'café', domain: 'localhost', httpOnly: true };

const read = (source) => readSource(source, 'spec', () => []);
async function readSpec(path) {
  const documents = await Documents.load(path, read);
  const line = linesOf(documents.main.text, [['paths', '/orders/{id}', 'get']])[0];
  return { endpoints: endpointsOf(documents, path), line };
}
const readState = (path) => readStorageState(path, new URL(APP));

test.each(Object.keys(FORMS))('reads files with %s as it reads clean ones', async (form) => {
  const save = (content) => temporaryFile(FORMS[form](JSON.stringify(content, null, 2)));
  expect(await readConfig(save({ exclude: ['/café'] }))).toEqual({ exclude: ['/café'] });
  expect((await readStepFile(save([{ type: 'navigate', url: APP }]))).steps).toMatchObject([{ url: APP }]);
  expect(await readState(save({ cookies: [COOKIE] }))).toMatchObject({ cookies: [COOKIE] });
  expect(await readSpec(save(SPEC))).toMatchObject({ endpoints: [{ node: SPEC.paths['/orders/{id}'].get }], line: 5 });
});

test('a syntax error in a JSON spec is named with its line', async () => {
  await expect(readSpec(temporaryFile('{"openapi": "3.0.3",\n“paths”: {}}'))).rejects.toThrow(
    'line 2, column 1. JSON needs straight double quotes',
  );
});

test('a spec that is served as UTF-16 is named as such', async () => {
  const { url } = await serve({ '/': { body: utf16(JSON.stringify(SPEC)) } });
  await expect(read(url)).rejects.toThrow('is not UTF-8 text');
});

test('a spec may be 200 levels deep, and no more', async () => {
  const nested = (depth) => Documents.load(temporaryFile('['.repeat(depth) + ']'.repeat(depth)), read);
  expect((await nested(200)).main.root).toHaveLength(1);
  await expect(nested(201)).rejects.toThrow('nested more than 200 levels');
});

test("a storage state's names may be in another letter case", async () => {
  const saved = { Cookies: [{ Name: 's', Value: 'café', Domain: 'LocalHost', HttpOnly: true }] };
  expect(await readState(temporaryFile(saved))).toMatchObject({ cookies: [COOKIE] });
});

test('a spec and a seed in another letter case send the seeded values', async () => {
  const app = await serve({ '*': { body: '' } });
  const seed = temporaryFile({ 'get /orders/{id}': { path: { ID: 17 }, headers: { 'x-tenant': 'qa' } } });
  const spec = temporaryFile(specWith('GET', 'Header'));
  await runWithResult(['api', '--openapi', spec, '--api-base', app.url, '--seed', seed]);
  expect(app.received).toMatchObject([{ url: '/orders/17', headers: { 'x-tenant': 'qa' } }]);
});

test.each([
  ['{"path": {"order": 1}}', 'gives the path value "order", which /orders/{id} does not have'],
  ['{"body": {"ids": [9007199254740993]}}', 'too large to read exactly'],
  [`{"body": ${'['.repeat(100)}${']'.repeat(100)}}`, 'nested more than 100 levels'],
])('refuses bad seed %#', async (seed, message) => {
  const { endpoints } = await readSpec(temporaryFile(SPEC));
  expect(() => seedsOf({ 'GET /orders/{id}': JSON.parse(seed) }, endpoints, 'The seed')).toThrow(message);
});

test('a capture may have capitals, and null for a body that was not kept', async () => {
  const app = await serve({ '*': { body: '{}' } });
  const entry = (path, mimeType) => ({
    request: { method: 'get', url: app.url.toUpperCase() + path },
    response: { status: 200, content: { mimeType, text: null } },
  });
  const har = temporaryFile({ log: { entries: [entry('a', 'Application/JSON'), entry('b', 'Image/PNG')] } });
  const { exitCode, problems } = await runWithResult(['api', '--har', har]);
  expect({ exitCode, problems, sent: app.requests() }).toEqual({ exitCode: 0, problems: [], sent: ['GET /a'] });
});

test.each(['Comber.config.json', 'comber.config.json.txt'])('%s is not silently ignored', async (name) => {
  const app = await serve({});
  const cwd = temporaryFile({ exclude: ['/admin'] }, name).slice(0, -name.length);
  const { stderr } = await comber([app.url, '--profile', 'none'], { cwd });
  // A file system that ignores letter case finds the first.
  expect(stderr).toMatch(/is not read under that name|comber.config.json has no profile/);
});
