import { defaults, GitHub as Octokit } from '@actions/github/lib/utils';
import { connectGitHub, type GitHub, type GitHubAccess, statusOf, withRetries } from '../../deliver/github/client.ts';
import type { FilePatch } from '../change-under-test.ts';

/** The toolkit's `fetch` honours HTTPS_PROXY and NO_PROXY. `getOctokit` is not used, as it throws for a blank token. */
export function connectFromAction(access: GitHubAccess): GitHub {
  return connectGitHub(access, { Octokit, fetch: defaults.request?.fetch });
}

/** Whether a commit is in the history of a ref or of another commit. */
export async function containsCommit(github: GitHub, head: string, sha: string): Promise<boolean> {
  const { api, repo } = github;
  try {
    // The second page has the status too, and leaves out the diff.
    const query = { ...repo, basehead: `${sha}...${head}`, per_page: 1, page: 2 };
    const { data } = await withRetries(github, () => api.rest.repos.compareCommitsWithBasehead(query));
    return data.status === 'ahead' || data.status === 'identical';
  } catch (error) {
    if (statusOf(error) === 404) return false;
    throw error;
  }
}

/** An artifact of any workflow run. */
export async function downloadZip(github: GitHub, id: number): Promise<Uint8Array> {
  const query = { ...github.repo, artifact_id: id, archive_format: 'zip' };
  const { data } = await withRetries(github, () => github.api.rest.actions.downloadArtifact(query));
  return new Uint8Array(data as ArrayBuffer);
}

/** GitHub lists up to 3,000 files. */
export async function patchesOf(github: GitHub, pull: number): Promise<FilePatch[]> {
  const { api, repo } = github;
  const query = { ...repo, pull_number: pull, per_page: 100 };
  const files = await withRetries(github, () => api.paginate(api.rest.pulls.listFiles, query));
  return files.map(({ filename, patch }) => ({ path: filename, patch }));
}
