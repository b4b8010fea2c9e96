// Which deploy a job crawls.
import type { Announcement } from './announcements.ts';
import { announcementsOf, findDeployment, onlyReady } from './deployment.ts';
import type { ActionJob } from './job.ts';

/** The event's, else the one that GitHub knows of. Gives nothing where the config has a URL to fall back on. */
export async function deployUnderTest(job: ActionJob, hasOwnUrl: boolean): Promise<Announcement | undefined> {
  const { github, underTest, inputs } = job;
  const { deploy, filter } = job.trigger;
  if (deploy?.url) {
    // With `host` all projects have one check, so a second one must not pass in place of the first.
    if (filter.hasOneCheck && !filter.project && underTest.sha) {
      const { deploys } = await announcementsOf(github, underTest.sha, filter);
      onlyReady([...new Map(deploys.filter(({ url }) => url).map((each) => [each.project, each])).values()]);
    }
    return deploy;
  }
  const wanted = { ...filter, host: filter.host ?? deploy?.host };
  // A config's URL is the same for every commit, and so is not the preview that the host has announced.
  if (hasOwnUrl && !wanted.host) return undefined;
  return findDeployment(github, underTest.sha, inputs.ci.waitSeconds, wanted);
}
