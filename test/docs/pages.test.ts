import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Ajv } from 'ajv';
import { load, loadAll } from 'js-yaml';
import { beforeAll, describe, expect, test } from 'vitest';
import { resolveSettings } from '../../src/settings/resolve.ts';
import { parseStepFile } from '../../src/steps/parse.ts';
import { folderOf } from '../support/api.ts';
import { CLI, tempFolder } from '../support/app.ts';
import { cometSandbox } from '../support/comet.ts';
import { blocksOf, COMMANDS, nodesOf, PAGES, textOf } from './pages.ts';
import { aimedAt, shell } from './shell.ts';

const read = (file) => readFileSync(file, 'utf8');

describe('links', () => {
  const slug = (heading) =>
    textOf(heading)
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-');
  const anchors = new Map(PAGES.map((page) => [page, nodesOf(page, 'heading').map(slug)]));
  const linksOf = (page) =>
    nodesOf(page, 'link', 'image')
      .filter(({ url }) => !/^\w+:/.test(url))
      .map(({ url }) => {
        const [path, anchor] = url.split('#');
        return { page, file: path ? join(dirname(page), path) : page, anchor };
      });

  test('each leads to a file, and to a heading in it', () => {
    const isDead = ({ file, anchor }) => !existsSync(file) || (anchor && !anchors.get(file)?.includes(anchor));
    expect(PAGES.flatMap(linksOf).filter(isDead)).toEqual([]);
  });

  test('the README leads to every page', () => {
    expect(['README.md', ...linksOf('README.md').map(({ file }) => file)]).toEqual(expect.arrayContaining(PAGES));
  });
});

test('the architecture names every folder', () => {
  const folders = ['src', 'src/drivers'].flatMap((folder) =>
    readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => `\`${folder}/${name}/`.replace('src/', '')),
  );
  expect(folders.filter((name) => !read('docs/architecture.md').includes(name))).toEqual([]);
});

// examples.test.ts runs the others.
describe('commands that cannot run here', () => {
  let parse: (script: string) => ReturnType<typeof shell>;
  beforeAll(async () => {
    const { env } = await cometSandbox();
    const NODE_OPTIONS = `--import=${pathToFileURL(resolve('test/docs/parse-only.mjs'))}`;
    const options = { cwd: tempFolder(), env: { ...env, NODE_OPTIONS, UDID: 'A1' } };
    parse = (script) => shell(aimedAt(`http://127.0.0.1:${env.COMET_CDP_PORT}`, script), options);
    // No example is tried unless both programs do stop short of acting.
    for (const harmless of ['comber connectors', 'comet session status'])
      expect((await parse(harmless)).output).toBe('accepted\n');
  });

  test('a wrong one is noticed', async () => {
    expect((await parse('comber native --ap shop')).exitCode).toBe(2);
    expect((await parse('comet search tides --mode deep')).exitCode).toBe(2);
    expect(() => parse('comet browse https://example.org')).toThrow('no example host');
  });

  test.concurrent.each(COMMANDS.filter(({ runsHere }) => !runsHere))('$page: $line', async ({ script }) => {
    // A deep link is no host.
    expect((await parse(script.replace('shop://', 'shop:'))).output).toBe('accepted\n');
  });
});

describe('JSON', () => {
  const ajv = new Ajv({ strict: false });
  for (const name of ['config', 'steps', 'result'])
    ajv.addSchema(JSON.parse(read(`schemas/${name}.schema.json`)), name);
  const faults = (schema, value) => (ajv.validate(schema, value) ? [] : ajv.errors);

  async function expectConfig(content) {
    expect(faults('config', content)).toEqual([]);
    const config = join(folderOf({ 'comber.config.json': content }), 'comber.config.json');
    for (const profile of content.profiles ? Object.keys(content.profiles) : [undefined])
      await resolveSettings({ config, profile, url: 'localhost:3000' }, {});
  }

  test.each(blocksOf('json'))('$page:$line', async ({ text }) => {
    const content = JSON.parse(text);
    if (content.steps) {
      expect(faults('steps', content)).toEqual([]);
      expect(parseStepFile(content, 'steps.json').steps).toHaveLength(content.steps.length);
    } else if (content.actions) {
      for (const { action = 'click' } of content.actions)
        expect(read('src/comet/operations/act.ts')).toContain(`  ${action}: '`);
    } else if (content.mcpServers) {
      expect(existsSync(content.mcpServers.comet.args[0].replace('/path/to/comber/dist', dirname(CLI)))).toBe(true);
    } else if (content.source) {
      expect(faults('result#/definitions/finding/properties/source', content.source)).toEqual([]);
    } else if (content.changedCode) {
      expect(faults('result#/properties/changedCode', content.changedCode)).toEqual([]);
    } else if (!content.createOrder && !content.tone) {
      // examples.test.ts uses the seed and the summary.
      await expectConfig(content);
    }
  });

  test.each(readdirSync('examples').filter((name) => name.endsWith('.json')))('examples/%s', (name) =>
    expectConfig(JSON.parse(read(`examples/${name}`))),
  );
});

test.each(blocksOf('yaml'))('$page:$line gives only inputs that exist', ({ text }) => {
  const { jobs = {}, include = [], ...step } = load(text);
  const { inputs: ofAction } = load(read('action.yml'));
  const uses = [step, ...Object.values(jobs).flatMap((job) => job.steps ?? job)].map(({ uses, with: given = {} }) => [
    given,
    uses?.includes('.yml@') ? load(read('.github/workflows/comber.yml')).on.workflow_call.inputs : ofAction,
  ]);
  const includes = include.map(({ file, inputs }) => [inputs, loadAll(read(file))[0].spec.inputs]);
  for (const [given, known] of [...uses, ...includes])
    expect(Object.keys(known)).toEqual(expect.arrayContaining(Object.keys(given)));
});
