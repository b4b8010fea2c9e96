import { ComberError } from '../../model/errors.ts';
import { shellQuote } from '../../safety/shell.ts';

/** What GitLab's predefined variables say about the running job. */
export interface GitLabJob {
  name: string;
  pipeline: number;
  /** The URL of GitLab itself, with any sub-path. */
  host: string;
  /** For a merge request this is its target project, even where the pipeline runs in a fork. */
  project: string;
  projectFolder: string;
  commit?: string;
  mergeRequest?: number;
  /** The commit that its diff starts from. */
  diffBase?: string;
  /** The branch whose baseline it is compared with. */
  baseBranch: string;
  /** Merge requests will be compared with its result. */
  storesBaseline: boolean;
  isFork: boolean;
  /** It runs a fork's commit with the variables of the parent project. */
  isForkInParent: boolean;
  token?: string;
  jobToken: string;
  artifactUrl(path: string): string;
  /** The shell command that prints one of this job's artifacts. */
  artifactCommand(path: string): string;
  fileUrl(path: string): string;
}

export const TOKEN_VARIABLE = 'COMBER_GITLAB_TOKEN';

export function encodePath(path: string): string {
  return path.split('/').map(encodeURIComponent).join('/');
}

export function readJob(env: NodeJS.ProcessEnv): GitLabJob {
  function required(name: string): string {
    if (env[name]) return env[name];
    throw new ComberError(
      'bad-input',
      `${name} is not set. "comber gitlab" runs in a GitLab CI job: include gitlab-ci-template.yml, or use "comber check".`,
    );
  }
  const host = required('CI_API_V4_URL').replace(/\/api\/v4\/?$/, '');
  const mergeRequest = Number(env.CI_MERGE_REQUEST_IID) || undefined;
  const branch = env.CI_COMMIT_BRANCH;
  const storesBaseline =
    !mergeRequest && !!branch && (branch === env.CI_DEFAULT_BRANCH || env.CI_COMMIT_REF_PROTECTED === 'true');
  const ownBase = storesBaseline ? 'CI_COMMIT_BRANCH' : 'CI_DEFAULT_BRANCH';
  return {
    name: required('CI_JOB_NAME'),
    pipeline: Number(required('CI_PIPELINE_ID')),
    host,
    project: required(mergeRequest ? 'CI_MERGE_REQUEST_PROJECT_ID' : 'CI_PROJECT_ID'),
    projectFolder: required('CI_PROJECT_DIR'),
    // In a merged results pipeline, CI_COMMIT_SHA is a merge that nobody pushed.
    commit: env.CI_MERGE_REQUEST_SOURCE_BRANCH_SHA || env.CI_COMMIT_SHA,
    mergeRequest,
    diffBase: env.CI_MERGE_REQUEST_DIFF_BASE_SHA,
    baseBranch: required(mergeRequest ? 'CI_MERGE_REQUEST_TARGET_BRANCH_NAME' : ownBase),
    storesBaseline,
    isFork: !!mergeRequest && env.CI_MERGE_REQUEST_SOURCE_PROJECT_ID !== env.CI_MERGE_REQUEST_PROJECT_ID,
    isForkInParent: !!mergeRequest && env.CI_MERGE_REQUEST_SOURCE_PROJECT_ID !== env.CI_PROJECT_ID,
    token: env[TOKEN_VARIABLE]?.trim() || undefined,
    jobToken: required('CI_JOB_TOKEN'),
    artifactUrl: (path) => `${env.CI_JOB_URL}/artifacts/file/${encodePath(path)}`,
    artifactCommand: (path) =>
      [
        'glab',
        'api',
        '--hostname',
        new URL(host).host,
        `projects/${env.CI_PROJECT_ID}/jobs/${env.CI_JOB_ID}/artifacts/${encodePath(path)}`,
      ]
        .map(shellQuote)
        .join(' '),
    fileUrl: (path) => `${env.CI_PROJECT_URL}/-/blob/${env.CI_COMMIT_SHA}/${encodePath(path)}`,
  };
}
