// Merges of folders that are written here, so no target runs.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import schema from '../../../schemas/result.schema.json';
import { ledgerEntry, REASONS } from '../../../src/model/ledger.ts';
import { routeTo } from '../../../src/model/step.ts';
import { groupByTarget } from '../../../src/run/merge/group-by-target.ts';
import { crawlStateOf } from '../../../src/run/merge/join-crawl-states.ts';
import { finding, result } from '../../report/results.ts';
import { comber, runWithResult, tempFolder } from '../../support/app.ts';

const validate = new Ajv({ strict: true }).compile(schema);
const PART = { terms: { samples: 'a' }, pages: ['home'], states: [], routes: {} };
const target = { kind: 'web', address: 'https://shop.invalid/' };
const plan = { formatVersion: 1, target, viewport: { width: 800, height: 600 }, visits: [], findings: [] };

function shard(index, { count = 2, name = 'shop', terms = PART.terms, ...rest } = {}) {
  const part = { ...PART, name, terms, shard: { index, count } };
  return result({ target, commit: 'abc', runId: `${name} ${index}`, findings: [], part, ...rest });
}

function folderOf(results) {
  const folder = tempFolder();
  for (const [index, each] of results.entries()) {
    mkdirSync(join(folder, `job-${index}`));
    writeFileSync(join(folder, `job-${index}/result.json`), typeof each === 'string' ? each : JSON.stringify(each));
    writeFileSync(join(folder, `job-${index}/plan.json`), JSON.stringify(plan));
  }
  return folder;
}

test('merging runs ignores order and repeats', () => {
  // Few names, so that runs often disagree about one thing.
  const name = fc.constantFrom('a', 'b', 'c');
  const few = (item, minLength = 0) => fc.array(item, { minLength, maxLength: 3 });
  const steps = fc.tuple(name, few(fc.constant({ type: 'back' }))).map((parts) => routeTo(...parts));
  const found = fc.record({
    signature: name,
    message: name,
    steps,
    places: few(fc.record({ unit: name, address: name }), 1),
    severity: fc.constantFrom('fail', 'warn', 'info'),
    confirmation: fc.constantFrom(undefined, 'confirmed', 'not-reproduced', 'not-replayed'),
  });
  const entry = fc
    .tuple(fc.record({ id: name, address: name, role: name, name }), fc.constantFrom(...Object.keys(REASONS)))
    .map(([unit, reason]) => ledgerEntry(unit, { reason }));
  const run = fc.record({
    name,
    findings: few(found.map(finding)),
    exhaustivenessLedger: few(entry),
    counts: fc.record({ actions: fc.nat(9) }),
    pages: few(name),
    visits: few(fc.record({ steps })),
  });
  const orders = fc.array(run, { minLength: 1, maxLength: 6 }).chain((runs) => {
    const all = runs.map(({ pages, visits, ...rest }, index) => {
      const made = shard(index + 1, { count: 6, ...rest });
      return { dir: `job-${index}`, result: { ...made, part: { ...made.part, pages } }, plan: { visits } };
    });
    return fc.tuple(fc.constant(all), fc.shuffledSubarray([...all, ...all], { minLength: 2 * all.length }));
  });
  const contentsOf = (runs) => {
    const { actions, pages, ledger, findings, visits } = crawlStateOf(runs);
    return { actions, pages, ledger, findings, visits };
  };
  const merged = (runs) => [contentsOf(runs), groupByTarget(runs).map((group) => [group.name, group.runs])];
  fc.assert(
    fc.property(orders, ([all, shuffled]) => void expect(merged(shuffled)).toEqual(merged(all))),
    { seed: 5, numRuns: 150 },
  );
});

const UNNAMED = { commit: undefined };
const LAST_WEEK = { ...UNNAMED, startedAt: '2026-02-25T10:00:00.000Z' };
const inJobOf = (index, ciCommit) => ({ ...shard(index, UNNAMED), part: { ...shard(index).part, ciCommit } });
const down = { exitCode: 2, error: { code: 'unreachable', message: 'It did not answer.' } };

