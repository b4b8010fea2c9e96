/** Hosts and CI services link these from a deploy. They are never the app, and must not get its credentials. */
const DASHBOARD =
  /^(?:(?:railway\.(?:com|app)|vercel\.com|fly\.io)\/.|(?:app\.netlify|dash\.cloudflare|dashboard\.(?:render|heroku)|(?:[\w-]+\.)?console\.aws\.amazon|console\.(?:cloud|firebase)\.google|portal\.azure|cloud\.digitalocean|app\.circleci)\.com\/)/;
/** By path, as GitHub and GitLab may be on any host. */
const CI_LOG =
  /^\/[^/]+\/[^/]+\/(?:actions\/runs\/\d|commit\/\w+\/checks|deployments\/activity_log)|\/-\/(?:jobs|pipelines)\/\d/;

export function isRailwayDashboard(address: string): boolean {
  const url = URL.parse(address);
  return !!url?.pathname.startsWith('/project/') && url.searchParams.has('environmentId');
}

export function isDashboard(address: string): boolean {
  const { hostname = '', pathname = '' } = URL.parse(address) ?? {};
  return DASHBOARD.test(hostname + pathname) || CI_LOG.test(pathname) || isRailwayDashboard(address);
}
