import {
  BASE_BRANCH_FAILED,
  ID_TOKENS,
  REPORTS,
  scriptOf,
  MATRIX_VARIABLES as VARIABLES,
  WINDOWS_SCRIPT,
} from './template.ts';

export interface ChildPipeline {
  /** The merge job's. */
  name: string;
  image: string;
  /** The merge job's folder, from the project's root. */
  out: string;
  /** The merge job's. */
  tags: string[];
  targets: { name: string; shards: number; runsOn: string[]; platform?: string; artifact?: string }[];
  /** The id of the pipeline whose jobs built the apps. */
  parent: string;
  /** Text that needs no escaping. */
  plan: string;
  assumesRole: boolean;
}

/** Holds one folder for each crawl job. */
export function partsFolderOf(out: string): string {
  return `${out}-parts`;
}

/** The config of the child pipeline: each target's jobs, then the merge. JSON is YAML too. */
export function renderPipeline({ name, image, out, tags, targets, parent, plan, assumesRole }: ChildPipeline): string {
  // In a merge request's pipeline, GitLab leaves out a job that has no rules.
  const jobOf = (step: string, labels: string[], when: string, variables = {}): object => ({
    stage: step,
    image,
    tags: labels.length ? labels : undefined,
    interruptible: true,
    rules: [{ when }],
    variables: { [VARIABLES.step]: step, ...variables },
    script: [scriptOf({ needsBrowser: true })],
  });
  const crawls = targets.map((target) => [
    `${name}-${target.name}`,
    {
      ...jobOf('crawl', target.runsOn, 'on_success', { [VARIABLES.target]: target.name }),
      ...(target.platform && {
        script: [target.platform === 'windows' ? WINDOWS_SCRIPT : scriptOf({ needsBrowser: false })],
      }),
      needs: target.artifact ? [{ pipeline: parent, job: target.artifact }] : undefined,
      parallel: target.shards > 1 ? target.shards : undefined,
      id_tokens: assumesRole ? ID_TOKENS : undefined,
      artifacts: { when: 'always', paths: [partsFolderOf(out)], expire_in: '1 week' },
    },
  ]);
  const reports = { junit: `${out}/${REPORTS.junit}`, codequality: `${out}/${REPORTS.codeQuality}` };
  const config = {
    stages: ['crawl', 'merge'],
    variables: { [VARIABLES.plan]: plan },
    ...Object.fromEntries(crawls),
    [name]: {
      ...jobOf('merge', tags, 'always'),
      allow_failure: { exit_codes: [BASE_BRANCH_FAILED] },
      artifacts: { when: 'always', paths: [out], reports },
    },
  };
  return `${JSON.stringify(config, null, 2)}\n`;
}