test.concurrent.each([
  ['a missing shard', [shard(1)], 'Shard 2/2 of "shop" is missing'],
  ['a doubled shard', [shard(1), shard(2), shard(2)], 'Shard 2/2 of "shop" is there more than once'],
  ['another n', [shard(1), shard(2, { count: 3 })], 'differ in the number of shards'],
  ['another commit', [shard(1), shard(2, { commit: 'def' })], 'differ in commit'],
  ['another version', [shard(1), shard(2, { comberVersion: '9.0.0' })], 'differ in Comber version'],
  ['another target', [shard(1), shard(2, { target: { ...target, kind: 'api' } })], 'differ in target'],
  ['other settings', [shard(1), shard(2, { terms: { samples: 'b' } })], 'differ in samples'],
  ['targets of two commits', [shard(1, { count: 1 }), shard(1, { count: 1, name: 'b', commit: 'def' })], '"b" has def'],
  ['a folder left from an earlier run', [shard(1, LAST_WEEK), shard(2, UNNAMED)], 'and no --commit shows'],
  ['jobs of two commits', [inJobOf(1, 'abc'), inJobOf(2, 'def')], 'the CI jobs of different commits'],
  ['a shard that could not start', [shard(1), result({ ...down, unfinished: true })], 'has no verdict: It did not'],
  ['a shard with no verdict', [shard(1), shard(2, down)], 'Shard 2/2 of "shop" has no verdict: It did not answer.'],
  ['a file that was cut short', [shard(1), '{"formatVersion": 1,'], 'job-1/result.json'],
  ['an expected part that is absent', [shard(1, { count: 1, name: 'other' })], 'The part "shop" is missing'],
  ['no run at all', [], 'There is no result.json in'],
])('%s is exit 2, with whole files', async (_, results, message) => {
  const comment = join(tempFolder(), 'comment.md');
  const run = await runWithResult(['merge', folderOf(results), '--expect', 'shop', '--pr-comment', comment]);
  expect([run.exitCode, run.result.exitCode, run.result.exhaustive]).toEqual([2, 2, false]);
  expect(run.stdout).toContain(message);
  expect(validate(run.result)).toBe(true);
  expect(readFileSync(join(run.out, 'report.html'), 'utf8')).toContain('No verdict');
  expect(readFileSync(comment, 'utf8')).toContain('no verdict');
});

test("two targets keep a like finding apart, take their profiles' ignore rules, and add up their fleets", async () => {
  const cwd = tempFolder();
  const fault = finding({ kind: 'http-5xx' });
  const profiles = { admin: { ignore: [{ kind: 'http-5xx', reason: 'Being rebuilt' }] } };
  writeFileSync(join(cwd, 'comber.config.json'), JSON.stringify({ profiles }));
  const extra = { fleet: { function: 'comber-worker', invocations: 6, gbSeconds: 600, costUsd: 0.01 } };
  const parts = ['shop', 'admin'].map((name) => shard(1, { count: 1, name, findings: [fault], extra }));
  const flags = ['--strict', '--pr-comment', 'comment.md', '--code-quality', 'quality.json'];
  const run = await runWithResult(['merge', folderOf(parts), ...flags], { cwd });

  expect(run.exitCode).toBe(1);
  expect(validate(run.result)).toBe(true);
  expect(run.result.targets.map(({ name, exitCode }) => [name, exitCode])).toEqual([
    ['admin', 0],
    ['shop', 1],
  ]);
  expect(run.result.findings.map(({ target, ignored }) => [target, ignored?.reason])).toEqual([
    ['admin', 'Being rebuilt'],
    ['shop', undefined],
  ]);
  const comment = readFileSync(join(cwd, 'comment.md'), 'utf8');
  expect(comment).toMatch(/\| `admin` .* \| Passed; 1 ignored \|.*\n\| `shop` .* \| Failed with 1 fail \|/);
  expect(run.stdout).toContain('FAIL http-5xx [shop]');
  for (const text of [comment, run.stdout]) expect(text).toContain('12 invocations, 1,200 GB-seconds, about');
});

test('a shard is refused as a baseline, and a merge does not write over a run', async () => {
  const folder = folderOf([shard(1, { count: 1 })]);
  const asBaseline = await runWithResult(['merge', folder, '--baseline', join(folder, 'job-0/result.json')]);
  expect([asBaseline.exitCode, asBaseline.stderr]).toEqual([2, expect.stringContaining('is only a shard of a run')]);
  const over = await comber(['merge', join(folder, 'job-0'), '--out', join(folder, 'job-0')]);
  expect([over.exitCode, over.stderr]).toEqual([2, expect.stringContaining('Name another --out')]);
});

test("a job that is retried days later merges, but not into another commit's verdict", async () => {
  const folder = folderOf([shard(1, { ...LAST_WEEK, commit: 'abc' }), shard(2)]);
  expect((await runWithResult(['merge', folder, '--commit', 'abc'])).exitCode).toBe(0);
  const { result } = await runWithResult(['merge', folder, '--commit', 'def']);
  expect(result.error.message).toContain('tested commit abc, and this merge is for def');
});
