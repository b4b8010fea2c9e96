import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import Ajv from 'ajv';
import { load } from 'js-yaml';
import { expect, test } from 'vitest';
import { readConfig } from '../../src/settings/config-file.ts';
import { comber, filesIn, tempFolder } from '../support/app.ts';
import { repository, writeFiles } from '../support/repository.ts';

const WORKFLOW = '.github/workflows/comber.yml';
const read = (...path) => readFileSync(resolve(...path), 'utf8');

function project(remote, files = {}) {
  const { folder, git } = repository(files);
  if (remote) git('remote', 'add', 'origin', remote);
  return folder;
}

test("on GitHub, writes a workflow that names the owner's copy, and a config that fits the schema it points at", async () => {
  const cwd = project('https://me:hunter2@github.com/acme/shop.git');
  const { exitCode, output } = await comber(['init'], { cwd });
  expect(exitCode, output).toBe(0);
  expect(output + read(cwd, WORKFLOW)).not.toContain('hunter2');
  expect(load(read(cwd, WORKFLOW)).jobs.comber.steps[1]).toMatchObject({
    uses: 'acme/comber@v1',
    with: { host: 'any', strict: true },
  });
  const { on, jobs } = load(read('examples/github/deployment.yml').replaceAll('YOUR_ORG', 'acme'));
  expect(load(read(cwd, WORKFLOW))).toMatchObject({ on, jobs: { accept: jobs.accept } });

  const config = JSON.parse(read(cwd, 'comber.config.json'));
  expect(read(cwd, config.$schema)).toBe(read('schemas/config.schema.json'));
  expect(new Ajv().validate(JSON.parse(read(cwd, config.$schema)), config)).toBe(true);
  expect(await readConfig(join(cwd, 'comber.config.json'), 'local')).toMatchObject({ url: 'http://localhost:3000/' });
});

test("in an app's folder on GitLab, the pipeline goes to the root, and an installed schema is not copied", async () => {
  const schema = './node_modules/comber-ci/schemas/config.schema.json';
  const root = project('git@gitlab.example.com:acme/web/shop.git', { [`apps/shop/${schema}`]: '{}' });
  const cwd = join(root, 'apps/shop');
  await comber(['init', '--from', 'tools/qa/comber'], { cwd });
  const [entry] = load(read(root, '.gitlab-ci.yml')).include;
  expect(entry).toMatchObject({ project: 'tools/qa/comber', inputs: { 'working-directory': 'apps/shop' } });
  const { inputs } = load(read(entry.file).split('\n---')[0]).spec;
  expect(Object.keys(inputs)).toEqual(expect.arrayContaining(Object.keys(entry.inputs)));
  expect(entry.ref).toBe(inputs['comber-ref'].default);
  expect(JSON.parse(read(cwd, 'comber.config.json')).$schema).toBe(schema);
  expect(filesIn(cwd)).toHaveLength(2);
});

test('overwrites nothing, and says what a pipeline that exists has to include', async () => {
  const files = { '.gitlab-ci.yml': 'a', 'comber.config.json': 'b', 'comber.schema.json': 'c', [WORKFLOW]: 'd' };
  const cwd = writeFiles(tempFolder(), files);
  const runs = await Promise.all(['gitlab', 'github'].map((ci) => comber(['init', '--ci', ci], { cwd })));
  expect(runs.map(({ exitCode }) => exitCode)).toEqual([0, 0]);
  expect(runs[0].stdout).toMatch(/include:\n.*\n {2}- project: YOUR_ORG\/comber/);
  expect(Object.keys(files).map((file) => read(cwd, file))).toEqual(Object.values(files));
});

test('with no remote, the files tell the service', async () => {
  const cwd = project(undefined, { '.github/workflows/test.yml': '' });
  expect((await comber(['init'], { cwd })).stdout).toContain(`Wrote ${join(WORKFLOW)}`);
});

test.each([
  [[], {}, 'Give --ci github or --ci gitlab'],
  [['--ci', 'github', '--from', 'a/b\n- run: x'], {}, '--from takes the path'],
  [['--ci', 'github'], { 'vercel.json': '{}', 'netlify.toml': '' }, 'files of vercel and netlify. Choose with --host'],
  [['--ci', 'gitlab', '--host', 'netlify'], {}, 'Leave out --host'],
  [['--ci', 'github'], { 'comber.config.jsonc': '{}' }, 'comber.config.jsonc is not read under that name'],
])('refuses %j beside %j, and writes nothing', async (flags, files, message) => {
  const cwd = writeFiles(tempFolder(), files);
  expect(await comber(['init', ...flags], { cwd })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(message),
  });
  expect(filesIn(cwd)).toHaveLength(Object.keys(files).length);
});
