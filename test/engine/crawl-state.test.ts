import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CrawlState } from '../../src/engine/crawl-state.ts';
import { ledgerEntry, REASONS } from '../../src/model/ledger.ts';
import { emptyOutcome } from '../../src/model/outcome.ts';
import { routeTo } from '../../src/model/step.ts';

// Few names, so that outcomes often disagree about one thing.
const name = fc.constantFrom('a', 'b', 'c');
const few = (item) => fc.array(item, { maxLength: 3 });
const route = fc
  .tuple(name, few(fc.constantFrom({ type: 'back' }, { type: 'dismiss' })))
  .map((parts) => routeTo(...parts));
const unit = fc.record({ id: name, address: name, role: name, name });
const signal = fc.record({ kind: name, message: name, severity: fc.constantFrom('fail', 'warn', 'info') });
const outcome = fc
  .record({
    task: name,
    actions: fc.nat(9),
    states: few(name),
    pages: few(name),
    suggestedFlags: few(name),
    ledger: few(
      fc
        .tuple(unit, fc.record({ reason: fc.constantFrom(...Object.keys(REASONS)) }))
        .map((parts) => ledgerEntry(...parts)),
    ),
    occurrences: few(
      fc.record({ signature: name, signal, place: fc.record({ unit: name, address: name }), steps: route }),
    ),
    rechecks: few(fc.record({ task: name, signature: name, reproducedBy: fc.option(route, { nil: undefined }) })),
    visits: few(fc.record({ id: name, route, auditAfter: fc.nat(3) })),
    missing: few(fc.record({ address: name, step: fc.constant({ type: 'back' }) })),
    learning: fc.dictionary(name, few(name)),
    failure: fc.option(fc.record({ code: fc.constant('unreachable'), message: name }), { nil: undefined }),
  })
  .map((parts) => ({ ...emptyOutcome(parts.task), ...parts }));

function merged(outcomes) {
  const crawlState = new CrawlState();
  for (const each of outcomes) crawlState.merge(each);
  const { actions, states, pages, learning, ledger, findings, visits, missing, suggestedFlags, failure } = crawlState;
  return { actions, states, pages, learning, ledger, findings, visits, missing, suggestedFlags, failure };
}

test('merging ignores order and repeats', () => {
  const orders = fc.array(outcome, { maxLength: 6 }).chain((all) => {
    return fc.tuple(fc.constant(all), fc.shuffledSubarray([...all, ...all], { minLength: all.length * 2 }));
  });
  fc.assert(
    fc.property(orders, ([all, shuffled]) => void expect(merged(shuffled)).toEqual(merged(all))),
    { seed: 7, numRuns: 200 },
  );
});

test.each([
  ['never replayed', [], 'fail', 'not-replayed'],
  ['replayed clean', [{ task: 'x' }], 'warn', 'not-reproduced'],
  ['reproduced once in two', [{ task: 'x' }, { task: 'y', reproducedBy: routeTo('a') }], 'fail', 'confirmed'],
])('a fail that was %s', (_, rechecks, severity, confirmation) => {
  const signal = { kind: 'k', message: 'm', severity: 'fail' };
  const occurrences = [{ signature: 's', signal, place: { unit: 'u', address: 'a' }, steps: routeTo('a') }];
  const { findings } = merged([
    { ...emptyOutcome('t'), occurrences, rechecks: rechecks.map((each) => ({ ...each, signature: 's' })) },
  ]);
  expect(findings).toMatchObject([{ severity, confirmation }]);
});
