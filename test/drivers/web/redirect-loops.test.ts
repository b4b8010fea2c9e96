// Loops that the browser does not stop by itself, and pages that only look like one.
import { expect, test } from 'vitest';
import { runWithResult, serve } from '../../support/app.ts';
import { button, crawlCases, json, word } from '../../support/cases.ts';

const looping = ['warn redirect-loop'];
const says = (message) => (run) => expect(run.findings[0].message).toBe(message);

/** Each route asks the server who the user is, and then goes where `next` says. */
const router = (next) => `<p id="out"></p><button onclick="go('/account')">Account</button><script>
  function go(path) {
    history.pushState(null, '', path);
    out.textContent = 'At ' + path;
    fetch('/me').then(() => { const to = ${next}; if (to) go(to) });
  }</script>`;
const PING_PONG = "path === '/account' ? '/plans' : '/account'";

crawlCases('a redirect loop', {
  'between two documents': {
    body: '<script>location.replace("/signin?back=" + location.pathname + "&n=" + Math.random())</script>',
    routes: { '/signin': '<script>location.replace(new URLSearchParams(location.search).get("back"))</script>' },
    problems: looping,
    check: says(`The page redirects without end: /${word(0)}, /signin`),
  },
  'by a refresh tag': {
    body: '<meta http-equiv="refresh" content="0"><p>Stock</p>',
    problems: looping,
    check: says(`/${word(1)} reloads without end`),
  },
  'in a router': {
    body: router(PING_PONG),
    routes: { '/me': json({}) },
    problems: looping,
    check: says('The page redirects without end: /account, /plans'),
  },
});

crawlCases('no redirect loop', {
  'a login that comes back': {
    body: `<script>if (!sessionStorage.back) location.replace('/silent')</script>${button('Profile')}`,
    routes: { '/silent': '<script>sessionStorage.back = 1; location.replace(document.referrer)</script>' },
    pings: ['profile'],
  },
  'a page that refreshes on a timer until a job is done': {
    body: `<p>Building</p><script>
      if ((sessionStorage.polls = Number(sessionStorage.polls ?? 0) + 1) < 14) setTimeout(() => location.reload(), 900);
      else document.write(${JSON.stringify(button('Results'))});
    </script>`,
    pings: ['results'],
  },
  'a query that is rewritten many times': {
    body: `<button onclick="for (let i = 0; i < 40; i++) history.replaceState(null, '', '?zoom=' + i % 2)">Zoom</button>`,
  },
});

test('a loop fails the gate where the baseline had none, and is stopped', async () => {
  const deploy = (next) => serve({ '/': router(next), '/account': router(next), '/me': json({}) });
  const [base, preview] = await Promise.all([deploy('null'), deploy(PING_PONG)]);
  const { problems, exitCode } = await runWithResult(['check', preview.url, '--strict', '--baseline-url', base.url]);
  expect(problems).toMatchObject([{ kind: 'redirect-loop', severity: 'fail', confirmation: 'confirmed' }]);
  expect(exitCode).toBe(1);
  expect(preview.requests().filter((line) => line.includes('/me')).length).toBeLessThan(100);
});
