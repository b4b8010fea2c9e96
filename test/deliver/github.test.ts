import fc from 'fast-check';
import { expect, test } from 'vitest';
import { connectFromAction } from '../../src/ci/github/api.ts';
import { upsertComment } from '../../src/ci/github/comment.ts';
import { annotationTextOf } from '../../src/deliver/github/annotations.ts';
import { postCheckRun } from '../../src/deliver/github/check-run.ts';
import { explainFailure } from '../../src/deliver/github/client.ts';
import { finding, result } from '../report/results.ts';
import { serve } from '../support/app.ts';
import { BOT, FIRST, HEAD, pullRequest, TOKEN } from '../support/github.mjs';
import { checkedGitHub, violationsOf } from '../support/github-checked.ts';

async function connected(state = {}) {
  const server = await checkedGitHub({ pulls: [pullRequest()], ...state });
  return [server, connectFromAction({ token: TOKEN, repository: 'acme/shop', apiUrl: server.env.GITHUB_API_URL })];
}

const located = (line, more = {}) => finding({ signature: `s${line}`, source: { path: 'src/app.js', line }, ...more });
const lines = (count) => Array.from({ length: count }, (_, index) => index + 1);
const checkOf = (findings) => ({ sha: HEAD, name: 'Comber', summary: 'Text', result: result({ findings }) });
const comment = (body, sha = HEAD) => ({ pull: 7, key: 'k', sha, body });

/** Replaces the reply to the first request of a method. */
function firstTime(method, reply) {
  let seen = 0;
  return (request, answer) => (request.method === method && !seen++ ? reply(answer) : undefined);
}

function lostReply(answer) {
  answer();
  return { status: 502, body: {} };
}

test('the OpenAPI check refuses what GitHub would', () => {
  const request = {
    method: 'POST',
    path: '/api/v3/repos/a/b/check-runs',
    query: { x: '1' },
    body: { name: 'A', y: 1 },
  };
  expect(violationsOf(request)).toHaveLength(3);
});

test('120 annotations arrive once each, through a lost reply and a rerun', async () => {
  const [server, github] = await connected({ intercept: firstTime('PATCH', lostReply) });
  const check = checkOf(lines(120).map((line) => located(line)));
  await postCheckRun(github, check);
  await postCheckRun(github, check);
  expect(server.checks.map(({ annotations }) => annotations.map(({ start_line }) => start_line))).toEqual([lines(120)]);
});

test('a rerun that no longer sees a finding replaces the check; old, ignored and unplaced ones are not annotated', async () => {
  const [server, github] = await connected();
  await postCheckRun(github, checkOf([located(1), finding()]));
  await postCheckRun(github, checkOf([located(2, { status: 'known' }), located(3, { ignored: { reason: 'Old' } })]));
  expect(server.checks).toMatchObject([
    { conclusion: 'neutral', annotations: [{ start_line: 1 }] },
    { conclusion: 'success', annotations: [] },
  ]);
});

test.each([[undefined], [{ login: 'a-token-owner', type: 'User' }]])(
  'our comment is found on page two, past look-alikes (%o)',
  async (user) => {
    const body = `<!-- comber k ${HEAD} -->\nOld`;
    const others = lines(120).map((id) => ({
      id,
      body,
      user: id % 2 ? { login: 'visitor' } : { ...BOT, login: 'other[bot]' },
    }));
    const [server, github] = await connected({ user, comments: [...others, { id: 121, body, user: user ?? BOT }] });
    await upsertComment(github, comment('New'));
    expect(server.comments.filter((each) => each.body.endsWith('New')).map(({ id }) => id)).toEqual([121]);
  },
);

test("an older commit's late run leaves the comment alone, unless a force push made it the head", async () => {
  const [server, github] = await connected();
  await upsertComment(github, comment('First', FIRST));
  await upsertComment(github, comment('Second'));
  expect(await upsertComment(github, comment('Late', FIRST))).toBe('outdated');
  expect(server.comments[0].body).toContain('Second');
  server.pulls = [pullRequest({ sha: FIRST })];
  expect(await upsertComment(github, comment('Back', FIRST))).toBe('posted');
  expect(server.comments).toMatchObject([{ body: expect.stringContaining('Back') }]);
});

test.each([
  ['a lost reply', lostReply],
  ['a secondary rate limit', () => ({ status: 403, headers: { 'retry-after': '1' }, body: {} })],
  [
    'a rate limit that is ending',
    () => ({ status: 429, headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1' }, body: {} }),
  ],
])('after %s there is one comment', async (_, reply) => {
  const [server, github] = await connected({ intercept: firstTime('POST', reply) });
  await upsertComment(github, comment('Text'));
  expect(server.comments).toHaveLength(1);
});

test('a list of comments that breaks off is read again, and not taken for empty', async () => {
  const headers = { 'content-type': 'application/json' };
  const own = { id: 5, user: BOT, body: `<!-- comber k ${HEAD} -->\nOld` };
  let lists = 0;
  const server = await serve({
    '/repos/acme/shop/issues/7/comments': ({ response }) => {
      if (lists++) return { headers, body: JSON.stringify([own]) };
      response.writeHead(200, headers).write('[{"id":', () => response.destroy());
      return undefined;
    },
    '*': { headers, body: JSON.stringify(BOT) },
  });
  await upsertComment(
    connectFromAction({ token: TOKEN, repository: 'acme/shop', apiUrl: server.origin }),
    comment('New'),
  );
  expect(server.requests().filter((line) => !line.startsWith('GET'))).toEqual([
    'PATCH /repos/acme/shop/issues/comments/5',
  ]);
});

test('a rate limit of an hour is not waited for', async () => {
  const headers = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Math.round(Date.now() / 1000) + 3600) };
  const [server, github] = await connected({ intercept: () => ({ status: 403, headers, body: {} }) });
  const error = await upsertComment(github, comment('Text')).catch((thrown) => thrown);
  expect([explainFailure(error, 'x'), server.requests.length]).toEqual(["GitHub's rate limit is used up", 1]);
});

test('an annotation keeps its limits and holds no command, whatever the page says', () => {
  const pieces = fc.constantFrom('::', '##[', 'error', '\n', '\r', '\u200b', ' ', '#', ':', '😀'.repeat(30_000));
  const property = fc.property(fc.array(pieces), (parts) => {
    const text = parts.join('');
    const { title, message } = annotationTextOf(finding({ kind: text, message: text }, '/', text));
    expect(`${title}\n${message}`).not.toMatch(/^\s*::|##\[/m);
    expect(title.length).toBeLessThanOrEqual(255);
    expect(Buffer.byteLength(message)).toBeLessThan(64_000);
  });
  fc.assert(property, { seed: 1 });
});
