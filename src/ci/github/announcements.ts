// How each host tells GitHub of a deploy: by a commit status, a check run, a deployment or a dispatch.
import { isDashboard, isRailwayDashboard } from '../dashboards.ts';

export const HOSTS = ['vercel', 'netlify', 'cloudflare-pages', 'render', 'railway'] as const;
export type Host = (typeof HOSTS)[number];

export interface Announcement {
  host?: Host;
  /** Which of the repository's apps was deployed. */
  project?: string;
  /** `skipped`: the host built nothing, as the commit does not change the app. */
  state: 'ready' | 'pending' | 'failed' | 'skipped';
  /** The app's, and never that of a log or a dashboard. */
  url?: string;
}

/** The inputs `host` and `project`. */
export interface DeployFilter {
  /** Absent for `any`. */
  host?: Host;
  /** `host` is set, so the check has one name for all projects, and must come for every commit. */
  hasOneCheck?: boolean;
  project?: string;
}

export interface CommitStatus {
  context?: string;
  state?: string;
  description?: string | null;
  target_url?: string | null;
}

export interface CheckRunPayload {
  head_sha: string;
  name: string;
  conclusion: string | null;
  details_url: string | null;
  output?: { summary: string | null };
}

export interface DeploymentPayload {
  environment?: string;
  creator?: { login: string } | null;
}

export interface DeploymentStatus {
  state: string;
  environment_url?: string;
}

const STAGE_WORD = /^(?:preview|review|production|prod|staging|deploy|pr|\d*)$/i;
const STATES: Record<string, Announcement['state']> = { success: 'ready', failure: 'failed', error: 'failed' };
const CREATORS: Record<string, Host> = {
  'vercel[bot]': 'vercel',
  'render[bot]': 'render',
  'railway-app[bot]': 'railway',
};

const stateOf = (state?: string | null): Announcement['state'] => STATES[state ?? ''] ?? 'pending';
const appAt = (url?: string | null): string | undefined => (url && !isDashboard(url) ? url : undefined);

/** `Preview – docs` and `Production – docs` are one app, and so are `pr-12` and `production`. */
export function withoutStageWords(environment: string): string {
  return environment
    .split(/[^\p{L}\d]+/u)
    .filter((word) => !STAGE_WORD.test(word))
    .join('-');
}

export function isWanted({ host, project }: Announcement, filter: DeployFilter): boolean {
  const agree = (a?: string, b?: string): boolean => !a || !b || a.toLowerCase() === b.toLowerCase();
  return agree(host, filter.host) && agree(project, filter.project);
}

/** A build that was skipped has the state `success` too. */
export function ofCommitStatus({
  context = '',
  state,
  description,
  target_url,
}: CommitStatus): Announcement | undefined {
  const isSkipped =
    state === 'success' && /cancel|skipped|no deployment needed/i.test(description?.replace(/^Success - .*/, '') ?? '');
  const found = (host: Host, project?: string, url?: string): Announcement =>
    isSkipped ? { host, project, state: 'skipped' } : { host, project, state: stateOf(state), url };
  const netlify = /^(?:netlify\/([^/]+)\/[\w-]+|deploy\/netlify)$/.exec(context);
  if (netlify) return found('netlify', netlify[1], appAt(target_url));
  // Vercel's status links to its dashboard, and its deployment has the URL.
  const vercel = /^Vercel(?: – (.+))?$/.exec(context);
  if (vercel) return found('vercel', vercel[1]);
  if (!isRailwayDashboard(target_url ?? '')) return undefined;
  const domain = /^Success - (\S+)$/.exec(description ?? '')?.[1];
  // A service with no domain, such as a worker, has nothing to crawl.
  if (state === 'success' && !isSkipped && !domain) return undefined;
  return found('railway', context.split(' - ').at(-1), domain);
}

/** The first link is to this very deploy, and the second to the branch's newest. */
export function ofCheckRun({ name, conclusion, details_url, output }: CheckRunPayload): Announcement | undefined {
  if (!name.startsWith('Cloudflare Pages')) return undefined;
  return {
    host: 'cloudflare-pages',
    project: /\/pages\/view\/([^/]+)/.exec(details_url ?? '')?.[1],
    state: conclusion === 'skipped' ? 'skipped' : stateOf(conclusion),
    url: appAt(/Preview URL:.{0,100}?href=['"]([^'"]+)/s.exec(output?.summary ?? '')?.[1]),
  };
}

/** A status's `target_url` is its log. Railway's `environment_url` is its dashboard, and its commit status has the app. */
export function ofDeployment(
  { environment = '', creator }: DeploymentPayload,
  status?: DeploymentStatus,
): Announcement {
  const host = CREATORS[creator?.login ?? ''];
  // Render has `BRANCH - SERVICE PR #7`, Railway `PROJECT / ENVIRONMENT`, and Vercel `Preview – PROJECT`.
  const named = /^\S+ [-–] (.+?)(?: PR #\d+)?$/.exec(environment) ?? /^(.+?) \/ /.exec(environment);
  const isStageLast = host !== 'render' && !withoutStageWords(named?.[1] ?? '');
  return {
    host,
    project: named && !isStageLast ? named[1] : withoutStageWords(environment),
    state: stateOf(status?.state),
    url: host === 'railway' ? undefined : appAt(status?.environment_url),
  };
}

export function ofDispatch(action: string, client: { url?: string; project?: { name?: string } } = {}): Announcement {
  const event = /^vercel\.deployment\.(.*)/.exec(action)?.[1];
  const isLive = event === undefined || /^(?:success|ready|promoted)$/.test(event);
  return {
    host: event === undefined ? undefined : 'vercel',
    project: client.project?.name,
    state: isLive ? 'ready' : /^(?:ignored|skipped)$/.test(event) ? 'skipped' : 'pending',
    url: appAt(client.url),
  };
}

/** Netlify tells GitHub of no production deploy, so no baseline is stored, and its live site serves as one. */
export function productionOf({ host, project, url }: Announcement): string | undefined {
  if (host !== 'netlify' || !url?.includes('//deploy-preview-')) return undefined;
  const own = url.replace(/(?<=\/\/)deploy-preview-\d+--/, '');
  return own === url ? project && `https://${project}.netlify.app` : own;
}
