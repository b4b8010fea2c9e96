// The engine on a target that is not the web.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeStep } from '../../src/model/step.ts';
import { explore, fail, trees } from '../support/screens.ts';
import { simulate } from '../support/simulation.ts';

test('every safe control of every screen is used, and a harmful one never', async () => {
  const { reasons, pressed } = await explore({
    home: { Menu: {}, About: { under: 'Menu', to: 'about' }, 'Sign out': { under: 'Menu' } },
    about: { Credits: {} },
  });
  expect(reasons).toEqual({ Menu: 'revealed', About: 'led', 'Sign out': 'unsafe-name', Credits: 'used' });
  expect(pressed).not.toContain('Sign out');
});

test('a fail is confirmed by its shortest steps and redacted; one that does not recur is a warning', async () => {
  let times = 0;
  const { crawlState } = await explore({
    home: {
      Other: {},
      Menu: {},
      Sync: { under: 'Menu', does: () => fail('Bad made-up-secret') },
      Flaky: { does: () => !times++ && fail('Once') },
    },
  });
  expect(crawlState.findings.map(({ severity, confirmation }) => [severity, confirmation])).toEqual([
    ['fail', 'confirmed'],
    ['warn', 'not-reproduced'],
  ]);
  expect(crawlState.findings[0].steps.map(describeStep)).toEqual([
    'Open home',
    'Click button "Menu"',
    'Click button "Sync"',
  ]);
  expect(JSON.stringify(crawlState.findings)).not.toContain('made-up-secret');
});

test('a fail that needs an earlier, unrelated step is still confirmed', async () => {
  const second = { does: (used) => used.size && fail('Second press') };
  const { crawlState } = await explore({ home: { Left: second, Right: second } });
  expect(crawlState.findings).toMatchObject([{ severity: 'fail', confirmation: 'confirmed' }]);
});

test('a driver that throws on one control costs that control only', async () => {
  const does = () => {
    throw new Error('Driver broke');
  };
  const { reasons } = await explore({ home: { First: {}, Jam: { does }, Last: {} } });
  expect(reasons).toMatchObject({ First: 'used', Jam: 'fault', Last: 'used' });
});

test('a signal leaves every control that was found in the ledger', async () => {
  const stop = new AbortController();
  const { reasons, stoppedBy } = await explore(
    { home: { First: {}, Stop: { does: () => stop.abort() }, Last: {} } },
    { signal: stop.signal },
  );
  expect(stoppedBy).toBe('signal');
  expect(Object.values(reasons).sort()).toEqual(['capped', 'used', 'used']);
});

test('any tree of controls is used whole, by any number of workers', async () => {
  const property = fc.asyncProperty(trees, fc.integer({ min: 1, max: 5 }), async (home, workers) => {
    const { pressed, crawlState, stoppedBy } = await explore({ home }, { workers });
    expect(new Set(pressed)).toEqual(new Set(Object.keys(home)));
    expect(crawlState.ledger).toHaveLength(Object.keys(home).length + 1);
    expect(stoppedBy).toBeUndefined();
  });
  await fc.assert(property, { seed: 11, numRuns: 60 });
});

test.each([
  ['maxActions', (crawlState) => crawlState.actions],
  ['maxStates', (crawlState) => crawlState.states.size],
])('workers together never pass %s', async (cap, spent) => {
  const property = fc.asyncProperty(trees, fc.integer({ min: 1, max: 40 }), async (home, limit) => {
    const { crawlState, pressed, stoppedBy } = await explore({ home }, { workers: 4, [cap]: limit });
    expect(spent(crawlState)).toBeLessThanOrEqual(limit);
    if (new Set(pressed).size < Object.keys(home).length) expect(stoppedBy).toBeDefined();
  });
  await fc.assert(property, { seed: 13, numRuns: 60 });
});

test('maxPerState and maxRegotos leave the rest as capped', async () => {
  const wide = await explore({ home: { One: {}, Two: {}, Three: {} } }, { maxPerState: 2 });
  expect(Object.values(wide.reasons).sort()).toEqual(['capped', 'used', 'used']);
  const leave = { to: 'end' };
  const leaving = await explore({ home: { One: leave, Two: leave, Three: leave }, end: {} }, { maxRegotos: 1 });
  expect(Object.values(leaving.reasons).sort()).toEqual(['capped', 'led', 'led']);
});

test('maxRegotos counts the reloads of each state apart', async () => {
  const leave = (under) => ({ to: 'end', under });
  const home = {
    Left: {},
    Right: {},
    One: leave('Left'),
    Two: leave('Left'),
    Three: leave('Right'),
    Four: leave('Right'),
  };
  const { reasons } = await explore({ home, end: {} }, { maxRegotos: 1 });
  expect(Object.values(reasons)).not.toContain('capped');
});

test('under a time cap, huge pages leave each other template its share', async () => {
  const control = (key, more) => ({ key, role: 'button', name: key, labels: [key], action: 'click', ...more });
  const link = (to) => control(`to ${to}`, { role: 'link', action: 'follow', href: to });
  const buttons = (address, length) => Array.from({ length }, (_, index) => control(`${address} ${index}`));
  // Four pages of docs would hold the four workers for good.
  const docs = ['docs a', 'docs b', 'docs c', 'docs d'];
  const app = (address) => {
    if (address === 'page 0') return [...docs, 'page 1'].map((to) => link(to));
    return buttons(address, docs.includes(address) ? 900 : 60);
  };
  const { crawlState, stoppedBy } = await simulate({ app, settings: { maxMs: 60_000 } });
  const capped = new Set(crawlState.ledger.filter(({ reason }) => reason === 'capped').map(({ address }) => address));
  expect([stoppedBy, [...capped].sort()]).toEqual(['max-ms', docs]);
});
