import { type GitHub, persistently, statusOf } from '../../deliver/github/client.ts';

/** Whether a commit is in the history of a ref or of another commit. */
export async function contains(github: GitHub, head: string, sha: string): Promise<boolean> {
  const { api, repo } = github;
  try {
    // The second page has the status too, and leaves out the diff.
    const query = { ...repo, basehead: `${sha}...${head}`, per_page: 1, page: 2 };
    const { data } = await persistently(github, () => api.repos.compareCommitsWithBasehead(query));
    return data.status === 'ahead' || data.status === 'identical';
  } catch (error) {
    if (statusOf(error) === 404) return false;
    throw error;
  }
}
