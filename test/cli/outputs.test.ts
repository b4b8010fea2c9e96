import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { comber, serve, tempFolder } from '../support/app.ts';

const spec = JSON.stringify({ openapi: '3.0.3', paths: { '/a': { get: { responses: { 200: {} } } } } });

async function project() {
  const state = { status: 500 };
  const answer = ({ response }) => response.writeHead(state.status, { 'content-type': 'application/json' }).end('{}');
  const app = await serve({ '/a': answer });
  const cwd = tempFolder();
  writeFileSync(join(cwd, 'spec.json'), spec);
  const api = (line) => comber(['api', '--openapi', 'spec.json', '--api-base', app.url, ...line.split(' ')], { cwd });
  return { app, state, cwd, api, read: (file) => readFileSync(join(cwd, file), 'utf8') };
}

test.concurrent.each(['report.html', 'plan.json'])("another tool's %s in --out is not replaced", async (name) => {
  const { app, cwd, api, read } = await project();
  writeFileSync(join(cwd, name), '{ "format_version": "1.2" }');
  expect(await api('--out .')).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(`"${name}" is not`) });
  expect(read(name)).toContain('format_version');
  expect(app.received).toEqual([]);
});

test.concurrent.each([
  ['a run', ({ api }) => api('--strict --baseline base --out base')],
  ['a run through a link', ({ api }) => api('--strict --baseline link --out base')],
  ['a merge', ({ cwd }) => comber('merge absent --baseline base --out base'.split(' '), { cwd })],
])("a run's folder is a baseline, and outlives %s into it that has no verdict", async (_name, spoil) => {
  const made = await project();
  const { state, cwd, api, read } = made;
  expect((await api('--strict --baseline base --out base')).exitCode).toBe(1);
  expect((await api('--strict --baseline base --out base')).exitCode).toBe(0);
  const good = read('base/result.json');
  symlinkSync('base', join(cwd, 'link'));
  writeFileSync(join(cwd, 'base/baseline.json'), 'my own');
  state.status = 401;
  const { exitCode, stderr } = await spoil(made);
  expect(exitCode).toBe(2);
  expect(read(/kept as "(.+)"/.exec(stderr)?.[1])).toBe(good);
  expect(read('base/baseline.json')).toBe('my own');
});

test.concurrent('a baseline of another kind of app, and a source in the config, stay out of a run', async () => {
  const { cwd, api, read } = await project();
  writeFileSync(join(cwd, 'comber.config.json'), '{ "har": "absent.har" }');
  await api('--out first');
  const first = JSON.parse(read('first/result.json'));
  writeFileSync(join(cwd, 'web.json'), JSON.stringify({ ...first, target: { ...first.target, kind: 'web' } }));
  const { exitCode, stdout } = await api('--strict --baseline web.json --out second');
  expect({ exitCode, stdout }).toEqual({ exitCode: 1, stdout: expect.stringContaining('does not have this target') });
});
