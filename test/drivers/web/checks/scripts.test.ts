import { expect, test } from 'vitest';
import { checkScripts } from '../../../../src/drivers/web/checks/scripts.ts';
import { evidenceOf, kindsOf, reportOf } from '../../../support/evidence.ts';

const check = (report) => checkScripts(evidenceOf({ reports: [report] }));
const frameAt = (url) => ({ url, functionName: '', line: 1, column: 1 });
const WIDGET = frameAt('https://widgets.example/w.js');

test.each([
  ['an exception', reportOf('exception', 'Error: no'), ['fail uncaught-exception']],
  ['a rejection', reportOf('rejection', 'Error: no'), ['fail unhandled-rejection']],
  ['a logged error', reportOf('console', 'no'), ['warn console-error']],
  ['an exception that a framework logged', reportOf('console', 'no', { isUnhandled: true }), ['fail console-error']],
  ["a third party's exception", reportOf('exception', 'no', { frames: [WIDGET] }), ['info third-party-failure']],
  [
    'a library that the app called',
    reportOf('exception', 'no', { frames: [WIDGET, frameAt('https://app.test/a.js')] }),
    ['fail uncaught-exception'],
  ],
  ["the browser's own notice", reportOf('exception', 'ResizeObserver loop limit exceeded'), []],
  ['that notice as an app logs it', reportOf('exception', 'undefined ResizeObserver loop completed with it'), []],
])('%s', (_, report, expected) => expect(kindsOf(check(report))).toEqual(expected));

test('an exception is identified by the function that threw it', () => {
  expect(check(reportOf('exception', 'Error: no'))).toMatchObject([
    { identity: 'Error: no in saveOrder', stack: 'at saveOrder (https://app.test/app.js:3:7)' },
  ]);
});
