// What users stored with a released version still does its job.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { routesWith } from '../fixtures/format-1/app.mjs';
import { crawl, runWithResult, serve } from '../support/app.ts';

const stored = (name) => join(import.meta.dirname, '../fixtures/format-1', name);
const earlier = JSON.parse(readFileSync(stored('result.json'), 'utf8')).findings.filter(
  ({ severity }) => severity !== 'info',
);
const messages = (findings) => findings.map(({ message }) => message.replace(/owner .*/, 'owner')).sort();
const withNewFail = routesWith('<button onclick="moorBoat()">Moor</button>');

test.concurrent('a baseline tells old findings from new ones', async () => {
  const { problems, result, exitCode } = await crawl(withNewFail, ['--strict', '--baseline', stored('result.json')]);
  expect(messages(problems.filter(({ status }) => status === 'known'))).toEqual(messages(earlier));
  expect(messages(problems.filter(({ status }) => status !== 'known'))).toEqual([
    'ReferenceError: moorBoat is not defined',
  ]);
  expect([exitCode, result.baselineOnly]).toEqual([1, []]);
  expect(result.baseline.behaviour.note).toMatch(/^Behaviour was not compared: the baseline has no records/);
});

test.concurrent('ignore rules still name their findings, and no other', async () => {
  const { problems } = await crawl(withNewFail, ['--config', stored('config.json')]);
  expect(messages(problems.filter(({ ignored }) => ignored))).toEqual(messages(earlier));
  expect(problems).toHaveLength(earlier.length + 1);
});

test.concurrent('a plan replays whole, and by each of its findings', async () => {
  const app = await serve(routesWith());
  const replay = (...flags) => runWithResult(['replay', stored('plan.json'), '--url', app.url, ...flags]);
  const whole = await replay();
  expect([messages(whole.problems), whole.result.missing]).toEqual([messages(earlier), []]);
  for (const finding of earlier)
    expect(messages((await replay('--finding', finding.signature)).problems)).toEqual(messages([finding]));
});
