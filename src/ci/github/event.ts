import { accessSync } from 'node:fs';
import { context } from '@actions/github';
import {
  type Announcement,
  type CheckRunPayload,
  type CommitStatus,
  type DeployFilter,
  type DeploymentPayload,
  type DeploymentStatus,
  isWanted,
  ofCheckRun,
  ofCommitStatus,
  ofDeployment,
  ofDispatch,
  withoutStageWords,
} from './announcements.ts';
import { markerIn } from './comment.ts';

export interface PullPayload {
  number: number;
  head: { sha: string; ref: string; repo?: { id: number } | null };
  base: { ref: string; repo: { id: number } };
}

interface Payload extends CommitStatus {
  /** That of a commit status. */
  sha?: string;
  check_run?: CheckRunPayload;
  action?: string;
  repository?: { default_branch?: string };
  pull_request?: PullPayload;
  issue?: { number: number; pull_request?: object };
  comment?: { id: number; body?: string };
  deployment?: DeploymentPayload & { sha: string };
  deployment_status?: DeploymentStatus;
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
  /** What the event says of a deploy. */
  deploy?: Announcement;
  /** Tells this app's check and baseline from those of the repository's others. */
  project?: string;
  filter: DeployFilter;
  /** Why there is nothing to crawl. */
  skip?: string;
}

const OWN_REF_EVENTS = ['push', 'schedule', 'workflow_dispatch', 'release', 'merge_group'];

function ofDeploy(sha: string | undefined, deploy: Announcement | undefined, filter: DeployFilter): Partial<Trigger> {
  if (!deploy) return { skip: 'The event announces no deploy of an app' };
  if (!isWanted(deploy, filter)) return { skip: 'The event is of another host or project' };
  const goesOn = deploy.state === 'ready' || (deploy.state === 'skipped' && filter.hasOneCheck);
  const skip = goesOn ? undefined : `The deploy's state is "${deploy.state}"`;
  return { sha, deploy, project: deploy.project, skip };
}

function detailsOf(name: string, payload: Payload, filter: DeployFilter): Partial<Trigger> {
  const { pull_request: pull, deployment, check_run: check, client_payload: client } = payload;
  if (deployment) {
    const deploy = ofDeployment(deployment, payload.deployment_status);
    return { ...ofDeploy(deployment.sha, deploy, filter), project: withoutStageWords(deploy.project ?? '') };
  }
  if (pull) return { sha: pull.head.sha, pull };
  if (check) return ofDeploy(check.head_sha, ofCheckRun(check), filter);
  if (name === 'status') return ofDeploy(payload.sha, ofCommitStatus(payload), filter);
  if (name === 'repository_dispatch')
    return ofDeploy(client?.git?.sha, ofDispatch(payload.action ?? '', client), filter);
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

export function readTrigger(filter: DeployFilter): Trigger {
  const { env } = process;
  // The toolkit treats a missing event file as an empty event, which would hide that a commit is a fork's.
  if (env.GITHUB_EVENT_PATH) accessSync(env.GITHUB_EVENT_PATH);
  const name = context.eventName ?? '';
  const payload = context.payload as Payload;
  // A schedule always runs on the default branch.
  const defaultBranch = name === 'schedule' ? env.GITHUB_REF_NAME : payload.repository?.default_branch;
  return { name, defaultBranch, filter, ...detailsOf(name, payload, filter) };
}
