import { expect, test } from 'vitest';
import { blockedRequests, checkAction, gapIn } from '../../../../src/drivers/web/checks/check-action.ts';
import { evidenceOf, reportOf, requestOf } from '../../../support/evidence.ts';

test('checking changes no evidence, and gives the same each time', () => {
  const fields = {
    exchanges: [requestOf('/a', { status: 500 })],
    reports: [reportOf('console', 'no', { request: '/a' })],
  };
  const evidence = evidenceOf(fields);
  expect(checkAction(evidence)).toEqual(checkAction(evidence));
  expect(evidence).toEqual(evidenceOf(fields));
});

test('a blocked request is listed without its query, and a prefetch not at all', () => {
  const refused = [
    requestOf('/api/a?x=1', { method: 'POST', flag: '--allow-writes' }),
    requestOf('/b', { type: 'Prefetch' }),
  ];
  expect(blockedRequests(evidenceOf({ refused }))).toEqual([{ summary: 'POST /api/a', flag: '--allow-writes' }]);
});

test.each([
  [
    { dismissed: ['Sure?'], endless: ['/poll'] },
    { reason: 'dialog-dismissed', detail: 'Sure?' },
  ],
  [{ endless: ['/poll'] }, { reason: 'unfinished', detail: 'the answer from /poll never ended' }],
  [{}, undefined],
])('%j leaves the gap %j', (fields, gap) => expect(gapIn(evidenceOf(fields))).toEqual(gap));
