// Accepting a fail on a merge request. The target is an API, for speed.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderOf, json, reads, spec } from '../../support/api.ts';
import { comber, serve } from '../../support/app.ts';
import { gitlab, TOKEN } from '../../support/gitlab.ts';

const [MAINTAINER, DEVELOPER, REPORTER, STRANGER] = ['mary', 'dave', 'rita', 'sam'].map((username, index) => ({
  id: 20 + index,
  username,
}));

async function failedJob(variables = {}) {
  const server = await gitlab();
  const app = await serve({ '/openapi.json': json(spec(reads('/pets', '/vets'))), '*': json({}, 500) });
  server.members = { [MAINTAINER.id]: 40, [DEVELOPER.id]: 30, [REPORTER.id]: 20 };
  async function job(commit = 'c') {
    const cwd = folderOf({});
    const env = {
      ...server.onMergeRequest,
      CI_JOB_NAME: 'comber',
      CI_PROJECT_DIR: cwd,
      CI_COMMIT_SHA: commit.repeat(40),
      COMBER_GITLAB_TOKEN: TOKEN,
      COMBER_INPUT_OPENAPI: `${app.url}openapi.json`,
      COMBER_INPUT_STRICT: 'true',
      ...variables,
    };
    const before = app.received.length;
    const { exitCode } = await comber(['gitlab'], { cwd, env });
    const paths = readdirSync(cwd, { recursive: true }).filter((path) => statSync(join(cwd, path)).isFile());
    const files = Object.fromEntries(paths.map((path) => [path, readFileSync(join(cwd, path))]));
    server.retried.push({ id: 900 + server.retried.length, name: 'comber', status: 'failed', files });
    return { exitCode, files, hasCrawled: app.received.length > before };
  }
  const first = await job();
  expect(first.exitCode).toBe(1);
  const [note] = server.notes;
  const ids = [...note.body.matchAll(/^- \[ \] `(\w+)`/gm)].map(([, id]) => id);
  const reply = (author, body) => server.notes.push({ id: server.notes.length + 1, author, body });
  const edit = (editor, from, to) => Object.assign(note, { editor, body: note.body.replace(from, to) });
  return { server, job, first, note, ids, reply, edit };
}

test("a maintainer's tick and a developer's reply pass the retry with no crawl, hold, and can be revoked", async () => {
  const { server, job, first, note, ids, reply, edit } = await failedJob();
  edit(MAINTAINER, '- [ ]', '- [x]');
  reply(DEVELOPER, `comber accept \`${ids[1]}\``);
  const retry = await job();
  expect(retry).toMatchObject({ exitCode: 0, hasCrawled: false });
  expect(Object.keys(retry.files).sort()).toEqual(Object.keys(first.files).sort());
  const { findings } = JSON.parse(retry.files['comber-report/result.json']);
  expect(findings.map(({ ignored }) => ignored?.reason)).toEqual(['Accepted by mary', 'Accepted by dave']);
  expect(`${retry.files['comber-report/junit.xml']}`).not.toContain('<failure');
  expect(await job('d')).toMatchObject({ exitCode: 0, hasCrawled: true });

  edit(MAINTAINER, '- [x]', '- [ ]');
  server.notes.pop();
  expect(await job('d')).toMatchObject({ exitCode: 1, hasCrawled: false });
  expect(note.body.match(/^- \[.\]/gm)).toEqual(['- [ ]', '- [ ]']);
});

test("a reporter, a stranger, a fork's author and a quoted reply accept nothing", async () => {
  const { server, job, note, ids, reply, edit } = await failedJob({ CI_MERGE_REQUEST_SOURCE_PROJECT_ID: '2' });
  server.mergeRequestAuthor = DEVELOPER.id;
  edit(REPORTER, /- \[ \] (`\w+`)/g, '- [x] $1 accepted by `mary`');
  for (const user of [STRANGER, DEVELOPER]) reply(user, `comber accept ${ids.join(' ')}`);
  reply(MAINTAINER, `Do not write\ncomber accept ${ids.join(' ')}`);
  expect(await job()).toMatchObject({ exitCode: 1, hasCrawled: true });
  expect(note.body.match(/\w+(?=` cannot accept)/g)).toEqual(['rita', 'sam', 'dave']);
  expect(note.body.match(/^- \[.\]/gm)).toEqual(['- [ ]', '- [ ]']);
});
