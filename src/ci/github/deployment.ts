// Asks GitHub what the hosts have said of a commit.
import { setTimeout as sleep } from 'node:timers/promises';
import { explainFailure, type GitHub, withRetries } from '../../deliver/github/client.ts';
import { ComberError } from '../../model/errors.ts';
import {
  type Announcement,
  type DeployFilter,
  type Host,
  isWanted,
  ofCheckRun,
  ofCommitStatus,
  ofDeployment,
} from './announcements.ts';

const PAUSE_MS = 5000;

interface Source {
  permission: string;
  hosts: readonly Host[];
  read(github: GitHub, sha: string): Promise<(Announcement | undefined)[]>;
}

const SOURCES: Source[] = [
  {
    permission: 'deployments: read',
    hosts: ['vercel', 'render'],
    async read({ api, repo }, sha) {
      const { data } = await api.rest.repos.listDeployments({ ...repo, sha, per_page: 100 });
      const newest = new Map(data.sort((a, b) => a.id - b.id).map((each) => [each.environment, each]));
      return Promise.all(
        [...newest.values()].map(async (deployment) => {
          const query = { ...repo, deployment_id: deployment.id, per_page: 1 };
          return ofDeployment(deployment, (await api.rest.repos.listDeploymentStatuses(query)).data[0]);
        }),
      );
    },
  },
  {
    permission: 'statuses: read',
    hosts: ['vercel', 'netlify', 'railway'],
    async read({ api, repo }, ref) {
      const { data } = await api.rest.repos.listCommitStatusesForRef({ ...repo, ref, per_page: 100 });
      // The newest comes first.
      return [...new Map(data.toReversed().map((each) => [each.context, each])).values()].map(ofCommitStatus);
    },
  },
  {
    permission: 'checks: read',
    hosts: ['cloudflare-pages'],
    async read({ api, repo }, ref) {
      return (await api.paginate(api.rest.checks.listForRef, { ...repo, ref, per_page: 100 })).map(ofCheckRun);
    },
  },
];

export function refuseNoUrl(problem: string, fix = 'Set the input "url".'): never {
  throw new ComberError('bad-input', `There is no URL to crawl: ${problem}. ${fix}`);
}

/** `unread` says why some source could not be asked. */
export async function announcementsOf(
  github: GitHub,
  sha: string,
  filter: DeployFilter,
): Promise<{ deploys: Announcement[]; unread: string[]; isAnyRead: boolean }> {
  const sources = SOURCES.filter(({ hosts }) => !filter.host || hosts.includes(filter.host));
  const unread: string[] = [];
  const found = await Promise.all(
    sources.map(({ read, permission }) =>
      withRetries(github, () => read(github, sha)).catch((error) => {
        unread.push(explainFailure(error, permission));
        return [];
      }),
    ),
  );
  const deploys = found.flat().flatMap((each) => (each && isWanted(each, filter) ? each : []));
  return { deploys, unread, isAnyRead: unread.length < sources.length };
}

/** Those that can be crawled, each URL once. Refuses several, as they would share one check and one baseline. */
export function onlyReady(deploys: readonly Announcement[]): Announcement | undefined {
  const ready = deploys.filter(({ state, url }) => state === 'ready' && url);
  const all = [...new Map(ready.map((each) => [each.url, each])).values()];
  if (all.length < 2) return all[0];
  const names = [...new Set(all.flatMap(({ project }) => project || []))].join(', ');
  return refuseNoUrl(
    `the commit has ${all.length} deployments${names && ` (${names})`}`,
    'Set the input "project" or "url", with one job for each app.',
  );
}

/** Asks until `until` gives something, or the time is up. */
export async function poll<Value>(
  { signal }: GitHub,
  seconds: number,
  until: () => Promise<Value | undefined>,
): Promise<Value | undefined> {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    const value = await until();
    if (value !== undefined || Date.now() >= deadline) return value;
    await sleep(Math.min(PAUSE_MS, deadline - Date.now()), undefined, { signal });
  }
}

/** For an event that carries no URL: waits for the commit's one deploy. */
export async function findDeployment(
  github: GitHub,
  sha: string | undefined,
  seconds: number,
  filter: DeployFilter,
): Promise<Announcement> {
  if (!sha) refuseNoUrl('the event names neither a deploy nor a commit');
  let why = '';
  const found = await poll(github, seconds, async () => {
    const { deploys, unread, isAnyRead } = await announcementsOf(github, sha, filter);
    why = unread.join('; ');
    return isAnyRead ? onlyReady(deploys) : refuseNoUrl(`the commit's deployments were not read, as ${why}`);
  });
  return found ?? refuseNoUrl(`no deployment of the commit succeeded within ${seconds} s${why && `, or ${why}`}`);
}
