import { stableHash } from '../../model/hash.ts';
import { type Client, connect, reasonOf, statusOf } from './client.ts';
import { type GitLabJob, TOKEN_VARIABLE } from './job.ts';

const TOKEN_ADVICE = `Set ${TOKEN_VARIABLE} to an access token with the api scope, in a variable that is masked and not protected.`;

function markerOf({ name }: GitLabJob): string {
  return `<!-- comber ${stableHash(name)} pipeline `;
}

export function explainFailure(error: unknown): string {
  const isRefused = [401, 403, 404].includes(statusOf(error) ?? 0);
  return `${reasonOf(error)}.${isRefused ? ` ${TOKEN_ADVICE}` : ''}`;
}

/** The merge request's notes, oldest first, and this job's among them. */
export async function readNotes({ Users, MergeRequestNotes }: Client, job: GitLabJob, mergeRequest: number) {
  const [user, all] = await Promise.all([
    Users.showCurrentUser(),
    MergeRequestNotes.all(job.project, mergeRequest, { perPage: 100, sort: 'asc' }),
  ]);
  // Anyone can copy the marker into a note of their own.
  return { all, own: all.find((note) => note.author.id === user.id && note.body.startsWith(markerOf(job))) };
}

/** Keeps this job's one note on the merge request up to date. Where it does not, it gives the reason. */
export async function upsertNote(job: GitLabJob, mergeRequest: number, markdown: string): Promise<string | undefined> {
  if (!job.token) return `No note was posted, because a job token cannot write notes. ${TOKEN_ADVICE}`;
  const client = connect(job.host, { token: job.token });
  const marker = markerOf(job);
  const body = `${marker}${job.pipeline} -->\n${markdown}`;
  try {
    const { own } = await readNotes(client, job, mergeRequest);
    if (!own) await client.MergeRequestNotes.create(job.project, mergeRequest, body);
    else if (Number.parseInt(own.body.slice(marker.length), 10) > job.pipeline)
      return 'The note was left as it is, because a newer pipeline wrote it.';
    else await client.MergeRequestNotes.edit(job.project, mergeRequest, own.id, { body });
    return undefined;
  } catch (error) {
    return `No note was posted: ${explainFailure(error)}`;
  }
}
