// What an exported API test expects of its `response`.
import type { Finding } from '../../model/finding.ts';
import { operationAt } from '../../model/operation-address.ts';
import { textOf, type Word } from './parse-command.ts';

const ANSWERS = [
  'expect(response.status()).toBeLessThan(500);',
  '// A wrong URL or token is no fix. If the fix is to answer with one of these, take it off the list.',
  'expect([401, 403, 404, 405]).not.toContain(response.status());',
];
const GRAPHQL_ERRORS = '(await response.json()).errors';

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
      return isGraphql ? refusedByGraphql() : refused(finding, words);
    case 'broken-object-authorization':
      return isGraphql ? refusedByGraphql() : ['expect([403, 404]).toContain(response.status());'];
    case 'request-refused':
    case 'record-not-found':
      if (/^(?:PUT|PATCH|DELETE)$/.test(method) && path.includes('{'))
        return { problem: 'Its request changes a record that the run created, and that a test would not find.' };
      return [isOk('response'), ...(isGraphql ? [`expect(${GRAPHQL_ERRORS}).toBeUndefined();`] : [])];
    default:
      return undefined;
  }
}

function refusedByGraphql(): string[] {
  return [
    '// A GraphQL server may refuse with the status 200.',
    `if (response.ok()) expect(${GRAPHQL_ERRORS}).toBeDefined();`,
    'else expect([401, 403]).toContain(response.status());',
  ];
}

function refused({ before = [] }: Finding, words: Word[]): string[] {
  const isOfRole = words.some((word) => textOf(word).includes('$TOKEN_OF_'));
  const ofBaseline = before.flatMap((line) => line.match(/\b(?:30[2-7]|40[134])\b/g) ?? []).map(Number);
  // A role's 401 would only show that its token is wrong.
  const statuses = new Set([...(isOfRole ? [403, 404] : [401, 403, 302, 303, 307]), ...ofBaseline]);
  return [
    isOfRole ? '// This role is refused.' : '// Refused, or sent to a login page.',
    `expect([${[...statuses].join(', ')}]).toContain(response.status());`,
  ];
}
