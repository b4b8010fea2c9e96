// How the engine splits a target among shards, on screens held in memory.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CrawlState } from '../../src/engine/crawl-state.ts';
import { shareOfCaps } from '../../src/fleet/shard.ts';
import { explore, trees } from '../support/screens.ts';

const NAMES = ['Apples', 'Beans', 'Cress', 'Dates', 'Endive', 'Figs', 'Grapes', 'Herbs', 'Kale', 'Leeks'];
const buttons = (prefix, rest = {}) => Object.fromEntries(NAMES.map((name) => [`${prefix} ${name}`, rest]));
const indexes = (count) => Array.from({ length: count }, (_, index) => index + 1);

async function inShards(count, screensFor, options = {}) {
  const runs = await Promise.all(
    indexes(count).map((index) => explore(screensFor(index), { ...options, shard: { index, count } })),
  );
  const whole = new CrawlState();
  for (const { crawlState } of runs) for (const entry of crawlState.ledger) whole.enter(entry);
  return {
    runs,
    actions: runs.reduce((sum, { crawlState }) => sum + crawlState.actions, 0),
    pressed: runs.flatMap(({ pressed }) => pressed),
    gaps: whole.ledger.filter(({ reason }) => reason === 'other-shard').map(({ name, address }) => name || address),
  };
}

test('any tree of controls is used whole by any number of shards, and only a lone first control more than once', async () => {
  const few = fc.integer({ min: 1, max: 5 });
  const property = fc.asyncProperty(trees, few, few, async (home, count, workers) => {
    const { pressed, actions, gaps } = await inShards(count, () => ({ home }), { workers });
    const names = Object.keys(home);
    const tops = names.filter((name) => !home[name].under);
    expect(new Set(pressed)).toEqual(new Set(names));
    expect(gaps).toEqual([]);
    expect(actions).toBeLessThanOrEqual(names.length + (tops.length === 1 ? 3 * (count - 1) : 0));
  });
  await fc.assert(property, { seed: 17, numRuns: 60 });
});

test.each([
  ['reveals', { home: { Begin: {}, ...buttons('See', { under: 'Begin' }) } }],
  ['leads to', { home: { Begin: { to: 'inside' } }, inside: buttons('See') }],
])('what the only first control %s is split', async (_, screens) => {
  const { runs, actions, gaps } = await inShards(2, () => screens);
  expect(actions).toBe(NAMES.length + 2);
  expect(runs.map(({ crawlState }) => crawlState.actions > 1)).toEqual([true, true]);
  expect(gaps).toEqual([]);
});

test('screens behind buttons that every screen repeats are each explored by one shard', async () => {
  const bar = Object.fromEntries(NAMES.map((name) => [name, { to: name }]));
  const screens = { home: bar, ...Object.fromEntries(NAMES.map((name) => [name, { [`Count ${name}`]: {}, ...bar }])) };
  const { pressed, gaps } = await inShards(3, () => screens, { workers: 3 });
  expect(pressed.filter((name) => name.startsWith('Count')).sort()).toEqual(Object.keys(buttons('Count')));
  expect(gaps).toEqual([]);
});

test('a like button that leads elsewhere on another screen loses no screen', async () => {
  const screens = {
    home: { ...Object.fromEntries(NAMES.map((name) => [name, { to: name }])), Details: { to: 'home details' } },
    'home details': {},
  };
  for (const name of NAMES) {
    screens[name] = { Details: { to: `${name} details` } };
    screens[`${name} details`] = { [`Count ${name}`]: {} };
  }
  const { pressed, gaps } = await inShards(3, () => screens);
  expect(pressed.filter((name) => name.startsWith('Count')).sort()).toEqual(Object.keys(buttons('Count')));
  expect(gaps).toEqual([]);
});

test('a control that only some shards saw, and none took, is a gap', async () => {
  const { pressed, gaps } = await inShards(2, (index) => ({
    home: { ...buttons('See'), ...(index === 1 && buttons('Offer')) },
  }));
  const notTaken = Object.keys(buttons('Offer')).filter((name) => !pressed.includes(name));
  expect(notTaken).not.toEqual([]);
  expect(gaps).toEqual(notTaken);
});

test("the shards' caps add up to the whole's", () => {
  const shares = indexes(7).map((index) => shareOfCaps({ maxActions: 100, maxStates: 9, shard: { index, count: 7 } }));
  const sum = (cap) => shares.reduce((total, share) => total + share[cap], 0);
  expect([sum('maxActions'), sum('maxStates')]).toEqual([100, 9]);
});
