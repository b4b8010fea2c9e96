// Who ticked the boxes of our comment, by its edit history, and whether they may.
import { type GitHub, statusOf, withRetries } from '../../deliver/github/client.ts';
import type { Result } from '../../model/result.ts';
import { NO_TICKS, type Ticks, withAcceptances } from '../accept/acceptances.ts';
import { tickedBoxesIn } from '../accept/boxes.ts';
import { verifyTicks } from '../accept/verify-ticks.ts';
import { findOwnComment } from './comment.ts';
import type { ActionJob } from './job.ts';

type Actor = { __typename: string; login: string } | null;

interface History {
  body: string;
  author: Actor;
  editor: Actor;
  pullRequest: { isCrossRepository: boolean; author: Actor };
  /** Newest first. Despite its name, `diff` is the whole text. It is null in a deleted revision. */
  userContentEdits: { nodes: { diff: string | null; editor: Actor }[] };
}

const HISTORY = `query ($id: ID!) {
  node(id: $id) {
    ... on IssueComment {
      body
      author { __typename login }
      editor { __typename login }
      pullRequest { isCrossRepository author { __typename login } }
      userContentEdits(first: 100) { nodes { diff editor { __typename login } } }
    }
  }
}`;

/** GraphQL leaves the suffix off an app's login, which a user could then share. */
function loginOf(actor: Actor): string | undefined {
  return actor?.__typename === 'Bot' ? `${actor.login}[bot]` : actor?.login;
}

async function mayWrite({ api, repo }: GitHub, username: string): Promise<boolean> {
  try {
    const { data } = await api.rest.repos.getCollaboratorPermissionLevel({ ...repo, username });
    // The role "maintain" is given as "write", and "triage" as "read".
    return data.permission === 'admin' || data.permission === 'write';
  } catch (error) {
    if (statusOf(error) === 404) return false;
    throw error;
  }
}

/** The ticks of one of our comments, and its text as we last wrote it. */
export async function readComment(github: GitHub, nodeId: string): Promise<{ ticks: Ticks; ownBody?: string }> {
  const { node } = await github.api.graphql<{ node: History }>(HISTORY, { id: nodeId });
  const edits = [...node.userContentEdits.nodes.toReversed(), { diff: node.body, editor: node.editor ?? node.author }];
  const revisions = edits.flatMap(({ diff, editor }) =>
    diff
      ? { body: diff, editor: loginOf(editor), isTrusted: !!editor && loginOf(editor) === loginOf(node.author) }
      : [],
  );
  const forkAuthor = node.pullRequest.isCrossRepository && loginOf(node.pullRequest.author);
  const mayAccept = async (name: string): Promise<boolean> =>
    name !== forkAuthor && !name.endsWith('[bot]') && mayWrite(github, name);
  return {
    ticks: await verifyTicks(revisions, mayAccept),
    ownBody: revisions.findLast(({ isTrusted }) => isTrusted)?.body,
  };
}

/** Warns and gives nothing if they cannot be verified. */
export async function readTicks({
  github,
  underTest: { pull },
  names,
  inputs,
  log,
}: ActionJob): Promise<Ticks | undefined> {
  if (!pull || !inputs.ci.prComment || github.signal?.aborted) return NO_TICKS;
  return log.attempt(
    'The comment was not read, so it is left alone and no fail is accepted',
    'pull-requests: write',
    () =>
      withRetries(github, async () => {
        const own = await findOwnComment(github, pull, names.comment);
        return own && tickedBoxesIn(own.body ?? '').length ? (await readComment(github, own.node_id)).ticks : NO_TICKS;
      }),
  );
}

/** Read once, and only after the crawl, so that a tick made meanwhile counts and the comment agrees with the result. */
export function finalTicks(job: ActionJob): Promise<Ticks | undefined> {
  job.ticks ??= readTicks(job);
  return job.ticks;
}

export async function applyTicks(job: ActionJob, result: Result): Promise<Result> {
  return result.part ? result : withAcceptances(result, ((await finalTicks(job)) ?? NO_TICKS).accepted);
}
