import { describe, expect, test } from 'vitest';
import { RequestPolicy } from '../../src/safety/requests.ts';

const SITE = 'http://localhost:3000';
const DEFAULTS = {
  address: `${SITE}/`,
  allowHosts: [],
  allowRequests: [],
  allowWrites: false,
  crossOrigin: false,
  include: [],
  exclude: [],
};
const policy = (rules = {}) => new RequestPolicy({ ...DEFAULTS, ...rules });
const full = (address: string) => (address.startsWith('/') ? SITE + address : address);

function decide(line: string, rules = {}, more = {}) {
  const [method = '', address = ''] = line.split(' ');
  return policy(rules).decide({ method, url: full(address), ...more });
}

async function outcome(line: string, rules = {}, more = {}) {
  const decision = await decide(line, rules, more);
  return decision.verdict === 'refuse' ? decision.why : decision.verdict;
}

describe('methods', () => {
  test.each([
    ['GET /a', 'allow'],
    ['head /a', 'allow'],
    ['OPTIONS /a', 'allow'],
    ['GET data:text/plain,delete', 'allow'],
    ['GET https://cdn.example.com/lib.js', 'allow'],
    ['POST /a', 'write'],
    ['PROPPATCH /a', 'write'],
    ['GET /a?_method=PUT', 'write'],
    ['GET /graphql?query=mutation{star}', 'write'],
    ['GET /graphql?query={mutation}', 'allow'],
    ['GET /find?query=mutation+testing', 'allow'],
    ['POST https://region1.google-analytics.com/g/collect', 'empty'],
    ['POST /cdn-cgi/rum?x', 'empty'],
  ])('%s: %s', async (line, expected) => expect(await outcome(line)).toBe(expected));

  test.each([
    [{ query: 'query Me { me { ...F } } fragment F on User { mutation }', variables: {} }, 'allow'],
    [[{ query: '{ a }' }, { query: '# mutation\n{ b }' }], 'allow'],
    [[{ query: '{ a }' }, { query: 'mutation { b }' }], 'write'],
    [{ query: 'query A { a } mutation B { b }', operationName: 'A' }, 'write'],
    [{ query: 'subscription { a }' }, 'write'],
    [{ query: '{ a }', id: 'stored' }, 'write'],
    [{ extensions: { persistedQuery: { sha256Hash: 'ab' } } }, 'write'],
    [{ query: 'red shoes' }, 'write'],
    [{ query: '{a'.repeat(50_000) }, 'write'],
    [[], 'write'],
    [null, 'write'],
  ])('GraphQL body %#', async (body, expected) => {
    expect(await outcome('POST /graphql', {}, { body: JSON.stringify(body) })).toBe(expected);
  });

  test('a bare GraphQL query is a read only by POST, and only with no mutation beside it', async () => {
    const query = { body: '{ a }', contentType: 'application/graphql; charset=utf-8' };
    expect(await outcome('POST /graphql', {}, query)).toBe('allow');
    expect(await outcome('PUT /graphql', {}, query)).toBe('write');
    expect(await outcome('POST /graphql?query=mutation{b}', {}, query)).toBe('write');
  });

  test('an analytics vendor can crawl its own app', async () => {
    expect(await outcome('GET https://app.posthog.com/home', { address: 'https://app.posthog.com/' })).toBe('allow');
  });
});

describe('destructive URLs', () => {
  test.each(
    `/logout /LogOut /log-out /users/sign_out /logout.php /items/7/delete /items/7/delete.json /deleteUser /deleteaccount
    /%64elete/7 /%2564elete /a?action=delete /a?action=trash /a?_method=DELETE /a?delete=7 /a?logout /a?x=remove
    /index.php?route=account/logout /orders/7/cancel /close-account /remove-user-from-team /abmelden /invoices/7/pay
    /logout;x.js /a?action=log+out`.split(/\s+/),
  )('%s is refused even with writes allowed, until its own flag is given', async (path) => {
    const refusal = await decide(`GET ${path}`, { allowWrites: true });
    expect(refusal).toMatchObject({ why: 'destructive-address' });
    expect(policy().refuseLink(full(path))?.reason).toBe('unsafe-address');
    const pattern = /'(.*)'/.exec('flag' in refusal ? `${refusal.flag}` : '')?.[1];
    expect(await outcome(`GET ${path}`, { allowRequests: [pattern] })).toBe('allow');
  });

  test.each(
    `/icons/delete.svg /assets/DeleteDialog-x.js /login?next=/logout /find?q=delete
    /blog/how-to-delete-a-branch /deleted-items /orders?status=cancel /checkout /reset-password /archive /pay/rates
    /auth?post_logout_redirect_uri=https://a.test /docs#delete /list?includeDelete=false`.split(/\s+/),
  )('%s is harmless', async (path) => {
    expect(await outcome(`GET ${path}`)).toBe('allow');
    expect(policy().refuseLink(full(path))).toBeUndefined();
  });

  test('a hash route counts for links', () => {
    expect(policy().refuseLink(`${SITE}/#/users/7/remove`)).toEqual({ reason: 'unsafe-address', detail: 'remove' });
  });

  test('the start URL is opened whatever it says', async () => {
    expect(await outcome('GET /remove-background', { address: `${SITE}/remove-background` })).toBe('allow');
  });
});

