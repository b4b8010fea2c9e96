// A loopback stand-in for GitHub's REST API and artifact service. The benchmark uses it too.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

export const REPOSITORY = { id: 1, full_name: 'acme/shop', default_branch: 'main' };
export const TOKEN = 'the-job-token-0123456789';
export const BOT = { login: 'github-actions[bot]', type: 'Bot' };
export const [OLD, MAIN, FIRST, HEAD] = ['a', 'b', 'c', 'd'].map((digit) => digit.repeat(40));

export function pullRequest({ sha = HEAD, repo = REPOSITORY } = {}) {
  return { number: 7, state: 'open', head: { sha, ref: 'change', repo }, base: { ref: 'main', repo: REPOSITORY } };
}

const NOT_FOUND = { status: 404, body: { message: 'Not Found' } };
export const FORBIDDEN = { status: 403, body: { message: 'Resource not accessible by integration' } };

/** `history` gives the commits that each ref or commit contains. */
function emptyState() {
  const lists = ['pulls', 'comments', 'checks', 'artifacts', 'deployments', 'branches', 'reruns', 'statuses'].map(
    (name) => [name, []],
  );
  return {
    ...Object.fromEntries(lists),
    files: {},
    permissions: {},
    history: { 'refs/heads/main': [OLD, MAIN], [HEAD]: [FIRST] },
  };
}

/** Keeps the comment's history, newest first, as GitHub does from the first edit on. */
export function editComment(comment, body, editor) {
  comment.edits ??= [{ body: comment.body, editor: comment.user }];
  comment.edits.unshift({ body, editor });
  return Object.assign(comment, { body });
}

function graphqlAnswer(state, { variables }) {
  const actor = (user) => user && { __typename: user.type ?? 'User', login: user.login.replace('[bot]', '') };
  if (!variables) return { viewer: BOT };
  const { body, user, edits = [] } = state.comments.find(({ node_id }) => node_id === variables.id);
  const [pull = pullRequest()] = state.pulls;
  return {
    node: {
      body,
      author: actor(user),
      editor: actor(edits[0]?.editor) ?? null,
      pullRequest: { isCrossRepository: pull.head.repo?.id !== REPOSITORY.id, author: actor(pull.user) ?? null },
      userContentEdits: { nodes: edits.map((edit) => ({ diff: edit.body, editor: actor(edit.editor) })) },
    },
  };
}

