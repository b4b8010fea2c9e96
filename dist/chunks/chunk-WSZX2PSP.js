import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  isDashboard,
  isRailwayDashboard
} from "./chunk-GEWK3S6Y.js";

// src/ci/github/announcements.ts
var HOSTS = ["vercel", "netlify", "cloudflare-pages", "render", "railway"];
var STAGE_WORD = /^(?:preview|review|production|prod|staging|deploy|pr|\d*)$/i;
var STATES = { success: "ready", failure: "failed", error: "failed" };
var CREATORS = {
  "vercel[bot]": "vercel",
  "render[bot]": "render",
  "railway-app[bot]": "railway"
};
var stateOf = (state) => STATES[state ?? ""] ?? "pending";
var appAt = (url) => url && !isDashboard(url) ? url : void 0;
function withoutStageWords(environment) {
  return environment.split(/[^\p{L}\d]+/u).filter((word) => !STAGE_WORD.test(word)).join("-");
}
function isWanted({ host, project }, filter) {
  const agree = (a, b) => !a || !b || a.toLowerCase() === b.toLowerCase();
  return agree(host, filter.host) && agree(project, filter.project);
}
function ofCommitStatus({
  context = "",
  state,
  description,
  target_url
}) {
  const isSkipped = state === "success" && /cancel|skipped|no deployment needed/i.test(description?.replace(/^Success - .*/, "") ?? "");
  const found = (host, project, url) => isSkipped ? { host, project, state: "skipped" } : { host, project, state: stateOf(state), url };
  const netlify = /^(?:netlify\/([^/]+)\/[\w-]+|deploy\/netlify)$/.exec(context);
  if (netlify) return found("netlify", netlify[1], appAt(target_url));
  const vercel = /^Vercel(?: – (.+))?$/.exec(context);
  if (vercel) return found("vercel", vercel[1]);
  if (!isRailwayDashboard(target_url ?? "")) return void 0;
  const domain = /^Success - (\S+)$/.exec(description ?? "")?.[1];
  if (state === "success" && !isSkipped && !domain) return void 0;
  return found("railway", context.split(" - ").at(-1), domain);
}
function ofCheckRun({ name, conclusion, details_url, output }) {
  if (!name.startsWith("Cloudflare Pages")) return void 0;
  return {
    host: "cloudflare-pages",
    project: /\/pages\/view\/([^/]+)/.exec(details_url ?? "")?.[1],
    state: conclusion === "skipped" ? "skipped" : stateOf(conclusion),
    url: appAt(/Preview URL:.{0,100}?href=['"]([^'"]+)/s.exec(output?.summary ?? "")?.[1])
  };
}
function ofDeployment({ environment = "", creator }, status) {
  const host = CREATORS[creator?.login ?? ""];
  const named = /^\S+ [-–] (.+?)(?: PR #\d+)?$/.exec(environment) ?? /^(.+?) \/ /.exec(environment);
  const isStageLast = host !== "render" && !withoutStageWords(named?.[1] ?? "");
  return {
    host,
    project: named && !isStageLast ? named[1] : withoutStageWords(environment),
    state: stateOf(status?.state),
    url: host === "railway" ? void 0 : appAt(status?.environment_url)
  };
}
function ofDispatch(action, client = {}) {
  const event = /^vercel\.deployment\.(.*)/.exec(action)?.[1];
  const isLive = event === void 0 || /^(?:success|ready|promoted)$/.test(event);
  return {
    host: event === void 0 ? void 0 : "vercel",
    project: client.project?.name,
    state: isLive ? "ready" : /^(?:ignored|skipped)$/.test(event) ? "skipped" : "pending",
    url: appAt(client.url)
  };
}
function productionOf({ host, project, url }) {
  if (host !== "netlify" || !url?.includes("//deploy-preview-")) return void 0;
  const own = url.replace(/(?<=\/\/)deploy-preview-\d+--/, "");
  return own === url ? project && `https://${project}.netlify.app` : own;
}

export {
  HOSTS,
  withoutStageWords,
  isWanted,
  ofCommitStatus,
  ofCheckRun,
  ofDeployment,
  ofDispatch,
  productionOf
};
