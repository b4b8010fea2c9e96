import { expect, test } from 'vitest';
import { identify } from '../../../src/ci/github/comment-key.ts';

const JOB = { GITHUB_WORKFLOW: 'QA', GITHUB_JOB: 'comber', GITHUB_ACTION: '__owner_comber' };
const of = (traits = {}, env = {}) => identify({ matrixIndex: '0', ...traits }, { ...JOB, ...env });

test('profiles, projects, jobs, steps, matrix jobs and names each have their own places', () => {
  const all = [
    of(),
    of({ profile: 'admin' }),
    of({ project: 'docs' }),
    of({ matrixIndex: '1' }),
    of({ name: 'a/b' }),
    of({ name: 'a:b' }),
    of({}, { GITHUB_JOB: 'mobile' }),
    of({}, { GITHUB_ACTION: '__owner_comber_2' }),
    of({}, { GITHUB_ACTION: 'second' }),
  ];
  for (const key of ['check', 'comment', 'report', 'baseline']) {
    expect(new Set(all.map((identity) => identity[key])).size).toBe(all.length);
  }
});

test('a name joins the runs of different workflows and jobs', () => {
  expect(of({ name: 'shop' }, { GITHUB_WORKFLOW: 'Nightly', GITHUB_JOB: 'store' })).toEqual(of({ name: 'shop' }));
});
