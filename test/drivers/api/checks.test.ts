// The API driver's checks, on plain data.
import { describe, expect, test } from 'vitest';
import { checkGraphqlResponse } from '../../../src/drivers/api/graphql/check-response.ts';
import { checkAgainstCapture } from '../../../src/drivers/api/har/drift.ts';
import { refusedLogin } from '../../../src/drivers/api/login-evidence.ts';
import { checkBrokenAuth, checkObjectAuthorization } from '../../../src/drivers/api/openapi/access-checks.ts';
import { checkResponse } from '../../../src/drivers/api/openapi/check-response.ts';
import { endpointsOf } from '../../../src/drivers/api/openapi/endpoints.ts';
import { Documents } from '../../../src/drivers/api/openapi/ref-loader.ts';
import { Schemas } from '../../../src/drivers/api/openapi/schemas.ts';
import { checkReply } from '../../../src/drivers/api/replies.ts';
import { validateRun } from '../../../src/drivers/api/validate-run.ts';

const NAME = 'GET /pets';
const BASE = 'https://zoo.invalid';
const call = { method: 'GET', url: `${BASE}/pets`, headers: {}, secrets: [] };

function reply(status, body = {}, more = {}) {
  const text = typeof body === 'string' ? body : JSON.stringify(body);
  return { answer: { status, type: 'application/json', text, ...more } };
}

const TOO_LARGE = reply(200, '', { cut: 'is larger than the limit of 16 MB' });
const HTML = reply(200, '<html>', { type: 'text/html' });

/** One line for each signal, and one for the gap. A pass has none. */
function linesOf({ signals, refusal }) {
  const lines = signals.map(({ severity, kind, message }) => `${severity} ${kind}: ${message}`);
  return refusal ? [...lines, `gap ${refusal.reason}`] : lines;
}

describe('any reply', () => {
  test.each([
    [reply(503), 'fail http-5xx: GET /pets answered 503'],
    [{ error: 'ECONNRESET' }, 'fail request-failed: GET /pets failed: ECONNRESET'],
    [reply(401), 'gap login-required'],
    [reply(403), 'gap login-required'],
    [reply(302, '', { location: '/login' }), 'gap login-required'],
    [{ refusal: { reason: 'write' } }, 'gap write'],
  ])('%j gives "%s"', (given, line) => expect(linesOf(checkReply(NAME, call, given))).toEqual([line]));

  test.each([reply(200), reply(404), reply(302, '', { location: '/pets/' })])('%j is left to the contract', (given) =>
    expect(checkReply(NAME, call, given)).toBe(given.answer),
  );
});

describe('an OpenAPI contract', () => {
  const responding = (schema) => ({ 200: { content: { 'application/json': { schema } } } });
  const PET = responding({ required: ['id'], properties: { id: { type: 'integer' } } });
  const BROKEN = responding({ required: ['id'], properties: { owner: { $ref: '#/nowhere' } } });

  async function check(responses, given, isGuess = false) {
    const spec = { openapi: '3.0.0', paths: { '/pets': { get: { responses } } } };
    const documents = await Documents.load('spec.json', async () => JSON.stringify(spec));
    const [endpoint] = endpointsOf(documents, 'spec.json');
    return linesOf(await checkResponse(endpoint, { call, reply: given, isGuess }, documents, new Schemas(documents)));
  }

  test.each([
    [reply(404), 'warn undocumented-status: GET /pets answered 404, which its spec does not list'],
    [HTML, 'warn content-type-mismatch: GET /pets answered text/html, not application/json'],
    [reply(200, '{'), 'warn response-shape-mismatch: GET /pets answered with a body that is not JSON'],
    [reply(200, { id: 'x' }), 'warn response-schema-violation: GET /pets breaks its schema: /id must be integer'],
    [TOO_LARGE, 'gap opaque'],
  ])('%j gives "%s"', async (given, line) => expect(await check(PET, given)).toEqual([line]));

  test('passes a body that fits', async () => expect(await check(PET, reply(200, { id: 1 }))).toEqual([]));

  test('does not apply to a refused guess, or to an operation that documents nothing', async () => {
    expect(await check(PET, reply(404), true)).toEqual(['gap guessed']);
    expect(await check(undefined, reply(404))).toEqual([]);
  });

  test('checks only the required fields of a broken schema', async () => {
    expect(await check(BROKEN, reply(200, { owner: 1 }))).toEqual([
      'warn response-shape-mismatch: GET /pets lacks id',
      'gap unreadable',
    ]);
  });
});

