import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkRequests } from '../../src/drivers/web/checks/requests.ts';
import { matchCauses, patternOf } from '../../src/model/match-findings.ts';
import { formerSignatureOf, signatureOf } from '../../src/model/signature.ts';
import { evidenceOf } from '../support/evidence.ts';

const BASE36 = '0123456789abcdefghijklmnopqrstuvwxyz';
const BASE64 = `${BASE36}ABCDEFGHIJKLMNOPQRSTUVWXYZ-_`;
const PAIRS = 4000;

const thrown = (message) => ({ kind: 'uncaught-exception', severity: 'fail', message });
function failed(path) {
  const url = `https://app.test${path}`;
  const exchanges = [{ id: '1', method: 'GET', url, firstUrl: url, type: 'Script', status: 404 }];
  return checkRequests(evidenceOf({ exchanges }))[0];
}

/** The share of random pairs of ids for which `isSame` does not hold. */
function shareApart(alphabet, length, signalWith, isSame) {
  const id = fc.string({ unit: fc.constantFrom(...alphabet), minLength: length, maxLength: length });
  const pairs = fc.sample(fc.tuple(id, id), { seed: 17, numRuns: PAIRS, unbiased: true });
  return pairs.filter(([a, b]) => !isSame(signalWith(a), signalWith(b))).length / PAIRS;
}
const sameSignature = (a, b) => signatureOf(a) === signatureOf(b);

test.each([
  ['a Vite chunk', BASE64, 8, (id) => failed(`/assets/Chart-${id}.js`)],
  ['a Vite chunk in a message', BASE64, 8, (id) => thrown(`Failed to import https://app.test/assets/Chart-${id}.js`)],
  ['a Turbopack chunk', `${BASE36}-_`, 12, (id) => failed(`/_next/static/chunks/0${id}.js`)],
  ['a Next.js build', BASE64, 21, (id) => failed(`/_next/data/${id}/orders.json`)],
  ['a nanoid in a path', BASE64, 21, (id) => failed(`/api/orders/${id}/lines`)],
  ['a nanoid in a message', BASE64, 21, (id) => thrown(`Error: No order ${id} here`)],
])('the id of %s changes the signature in under 1 of 1,000 pairs', (_, alphabet, length, signalWith) => {
  expect(shareApart(alphabet, length, signalWith, sameSignature)).toBeLessThan(0.001);
});

// Such an id may be spelt as a word is, so only the other message shows what it is.
test.each([
  [6, (id) => thrown(`Error: No order ${id} here`)],
  [7, (id) => failed(`/api/orders/${id}`)],
  [8, (id) => thrown(`Error: Lost ord_${id}`)],
])('a base-36 id of %i characters keeps under 1 of 1,000 pairs apart', (length, signalWith) => {
  expect(shareApart(BASE36, length, signalWith, (a, b) => sameSignature(a, b) || matchCauses(a, b))).toBeLessThan(
    0.001,
  );
});

test('chunks of different names are never one', () => {
  const id = fc.string({ unit: fc.constantFrom(...BASE64), minLength: 8, maxLength: 8 });
  const property = fc.property(id, id, fc.constantFrom('Map', 'Table'), (a, b, name) => {
    const [chart, other] = [failed(`/assets/Chart-${a}.js`), failed(`/assets/${name}-${b}.js`)];
    return !sameSignature(chart, other) && !matchCauses(chart, other);
  });
  fc.assert(property, { seed: 19, numRuns: 1000 });
});

test.each([
  failed('/js/use-debounce.js'),
  failed('/js/user-settings.js'),
  failed('/assets/Chart-Dk4rTbnw.js'),
  failed('/api/oauth2callback'),
  failed('/api/v2/sha256/base64url'),
  failed('/api/orders/17/shippingAddressLines'),
  thrown('TypeError: XMLHttpRequestUpload is not a constructor'),
  thrown("TypeError: Cannot read properties of null (reading 'getBoundingClientRect')"),
  thrown('Error: ERR_CONNECTION_REFUSED in i18n for utf8mb4'),
])('a stable signature stays: $message', (signal) => expect(signatureOf(signal)).toBe(formerSignatureOf(signal)));

test.each([
  ['TypeError: qRe.draw is not a function', 'TypeError: Ln.draw is not a function', true],
  ['Error: Lost /assets/Chart-berantol.js', 'Error: Lost /assets/Chart-D9yl3MqR.js', true],
  ['TypeError: a.map is not a function', 'TypeError: a.get is not a function', false],
  [
    "TypeError: Cannot read properties of null (reading 'src')",
    "TypeError: Cannot read properties of null (reading 'url')",
    false,
  ],
  ['ReferenceError: Vue is not defined', 'ReferenceError: io is not defined', false],
  ['Error: Could not load orders', 'Error: Could not load offers', false],
  ['Error: Rule E1042 broke', 'Error: Rule E2077 broke', false],
  ['Error: No line1 given', 'Error: No line2 given', false],
  ['Error: Request failed with status 502', 'Error: Request failed with status 503', false],
])('%s and %s are one cause: %s', (a, b, expected) => expect(!!matchCauses(thrown(a), thrown(b))).toBe(expected));

test('words that differ between two readings of one deploy are no part of the cause', () => {
  const messagePattern = patternOf('Error: No photo of Red Tern yet', 'Error: No photo of Gull yet');
  const seen = { ...thrown('Error: No photo of Red Tern yet'), messagePattern };
  expect(matchCauses(seen, thrown('Error: No photo of Auk yet'))).toBe('likely');
  expect(matchCauses(seen, thrown('Error: No song of Auk yet'))).toBeUndefined();
});
