import { Octokit } from '@octokit/rest';
import { refuse } from '../../model/errors.ts';
import { renderMarkdown } from '../../report/markdown.ts';
import { postCheckRun } from '../github/check-run.ts';
import { connectGitHub, explainFailure, LARGEST_BODY_BYTES } from '../github/client.ts';
import type { Prepare } from './context.ts';
import { requiredVariable, textSetting, variable } from './context.ts';

export const prepare: Prepare = ({ settings, env, signal, result }) => {
  const access = {
    token: variable(env, 'COMBER_GITHUB_TOKEN') ?? requiredVariable(env, 'GITHUB_TOKEN'),
    repository:
      textSetting(settings, 'repository') ??
      variable(env, 'GITHUB_REPOSITORY') ??
      refuse('No repository is named. Set "repository" or GITHUB_REPOSITORY to owner/name.'),
    apiUrl: variable(env, 'GITHUB_API_URL'),
    signal,
  };
  const github = connectGitHub(access, { Octokit });
  const name = textSetting(settings, 'name') ?? 'Comber';
  // For a pull request, GITHUB_SHA is a merge commit, whose checks nobody sees.
  const eventSha = env.GITHUB_EVENT_NAME?.startsWith('pull_request') ? undefined : variable(env, 'GITHUB_SHA');
  return async () => {
    const sha = result.commit ?? eventSha ?? refuse('No commit is named. Give the head commit with --commit.');
    const summary = renderMarkdown(result, { maxBytes: LARGEST_BODY_BYTES });
    await postCheckRun(github, { sha, name, result, summary }).catch((error) => {
      throw new Error(`No check run was posted: ${explainFailure(error, 'checks: write')}.`);
    });
  };
};
