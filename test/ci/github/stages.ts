// The three stages of the reusable workflow, each started as a runner would.
import { runAction } from './runner.ts';

export function stagesIn(cwd, github, event, { run = '900', env = {} } = {}) {
  let plan = '';
  const stage = (name, inputs, attempt = 1) =>
    runAction(
      github,
      event,
      { stage: name, plan, ...inputs },
      { cwd, env: { GITHUB_RUN_ID: run, GITHUB_RUN_ATTEMPT: `${attempt}`, GITHUB_JOB: name, ...env } },
    );
  return {
    async plan(inputs = {}, attempt = 1) {
      const planned = await stage('plan', { 'runs-on': 'ubuntu-latest', ...inputs }, attempt);
      plan = planned.outputs.plan;
      const rows = JSON.parse(planned.outputs.matrix ?? '[]');
      return { ...planned, rows, jobs: rows.map(({ title, labels }) => `${title} on ${labels}`) };
    },
    crawl: (job, inputs = {}, attempt = 1) => stage('crawl', { job: `${job}`, ...inputs }, attempt),
    merge: (result = 'success', attempt = 1) => stage('merge', { 'crawl-result': result }, attempt),
  };
}
