// The exported tests of an API's regressions, under the real @playwright/test.
import { symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { routeTo } from '../../src/model/step.ts';
import { testFileFor } from '../../src/report/export/test-file.ts';
import { folderOf, json } from '../support/api.ts';
import { serve } from '../support/app.ts';
import { apiResult, at } from './api-results.ts';
import { errorOf, runPlaywright } from './playwright.ts';

const GRAPHQL = { steps: routeTo('http://api.test/graphql#query:pets') };
const DENIED = json({ errors: [{ message: 'Forbidden' }] });
const AS_ROLE = '-H "authorization: Bearer $TOKEN_OF_BOB"';

/** `red` and `green` are what the server answers, with the regression and without. */
const CASES = [
  { kind: 'request-refused', flags: AS_ROLE, red: json({}, 400), green: json({}) },
  { kind: 'record-not-found', red: json({}, 404), green: json({}) },
  { kind: 'broken-auth', flags: AS_ROLE, red: json({}, 401), green: json({}, 403) },
  { kind: 'request-refused', ...GRAPHQL, red: DENIED, green: json({ data: {} }) },
  { kind: 'broken-auth', ...GRAPHQL, red: json({ data: { pets: [] } }), green: DENIED },
];

test('each is red with its regression and green without, and prints no token', async () => {
  const plays = CASES.flatMap((each, index) =>
    ['red', 'green'].map((state) => ({ ...each, name: `${state}-${index}`, answer: each[state] })),
  );
  const { origin } = await serve(Object.fromEntries(plays.map(({ name, answer }) => [`/${name}`, answer])));
  const files = plays.map(({ name, flags = '', ...fields }) => {
    const replay = `curl -i -g ${origin}/${name} ${flags}`;
    const finding = at(['GET /pets'], { ...fields, signature: 'a', message: 'It broke', replay });
    return [name, testFileFor(apiResult(), finding).source];
  });
  // Playwright starts a new worker after each failure, unless that was expected.
  const expecting = (name, source) => (name.startsWith('red') ? source.replace('\ntest(', '\ntest.fail(') : source);
  const folder = folderOf(
    Object.fromEntries(files.map(([name, source]) => [`${name}.spec.ts`, expecting(name, source)])),
  );
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  const suites = await runPlaywright(folder, { env: { TOKEN_OF_BOB: 'token-of-bob' } });
  expect(suites).toHaveLength(plays.length);
  for (const suite of suites) expect(!!errorOf(suite), suite.file).toBe(suite.file.startsWith('red'));
  expect(JSON.stringify(suites)).not.toContain('token-of-bob');
}, 60_000);

test.each([
  [['GET /pets'], { kind: 'newly-required' }, 'Only the spec shows it'],
  [['GET /pets'], { kind: 'field-removed', replay: 'curl http://api.test/pets' }, 'No test is written'],
  [['POST /pets'], { kind: 'record-not-found', replay: 'curl -X POST http://api.test/pets' }, 'creates the record'],
  [['GET /pets'], { kind: 'broken-auth', before: ['200'], replay: 'curl http://api.test/pets' }, 'with a 2xx'],
  [['PUT /pets/{id}'], { kind: 'request-refused', replay: 'curl http://api.test/pets/9' }, 'that the run created'],
])('no test is written where it could not be true: %j %j', (names, fields, problem) => {
  expect(testFileFor(apiResult(), at(names, { message: '', ...fields })).problem).toContain(problem);
});
