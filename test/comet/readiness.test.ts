import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { serve } from '../support/app.ts';
import { cometSandbox } from '../support/comet.ts';

const lacking = ({ checks }) => checks.filter(({ status }) => status === 'fail').map(({ name }) => name);

test('bootstrap names what fails, and a browser with no extension is ready for a pilot', async () => {
  const { run, json } = await cometSandbox();
  expect(lacking(await json(['bootstrap']))).toEqual(['cdp']);
  expect(lacking(await json(['bootstrap'], { env: { COMET_ISOLATE_GROUPS: 'maybe' } }))).toEqual(['config']);
  expect(lacking(await json(['bootstrap'], { env: { COMET_OUTPUT_BASE: import.meta.filename } }))).toEqual([
    'output-dirs',
  ]);
  expect((await run(['bootstrap'])).exitCode).toBe(1);
  await run(['session', 'start']);
  expect(await run(['bootstrap'])).toMatchObject({
    exitCode: 2,
    stdout: expect.stringMatching(/WARN extension-bridge.*Readiness: Pilot/s),
  });
});

test('telemetry counts routes, fallbacks, ownership and ends, within its window, and each run is posted to the lifecycle endpoint', async () => {
  const centre = await serve({ '*': { status: 500 } });
  const { run, json, mcp, output } = await cometSandbox({ env: { COMET_ISOLATE_GROUPS: 'false' } });
  await run(['session', 'start', '--run-id', 'told'], {
    env: { COMET_MCP_FALLBACK: '1', COMET_CC_LIFECYCLE_URL: centre.url },
  });
  const { call } = await mcp();
  const { tab } = await call('navigate', { agentId: 'ann', url: 'about:blank' });
  await call('navigate', { agentId: 'bob', url: 'about:blank', tab });
  const old = { type: 'route', route: 'http', timestamp: new Date(Date.now() - 9 * 86_400_000).toISOString() };
  appendFileSync(join(output, 'audit', 'telemetry-events.jsonl'), `${JSON.stringify(old)}\n{"type":"ro\n`);
  expect((await json(['readiness', '--telemetry-days', '7'])).telemetry).toMatchObject({
    routes: { mcp: 2, cli: 2, http: 0 },
    fallback: { count: 1, rate: 0.25 },
    ownership: { passes: 1, violations: 1 },
    completion: { completed: 3, aborted: 0, failed: 1 },
  });
  expect((await json(['readiness'])).telemetry.routes.http).toBe(1);
  expect(await json(['readiness', '--no-telemetry'])).not.toHaveProperty('telemetry');
  expect(centre.received.map(({ body }) => JSON.parse(body))).toMatchObject([
    { event: 'lifecycle_start', runId: 'told', route: 'cli', fallbackUsed: true },
    { event: 'lifecycle_complete', status: 'completed' },
  ]);
});
