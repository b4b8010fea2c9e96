// Who accepted which fail on the merge request, and whether they may.

import { NO_TICKS, type Ticks } from '../accept/acceptances.ts';
import { tickedBoxesIn } from '../accept/boxes.ts';
import { verifyTicks } from '../accept/verify-ticks.ts';
import { type Client, connect, statusOf } from './client.ts';
import type { GitLabJob } from './job.ts';
import { readNotes } from './note.ts';

interface User {
  id: number;
  username: string;
}

const DEVELOPER = 30;
/** GitLab lets only maintainers edit another's note, so developers reply. The whole note must match: a quote cannot. */
const REPLY = /^comber accept((?:\s+[\da-f-]+)+)$/i;
const LAST_EDITOR = 'query ($id: NoteID!) { note(id: $id) { body lastEditedBy { id username } } }';

/** The REST API does not say who edited a note. */
async function lastEditOf({ Users }: Client, noteId: number): Promise<{ body: string; editor?: User }> {
  type Answer = { data?: { note?: { body: string; lastEditedBy?: { id: string; username: string } } } };
  const request = { query: LAST_EDITOR, variables: { id: `gid://gitlab/Note/${noteId}` } };
  const note = (await Users.requester.post<Answer>('../graphql', { body: request })).body.data?.note;
  if (!note) throw new Error('GitLab did not say who edited it');
  const { body, lastEditedBy: user } = note;
  return { body, editor: user && { id: Number(user.id.split('/').at(-1)), username: user.username } };
}

async function mayAccept(client: Client, job: GitLabJob, mergeRequest: number, { id }: User): Promise<boolean> {
  if (job.isFork && (await client.MergeRequests.show(job.project, mergeRequest)).author.id === id) return false;
  try {
    return (await client.ProjectMembers.show(job.project, id, { includeInherited: true })).access_level >= DEVELOPER;
  } catch (error) {
    if (statusOf(error) === 404) return false;
    throw error;
  }
}

export async function fetchTicks(job: GitLabJob, mergeRequest: number, token: string): Promise<Ticks> {
  const client = connect(job.host, { token });
  const answers = new Map<number, Promise<boolean>>();
  const may = (user: User): Promise<boolean> => {
    const answer = answers.get(user.id) ?? mayAccept(client, job, mergeRequest, user);
    answers.set(user.id, answer);
    return answer;
  };
  const { all, own } = await readNotes(client, job, mergeRequest);

  let boxes = NO_TICKS;
  if (own && tickedBoxesIn(own.body).length) {
    const { body, editor } = await lastEditOf(client, own.id);
    // GitLab keeps no history of a note, so its last editor answers for all of it.
    const isPermitted = async (): Promise<boolean> => !!editor && may(editor);
    const isTrusted = editor?.id === own.author.id || (await isPermitted());
    boxes = await verifyTicks([{ body, editor: editor?.username, isTrusted }], isPermitted);
  }

  const byReply = new Map<string, string>();
  const refused = new Set(boxes.refused);
  for (const { body, author, system } of all) {
    const ids = !system && REPLY.exec(body.replaceAll('`', '').trim())?.[1];
    if (!ids) continue;
    if (await may(author)) for (const id of ids.toLowerCase().trim().split(/\s+/)) byReply.set(id, author.username);
    else refused.add(author.username);
  }
  return { accepted: new Map([...boxes.accepted, ...byReply]), refused: [...refused], byReply };
}
