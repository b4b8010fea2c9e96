import { expect, test } from 'vitest';
import { hasAnchor } from '../../../../src/drivers/web/checks/anchors.ts';
import { checkAction } from '../../../../src/drivers/web/checks/check-action.ts';
import { explainReactError } from '../../../../src/drivers/web/checks/react-errors.ts';
import { APP, evidenceOf, kindsOf, reportOf, requestOf, viewOf } from '../../../support/evidence.ts';

const nan = viewOf({ placeholders: ['$NaN', 'Hi undefined'] });
const spinner = viewOf({ loadingIndicators: [''] });
const notFound = viewOf({ notFoundHeading: '404' });
const boundary = viewOf({ errorTexts: ['Something went wrong'] });
const thrownAt = [{ url: `${APP}/chart.js`, functionName: 'drawChart', line: 9, column: 2 }];
const logged = (text, fields) => ({ view: boundary, reports: [reportOf('console', text, { thrownAt, ...fields })] });
const afterSave = (path) => ({
  view: { ...notFound, url: APP + path },
  moved: true,
  typed: ['comber'],
  exchanges: [requestOf('/orders', { status: 200, sentAs: { method: 'POST', url: `${APP}/orders` } })],
});
const blockedByPolicy = (url) => ({ exchanges: [requestOf(url, { type: 'Script', error: 'blocked by csp' })] });

test.each([
  ['two placeholders', { view: nan }, ['warn placeholder-text', 'warn placeholder-text']],
  ['placeholders that were there before', { view: nan, before: nan }, []],
  [
    'placeholders after a failed request',
    { view: nan, exchanges: [requestOf('/a', { status: 404 })] },
    ['warn http-4xx'],
  ],
  ['a new spinner', { view: spinner }, ['warn endless-loading']],
  ['a spinner with a request still open', { view: spinner, endless: ['/poll'] }, []],
  ['a spinner with a timer pending', { view: { ...spinner, lateTimers: 'action' } }, []],
  ['a not-found view on loading', { view: notFound, before: undefined }, ['warn not-found-view']],
  ['a not-found view for a made-up search', { view: notFound, moved: true, typed: ['comber'] }, []],
  ['a not-found view after a save', afterSave('/order/7'), ['warn not-found-view']],
  ['a not-found view for a made-up value that was posted', afterSave('/order/comber'), []],
  ["a widget that the app's policy blocks", blockedByPolicy('https://widgets.example/w.js'), ['warn csp-violation']],
  [
    "a host's toolbar that it blocks",
    blockedByPolicy('https://vercel.live/feedback.js'),
    ['info third-party-telemetry'],
  ],
  ['a logged TypeError with an error text', logged('TypeError: no'), ['fail console-error']],
  [
    'one exception that two libraries log',
    { view: boundary, reports: ['TypeError: no', 'Caught TypeError: no'].flatMap((text) => logged(text).reports) },
    ['fail console-error'],
  ],
  ['a logged network error with an error text', logged('TypeError: Failed to fetch'), ['warn console-error']],
  ['a logged text with an error text', logged('TypeError: no', { thrownAt: undefined }), ['warn console-error']],
])('%s', (_, fields, expected) => expect(kindsOf(checkAction(evidenceOf(fields)).signals)).toEqual(expected));

test("a boundary's stack is that of the exception, not of the logging call", () => {
  expect(checkAction(evidenceOf(logged('TypeError: no'))).signals[0].stack).toBe(`at drawChart (${APP}/chart.js:9:2)`);
});

test.each([
  ['#caf%C3%A9', 'café', true],
  ['#usage', 'user-content-usage', true],
  ['#usage', 'Usage', false],
])('%s finds the id %s: %s', (hash, id, expected) => expect(hasAnchor(new Set([id]), `${APP}/${hash}`)).toBe(expected));

test('an unknown React error stays as it is', () => {
  expect(explainReactError('Minified React error #9999')).toBe('Minified React error #9999');
});
