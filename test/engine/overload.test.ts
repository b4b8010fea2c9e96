import { setImmediate as tick } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Coordinator } from '../../src/engine/coordinator.ts';
import { DriverWorker } from '../../src/engine/driver-worker.ts';
import { exploreTask } from '../../src/engine/tasks.ts';
import { Redactor } from '../../src/safety/redact.ts';

const urlScope = {
  locate: (id) => ({ id, scope: id, template: id, family: id, options: [] }),
  refuse: () => undefined,
};

/** `broken` always fails, and `fragile` while any other page is being opened. */
async function crawl(load) {
  const shared = {
    urlScope,
    redactor: new Redactor([]),
    settings: { samples: 3, maxMs: 60_000, maxActions: 1000, maxStates: 1000 },
  };
  let open = 0;
  const driver = {
    async open(address) {
      open++;
      await tick();
      const fails = address === 'broken' || (address === 'fragile' && open > 1);
      await tick();
      open--;
      const signals = fails ? [{ kind: 'http-5xx', severity: 'fail', message: `${address} failed` }] : [];
      return { status: 'done', snapshot: { address, controls: [], content: '' }, signals, blocked: [], leads: [] };
    },
    close: async () => {},
  };
  const { crawlState } = await new Coordinator({
    ...shared,
    load: { maxTasks: () => Infinity, isDistributed: true, ...load },
    tasks: ['fragile', 'broken', ...'abcdefghijkl'].map((address) => exploreTask(urlScope, address)),
    workers: Array.from({ length: 3 }, () => new DriverWorker({ ...shared, writeRisk: 'writes-blocked', driver })),
  }).run();
  return crawlState;
}

test('a 5xx that an overloaded target gives only under load is a gap, and no finding', async () => {
  const { findings, ledger } = await crawl({ wasOverloaded: () => true });
  expect(findings).toMatchObject([{ message: 'broken failed', confirmation: 'confirmed' }]);
  expect(ledger.filter(({ reason }) => reason !== 'opened')).toMatchObject([
    { address: 'fragile', reason: 'rate-limited' },
  ]);
});

test('with no overload shown, nothing is taken back', async () => {
  expect((await crawl({ wasOverloaded: () => false })).findings).toHaveLength(2);
});
