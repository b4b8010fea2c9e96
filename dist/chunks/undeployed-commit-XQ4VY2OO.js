import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  announcementsOf,
  findDeployment,
  poll,
  refuseNoUrl
} from "./chunk-3KAXJFLA.js";
import {
  postNeutralCheck
} from "./chunk-TWOX56LS.js";
import "./chunk-WSZX2PSP.js";
import "./chunk-GEWK3S6Y.js";
import "./chunk-QTZW3WUG.js";
import "./chunk-4B3H3F52.js";
import "./chunk-UGZOOBVR.js";
import "./chunk-W3IGPRKS.js";
import "./chunk-N2JQXTX4.js";
import "./chunk-2L4F6CPM.js";
import {
  withRetries
} from "./chunk-ZEADRO5A.js";
import "./chunk-2D6C563W.js";
import "./chunk-FP4I26RI.js";
import "./chunk-UFQS5BZ2.js";
import "./chunk-3ZZ7Z6LU.js";
import "./chunk-SYRTUALC.js";
import "./chunk-NNWGISYU.js";
import "./chunk-OLYSUYUN.js";
import "./chunk-K4T3QRX4.js";
import "./chunk-BN7CZKZ3.js";
import "./chunk-SQVC36AA.js";
import "./chunk-7MDW625G.js";
import "./chunk-M2UMXTTF.js";
import "./chunk-H344RJXK.js";
import "./chunk-C6NQXAS7.js";
import "./chunk-K6FXB4PK.js";
import "./chunk-NZUSZYSE.js";
import "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/ci/github/undeployed-commit.ts
var DEPLOY_BRANCHES = ["vercel", "cloudflare-pages"];
var ANNOUNCED_WITHIN_SECONDS = 60;
var COMMITS_SEARCHED = 30;
async function isDeployed({ github, trigger }, sha) {
  const { deploys, unread } = await announcementsOf(github, sha, trigger.filter);
  if (unread.length) refuseNoUrl(`the commit's deploys were not read, as ${unread.join("; ")}`);
  return deploys.some(({ state }) => state !== "skipped") || void 0;
}
async function earlierDeploy(job, pull) {
  const { github, trigger, inputs } = job;
  const query = { ...github.repo, pull_number: pull, per_page: 100 };
  const commits = await withRetries(github, () => github.api.paginate(github.api.rest.pulls.listCommits, query));
  for (const { sha } of commits.slice(-COMMITS_SEARCHED).reverse())
    if (await isDeployed(job, sha)) return findDeployment(github, sha, inputs.ci.waitSeconds, trigger.filter);
  return void 0;
}
async function standInFor(job) {
  const { github, trigger, underTest, inputs, names, log } = job;
  const { sha = "", pull } = underTest;
  const isQueued = trigger.name === "merge_group";
  const mayCome = isQueued && (!trigger.filter.host || DEPLOY_BRANCHES.includes(trigger.filter.host));
  const seconds = mayCome ? Math.min(inputs.ci.waitSeconds, ANNOUNCED_WITHIN_SECONDS) : 0;
  if (await poll(github, seconds, () => isDeployed(job, sha))) return "The deploy's own event starts the crawl.";
  const earlier = pull && !isQueued ? await earlierDeploy(job, pull) : void 0;
  if (earlier) return earlier;
  const summary = isQueued ? "The host did not deploy the merge queue's commit. Each pull request was crawled by itself." : "The host built nothing for this change, so nothing was crawled.";
  await log.attempt(
    "The check was not posted",
    "checks: write",
    () => postNeutralCheck(github, { sha, name: names.check, summary })
  );
  return summary;
}
export {
  standInFor
};
