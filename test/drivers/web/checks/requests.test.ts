import { expect, test } from 'vitest';
import { checkRequests } from '../../../../src/drivers/web/checks/requests.ts';
import { evidenceOf, kindsOf, requestOf } from '../../../support/evidence.ts';

const check = (request, fields) => checkRequests(evidenceOf({ exchanges: [request], ...fields }));

test.each([
  ['a call that answers 500', requestOf('/api/a', { status: 500 }), 'fail http-5xx'],
  ['a call that answers 404', requestOf('/api/a', { status: 404 }), 'warn http-4xx'],
  ['a call that answers 401', requestOf('/api/a', { status: 401 }), 'info auth-refused'],
  ['a call with no answer', requestOf('/api/a', { error: 'net::ERR_FAILED' }), 'warn request-failed'],
  ['a missing page', requestOf('/a', { status: 404, type: 'Document', isPage: true }), 'warn broken-link'],
  ['a missing script', requestOf('/a.js', { status: 404, type: 'Script' }), 'fail failed-asset'],
  [
    'a script that is HTML',
    requestOf('/a.js', { status: 200, type: 'Script', mimeType: 'text/html' }),
    'fail failed-asset',
  ],
  ['a missing image', requestOf('/a.png', { status: 404, type: 'Image' }), 'warn broken-image'],
  ["another site's 500", requestOf('https://widgets.example/a', { status: 500 }), 'info third-party-failure'],
])('%s is raised', (_, request, expected) => expect(kindsOf(check(request))).toEqual([expected]));

test.each([
  ['a success', requestOf('/api/a', { status: 200 })],
  ['a missing favicon', requestOf('/favicon.ico', { status: 404, type: 'Other' })],
  ['a failed prefetch', requestOf('/a', { status: 500, type: 'Prefetch' })],
  ['a blocked request', requestOf('/api/a', { error: 'net::ERR_BLOCKED_BY_CLIENT', blocked: 'write' })],
])('%s is not', (_, request) => expect(check(request)).toEqual([]));

test('a server may refuse a made-up value, but not crash on it', () => {
  const typed = ['comber'];
  expect(check(requestOf('/users/comber', { status: 404 }), { typed })).toEqual([]);
  expect(kindsOf(check(requestOf('/users/comber', { status: 500 }), { typed }))).toEqual(['fail http-5xx']);
});

test('an image that cannot be decoded is named by its path', () => {
  const image = requestOf('/a.png', { status: 200, type: 'Image' });
  expect(check(image, { badImages: [image.url] })).toMatchObject([{ message: 'GET /a.png is no image' }]);
});
