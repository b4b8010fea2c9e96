import { expect, test } from 'vitest';
import { paragraphsOf } from '../../src/deliver/connectors/chat-message.ts';
import { annotationsOf } from '../../src/deliver/github/annotations.ts';
import { describeStep, routeTo } from '../../src/model/step.ts';
import { renderCodeQuality } from '../../src/report/code-quality.ts';
import { renderJunit } from '../../src/report/junit.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { summariseOperations } from '../../src/report/operation-summary.ts';
import { countStatuses } from '../../src/report/requests.ts';
import { renderSarif } from '../../src/report/sarif.ts';
import { renderTerminal } from '../../src/report/terminal.ts';
import { verdictOf } from '../../src/report/verdict.ts';
import { extrasOf } from '../../src/run/merge/extras.ts';
import { apiResult, mixedResult, operation } from './api-results.ts';
import { baselineWith, result } from './results.ts';

const terminal = (shown) => renderTerminal(shown, { colour: false, outDir: '.' });
const RENDERERS = {
  terminal,
  markdown: renderMarkdown,
  junit: renderJunit,
  sarif: renderSarif,
  codeQuality: renderCodeQuality,
  annotations: (shown) => JSON.stringify(annotationsOf(shown)),
  chat: (shown) => paragraphsOf(shown, () => true).join('\n'),
};

test('the terminal names the spec, the operations by tag and what was left behind', () => {
  expect(terminal(apiResult())).toMatchSnapshot();
});

test("the comment links the spec's lines, and offers no command for what only the spec shows", () => {
  const sourceUrl = ({ path, line }) => `https://git.test/${path}#L${line}`;
  expect(renderMarkdown(apiResult(), { sourceUrl })).toMatchSnapshot();
});

test.each(Object.entries(RENDERERS))("%s has none of a web app's words", (_, render) => {
  const incomplete = {
    counts: { pages: 1, states: 1, actions: 0 },
    baseline: { ...baselineWith({ compared: 1, recorded: 6 }), missed: 2 },
    exhaustivenessLedger: ['other-shard', 'not-found', 'fault', 'out-of-scope'].map((reason) =>
      operation(`GET /${reason}`, reason),
    ),
  };
  const failed = { exitCode: 2, error: { code: 'unreachable', message: 'Nothing answered.' } };
  for (const overrides of [{}, incomplete, { ...incomplete, findings: [] }, failed]) {
    expect(render(apiResult(overrides))).not.toMatch(
      /\b(?:pages?(?!=)|controls?|app|site|crawl|browser|steps|places?|login(?!-)|open|opened)\b|#GET|Replay: *(?:$|[<"])/im,
    );
  }
});

test('a step calls an operation, and opens a page', () => {
  const urls = ['http://a.test/pets/{id}#GET', 'http://a.test/graphql#query:pets', 'http://a.test/#/pets'];
  expect(urls.map((url) => describeStep(routeTo(url)[0]))).toEqual([
    'Call GET /pets/{id}',
    'Call query pets',
    'Open http://a.test/#/pets',
  ]);
});

test('without records, operations are grouped by the first segment that tells them apart', () => {
  const graphql = { ...operation('GET /graphql'), address: 'http://api.test/v1/graphql#query:pets' };
  const paths = ['GET /api/v2/pets', 'GET /api/v2/pets/{id}', 'GET /api', 'GET /', 'GET /constructor'];
  const exhaustivenessLedger = [...paths.map((name) => operation(name)), graphql];
  const groups = summariseOperations(apiResult({ records: undefined, exhaustivenessLedger }));
  expect(groups.map(({ name, text }) => `${name}: ${text}`)).toEqual([
    '/: 1 of 1 tested',
    'api: 1 of 1 tested',
    'constructor: 1 of 1 tested',
    'pets: 2 of 2 tested',
    'Queries: 1 of 1 tested',
  ]);
});

test('a 200 that holds a refusal or errors is not counted with the successes', () => {
  const denied = [200, 401].map((status) => ({ status, isDenied: true }));
  const requests = [{ status: 0 }, ...denied, { status: 200, hasErrors: true }, { status: 200 }, { status: 200 }];
  expect(
    countStatuses(requests)
      .map(({ text }) => text)
      .join(', '),
  ).toBe('200 ×2, 200 with a denial, 200 with errors, 401, no answer');
});

test('a merge counts operations apart from pages, and words each finding for its own target', () => {
  const text = terminal(mixedResult());
  for (const part of [
    'Compared 6 of 6 operations, and 1,196 of 1,204 page openings and control uses, with the baseline.',
    'Explored  3 operations; 4 pages, 6 states, 4 actions',
    'Spec      Pet shop (openapi.yaml) for api',
    'when the request was repeated',
    'on a clean page',
    '2 of 4 tested: 200 ×3, 401, 500',
  ]) {
    expect(text).toContain(part);
  }
});

test('records that were left behind are joined by a merge, and do not lower the verdict', () => {
  const left = (record) => apiResult({ findings: [], extra: { leftBehind: [{ record, why: 'it has no DELETE' }] } });
  const { leftBehind } = extrasOf([left('/a/1'), result(), left('POST /b'), left('POST /b')]);
  expect(leftBehind.map(({ record }) => record)).toEqual(['/a/1', 'POST /b', 'POST /b']);
  expect(terminal(apiResult({ extra: { leftBehind } }))).toContain('POST /b (2 records): it has no DELETE');
  expect(verdictOf(left('/a/1')).tone).toBe('pass');
  expect(terminal(apiResult({ extra: { leftBehind: [null, { record: 7 }] } }))).not.toContain('could not delete');
});
