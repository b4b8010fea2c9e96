// Other domains cannot be served here, so their requests are given as data.

import { expect, test } from 'vitest';
import { checkRequests } from '../../../src/drivers/web/checks/requests.ts';
import { OwnHosts } from '../../../src/drivers/web/own-hosts.ts';
import { evidenceOf } from '../../support/evidence.ts';

const PREVIEW = 'https://harbour-git-fix-team.vercel.app';
const declared = (url) => ({ id: url, method: 'GET', url, firstUrl: url, type: 'Script', fromMarkup: true });
const call = (url, caller, outcome) => ({
  id: url,
  method: 'GET',
  url,
  firstUrl: url,
  type: 'Fetch',
  callers: [caller],
  ...outcome,
});

test.each([
  ['an entry bundle', [declared('https://files.example.net/js/app.js')], true],
  ["a script on a domain of the preview's name", [declared('https://cdn.harbour.com/trips.js')], true],
  [
    "a script that calls the app's API",
    [declared('https://a.example.net/t.js'), call(`${PREVIEW}/api/t`, 'https://a.example.net/t.js')],
    true,
  ],
  ['a widget', [declared('https://chat.example.net/widget.js')], false],
  ["a public CDN's index.js", [declared('https://unpkg.com/boats/index.js')], false],
  ['a bundle that a script added', [{ ...declared('https://ads.example.net/main.js'), fromMarkup: false }], false],
])('%s is own: %#', (_, exchanges, expected) => {
  const ownHosts = new OwnHosts(PREVIEW, []);
  ownHosts.learn(exchanges);
  expect(ownHosts.isOwn(exchanges[0].url)).toBe(expected);
});

const API = 'https://api.example.net/trips';
const OWN = `${PREVIEW}/app.js`;
const unreachable = { error: 'net::ERR_FAILED' };

test.each([
  ['a 500 to our code', call(API, OWN, { status: 500 }), [], 'fail http-5xx'],
  [
    "a 500 to a widget's code",
    call(API, 'https://chat.example.net/w.js', { status: 500 }),
    [],
    'info third-party-failure',
  ],
  [
    'a 500 from a public service',
    call('https://api.github.com/repos', OWN, { status: 500 }),
    [],
    'info third-party-failure',
  ],
  ['a failure that the app does without', call(API, OWN, unreachable), [], 'info third-party-failure'],
  [
    'a failure that the app throws over',
    call(API, OWN, unreachable),
    [{ source: 'rejection', request: API }],
    'warn request-failed',
  ],
])('%s', (_, exchange, reports, expected) => {
  const evidence = evidenceOf({ exchanges: [exchange], reports, hosts: new OwnHosts(PREVIEW, []).current });
  expect(checkRequests(evidence).map(({ severity, kind }) => `${severity} ${kind}`)).toEqual([expected]);
});
