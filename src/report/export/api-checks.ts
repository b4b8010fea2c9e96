// What an exported API test expects of its `response`.
import type { Finding } from '../../model/finding.ts';
import { operationAt } from '../../model/operation-address.ts';
import { textOf, type Word } from './parse-command.ts';

const ANSWERS = [
  'expect(response.status()).toBeLessThan(500);',
  '// A wrong URL or token is no fix. If the fix is to answer with one of these, take it off the list.',
  'expect([401, 403, 404, 405]).not.toContain(response.status());',
];
const REFUSED_BY_GRAPHQL = [
  '// A GraphQL server may refuse with the status 200, and errors or null.',
  'if (response.ok()) {',
  '  const { data } = await response.json();',
  "  expect(Object.values(data ?? {}).some((value) => value !== null), 'It gives data').toBe(false);",
  '} else expect([401, 403]).toContain(response.status());',
];

/** `toBeOK` would list the request's headers in its message, tokens and all. */
export function isOk(name: string): string {
  return `expect(${name}.ok(), 'The status is ' + ${name}.status()).toBe(true);`;
}

/** Undefined for a kind that has no test. `words` is the finding's curl command. */
export function checkFor(finding: Finding, words: Word[]): string[] | { problem: string } | undefined {
  const { method = '', path = '' } = operationAt(finding.steps[0].url) ?? {};
  const isGraphql = method === 'query' || method === 'mutation';
  switch (finding.kind) {
    case 'http-5xx':
    case 'request-failed':
      return ANSWERS;
    case 'broken-auth':
    case 'broken-object-authorization':
      return isGraphql ? REFUSED_BY_GRAPHQL : refused(finding, words);
    case 'request-refused':
      if (/^(?:PUT|PATCH|DELETE)$/.test(method) && path.includes('{'))
        return { problem: 'Its request changes a record that the run created, and that a test would not find.' };
      return [isOk('response'), ...(isGraphql ? ['expect((await response.json()).errors).toBeUndefined();'] : [])];
    case 'record-not-found':
      return method === 'GET'
        ? [isOk('response')]
        : { problem: 'Its command creates the record, and does not show that it is lost.' };
    default:
      return undefined;
  }
}

function refused({ before = [] }: Finding, words: Word[]): string[] | { problem: string } {
  const isOfRole = words.some((word) => textOf(word).includes('$TOKEN_OF_'));
  const ofBaseline = before.flatMap((line) => line.match(/\b[2-4]\d\d\b/g) ?? []).map(Number);
  if (ofBaseline.some((status) => status < 300))
    return { problem: 'The baseline refused with a 2xx status, which a test cannot tell from an answer.' };
  // A role's 401 would only show that its token is wrong.
  const statuses = new Set([...(isOfRole ? [403, 404] : [401, 403, 302, 303, 307]), ...ofBaseline]);
  return [
    isOfRole ? '// This role is refused.' : '// Refused, or sent to a login page.',
    `expect([${[...statuses].join(', ')}]).toContain(response.status());`,
  ];
}
