import type { Result } from '../model/result.ts';
import type { RunOptions } from './run-context.ts';

type Branch = Pick<Result, 'branch' | 'pullRequest'>;

function branchInCi(env: NodeJS.ProcessEnv): Branch {
  const number =
    /^refs\/pull\/(\d+)\//.exec(env.GITHUB_REF ?? '')?.[1] ||
    env.CI_MERGE_REQUEST_IID ||
    env.CI_EXTERNAL_PULL_REQUEST_IID;
  return {
    // GitHub sets GITHUB_HEAD_REF to an empty text outside pull requests.
    branch:
      env.GITHUB_HEAD_REF || env.GITHUB_REF_NAME || env.CI_MERGE_REQUEST_SOURCE_BRANCH_NAME || env.CI_COMMIT_REF_NAME,
    pullRequest: /^\d+$/.test(number ?? '') ? Number(number) : undefined,
  };
}

/** The branch and the pull request that a run is for. Empty where neither is known. */
export function branchOf({ env = process.env, ...given }: RunOptions): Branch {
  // On some events the CI's variables name the default branch, so they must not fill in half of what was given.
  const { branch, pullRequest } = given.branch || given.pullRequest ? given : branchInCi(env);
  return { ...(branch && { branch }), ...(pullRequest && { pullRequest }) };
}
