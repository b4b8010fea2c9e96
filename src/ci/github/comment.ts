import { type GitHub, statusOf, withRetries } from '../../deliver/github/client.ts';
import { containsCommit } from './api.ts';

export interface Comment {
  pull: number;
  /** Letters and digits that tell this comment from those for other targets. */
  key: string;
  /** The commit that it reports on. */
  sha: string;
  /** Markdown of up to LARGEST_BODY_BYTES. */
  body: string;
}

/** A personal token can call `GET /user`. An app's token can only query GraphQL's `viewer`. */
async function ownLogin({ api }: GitHub): Promise<string> {
  try {
    return (await api.rest.users.getAuthenticated()).data.login;
  } catch (error) {
    if ((statusOf(error) ?? 500) >= 500) throw error;
    const answer = await api.graphql<{ viewer?: { login: string } }>('{ viewer { login } }').catch(() => undefined);
    return `${(answer?.viewer?.login ?? 'github-actions').replace(/\[bot\]$/, '')}[bot]`;
  }
}

/** What the first line of one of our comments says. Anyone can copy it. */
export function markerIn(body = ''): Pick<Comment, 'key' | 'sha'> | undefined {
  const [, key, sha] = /^<!-- comber (\w+) (\w+) -->/.exec(body) ?? [];
  return key && sha ? { key, sha } : undefined;
}

export async function findOwnComment(
  github: GitHub,
  pull: number,
  key: string,
): Promise<{ id: number; node_id: string; body?: string } | undefined> {
  const { api, repo } = github;
  let login: string | undefined;
  for await (const page of api.paginate.iterator(api.rest.issues.listComments, {
    ...repo,
    issue_number: pull,
    per_page: 100,
  })) {
    for (const comment of page.data.filter(({ body }) => markerIn(body)?.key === key)) {
      login ??= await ownLogin(github);
      if (comment.user?.login === login) return comment;
    }
  }
  return undefined;
}

/** The head commit may always replace the comment, since after a force push the reported commit is not its ancestor. */
async function mayReplace(github: GitHub, { pull, sha }: Comment, reported: string | undefined): Promise<boolean> {
  if (!reported || reported === sha) return true;
  const { data } = await github.api.rest.pulls.get({ ...github.repo, pull_number: pull });
  return data.head.sha === sha || containsCommit(github, sha, reported);
}

/** Writes or edits our one comment. `outdated`: it already reports on a later commit, and was left alone. */
export async function upsertComment(github: GitHub, comment: Comment): Promise<'posted' | 'outdated'> {
  const { api, repo } = github;
  const body = `<!-- comber ${comment.key} ${comment.sha} -->\n${comment.body}`;
  return withRetries(github, async () => {
    const own = await findOwnComment(github, comment.pull, comment.key);
    if (!(await mayReplace(github, comment, markerIn(own?.body)?.sha))) return 'outdated';
    // An edit with a personal token starts the job that accepts, which would edit again without end.
    if (own?.body?.trim() === body.trim()) return 'posted';
    if (own) await api.rest.issues.updateComment({ ...repo, comment_id: own.id, body });
    else await api.rest.issues.createComment({ ...repo, issue_number: comment.pull, body });
    return 'posted';
  });
}
