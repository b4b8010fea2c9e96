import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/ci/dashboards.ts
var DASHBOARD = /^(?:(?:railway\.(?:com|app)|vercel\.com|fly\.io)\/.|(?:app\.netlify|dash\.cloudflare|dashboard\.(?:render|heroku)|(?:[\w-]+\.)?console\.aws\.amazon|console\.(?:cloud|firebase)\.google|portal\.azure|cloud\.digitalocean|app\.circleci)\.com\/)/;
var CI_LOG = /^\/[^/]+\/[^/]+\/(?:actions\/runs\/\d|commit\/\w+\/checks|deployments\/activity_log)|\/-\/(?:jobs|pipelines)\/\d/;
function isRailwayDashboard(address) {
  const url = URL.parse(address);
  return !!url?.pathname.startsWith("/project/") && url.searchParams.has("environmentId");
}
function isDashboard(address) {
  const { hostname = "", pathname = "" } = URL.parse(address) ?? {};
  return DASHBOARD.test(hostname + pathname) || CI_LOG.test(pathname) || isRailwayDashboard(address);
}

export {
  isRailwayDashboard,
  isDashboard
};
