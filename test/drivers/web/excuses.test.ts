// Our own blocks excuse only what follows from them.
import { expect, test } from 'vitest';
import { crawl } from '../../support/app.ts';
import { crawlCases, json, script } from '../../support/cases.ts';
import { writesTo } from '../../support/wire.ts';

const onClick = (code) => `<button onclick="(async () => { ${code} })()">Run</button><div id="out"></div>`;
const post = (path) => `fetch('${path}', { method: 'POST' })`;
const postJson = (path) => `${post(path)}.then((r) => r.json()).catch(() => ({}))`;
const rejected = ['fail unhandled-rejection'];
const sendsNothing = ({ requests }) => expect(requests.filter((line) => !line.startsWith('GET'))).toEqual([]);

crawlCases('after a blocked request', {
  'a read of the same URL that fails is a fail': {
    body: `<script>${post('/api/boats')}.catch(() => {})</script>${onClick(`fetch('/api/boats')`)}`,
    routes: { '/api/boats': json({}, 500) },
    problems: ['fail http-5xx'],
  },
  'a GraphQL query that fails beside a blocked mutation is a fail': {
    body: onClick(`for (const query of ['mutation { seen }', '{ boats }'])
      await fetch('/graphql', { method: 'POST', body: JSON.stringify({ query }) }).catch(() => {})`),
    routes: { '/graphql': json({}, 500) },
    problems: ['fail http-5xx'],
    check: ({ requests }) => expect(requests).toContain('POST /graphql'),
  },
  'an exception that would come anyway is a fail': {
    body: onClick(`await ${post('/api/log')}.catch(() => {}); undefined.berth`),
    problems: rejected,
    check: ({ findings }) => expect(findings[0].confirmation).toBe('confirmed'),
  },
  'so is one after an XMLHttpRequest': {
    body: onClick(`const x = new XMLHttpRequest(); x.onloadend = () => drawHull(); x.open('PUT', '/api/x'); x.send()`),
    problems: ['fail uncaught-exception'],
  },
  'so is one after the answer was looked into': {
    body: onClick(`const { visit } = await ${postJson('/api/visit')}; out.title = visit; null.keel`),
    problems: rejected,
  },
  'so is one that comes seconds later': {
    body: onClick(`await ${post('/api/late')}.catch(() => {}); setTimeout(() => raiseSail(), 1200)`),
    problems: ['fail uncaught-exception'],
  },
  'an exception for want of the data is excused': {
    body: onClick(`const data = await ${postJson('/api/rows')}; out.textContent = data.rows.map(String)`),
  },
  'an error that the app raises for any answer but its own is excused': {
    body: onClick(`if ((await ${postJson('/api/keep')}).state !== 'kept') throw new Error('Not kept')`),
  },
  'an error that a second write would meet as well is excused': {
    body: onClick(`try { await ${post('/api/one')}; await ${post('/api/two')} } catch { throw new Error('Lost') }`),
  },
  'a screen that is blank for want of the data is excused': {
    body: onClick(
      `document.body.innerHTML = ''; document.body.innerHTML = (await ${postJson('/api/view')}).html ?? ''`,
    ),
  },
});

crawlCases('a stubbed replay', {
  'sends no write': {
    body: onClick(`await ${post('/api/log')}.catch(() => {}); await ${post('/api/more')}.catch(() => {}); null.mast`),
    problems: rejected,
    check: sendsNothing,
  },
});

crawlCases("a vendor's name in an error", {
  'is no excuse in a property': { body: onClick('window.config.hcaptcha'), problems: rejected },
  'is no excuse on a page with no challenge': {
    body: onClick(`throw new Error('The turnstile key is missing')`),
    problems: rejected,
  },
  'is one where the page loads the challenge': {
    body: `<script src="/cdn-cgi/challenge-platform/a.js"></script>${onClick(`throw new Error('Turnstile timed out')`)}`,
    routes: { '/cdn-cgi/challenge-platform/a.js': script('') },
    check: ({ findings }) => expect(findings.map(({ kind }) => kind)).toEqual(['bot-challenge']),
  },
});

test('a page that is blank beside its page-view POST is a fail, and one that needs its POST is not', async () => {
  const bare = (code) => ({ body: `<!doctype html><title>App</title><div id="root"></div><script>${code}</script>` });
  const { app, problems } = await crawl({
    '/': '<a href="/broken">Broken</a> <a href="/starved">Starved</a>',
    '/broken': bare(post('/api/seen')),
    '/starved': bare(`${postJson('/api/list')}.then((rows) => { root.textContent = Object.keys(rows) })`),
  });
  expect(problems.map(({ message }) => message)).toEqual(['The page at /broken is blank']);
  expect(writesTo(app)).toEqual([]);
});
