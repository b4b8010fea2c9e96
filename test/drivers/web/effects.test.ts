import { expect, test } from 'vitest';
import { effectsOf } from '../../../src/drivers/web/effects.ts';
import { APP, evidenceOf, requestOf, viewOf } from '../../support/evidence.ts';

const effects = (fields) => effectsOf(evidenceOf(fields), { text: (text) => text } as never);

function recorded(exchanges) {
  const urls = exchanges.map(({ url }) => url);
  const view = viewOf({ effects: { others: [], requests: urls.map((url) => [url, false]), failures: urls } });
  return effects({ exchanges, view }).requests;
}

test("leaves out a router's own requests", () => {
  const paths = ['/__manifest?paths=/a', '/_app/version.json', '/_nuxt/builds/latest.json', '/a.data', '/api/plants'];
  expect(recorded(paths.map((path) => requestOf(path, { status: 200 })))).toMatchObject([{ path: '/api/plants' }]);
});

test('takes a failure in the body for a refusal only of a write', () => {
  const write = requestOf('/save', { status: 200, sentAs: { method: 'POST', url: `${APP}/save` } });
  const requests = recorded([write, requestOf('/read', { status: 200 })]);
  expect(requests?.map(({ isRefused }) => isRefused)).toEqual([true, undefined]);
});

test('records the alerts of a new page, unless a request was blocked', () => {
  const view = viewOf({ alerts: ['Oops'] });
  const cases = [{ before: undefined }, { moved: true }, {}, { moved: true, refused: [requestOf('/save')] }];
  expect(cases.map((fields) => effects({ view, ...fields }).alerts)).toEqual([
    ['Oops'],
    ['Oops'],
    undefined,
    undefined,
  ]);
});
