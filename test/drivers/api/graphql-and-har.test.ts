import { buildSchema, graphql } from 'graphql';
import { describe, expect, test } from 'vitest';
import { api, folderOf, json } from '../../support/api.ts';
import { serve } from '../../support/app.ts';

const schema = buildSchema(`
  type Zoo { id: ID!, name: String, motto: String }
  type Ape { id: ID!, zoo: Zoo }
  type Edge { node: Ape }
  type Apes { edges: [Edge] }
  type Query { zoos: [Zoo], apes(first: Int!): Apes, ape(zooId: ID!, id: ID!): Ape, ticket(code: String!): String, logout: Boolean }
  type Mutation { createZoo(id: ID!, name: String!): Zoo, updateZoo(id: ID!, name: String!): Zoo, deleteZoo(id: ID!): Boolean, closeAll: Boolean }
`);

async function zoo(flags = [], files = {}) {
  const calls = [];
  const refuse = () => Promise.reject(new Error('private-value'));
  const zoos = new Map([['1', { id: '1', name: 'Old', motto: refuse }]]);
  const resolvers = {
    zoos: () => [...zoos.values()],
    apes: () => ({ edges: [{ node: { id: '9007199254740993', zoo: { id: '2' } } }] }),
    ticket: refuse,
    createZoo: (sent) => zoos.set(sent.id, sent).get(sent.id),
    updateZoo: (sent) => zoos.set(sent.id, sent).get(sent.id),
    deleteZoo: ({ id }) => zoos.delete(id),
  };
  const fieldResolver = (parent, args, _, { fieldName }) => {
    if (!parent) calls.push(`${fieldName} ${Object.values(args)}`.trim());
    const value = (parent ?? resolvers)[fieldName];
    return typeof value === 'function' ? value(args) : value;
  };
  const app = await serve({
    '/graphql': async ({ body }) => {
      const { query, variables } = JSON.parse(body);
      return json(await graphql({ schema, source: query, variableValues: variables, fieldResolver }));
    },
  });
  return {
    calls,
    zoos,
    ...(await api(['--graphql', '/graphql', '--api-base', app.url, ...flags], { cwd: folderOf(files) })),
  };
}

describe.concurrent('GraphQL', () => {
  test('queries get paired ids from lists; errors give their path; mutations stay unsent', async () => {
    const run = await zoo();
    expect(run.calls.map((call) => call.replace(/^(ticket|apes) .*/, '$1')).sort()).toEqual([
      'ape 2,9007199254740993',
      'apes',
      'ticket',
      'zoos',
    ]);
    expect(run.found).toEqual(['warn graphql-error: query zoos gave errors at zoos.motto']);
    expect(Object.values(run.reasons).sort().join(' ')).toBe(
      'guessed opened opened opened unsafe-name write write write write',
    );
    expect(run.everything()).not.toContain('private-value');
  });

  test('mutations touch only what this run created', async () => {
    const run = await zoo(['--allow-writes']);
    expect(run.zoos.get('1')?.name).toBe('Old');
    const names = run.calls.map((call) => call.split(' ')[0]);
    expect(names).toEqual(expect.arrayContaining(['createZoo', 'updateZoo', 'deleteZoo']));
    expect(names).not.toContain('closeAll');
  });

  test('a seed gives arguments, and one for no field is refused', async () => {
    const seeded = (name) => zoo(['--seed', 'seed.json'], { 'seed.json': { [name]: { code: 'A1' } } });
    const [good, bad] = await Promise.all([seeded('query ticket'), seeded('query tickets')]);
    expect(good.calls).toContain('ticket A1');
    expect(good.found).toContain('warn graphql-error: query ticket gave errors at ticket');
    expect([bad.exitCode, bad.stderr]).toEqual([2, expect.stringContaining('query ticket')]);
  });

  test.for([
    [json({ errors: [{ message: 'Not allowed' }] }, 400), /introspection seems to be disabled/],
    ['Sign in', /perhaps a login/],
    [json({}, 401), /COMBER_API_TOKEN/],
  ])('%j in place of a schema is exit 2', async ([answer, cause]) => {
    const run = await api(['--graphql', (await serve({ '*': answer })).url]);
    expect([run.exitCode, run.stderr]).toEqual([2, expect.stringMatching(cause)]);
  });
});

describe.concurrent('HAR', () => {
  const entry = (method, url, body, status = 200) => ({
    request: {
      method,
      url,
      headers: ['Authorization', 'Cookie', 'X-Api-Key'].map((name) => ({ name, value: 'recorded-secret' })),
    },
    response: {
      status,
      content: { mimeType: 'application/json', encoding: 'base64', text: btoa(JSON.stringify(body)) },
    },
  });

  test("the main origin's reads go to --api-base once each, without their credentials", async () => {
    const other = await serve({});
    const at = (path) => `https://zoo.invalid${path}`;
    const entries = [
      entry('GET', at('/apes/11'), { age: 3, name: 'Bo' }),
      entry('GET', at('/apes/12'), { age: 4, name: 'Jo' }),
      entry('GET', at('/bats?access_token=recorded-secret&page=2'), [{ id: 1, mate: null }]),
      entry('GET', at('/owls'), {}),
      entry('GET', at('/owls/77'), {}),
      entry('DELETE', at('/apes/11'), {}),
      entry('POST', at('/reindex'), {}),
      entry('GET', `${other.url}track`, {}),
      { request: { method: 'GET', url: at('/unanswered') } },
    ];
    const app = await serve({
      '/apes/11': json({ age: 'private-value' }),
      '/bats': json([{ id: 2, mate: 1, new: 1 }]),
    });
    const cwd = folderOf({ 'a.har': `\uFEFF${JSON.stringify({ log: { entries } })}` });
    const run = await api(['--har', 'a.har', '--api-base', app.url, '--allow-writes'], { cwd });
    expect([app.requests().sort(), other.requests()]).toEqual([
      ['GET /apes/11', 'GET /bats?page=2', 'GET /owls', 'GET /owls/77'],
      [],
    ]);
    expect(run.found).toEqual([
      expect.stringMatching(/contract-drift: GET \/apes\/.*\/age was number and is string; \/name is gone$/),
      'warn contract-drift: GET /owls answered 404, where the capture has 200',
    ]);
    expect(JSON.stringify(app.received) + run.everything()).not.toMatch(/recorded-secret|private-value/);
  });

  test.each([
    ['not a HAR capture', { openapi: '3.0.0' }],
    [
      'log.entries[1] has no request',
      { log: { entries: [entry('GET', 'https://zoo.invalid/a', {}), { request: null }] } },
    ],
  ])('a faulty file is exit 2: %s', async (problem, content) => {
    const run = await api(['--har', 'a.har'], { cwd: folderOf({ 'a.har': content }) });
    expect([run.exitCode, run.stderr]).toEqual([2, expect.stringContaining(problem)]);
  });
});
