import { expect, test } from 'vitest';
import { AdaptiveConcurrency } from '../../src/engine/adaptive-concurrency.ts';

/** The most tasks allowed after the processor has been idle for each share in turn, with all the work wanted. */
function limitAfter(idleShares) {
  const times = { idle: 0, total: 0 };
  const concurrency = new AdaptiveConcurrency(4, 9, () => ({ ...times }));
  let now = performance.now();
  const limit = () => [...Array(20).keys()].find((running) => !concurrency.allowsMoreThan(running, now));
  for (const share of idleShares) {
    const running = limit();
    times.idle += 100 * share;
    times.total += 100;
    now += 1000;
    concurrency.allowsMoreThan(running, now);
  }
  return limit();
}

test('an idle processor gets more workers, up to the most', () => {
  expect([[], [0.3], [0.8], Array(9).fill(0.8)].map(limitAfter)).toEqual([4, 5, 6, 9]);
});

test('a busy processor loses them again, down to the least', () => {
  expect(
    [
      [0.8, 0.05],
      [0.8, 0],
      [0.8, 0, 0, 0],
    ].map(limitAfter),
  ).toEqual([6, 5, 4]);
});
