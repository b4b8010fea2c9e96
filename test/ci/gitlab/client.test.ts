import { expect, test } from 'vitest';
import { connect, download } from '../../../src/ci/gitlab/client.ts';
import { serve } from '../../support/app.ts';

const reset = ({ response }) => void response.destroy();
const breakOff = ({ response }) => void response.writeHead(200).write('{"form', () => response.destroy());

async function failingOnce(failure) {
  const answers = [failure, () => ({ body: '{}' })];
  const server = await serve({ '*': (asked) => answers.shift()(asked) });
  return [server, connect(server.origin, { token: 'a-token' })];
}

test.concurrent.for([
  ['a reset connection', reset],
  ['a body that breaks off', breakOff],
  ['a 500', () => ({ status: 500 })],
  ['a rate limit that has just ended', () => ({ status: 429, headers: { 'retry-after': '0' } })],
])('an artifact is fetched again after %s', async ([, failure], { expect }) => {
  const [, { JobArtifacts }] = await failingOnce(failure);
  const file = { jobId: 2, artifactPath: 'result.json' };
  expect(String(await download((options) => JobArtifacts.downloadArchive(1, { ...file, ...options })))).toBe('{}');
});

test('a note whose response was lost is not posted twice', async () => {
  const [server, { MergeRequestNotes }] = await failingOnce(reset);
  await expect(MergeRequestNotes.create(1, 5, 'Text')).rejects.toThrow();
  expect(server.received).toHaveLength(1);
});