test.each([
  [reply(200, { data: { pets: [] } }), false, []],
  [reply(200, { errors: [{ path: ['pets', 0, 'age'] }] }), false, ['warn graphql-error: pets gave errors at pets.age']],
  [HTML, false, ['warn graphql-error: pets answered with a body that is not JSON']],
  [reply(400), false, ['warn graphql-http-status: pets answered 400']],
  [reply(200, { errors: [{ message: 'No such pet' }] }), true, ['gap guessed']],
  [reply(200, { errors: [{ extensions: { code: 'UNAUTHENTICATED' } }] }), false, ['gap login-required']],
  [TOO_LARGE, false, ['gap opaque']],
])('the GraphQL reply %j (guessed: %s) gives %j', (given, isGuess, lines) => {
  expect(linesOf(checkGraphqlResponse('pets', { call, reply: given, isGuess }))).toEqual(lines);
});

describe('a HAR capture', () => {
  function check(given, { status = 200, url = call.url, mimeType = 'application/json' } = {}) {
    const content = { mimeType, text: JSON.stringify({ id: 1, name: 'Rex' }) };
    const entry = { request: { url }, response: { status, content } };
    return linesOf(checkAgainstCapture({ name: NAME, entry }, { ...call, url }, given));
  }

  test.each([
    [reply(200, { id: '1' }), 'differs from the capture: /id was number and is string; /name is gone'],
    [HTML, 'differs from the capture: it is no longer JSON'],
    [reply(404), 'answered 404, where the capture has 200'],
  ])('%j %s', (given, problem) => expect(check(given)).toEqual([`warn contract-drift: GET /pets ${problem}`]));

  test('passes new fields, nulls and an error that the capture has too', () => {
    expect(check(reply(200, { id: 2, name: null, age: 3 }))).toEqual([]);
    expect(check(reply(403), { status: 403 })).toEqual([]);
  });

  test('does not apply to a recorded id that is gone, or to a body that was not JSON', () => {
    expect(check(reply(404), { url: `${BASE}/pets/17` })).toEqual(['gap guessed']);
    expect(check(HTML, { mimeType: 'text/html' })).toEqual([]);
  });
});

test.each([
  ['own', reply(200), reply(200), ['fail']],
  ['inherited', reply(200), reply(200), ['warn']],
  ['own', reply(200), reply(401), []],
  ['own', reply(200), HTML, []],
  ['own', reply(404), reply(200), []],
])('broken-auth with %s security, %j with credentials and %j without: %j', (demand, authenticated, anonymous, all) => {
  const signals = checkBrokenAuth(NAME, demand, { call, authenticated, anonymous });
  expect(signals.map(({ severity }) => severity)).toEqual(all);
});

test.each([
  [reply(200), ['fail broken-object-authorization: GET /pets gives a record of the role "ann" to the role "bob"']],
  [reply(403), []],
  [{ refusal: { reason: 'rate-limited' } }, []],
])("the reply %j to a request for another role's record gives %j", (given, lines) => {
  const signals = checkObjectAuthorization(NAME, { owner: 'ann', caller: 'bob' }, call, given);
  expect(linesOf({ signals })).toEqual(lines);
});

test.each([
  [['none', 'none', 'none'], 'unreachable'],
  [['401', '403'], 'login-wall'],
  [['page', 'page', 'page'], 'login-wall'],
  [['404', '404', '404'], 'nothing-tested'],
  [['404', '404', '404', '200'], undefined],
  [['404', '404'], undefined],
])('a run whose responses were %j has the error %s', (statuses, code) => {
  const samples = statuses.map((status, index) => `${status} ${index}`);
  expect(validateRun(BASE, samples)?.code).toBe(code);
});

test.each([
  [['refused a', 'answered b', 'public b'], 'login-wall'],
  [['refused a', 'answered b', 'accepted b'], undefined],
  [['answered b'], undefined],
])('a token with the evidence %j has the error %s', (evidence, code) => {
  const entries = evidence.map((entry) => `login COMBER_API_TOKEN ${entry}`);
  expect(refusedLogin(BASE, entries)?.code).toBe(code);
});
