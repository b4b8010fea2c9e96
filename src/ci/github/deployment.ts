import { setTimeout as sleep } from 'node:timers/promises';
import { explainFailure, type GitHub, withRetries } from '../../deliver/github/client.ts';
import { ComberError } from '../../model/errors.ts';

const PAUSE_MS = 5000;

function refuse(problem: string): never {
  throw new ComberError('bad-input', `There is no URL to crawl: ${problem}. Set the input "url".`);
}

/** The URL of each environment's newest deployment of a commit, where that has succeeded. */
async function deployedUrls({ api, repo }: GitHub, sha: string): Promise<string[]> {
  const { data } = await api.rest.repos.listDeployments({ ...repo, sha, per_page: 100 });
  const newest = new Map(data.sort((a, b) => a.id - b.id).map(({ environment, id }) => [environment, id]));
  const urls = [...newest.values()].map(async (id) => {
    const [status] = (await api.rest.repos.listDeploymentStatuses({ ...repo, deployment_id: id, per_page: 1 })).data;
    return (status?.state === 'success' && status.environment_url) || [];
  });
  return [...new Set((await Promise.all(urls)).flat())];
}

/** For an event that carries no URL: waits for the commit's one deployment. */
export async function findDeployment(github: GitHub, sha: string | undefined, seconds: number): Promise<string> {
  if (!sha) refuse('the event names neither a deploy nor a commit');
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    const [deployUrl, ...others] = await withRetries(github, () => deployedUrls(github, sha)).catch((error) =>
      refuse(`the commit's deployments were not read, as ${explainFailure(error, 'deployments: read')}`),
    );
    if (others.length) refuse(`the commit has ${others.length + 1} deployments`);
    if (deployUrl) return deployUrl;
    if (Date.now() >= deadline) refuse(`no deployment of the commit succeeded within ${seconds} s`);
    await sleep(Math.min(PAUSE_MS, deadline - Date.now()), undefined, { signal: github.signal });
  }
}
