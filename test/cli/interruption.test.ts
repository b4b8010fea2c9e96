import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { comber, serve, tempFolder } from '../support/app.ts';

/** Presses Ctrl-C once the run has asked for `/stall`, which never answers. */
async function interrupted(line, files = () => ({}), env = () => ({})) {
  let child = null;
  const app = await serve({
    '/stall': () => void child.kill('SIGINT'),
    '*': { headers: { 'content-type': 'application/json' }, body: '{}' },
  });
  const { origin } = new URL(app.url);
  const cwd = tempFolder();
  for (const [name, content] of Object.entries(files(origin))) writeFileSync(join(cwd, name), JSON.stringify(content));
  const onStart = (started) => {
    child = started;
  };
  return comber(line.replaceAll('APP', origin).split(' '), { cwd, env: env(origin), onStart });
}

test.concurrent.each(['--openapi', '--graphql'])('Ctrl-C ends the wait for %s', async (flag) => {
  const run = await interrupted(`api ${flag} APP/stall`);
  expect(run).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('was interrupted while it waited') });
});

test.concurrent('Ctrl-C ends the wait for a delivery, and the verdict stands', async () => {
  const spec = { openapi: '3.0.3', paths: { '/a': { get: { responses: { 200: {} } } } } };
  const run = await interrupted(
    'api --openapi spec.json --api-base APP',
    () => ({ 'spec.json': spec }),
    (origin) => ({ COMBER_SINK_URL: `${origin}/stall` }),
  );
  expect(run).toMatchObject({ exitCode: 0, stderr: expect.stringContaining('during the deliveries') });
});

test.concurrent('a replay that is interrupted does not blame the page', async () => {
  const plan = (origin) => ({
    formatVersion: 1,
    target: { kind: 'web', address: `${origin}/stall` },
    viewport: { width: 800, height: 600 },
    visits: [{ steps: [{ type: 'navigate', url: `${origin}/stall` }] }],
    findings: [],
  });
  const run = await interrupted('replay .', (origin) => ({ 'plan.json': plan(origin) }));
  expect(run).toMatchObject({ exitCode: 2, stdout: expect.stringContaining('The files hold what it had found') });
});
