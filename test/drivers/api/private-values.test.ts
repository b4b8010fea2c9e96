import { describe, expect, test } from 'vitest';
import { api, checkSpec, folderOf, get, json, reads, spec } from '../../support/api.ts';
import { graphqlApp, harOf } from '../../support/api-sources.ts';
import { serve } from '../../support/app.ts';

const TOKEN = 'Hq47nVb2XsP90dLk3Tw8';
const commandsOf = (run) => run.problems.map(({ replay }) => replay).join('\n');

describe.concurrent('private values are sent, and never printed', () => {
  test('from a capture', async () => {
    const app = await serve({ '*': json({}, 500) });
    const query = 'query Find($who: Who) { find(who: $who, city: "Quimper", kind: "ape") { id } }';
    const capture = harOf([
      { path: `/keepers/17?name=Odile+Marchetti&q=rash&zip=29000&page=2&sort=-createdAt&ref_code=${TOKEN}` },
      { path: '/users/omarchetti/pens', answer: { username: 'omarchetti' } },
      { path: `/sessions/${TOKEN}` },
      { path: '/graphql', body: { query, variables: { who: { lastName: 'Marchetti', id: 17 } } } },
    ]);
    const run = await api(['--har', 'a.har', '--api-base', app.url], { cwd: folderOf({ 'a.har': capture }) });
    expect(app.requests()).toContainEqual(expect.stringContaining('name=Odile+Marchetti&q=rash&zip=29000'));
    expect(run.problems).toHaveLength(4);
    expect(run.everything()).not.toMatch(new RegExp(`Odile|marchetti|=rash|=29000|Quimper|${TOKEN}`, 'i'));
    expect(commandsOf(run)).toMatch(/keepers\/17\?name=\[redacted\]&.*&page=2&sort=-createdAt/);
    expect(commandsOf(run)).toMatch(/kind: \\"ape\\".*"lastName":"\[redacted\]","id":17/);
  });

  test('from the lists of a spec', async () => {
    const paths = reads(
      '/users',
      '/users/{login}',
      '/invites',
      '/invites/{code}',
      '/pens',
      '/pens/{name}',
      '/users/{id}/pay-slips',
    );
    const run = await checkSpec(spec(paths), {
      '/users': json([{ id: 17, login: 'omarchetti' }]),
      '/invites': json([{ code: 'a81f09c2d7' }]),
      '/pens': json([{ name: 'north-pen' }]),
      '*': json({}, 500),
    });
    expect(run.app.requests()).toEqual(expect.arrayContaining(['GET /users/omarchetti', 'GET /invites/a81f09c2d7']));
    expect(run.everything()).not.toMatch(/omarchetti|a81f09c2d7/);
    for (const path of ['/users/[redacted]', '/pens/north-pen', '/users/17/pay-slips'])
      expect(commandsOf(run)).toContain(path);
  });

  test('from the lists of a GraphQL schema', async () => {
    const app = await graphqlApp(
      'type User { id: ID, login: String } type Query { users: [User], user(login: String!): User }',
      { users: [{ id: 1, login: 'omarchetti' }], user: () => new Error('broken') },
    );
    const run = await api(['--graphql', app.url]);
    expect(JSON.stringify(app.received)).toContain('omarchetti');
    expect(commandsOf(run)).toContain('"login":"[redacted]"');
    expect(run.everything()).not.toContain('omarchetti');
  });

  test('from a URL that could not be read', async () => {
    const app = await serve({});
    const run = await api(['--openapi', `${app.url}spec?v=${TOKEN}`]);
    expect([run.exitCode, run.output]).toEqual([2, expect.stringContaining('spec?v=[redacted]')]);
  });
});

describe.concurrent('a read with side effects is not sent', () => {
  test.for([[[]], [['--allow-writes']]])('by its path, id or summary, with %j', async ([flags]) => {
    const paths = {
      ...reads('/tasks', '/tasks/run', '/tasks/{id}/retry', '/tasks/{id}/run-status', '/archive'),
      '/a': get({}, { operationId: 'sendWeeklyDigest' }),
      '/b': get({}, { summary: 'Clears the cache' }),
      '/c': get({}, { summary: 'Sends back the keeper' }),
    };
    const run = await checkSpec(spec(paths), { '*': json([{ id: 4 }]) }, { flags });
    expect(run.app.requests().sort()).toEqual(['GET /archive', 'GET /c', 'GET /tasks', 'GET /tasks/4/run-status']);
  });

  test('by the name of a GraphQL query', async () => {
    const app = await graphqlApp('type Query { flushCache: Int, approveLoan: Int, runs: Int }', { runs: 1 });
    await api(['--graphql', app.url]);
    expect(app.received.slice(1).map(({ body }) => /flushCache|approveLoan|runs/.exec(body)?.[0])).toEqual(['runs']);
  });
});
