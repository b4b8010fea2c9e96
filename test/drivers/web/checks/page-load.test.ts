import { expect, test } from 'vitest';
import { checkPageLoad } from '../../../../src/drivers/web/checks/page-load.ts';
import { APP, evidenceOf, kindsOf, requestOf, viewOf } from '../../../support/evidence.ts';

const SEEN = { status: 'done', signals: [], blocked: [], leads: [] };
const load = (path, fields, error) =>
  checkPageLoad(APP + path, error, evidenceOf({ before: undefined, ...fields }), SEEN);
const answering = (status) => ({ exchanges: [requestOf('/', { type: 'Document', isPage: true, status })] });

test('a page that loads can be explored', () => {
  expect(load('/', answering(200))).toEqual({ ...SEEN, absent: false });
});

test('a 404 is absent', () => expect(load('/a', answering(404)).absent).toBe(true));

test('a login form in place of the page needs a login', () => {
  expect(load('/a', { view: viewOf({ loginForm: 'alone' }) }).refusal).toEqual({ reason: 'login-required' });
});

test('a redirect out of the crawl is out of scope', () => {
  const { refusal } = load('/a', { leads: ['https://other.example/'] }, 'net::ERR_ABORTED');
  expect(refusal).toEqual({ reason: 'out-of-scope', detail: 'redirects to https://other.example/' });
});

test('a page with no answer is a broken link and a gap', () => {
  const { signals, refusal } = load('/a', { view: undefined }, 'net::ERR_CONNECTION_RESET');
  expect([kindsOf(signals), refusal.reason]).toEqual([['warn broken-link'], 'unanswered']);
});

test("a host's own page is an error only at the start URL", () => {
  const view = viewOf({ serverPage: 'Welcome to nginx!' });
  expect(load('/', { view }).startPageError.code).toBe('unreachable');
  expect(load('/a', { view }).startPageError).toBeUndefined();
});
