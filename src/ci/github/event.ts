import { accessSync } from 'node:fs';
import { context } from '@actions/github';
import { markerIn } from './comment.ts';

export interface PullPayload {
  number: number;
  head: { sha: string; repo?: { id: number } | null };
  base: { ref: string; repo: { id: number } };
}

interface Payload {
  action?: string;
  repository?: { default_branch?: string };
  pull_request?: PullPayload;
  issue?: { number: number; pull_request?: object };
  comment?: { id: number; body?: string };
  deployment?: { sha: string; environment?: string };
  deployment_status?: { state: string; environment_url?: string; target_url?: string };
  client_payload?: { url?: string; git?: { sha?: string }; project?: { name?: string } };
  workflow_run?: { head_sha: string };
}

/** What the event that started the workflow says, before GitHub is asked anything. */
export interface Trigger {
  name: string;
  defaultBranch?: string;
  /** The deployed commit. Absent when the event names a deploy but not its commit. */
  sha?: string;
  /** Present when the commit is known to be on a ref of this repository. */
  ref?: string;
  pull?: PullPayload;
  pullNumber?: number;
  /** A comment with our marker was edited. `key` is the marker's. */
  edited?: { id: number; key: string; pull: number };
  url?: string;
  /** Which of the repository's apps was deployed. */
  project?: string;
  /** Why there is nothing to crawl. */
  skip?: string;
}

const OWN_REF_EVENTS = ['push', 'schedule', 'workflow_dispatch', 'release', 'merge_group'];
const VERCEL_NOT_LIVE = /^vercel\.deployment\.(?!(?:success|ready|promoted)$)/;
const STAGE_WORD = /^(?:preview|review|production|prod|staging|deploy|pr|\d*)$/i;

/** `Preview – docs` and `Production – docs` are one app, and so are `pr-12` and `production`. */
function projectOf(environment = ''): string {
  return environment
    .split(/[^\p{L}\d]+/u)
    .filter((word) => !STAGE_WORD.test(word))
    .join('-');
}

function detailsOf(name: string, payload: Payload): Partial<Trigger> {
  const { pull_request: pull, deployment, deployment_status: status, client_payload: client } = payload;
  if (deployment) {
    const state = status?.state ?? 'pending';
    return {
      sha: deployment.sha,
      url: status?.environment_url || status?.target_url,
      project: projectOf(deployment.environment),
      skip: state === 'success' ? undefined : `The deployment's state is "${state}"`,
    };
  }
  if (pull) return { sha: pull.head.sha, pull };
  if (name === 'repository_dispatch') {
    const skip = VERCEL_NOT_LIVE.test(payload.action ?? '') ? `The event is "${payload.action}"` : undefined;
    return { sha: client?.git?.sha, url: client?.url, project: client?.project?.name, skip };
  }
  if (payload.workflow_run) return { sha: payload.workflow_run.head_sha };
  if (payload.issue?.pull_request) {
    const { action, comment, issue } = payload;
    const key = action === 'edited' && markerIn(comment?.body)?.key;
    return {
      pullNumber: issue.number,
      edited: comment && key ? { id: comment.id, key, pull: issue.number } : undefined,
    };
  }
  return OWN_REF_EVENTS.includes(name) ? { sha: context.sha, ref: context.ref } : {};
}

export function readTrigger(): Trigger {
  const { env } = process;
  // The toolkit treats a missing event file as an empty event, which would hide that a commit is a fork's.
  if (env.GITHUB_EVENT_PATH) accessSync(env.GITHUB_EVENT_PATH);
  const name = context.eventName ?? '';
  const payload = context.payload as Payload;
  // A schedule always runs on the default branch.
  const defaultBranch = name === 'schedule' ? env.GITHUB_REF_NAME : payload.repository?.default_branch;
  return { name, defaultBranch, ...detailsOf(name, payload) };
}
