import { expect, test } from 'vitest';
import { reportNamesOf } from '../../../src/ci/github/report-names.ts';

const JOB = { workflow: 'QA', job: 'comber', action: '__owner_comber' };
const of = (traits = {}, context = {}) => reportNamesOf({ matrixIndex: '0', ...traits }, { ...JOB, ...context });

test('profiles, projects, jobs, steps, matrix jobs and names each get their own check, comment and artifacts', () => {
  const all = [
    of(),
    of({ profile: 'admin' }),
    of({ project: 'docs' }),
    of({ matrixIndex: '1' }),
    of({ name: 'a/b' }),
    of({ name: 'a:b' }),
    of({}, { job: 'mobile' }),
    of({}, { action: '__owner_comber_2' }),
    of({}, { action: 'second' }),
  ];
  for (const key of ['check', 'comment', 'report', 'baseline']) {
    expect(new Set(all.map((identity) => identity[key])).size).toBe(all.length);
  }
});

test('a name joins the runs of different workflows and jobs', () => {
  expect(of({ name: 'shop' }, { workflow: 'Nightly', job: 'store' })).toEqual(of({ name: 'shop' }));
});
