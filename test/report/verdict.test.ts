import { expect, test } from 'vitest';
import { targetRows, verdictOf } from '../../src/report/verdict.ts';
import { formatDuration } from '../../src/report/wording.ts';
import { withMissed } from '../../src/verdict/missed-coverage.ts';
import { baselineWith, busyResult, change, control, finding, page, regression, result } from './results.ts';

const warning = finding({ severity: 'warn' });
const idle = { pages: 1, states: 1, actions: 0 };

test.each([
  ['a clean run', {}, 'pass', 'Passed'],
  ['notes alone', { findings: [finding({ severity: 'info' })] }, 'pass', 'Passed'],
  ['warnings', { findings: [warning, warning] }, 'warn', 'Passed with 2 warnings'],
  ['fails without strict', { findings: [finding(), warning] }, 'fail', 'Found 1 fail, 1 warning'],
  ['known fails', { strict: true, findings: [finding({ status: 'known' })] }, 'pass', 'Passed'],
  ['a failed gate', { strict: true, exitCode: 1, findings: [finding()] }, 'fail', 'Failed with 1 fail'],
  ['a capped run', { stoppedBy: 'max-ms' }, 'warn', 'Incomplete, with no fails so far'],
  ['a replay of one page load', { command: 'replay', counts: idle }, 'pass', 'Passed'],
  [
    'changes',
    { baseline: baselineWith(), changes: [change(), change({ ignored: {} })] },
    'pass',
    'Passed with 1 change',
  ],
  [
    'a regression',
    { baseline: baselineWith(), findings: [regression()], changes: [change()] },
    'fail',
    'Found 1 new fail, 1 change',
  ],
  [
    'an accepted fail',
    { findings: [regression({ ignored: { reason: 'Accepted by ann' } })] },
    'pass',
    'Passed with 1 accepted fail',
  ],
  ['an error', { exitCode: 2, error: { code: 'unreachable', message: 'No answer.' } }, 'error', 'No verdict'],
])('the verdict on %s', (_, overrides, tone, headline) => {
  expect(verdictOf(result(overrides))).toMatchObject({ tone, headline });
});

test.each([
  [{ stoppedBy: 'max-actions' }, 'Raise --max-actions'],
  [{ counts: idle }, 'one page and used no control'],
  [{ counts: { ...idle, pages: 3 } }, '3 pages and used no control'],
  [{ findings: [finding({ status: 'newly-reached' })] }, 'this change may have brought'],
  [{ baseline: { kind: 'result', missed: 2 } }, 'did not reach 2 places that the baseline tested'],
  [{ baseline: baselineWith({ compared: 1000 }) }, 'did not compare 204 of'],
  [{ baseline: baselineWith({ unconfirmed: 2 }) }, '2 differences from the baseline could not be checked again'],
  [{ baseline: baselineWith({ compared: 0, recorded: 0, note: 'It has no records.' }) }, 'It has no records.'],
  [{ baselineOnly: [finding({ status: 'not-rechecked' })] }, 'could not be checked again'],
  [{ exhaustivenessLedger: [page('/'), control('/', 'Show', 'other-shard')] }, 'No shard tested 1 control'],
  [{ coverage: { covered: 2, units: 10, percent: 20 } }, 'only 20%'],
  [{ command: 'replay', missing: busyResult().missing }, '1 recorded control could not be found'],
])('a run with %j says what it may have missed', (overrides, caveat) => {
  expect(verdictOf(result(overrides))).toMatchObject({ tone: 'warn', caveats: [expect.stringContaining(caveat)] });
});

test.each(['Accepted by ann', 'Planned'])('a regression that is ignored as %j qualifies the pass', (reason) => {
  expect(verdictOf(result({ findings: [regression({ ignored: { reason } })] })).detail).toMatch(/^Apart from what/);
});

test('a merge adds up what was compared, and names the target that fell short', () => {
  const row = (name, behaviour) => ({ ...result(), name, baseline: baselineWith(behaviour) });
  const targets = [row('shop', { note: 'The viewport differs.' }), row('admin', { compared: 2, recorded: 6 })];
  expect(verdictOf(result({ baseline: targets[0].baseline, targets }))).toMatchObject({
    tone: 'warn',
    detail: expect.stringContaining('Compared 1,198 of 1,210 page openings and control uses'),
    caveats: [expect.stringMatching(/^admin: This run did not compare 4 of/)],
    remarks: ['shop: The viewport differs.'],
  });
});

test('each target of a merge counts its own changes', () => {
  const targets = ['shop', 'admin'].map((name) => ({ ...result(), name, baseline: baselineWith() }));
  const rows = targetRows(result({ targets, changes: [change({ target: 'admin' })] }));
  expect(rows.map(({ status }) => status)).toEqual(['Passed', 'Passed with 1 change']);
});

test('an API is not shallow for the writes that were left out', () => {
  const exhaustivenessLedger = Array(7).fill({ reason: 'write', outcome: 'skipped' });
  expect(verdictOf(result({ coverage: { covered: 2, units: 10, percent: 20 }, exhaustivenessLedger })).caveats).toEqual(
    [],
  );
});

test('durations round up into the next minute', () => {
  expect([420, 59_990, 119_700].map(formatDuration)).toEqual(['0.4 s', '1 min 0 s', '2 min 0 s']);
});

test('what a run missed of its baseline counts by route, and leaves out removed controls and excluded pages', () => {
  const before = [
    page('/'),
    page('/orders/1'),
    page('/team'),
    page('/admin'),
    control('/', 'Old'),
    control('/', 'Late'),
  ];
  const now = [page('/'), page('/orders/2'), page('/admin', undefined, 'out-of-scope'), control('/', 'Late', 'capped')];
  const stored = result({ exhaustivenessLedger: before });
  const baseline = { kind: 'result' };
  expect(withMissed(result({ baseline, exhaustivenessLedger: now }), stored).missed).toBe(2);
  expect(withMissed({ ...stored, baseline }, stored)).toEqual(baseline);
});
