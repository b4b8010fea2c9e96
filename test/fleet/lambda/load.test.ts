import { dirname } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { embeddedBrowser } from '../../../src/browser/embedded-browser.ts';
import { checkSpec, json, reads, spec } from '../../support/api.ts';
import { CLI, crawl } from '../../support/app.ts';
import { pool, rateLimit, shop, word } from '../../support/capacity.ts';
import { startLambda } from '../../support/lambda.mjs';

async function fleetOf(workers) {
  const environment = { CHROME_PATH: process.env.CHROME_PATH ?? (await embeddedBrowser()) };
  const lambda = await startLambda({ folder: dirname(CLI), environment });
  onTestFinished(() => lambda.close());
  return { lambda, env: lambda.env, flags: ['--lambda', lambda.name, '--workers', String(workers)] };
}

test.for([
  ['500 past 3 requests at once', (route) => pool(route, 3, 500)],
  ['503 past 40 requests a second', (route) => rateLimit(route, 40)],
])('a fleet backs off from an API that answers %s, and finds only its real fault', async ([, start]) => {
  const paths = Array.from({ length: 120 }, (_, index) => `/${word(index)}`);
  const server = start(({ url }) => json({}, url.pathname === '/cd' ? 500 : 200));
  const fleet = await fleetOf(4);
  const run = await checkSpec(spec(reads(...paths)), server.routes, fleet);
  expect(run.found).toEqual(['fail http-5xx: GET /cd answered 500']);
  expect(fleet.lambda.invocations[0].payload.pace.limit).toBe(8);
  const untested = paths.filter((path) => !server.served().has(path));
  for (const path of untested) expect(run.reasons[`${path}#GET`]).toBe('rate-limited');
  expect(untested.length).toBeLessThan(12);
});

test('a fleet backs off from a site that answers 503 past 2 requests at once', async () => {
  const site = shop(6, 3, { '/data/page-c-c': 500 });
  const server = pool(site.route, 2, 503);
  const { env, flags } = await fleetOf(3);
  const { problems, result } = await crawl(server.routes, [...flags, '--samples', 'all'], { env });
  expect(problems).toMatchObject([{ message: 'GET /data/page-c-c answered 500', confirmation: 'confirmed' }]);
  expect(result.coverage.percent === 100).toBe(site.done.every((path) => server.served().has(path)));
  expect(result.coverage.percent).toBeGreaterThan(85);
});
