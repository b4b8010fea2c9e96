// What action.yml declares. scripts/generate-reference.mjs writes that file.
import { INPUTS, type Input, MATRIX_INPUTS } from '../../settings/ci-inputs.ts';
import { HOSTS } from './announcements.ts';

const expression = (text: string): string => `\${{ ${text} }}`;

const FOR_BOTH = 'self-hosted-forks';
const FOR_THE_WORKFLOW: Input[] = [
  { name: 'stage', description: 'Which job this is: plan, crawl or merge' },
  { name: 'checkout', description: "The folder of the app's checkout" },
  { name: 'plan', description: "The plan job's output" },
  { name: 'job', description: "The crawl job's number in the plan" },
  { name: 'crawl-result', description: 'How the crawl jobs ended' },
  { name: 'storage-state-json', description: 'The text of a storage state file' },
  ...MATRIX_INPUTS.filter(({ name }) => name !== FOR_BOTH),
].map(({ name, description }) => ({ name, description: `For the reusable workflow. ${description}` }));

export const ACTION_INPUTS: (Input & { default?: string })[] = [
  ...INPUTS,
  {
    name: 'github-token',
    description: 'Posts the check and the comment, and reads the baseline',
    default: expression('github.token'),
  },
  { name: 'host', description: `Crawl only this host's deploys, under one check name: ${HOSTS.join(', ')} or any` },
  { name: 'project', description: 'Crawl only the deploys of this project, site or service' },
  { name: 'pr-number', description: "The pull request to report on (default: the event's)" },
  {
    name: 'matrix-index',
    description: 'Keeps the jobs of a matrix apart when they have no name; leave it as it is',
    default: expression('strategy.job-index'),
  },
  ...MATRIX_INPUTS.filter(({ name }) => name === FOR_BOTH),
  ...FOR_THE_WORKFLOW,
];

export const VERDICT_OUTPUTS = {
  'exit-code': '0: passed. 1: strict met a new fail. 2: the app could not be tested',
  fails: 'How many fails there are, new or not',
  warnings: 'How many warnings there are, new or not',
  'new-fails': 'How many fails are new',
  'new-warnings': 'How many warnings are new',
  fixed: "How many of the baseline's findings are fixed",
  changes: 'How many changes from the baseline there are, apart from ignored ones',
  'report-path': 'The path of report.html',
  'result-path': 'The path of result.json',
};

export const ACTION_OUTPUTS = {
  ...VERDICT_OUTPUTS,
  plan: 'For the reusable workflow. What its jobs have to agree on',
  matrix: 'For the reusable workflow. Its crawl jobs',
};