describe('opting in', () => {
  test.each([
    ['POST /api/17/filter?page=2', "--allow-read 'POST /api/*/filter'"],
    ["POST /it's", "--allow-read 'POST /it'\\''s'"],
    ['PUT https://api.example.com/v2/x', "--allow-request 'PUT https://api.example.com/v2/x'"],
    ['GET http://localhost:8080/a', '--allow-host localhost:8080'],
    ['GET http://[::1]/a', "--allow-host '[::1]:80'"],
  ])('%s suggests %s', async (line, flag) => expect(await decide(line)).toMatchObject({ flag }));

  test.each([
    ['POST /api/7/filter?x=1', 'allow'],
    ['POST http://localhost:8080/api/7/filter', 'allow'],
    ['POST https://search.example.com/query', 'allow'],
    ['PUT /api/7/filter', 'write'],
    ['POST /api/7/filter/save', 'write'],
    ['POST /api/save?x=/filter', 'write'],
    ['POST /query', 'write'],
    ['POST https://other.example.com/api/7/filter', 'write'],
    ['POST /api/delete/filter', 'destructive-address'],
  ])('with patterns, %s: %s', async (line, expected) => {
    const allowRequests = ['POST /api/*/filter', 'POST https://search.example.com/query'];
    expect(await outcome(line, { allowRequests, allowHosts: ['localhost:8080'] })).toBe(expected);
  });

  test('--allow-writes covers the target and the allowed hosts only', async () => {
    const rules = { allowWrites: true, allowHosts: ['api.example.com'] };
    expect(await outcome('DELETE /items/7', rules)).toBe('allow');
    expect(await outcome('POST https://api.example.com:8443/x', rules)).toBe('allow');
    expect(await outcome('POST https://pay.example.com/x', rules)).toBe('write');
    expect(policy(rules)).toMatchObject({
      writeRisk: 'writes-possible',
      trustedHosts: ['localhost:3000', 'api.example.com'],
    });
    expect(policy()).toMatchObject({ writeRisk: 'writes-blocked', socketPatterns: [] });
  });

  test.each([
    [{ allowRequests: ['WS /live'] }, 'ws://localhost:3000/live?v=2', true],
    [{ allowRequests: ['WS /live'] }, 'ws://localhost:3000/live/admin', false],
    [{ allowRequests: ['WS /live'] }, 'ws://localhost:30001/live', false],
    [{ allowRequests: ['POST /live'] }, 'ws://localhost:3000/live', false],
    [{ allowRequests: ['WS wss://rt.example.com/*'] }, 'wss://rt.example.com/a/b', true],
    [{ allowWrites: true, address: 'https://a.test/' }, 'wss://a.test/any', true],
    [{ allowWrites: true, address: 'https://a.test/' }, 'wss://a.test.example.com/any', false],
  ])('%j lets frames through to %s: %s', (rules, url, expected) => {
    expect(policy(rules).socketPatterns.some((source) => new RegExp(source).test(url))).toBe(expected);
  });
});

describe('hosts and scope', () => {
  test.each([
    'http://127.0.0.1:3000/',
    'http://localhost:3001/',
    'http://a.localhost./',
    'http://0x7f.1/',
    'ws://10.0.0.1/',
    'http://[::ffff:169.254.169.254]/',
    'file:///etc/hosts',
  ])('%s is private', async (url) =>
    expect(await outcome(`GET ${url}`, { allowWrites: true, crossOrigin: true })).toBe('private-host'),
  );

  test.each([
    ['https://www.example.com/a', {}, undefined],
    ['https://example.com:8443/a', {}, 'out-of-scope'],
    ['https://docs.example.com/', {}, 'out-of-scope'],
    ['https://docs.example.com/', { crossOrigin: true }, undefined],
    ['http://192.168.0.1/', { crossOrigin: true }, 'unsafe-address'],
    ['mailto:a@example.com', {}, 'out-of-scope'],
    ['http://example.com/admin/users?page=2', { exclude: ['/admin'] }, 'out-of-scope'],
    ['http://example.com/administrators', { exclude: ['/admin'] }, undefined],
    ['http://example.com/a?print=1', { exclude: ['*print=*'] }, 'out-of-scope'],
    ['http://example.com/docs', { include: ['/docs/**'] }, undefined],
    ['http://example.com/blog', { include: ['/docs/**'] }, 'out-of-scope'],
    ['http://example.com/', { include: ['/docs/**'], exclude: ['/*'] }, undefined],
  ])('a link to %s with %j: %s', (url, rules, reason) => {
    expect(policy({ address: 'http://example.com/', ...rules }).refuseLink(url)?.reason).toBe(reason);
  });

  test('a link counts as its method', () => {
    expect(policy().refuseLink(`${SITE}/items/7`, 'post')).toEqual({ reason: 'unsafe-address', detail: 'POST' });
    expect(policy({ allowWrites: true }).refuseLink(`${SITE}/items/7`, 'post')).toBeUndefined();
  });

  test('secrets go to the exact origin, while its www variant is still not external', () => {
    const site = policy({ address: 'https://example.com/' });
    const urls = ['https://example.com/a', 'https://www.example.com/', 'http://example.com/', 'tel:1'];
    expect(urls.map((url) => site.isTarget(url))).toEqual([true, false, false, false]);
    expect(urls.map((url) => site.isExternal(url))).toEqual([false, false, true, false]);
  });
});
