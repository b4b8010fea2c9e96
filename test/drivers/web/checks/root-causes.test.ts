import { expect, test } from 'vitest';
import { checkAction } from '../../../../src/drivers/web/checks/check-action.ts';
import { keyOf, recursWithStubs } from '../../../../src/drivers/web/checks/root-causes.ts';
import { evidenceOf, kindsOf, reportOf, requestOf, viewOf } from '../../../support/evidence.ts';

const write = requestOf('/api/save', { method: 'POST', blocked: 'write' });
const afterBlock = (text) => ({
  exchanges: [write],
  refused: [{ ...write, why: 'write' }],
  reports: [reportOf('rejection', text, { request: write.id })],
});

test('a 500, the exception that it causes and the blank page are one finding', () => {
  const { signals } = checkAction(
    evidenceOf({
      exchanges: [requestOf('/api/a', { status: 500 })],
      reports: [reportOf('rejection', 'Error: no', { request: '/api/a' })],
      view: viewOf({ blank: true }),
    }),
  );
  expect(signals).toMatchObject([{ kind: 'http-5xx', related: ['Error: no', 'The page went blank at /'] }]);
});

test('the rejection of an import is no second finding when it comes a step late', () => {
  const chunk = requestOf('/chart.js', { type: 'Script', status: 404 });
  const reports = [reportOf('rejection', `TypeError: Failed to fetch dynamically imported module: ${chunk.url}`)];
  expect(checkAction(evidenceOf({ requests: [chunk], reports })).signals).toEqual([]);
  expect(kindsOf(checkAction(evidenceOf({ exchanges: [chunk], reports })).signals)).toEqual(['fail failed-asset']);
});

test('an exception over a 404 is a finding of its own', () => {
  const exchanges = [requestOf('/api/a', { status: 404 })];
  const reports = [reportOf('rejection', 'TypeError: no', { request: '/api/a' })];
  expect(kindsOf(checkAction(evidenceOf({ exchanges, reports })).signals)).toEqual([
    'warn http-4xx',
    'fail unhandled-rejection',
  ]);
});

test("the network error of a blocked request is the guard's", () => {
  const { signals, unclear } = checkAction(evidenceOf(afterBlock('TypeError: Failed to fetch')));
  expect([kindsOf(signals), unclear]).toEqual([['info crawler-suppressed'], []]);
});

test('another error after a blocked request is excused until the evidence says that it came with a stub too', () => {
  const fields = afterBlock('TypeError: total is not a function');
  const first = checkAction(evidenceOf(fields));
  expect([kindsOf(first.signals), kindsOf(first.unclear)]).toEqual([
    ['info crawler-suppressed'],
    ['fail unhandled-rejection'],
  ]);
  const second = checkAction(evidenceOf({ ...fields, ownErrors: first.unclear.map(keyOf) }));
  expect(kindsOf(second.signals)).toEqual(['info crawler-suppressed', 'fail unhandled-rejection']);
});

test.each([
  ['Error: not saved', false, true],
  ['Error: not saved', true, false],
  ['TypeError: total is not a function', true, true],
])('%s, with a stub that was read (%s), recurs: %s', (message, readsStub, expected) => {
  const fail = { kind: 'unhandled-rejection', severity: 'fail', message };
  expect(recursWithStubs(fail, [fail], evidenceOf({ readsStub }))).toBe(expected);
});