function restRoutes(state, origin) {
  let lastId = 1000;
  const add = (list, item) => list[list.push({ id: ++lastId, ...item }) - 1];
  const byId = (list, id) => list.find((item) => item.id === Number(id));
  const saveCheck = (check, { output: { annotations = [], ...output }, ...fields }) =>
    annotations.length > 50
      ? { status: 422, body: { message: 'No more than 50 annotations' } }
      : { body: Object.assign(check, fields, { output, annotations: [...(check.annotations ?? []), ...annotations] }) };
  return {
    'GET pulls': () => ({ list: state.pulls }),
    'GET pulls/(\\d+)': ([number]) => ({ body: state.pulls.find((pull) => pull.number === Number(number)) }),
    'GET pulls/\\d+/files': () => ({ list: state.pullFiles ?? [] }),
    // As GitHub may, it leaves out a fork's.
    'GET commits/\\w+/pulls': () => ({ list: state.pulls.filter(({ head }) => head.repo?.id === REPOSITORY.id) }),
    'GET commits/\\w+/branches-where-head': () => ({ body: state.branches }),
    'GET compare/(\\w+)\\.\\.\\.(.+)': ([sha, head]) => ({
      body: { status: state.history[head]?.includes(sha) ? 'ahead' : 'diverged' },
    }),
    'GET contents/(.+)': ([path], { query }) => {
      const text = state.files[`${query.ref}:${path}`];
      return { body: text && { type: 'file', encoding: 'base64', content: Buffer.from(text).toString('base64') } };
    },
    'GET deployments': (_, { query }) => ({
      list: state.deployments.filter(({ sha = query.sha }) => sha === query.sha),
    }),
    'GET commits/(\\w+)/statuses': ([sha]) => ({ list: state.statuses.filter((each) => each.sha === sha).reverse() }),
    'GET pulls/\\d+/commits': () => ({ list: [FIRST, HEAD].map((sha) => ({ sha })) }),
    'GET deployments/(\\d+)/statuses': ([id]) => ({ list: byId(state.deployments, id).statuses }),
    'GET issues/\\d+/comments': () => ({ list: state.comments }),
    'POST issues/\\d+/comments': (_, { body }) => ({
      status: 201,
      body: add(state.comments, { ...body, node_id: `IC_${lastId + 1}`, user: state.user ?? BOT }),
    }),
    'PATCH issues/comments/(\\d+)': ([id], { body }) => ({
      body: editComment(byId(state.comments, id), body.body, state.user ?? BOT),
    }),
    'GET collaborators/([\\w-]+)/permission': ([login]) => ({
      body: { permission: state.permissions[login] ?? 'read' },
    }),
    'GET actions/runs/(\\d+)/artifacts': ([id], { query }) => ({
      key: 'artifacts',
      list: state.artifacts
        .filter(({ name, workflow_run }) => name === query.name && workflow_run.id === Number(id))
        .map(({ zip, ...artifact }) => artifact),
    }),
    'POST actions/runs/(\\d+)/rerun-failed-jobs': ([id]) => {
      state.reruns.push(Number(id));
      return { status: 201, body: {} };
    },
    'GET commits/(\\w+)/check-runs': ([sha], { query }) => ({
      key: 'check_runs',
      list: state.checks.filter(({ head_sha, name }) => head_sha === sha && name === (query.check_name ?? name)),
    }),
    'POST check-runs': (_, { body }) => ({ status: 201, ...saveCheck(add(state.checks, {}), body) }),
    'PATCH check-runs/(\\d+)': ([id], { body }) => saveCheck(byId(state.checks, id), body),
    'GET check-runs/(\\d+)/annotations': ([id]) => ({ list: byId(state.checks, id).annotations }),
    'GET actions/artifacts': (_, { query }) => ({
      key: 'artifacts',
      list: state.artifacts
        .filter(({ name }) => name === query.name)
        .map(({ zip, ...artifact }) => artifact)
        .reverse(),
    }),
    'GET actions/artifacts/(\\d+)/zip': ([id]) => ({
      status: 302,
      headers: { location: `${origin()}/blob/box/${id}` },
      body: {},
    }),
  };
}

/** The Twirp calls and the Azure block blob upload of @actions/artifact. `state.run` is the run that uploads. */
function artifactRoutes(state, origin) {
  const drafts = [];
  const ofRun = (name, id) =>
    state.artifacts.filter(
      (each) =>
        each.name === (name ?? each.name) && each.id === Number(id ?? each.id) && each.workflow_run.id === state.run.id,
    );
  const twirp = 'POST /twirp/github.actions.results.api.v1.ArtifactService';
  return {
    [`${twirp}/CreateArtifact`]: (_, { body: { name } }) => {
      if (ofRun(name).length) return { status: 409, body: { msg: 'an artifact with this name already exists' } };
      const id = drafts.push({ name, blocks: [] });
      return { body: { ok: true, signed_upload_url: `${origin()}/blob/box/${id}?sig=the-signature` } };
    },
    'PUT /blob/box/(\\d+)': ([id], { query, bytes }) => {
      if (query.comp === 'block') drafts[id - 1].blocks.push(bytes);
      return { status: 201, bytes: '' };
    },
    [`${twirp}/FinalizeArtifact`]: (_, { body: { name, size } }) => {
      const id = drafts.findLastIndex((draft) => draft.name === name) + 1;
      const zip = Buffer.concat(drafts[id - 1].blocks);
      const workflow_run = { repository_id: 1, head_repository_id: 1, ...state.run };
      state.artifacts.push({
        id,
        name,
        zip,
        size_in_bytes: Number(size),
        created_at: new Date().toJSON(),
        workflow_run,
      });
      return { body: { ok: zip.length === Number(size), artifact_id: String(id) } };
    },
    [`${twirp}/ListArtifacts`]: (_, { body }) => ({
      body: {
        artifacts: ofRun(body.name_filter, body.id_filter).map(({ id, name }) => ({ database_id: String(id), name })),
      },
    }),
    [`${twirp}/GetSignedArtifactURL`]: (_, { body: { name } }) => ({
      body: { signed_url: `${origin()}/blob/box/${ofRun(name)[0].id}?sig=the-signature` },
    }),
    [`${twirp}/DeleteArtifact`]: (_, { body: { name } }) => {
      const [{ id }] = state.artifacts.splice(state.artifacts.indexOf(ofRun(name)[0]), 1);
      return { body: { ok: true, artifact_id: String(id) } };
    },
    'GET /blob/box/(\\d+)': ([id]) => ({
      headers: { 'content-type': 'application/zip' },
      bytes: state.artifacts.find((artifact) => artifact.id === Number(id)).zip,
    }),
  };
}

