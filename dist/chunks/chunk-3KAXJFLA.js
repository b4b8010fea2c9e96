import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  isWanted,
  ofCheckRun,
  ofCommitStatus,
  ofDeployment
} from "./chunk-WSZX2PSP.js";
import {
  explainFailure,
  withRetries
} from "./chunk-ZEADRO5A.js";
import {
  ComberError
} from "./chunk-JJJPUKCH.js";

// src/ci/github/deployment.ts
import { setTimeout as sleep } from "node:timers/promises";
var PAUSE_MS = 5e3;
var SOURCES = [
  {
    permission: "deployments: read",
    hosts: ["vercel", "render"],
    async read({ api, repo }, sha) {
      const { data } = await api.rest.repos.listDeployments({ ...repo, sha, per_page: 100 });
      const newest = new Map(data.sort((a, b) => a.id - b.id).map((each) => [each.environment, each]));
      return Promise.all(
        [...newest.values()].map(async (deployment) => {
          const query = { ...repo, deployment_id: deployment.id, per_page: 1 };
          return ofDeployment(deployment, (await api.rest.repos.listDeploymentStatuses(query)).data[0]);
        })
      );
    }
  },
  {
    permission: "statuses: read",
    hosts: ["vercel", "netlify", "railway"],
    async read({ api, repo }, ref) {
      const { data } = await api.rest.repos.listCommitStatusesForRef({ ...repo, ref, per_page: 100 });
      return [...new Map(data.toReversed().map((each) => [each.context, each])).values()].map(ofCommitStatus);
    }
  },
  {
    permission: "checks: read",
    hosts: ["cloudflare-pages"],
    async read({ api, repo }, ref) {
      return (await api.paginate(api.rest.checks.listForRef, { ...repo, ref, per_page: 100 })).map(ofCheckRun);
    }
  }
];
function refuseNoUrl(problem, fix = 'Set the input "url".') {
  throw new ComberError("bad-input", `There is no URL to crawl: ${problem}. ${fix}`);
}
async function announcementsOf(github, sha, filter) {
  const sources = SOURCES.filter(({ hosts }) => !filter.host || hosts.includes(filter.host));
  const unread = [];
  const found = await Promise.all(
    sources.map(
      ({ read, permission }) => withRetries(github, () => read(github, sha)).catch((error) => {
        unread.push(explainFailure(error, permission));
        return [];
      })
    )
  );
  const deploys = found.flat().flatMap((each) => each && isWanted(each, filter) ? each : []);
  return { deploys, unread, isAnyRead: unread.length < sources.length };
}
function onlyReady(deploys) {
  const ready = deploys.filter(({ state, url }) => state === "ready" && url);
  const all = [...new Map(ready.map((each) => [each.url, each])).values()];
  if (all.length < 2) return all[0];
  const names = [...new Set(all.flatMap(({ project }) => project || []))].join(", ");
  return refuseNoUrl(
    `the commit has ${all.length} deployments${names && ` (${names})`}`,
    'Set the input "project" or "url", with one job for each app.'
  );
}
async function poll({ signal }, seconds, until) {
  const deadline = Date.now() + seconds * 1e3;
  for (; ; ) {
    const value = await until();
    if (value !== void 0 || Date.now() >= deadline) return value;
    await sleep(Math.min(PAUSE_MS, deadline - Date.now()), void 0, { signal });
  }
}
async function findDeployment(github, sha, seconds, filter) {
  if (!sha) refuseNoUrl("the event names neither a deploy nor a commit");
  let why = "";
  const found = await poll(github, seconds, async () => {
    const { deploys, unread, isAnyRead } = await announcementsOf(github, sha, filter);
    why = unread.join("; ");
    return isAnyRead ? onlyReady(deploys) : refuseNoUrl(`the commit's deployments were not read, as ${why}`);
  });
  return found ?? refuseNoUrl(`no deployment of the commit succeeded within ${seconds} s${why && `, or ${why}`}`);
}

export {
  refuseNoUrl,
  announcementsOf,
  onlyReady,
  poll,
  findDeployment
};
