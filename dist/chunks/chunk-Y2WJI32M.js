import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  containsCommit,
  downloadZip
} from "./chunk-2DREC3RI.js";
import {
  context
} from "./chunk-LUXDXAL2.js";
import {
  NO_TICKS,
  hasOtherAcceptances,
  openStoredRun,
  tickedBoxesIn,
  verifyTicks,
  withAcceptances
} from "./chunk-4NVKV5X4.js";
import {
  LARGEST_FILE_BYTES
} from "./chunk-M37TTB6F.js";
import {
  statusOf,
  withRetries
} from "./chunk-ZEADRO5A.js";

// src/ci/github/comment.ts
async function ownLogin({ api }) {
  try {
    return (await api.rest.users.getAuthenticated()).data.login;
  } catch (error) {
    if ((statusOf(error) ?? 500) >= 500) throw error;
    const answer = await api.graphql("{ viewer { login } }").catch(() => void 0);
    return `${(answer?.viewer?.login ?? "github-actions").replace(/\[bot\]$/, "")}[bot]`;
  }
}
function markerIn(body = "") {
  const [, key, sha] = /^<!-- comber (\w+) (\w+) -->/.exec(body) ?? [];
  return key && sha ? { key, sha } : void 0;
}
async function findOwnComment(github, pull, key) {
  const { api, repo } = github;
  let login;
  for await (const page of api.paginate.iterator(api.rest.issues.listComments, {
    ...repo,
    issue_number: pull,
    per_page: 100
  })) {
    for (const comment of page.data.filter(({ body }) => markerIn(body)?.key === key)) {
      login ??= await ownLogin(github);
      if (comment.user?.login === login) return comment;
    }
  }
  return void 0;
}
async function mayReplace(github, { pull, sha }, reported) {
  if (!reported || reported === sha) return true;
  const { data } = await github.api.rest.pulls.get({ ...github.repo, pull_number: pull });
  return data.head.sha === sha || containsCommit(github, sha, reported);
}
async function upsertComment(github, comment) {
  const { api, repo } = github;
  const body = `<!-- comber ${comment.key} ${comment.sha} -->
${comment.body}`;
  return withRetries(github, async () => {
    const own = await findOwnComment(github, comment.pull, comment.key);
    if (!await mayReplace(github, comment, markerIn(own?.body)?.sha)) return "outdated";
    if (own?.body?.trim() === body.trim()) return "posted";
    if (own) await api.rest.issues.updateComment({ ...repo, comment_id: own.id, body });
    else await api.rest.issues.createComment({ ...repo, issue_number: comment.pull, body });
    return "posted";
  });
}

// src/ci/github/ticks.ts
var HISTORY = `query ($id: ID!) {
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
function loginOf(actor) {
  return actor?.__typename === "Bot" ? `${actor.login}[bot]` : actor?.login;
}
async function mayWrite({ api, repo }, username) {
  try {
    const { data } = await api.rest.repos.getCollaboratorPermissionLevel({ ...repo, username });
    return data.permission === "admin" || data.permission === "write";
  } catch (error) {
    if (statusOf(error) === 404) return false;
    throw error;
  }
}
async function readComment(github, nodeId) {
  const { node } = await github.api.graphql(HISTORY, { id: nodeId });
  const edits = [...node.userContentEdits.nodes.toReversed(), { diff: node.body, editor: node.editor ?? node.author }];
  const revisions = edits.flatMap(
    ({ diff, editor }) => diff ? { body: diff, editor: loginOf(editor), isTrusted: !!editor && loginOf(editor) === loginOf(node.author) } : []
  );
  const forkAuthor = node.pullRequest.isCrossRepository && loginOf(node.pullRequest.author);
  const mayAccept = async (name) => name !== forkAuthor && !name.endsWith("[bot]") && mayWrite(github, name);
  return {
    ticks: await verifyTicks(revisions, mayAccept),
    ownBody: revisions.findLast(({ isTrusted }) => isTrusted)?.body
  };
}
async function readTicks({
  github,
  underTest: { pull },
  names,
  inputs,
  log
}) {
  if (!pull || !inputs.ci.prComment || github.signal?.aborted) return NO_TICKS;
  return log.attempt(
    "The comment was not read, so it is left alone and no fail is accepted",
    "pull-requests: write",
    () => withRetries(github, async () => {
      const own = await findOwnComment(github, pull, names.comment);
      return own && tickedBoxesIn(own.body ?? "").length ? (await readComment(github, own.node_id)).ticks : NO_TICKS;
    })
  );
}
function finalTicks(job) {
  job.ticks ??= readTicks(job);
  return job.ticks;
}
async function applyTicks(job, result) {
  return result.part ? result : withAcceptances(result, (await finalTicks(job) ?? NO_TICKS).accepted);
}

// src/ci/github/stored-run.ts
async function fetchStoredRun({ github, tempFolder }, runId, name) {
  const query = { ...github.repo, run_id: runId, name, per_page: 100 };
  const { data } = await withRetries(github, () => github.api.rest.actions.listWorkflowRunArtifacts(query));
  const [newest] = data.artifacts.toSorted((a, b) => (b.created_at ?? "").localeCompare(a.created_at ?? ""));
  if (!newest || newest.expired || newest.size_in_bytes > LARGEST_FILE_BYTES) return void 0;
  return openStoredRun(await downloadZip(github, newest.id), tempFolder);
}
async function reusableRun(job, commit) {
  const { plan, underTest, names, log } = job;
  if (plan || !underTest.pull || !(context.runAttempt > 1)) return void 0;
  const [ticks, stored] = await Promise.all([
    readTicks(job),
    log.attempt(
      "The earlier attempt's result was not fetched",
      "actions: read",
      () => fetchStoredRun(job, context.runId, names.report)
    )
  ]);
  if (!ticks || !stored || stored.result.commit !== commit) return void 0;
  return hasOtherAcceptances(stored.result, ticks.accepted) ? stored : void 0;
}

export {
  markerIn,
  findOwnComment,
  upsertComment,
  readComment,
  finalTicks,
  applyTicks,
  fetchStoredRun,
  reusableRun
};
