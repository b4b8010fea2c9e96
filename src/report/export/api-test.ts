import type { Finding } from '../../model/finding.ts';
import { operationAt } from '../../model/operation-address.ts';
import { checkFor, isOk } from './api-checks.ts';
import { textOf, valuesOf, type Word, wordsOf } from './parse-command.ts';
import { indent, quote, SECRET, type TestParts } from './test-source.ts';

const OWN_IDS = '// The ids in its URL must exist on the deploy. A record that the run itself created is gone by now.';

const WITHOUT_HEADERS = `/** Playwright's own message lists the request's headers, tokens and all. */
function withoutHeaders(error: Error): never {
  throw new Error(error.message.split('\\n')[0]);
}`;

/** Repeats the request of a finding's curl command. */
export function apiTest(finding: Finding): TestParts | { problem: string } | undefined {
  const { kind, message, replay } = finding;
  if (!replay) return { problem: 'Only the spec shows it, so there is no request to repeat.' };
  const words = wordsOf(replay);
  const address = words.map(textOf).find((word) => /^https?:\/\//.test(word) && URL.canParse(word));
  if (textOf(words[0]) !== 'curl' || !address) return undefined;
  const check = checkFor(finding, words);
  if (!Array.isArray(check)) return check;
  const body = [...requestOf('response', words, address), ...check];
  const [, owner] = /the role "(.*)" to the role/s.exec(message) ?? [];
  if (kind === 'broken-object-authorization' && owner !== undefined) {
    const variable = `TOKEN_OF_${owner.toUpperCase().replace(/\W/g, '_')}`;
    const asOwner = words.map((word) =>
      word.map((piece) => (typeof piece !== 'string' && piece.variable.startsWith('TOKEN_OF_') ? { variable } : piece)),
    );
    body.unshift('// The record must be there for its owner.', ...requestOf('own', asOwner, address), isOk('own'), '');
  }
  const helpers = body.some((line) => line.includes('secret(')) ? [SECRET, WITHOUT_HEADERS] : [WITHOUT_HEADERS];
  const notes = operationAt(finding.steps[0].url)?.path.includes('{') ? [OWN_IDS] : [];
  return { origin: new URL(address).origin, notes, fixtures: 'request', options: [], body, helpers };
}

function requestOf(name: string, words: Word[], address: string): string[] {
  const { pathname, search } = new URL(address);
  const [verb] = valuesOf(words, '-X');
  const [data] = valuesOf(words, '--data-raw');
  const method = verb ? textOf(verb) : words.some((word) => textOf(word) === '-I') ? 'HEAD' : 'GET';
  const headers = [
    ...valuesOf(words, '-H').map((word) => memberOf(word, ': ')),
    ...valuesOf(words, '-b').map((word) => `cookie: ${expressionOf(word)},`),
    ...valuesOf(words, '-u').map((word) => `authorization: 'Basic ' + btoa(${expressionOf(word)}),`),
  ];
  // Playwright's `params` would write the other parameters anew.
  const query = valuesOf(words, '--url-query').map(
    (word, index) =>
      ` + '${search || index ? '&' : '?'}' + new URLSearchParams({ ${memberOf(word, '=').slice(0, -1)} })`,
  );
  return [
    `const ${name} = await request.fetch(ORIGIN + ${quote(pathname + search)}${query.join('')}, {`,
    ...indent([
      `method: ${quote(method)},`,
      ...(headers.length ? ['headers: {', ...indent(headers), '},'] : []),
      ...(data ? [`data: Buffer.from(${expressionOf(data)}),`] : []),
      'maxRedirects: 0,',
      'timeout: 15_000,',
    ]),
    '}).catch(withoutHeaders);',
  ];
}

function memberOf([first, ...rest]: Word, separator: string): string {
  const [name = '', ...value] = textOf(first === undefined ? [] : [first]).split(separator);
  return `${quote(name)}: ${expressionOf([value.join(separator), ...rest])},`;
}

function expressionOf(word: Word): string {
  if (word.every((piece) => typeof piece === 'string')) return quote(word.join(''));
  const pieces = word.filter(Boolean);
  return pieces
    .map((piece) => (typeof piece === 'string' ? quote(piece) : `secret(${quote(piece.variable)})`))
    .join(' + ');
}
