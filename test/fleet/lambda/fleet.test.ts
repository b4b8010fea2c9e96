import fc from 'fast-check';
import { expect, test } from 'vitest';
import { coverageOf } from '../../../src/model/ledger.ts';
import { plannedApp, simulate } from '../../support/simulation.ts';

const app = plannedApp({ pages: 30, controls: 20, links: 5 });
const verdict = ({ crawlState }) => ({
  findings: crawlState.findings.map(({ signature, severity, confirmation }) => [signature, severity, confirmation]),
  ledger: crawlState.ledger.map(({ id, reason }) => [id, reason]),
  actions: crawlState.actions,
});
const holds = (invocation, address) => invocation.assignments.some(({ task }) => task.address === address);
const reasons = ({ crawlState }) => new Set(crawlState.ledger.map(({ reason }) => reason));

test('with a third of the invocations failing, any fleet gives what a local crawl gives', async () => {
  const local = verdict(await simulate({ app }));
  expect(local.findings.length).toBeGreaterThan(5);
  const faults = fc.oneof(
    { arbitrary: fc.constantFrom('throttle', 'reset', 'crash', 'lost', 'late', 'doubled'), weight: 1 },
    { arbitrary: fc.constant(undefined), weight: 2 },
  );
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 30 }), fc.infiniteStream(fc.noBias(faults)), async (workers, stream) => {
      const run = await simulate({ app, workers, fault: () => stream.next().value });
      expect(verdict(run)).toEqual(local);
      expect(run.usage.note).toBeUndefined();
    }),
    { seed: 5, numRuns: 15 },
  );
});

test('an app of one page spreads over the workers', async () => {
  const run = await simulate({ app: plannedApp({ pages: 1, controls: 400 }), workers: 8 });
  expect(coverageOf(run.crawlState.ledger).percent).toBe(100);
  expect(run.shifts[8 + 7].at).toBe(run.shifts[8].at);
  expect(run.mostAtOnce).toBe(8);
});

test('small tasks share an invocation', async () => {
  const run = await simulate({ app: plannedApp({ pages: 200, controls: 1, links: 200 }), workers: 2 });
  expect(run.crawlState.pages.size).toBe(200);
  expect(run.usage.invocations).toBeLessThan(40);
});

test('a page that kills every worker becomes one gap, and takes no other with it', async () => {
  const run = await simulate({
    app,
    workers: 3,
    fault: (_, invocation) => (holds(invocation, 'page 17') ? 'crash' : undefined),
  });
  expect(run.crawlState.ledger.filter(({ reason }) => reason === 'fault')).toMatchObject([
    { address: 'page 17', detail: expect.stringContaining('signal: killed') },
  ]);
  expect(run.crawlState.pages.size).toBe(29);
});

test('the cap on actions holds for the whole fleet', async () => {
  const run = await simulate({ app, workers: 20, settings: { maxActions: 150 } });
  expect(run.crawlState.actions).toBe(150);
  expect(run.stoppedBy).toBe('max-actions');
  expect(reasons(run)).toContain('capped');
});

test('at the time cap, what the workers had done comes back and the rest is listed', async () => {
  const run = await simulate({ app, workers: 2, settings: { maxMs: 15_000 } });
  expect(run.stoppedBy).toBe('max-ms');
  expect(run.ms).toBeLessThanOrEqual(15_000);
  // Beside the replays of fails, only a step that was cut off in each lane goes uncounted.
  expect(run.uses - run.crawlState.actions).toBeLessThanOrEqual(run.crawlState.findings.length + 8);
  expect(reasons(run)).toContain('capped');
});

test('the spending cap holds, and the crawl is finished locally', async () => {
  const run = await simulate({ app, workers: 20, fleet: { maxCost: 0.004 } });
  expect(run.usage.costUsd).toBeGreaterThan(0.0005);
  expect(run.usage.costUsd).toBeLessThanOrEqual(0.004);
  expect(run.usage.note).toMatch(/^The rest of the crawl ran locally, because the spending cap of \$0.004/);
  expect(verdict(run)).toEqual(verdict(await simulate({ app })));
});

test.each([
  ['throttle', /Lambda keeps refusing calls \(Rate Exceeded/],
  ['crash', /the function has never replied \(signal: killed/],
])('when every call ends in a %s, the crawl runs locally and says so once', async (fault, why) => {
  const run = await simulate({ app, workers: 5, fault: () => fault });
  expect(run.warnings).toEqual([expect.stringMatching(why)]);
  expect(coverageOf(run.crawlState.ledger).percent).toBe(100);
});

test("a 429 to one worker pauses the whole fleet, and later ones start at that worker's pace", async () => {
  const slowed = { reply: { reports: [], slowed: { gapMs: 400, pauseMs: 20_000 } } };
  const { shifts } = await simulate({ app, workers: 1, fault: (call) => (call === 3 ? slowed : undefined) });
  expect(shifts[3].at - shifts[2].at).toBeGreaterThanOrEqual(20_000);
  expect(shifts[3].pace.gapMs).toBe(400);
});
