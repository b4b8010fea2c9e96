// A required check must come even for a commit that its host does not deploy.
import { postNeutralCheck } from '../../deliver/github/check-run.ts';
import { withRetries } from '../../deliver/github/client.ts';
import type { Announcement } from './announcements.ts';
import { announcementsOf, findDeployment, poll, refuseNoUrl } from './deployment.ts';
import type { ActionJob } from './job.ts';

/** These deploy every branch, and so a merge queue's too. */
const DEPLOY_BRANCHES = ['vercel', 'cloudflare-pages'];
const ANNOUNCED_WITHIN_SECONDS = 60;
const COMMITS_SEARCHED = 30;

async function isDeployed({ github, trigger }: ActionJob, sha: string): Promise<true | undefined> {
  const { deploys, unread } = await announcementsOf(github, sha, trigger.filter);
  if (unread.length) refuseNoUrl(`the commit's deploys were not read, as ${unread.join('; ')}`);
  return deploys.some(({ state }) => state !== 'skipped') || undefined;
}

/** The host saw no change since the pull request's last deploy, so that deploy still is this commit's app. */
async function earlierDeploy(job: ActionJob, pull: number): Promise<Announcement | undefined> {
  const { github, trigger, inputs } = job;
  const query = { ...github.repo, pull_number: pull, per_page: 100 };
  const commits = await withRetries(github, () => github.api.paginate(github.api.rest.pulls.listCommits, query));
  for (const { sha } of commits.slice(-COMMITS_SEARCHED).reverse())
    if (await isDeployed(job, sha)) return findDeployment(github, sha, inputs.ci.waitSeconds, trigger.filter);
  return undefined;
}

/**
 * For a skipped build or a merge queue's commit. Gives a deploy to crawl in its place, or else says why there is
 * nothing to do, after posting a neutral check where no other will come.
 */
export async function standInFor(job: ActionJob): Promise<Announcement | string> {
  const { github, trigger, underTest, inputs, names, log } = job;
  const { sha = '', pull } = underTest;
  const isQueued = trigger.name === 'merge_group';
  const mayCome = isQueued && (!trigger.filter.host || DEPLOY_BRANCHES.includes(trigger.filter.host));
  const seconds = mayCome ? Math.min(inputs.ci.waitSeconds, ANNOUNCED_WITHIN_SECONDS) : 0;
  if (await poll(github, seconds, () => isDeployed(job, sha))) return "The deploy's own event starts the crawl.";
  const earlier = pull && !isQueued ? await earlierDeploy(job, pull) : undefined;
  if (earlier) return earlier;
  const summary = isQueued
    ? "The host did not deploy the merge queue's commit. Each pull request was crawled by itself."
    : 'The host built nothing for this change, so nothing was crawled.';
  await log.attempt('The check was not posted', 'checks: write', () =>
    postNeutralCheck(github, { sha, name: names.check, summary }),
  );
  return summary;
}