function paged({ list, key }, url) {
  const size = Math.min(url.searchParams.get('per_page') ?? 30, 100);
  const page = Number(url.searchParams.get('page') ?? 1);
  const items = list.slice((page - 1) * size, page * size);
  url.searchParams.set('page', page + 1);
  const headers = page * size < list.length ? { link: `<${url}>; rel="next"` } : {};
  return { headers, body: key ? { total_count: list.length, [key]: items } : items };
}

/** The API is under /api/v3, as on GitHub Enterprise Server. `state.intercept(request, answer)` may replace a reply. */
export async function serveGitHub(given = {}) {
  const state = { ...emptyState(), requests: [], ...given };
  const origin = () => `http://127.0.0.1:${server.address().port}`;
  const routes = Object.entries({
    'GET /api/v3/user': () => (state.user ? { body: state.user } : FORBIDDEN),
    'POST /api/graphql': (_, { body }) => ({ body: { data: graphqlAnswer(state, body) } }),
    'GET /oidc': (_, { query }) => ({ body: { value: `an-oidc-token-for-${query.audience}` } }),
    ...artifactRoutes(state, origin),
  }).concat(
    Object.entries(restRoutes(state, origin)).map(([route, answer]) => [
      route.replace(' ', ' /api/v3/repos/acme/shop/'),
      answer,
    ]),
  );
  const server = createServer(async (incoming, response) => {
    const url = new URL(incoming.url, origin());
    const { method, headers } = incoming;
    const bytes = await buffer(incoming);
    const body = headers['content-type']?.includes('json') && bytes.length ? JSON.parse(bytes) : undefined;
    const request = { method, path: url.pathname, query: Object.fromEntries(url.searchParams), headers, body, bytes };
    state.requests.push(request);
    const answer = () => {
      if (url.pathname.startsWith('/api/') && !headers.authorization?.endsWith(TOKEN)) return { status: 401, body: {} };
      for (const [route, handle] of routes) {
        const match = new RegExp(`^${route}$`).exec(`${method} ${decodeURIComponent(url.pathname)}`);
        if (match) return handle(match.slice(1), request);
      }
      return NOT_FOUND;
    };
    let reply = (await state.intercept?.(request, answer)) ?? answer();
    if (reply.list) reply = paged(reply, url);
    if ((reply.bytes ?? reply.body) === undefined) reply = NOT_FOUND;
    response.writeHead(reply.status ?? 200, { 'content-type': 'application/json', ...reply.headers });
    response.end(reply.bytes ?? JSON.stringify(reply.body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const claims = Buffer.from(JSON.stringify({ scp: 'Actions.Results:run:job' })).toString('base64url');
  const env = {
    GITHUB_API_URL: `${origin()}/api/v3`,
    GITHUB_SERVER_URL: 'http://github.localhost',
    GITHUB_REPOSITORY: REPOSITORY.full_name,
    ACTIONS_RESULTS_URL: origin(),
    ACTIONS_RUNTIME_TOKEN: `e30.${claims}.unsigned`,
  };
  return Object.assign(state, { env, close: () => server.close().closeAllConnections() });
}
