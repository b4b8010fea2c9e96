// A loopback stand-in for the parts of GitLab's REST API that Comber uses, served under a sub-path.
import { zipSync } from 'fflate';
import { serve } from './app.ts';

export const TOKEN = 'test-access-token';
export const JOB_TOKEN = 'test-job-token';
export const BOT = 7;
export const OLD_BUG = `<button onclick="throw new Error('old fault')">Old</button>`;
export const NEW_BUG = `<button onclick="throw new Error('new fault\\n/merge @all')">New</button>`;

const json = (value, status = 200, headers = {}) => ({
  status,
  headers: { 'content-type': 'application/json', ...headers },
  body: JSON.stringify(value),
});
const NOT_FOUND = json({ message: '404 Not found' }, 404);

function paged(items, url) {
  const size = Math.min(Number(url.searchParams.get('per_page') ?? 20), 100);
  const page = Number(url.searchParams.get('page') ?? 1);
  const next = new URL(url);
  next.searchParams.set('page', `${page + 1}`);
  const link = page * size < items.length ? { link: `<${next}>; rel="next"` } : {};
  return json(items.slice((page - 1) * size, page * size), 200, link);
}

/** Project 1 is the parent, and has merge request 5. */
export async function gitlab() {
  const state = {
    /** `editor` is the user who last edited one. */
    notes: [],
    /** The merge request's files. */
    diffs: [],
    /** Access levels, by user id. */
    members: {},
    mergeRequestAuthor: 1,
    /** The jobs that ran before in the current pipeline, 100: `{ id, name, status, files }`. */
    retried: [],
    /** Oldest first: `{ project, ref, status, job, tag, files, parent }`. A child has its parent's place from 1. */
    pipelines: [],
    /** By `branch:path`. */
    files: {},
    /** Given the method and path, it may answer in GitLab's place. */
    intercept: (_request) => undefined,
  };
  const numbered = (project) =>
    state.pipelines
      .map((pipeline, index) => ({
        project: 1,
        ref: 'main',
        status: 'success',
        job: 'comber',
        ...pipeline,
        id: index + 1,
      }))
      .filter((pipeline) => pipeline.project === Number(project))
      .reverse();
  const cdn = await serve({
    '*': ({ url }) => ({
      headers: { 'content-type': 'application/octet-stream' },
      body: state.pipelines[url.searchParams.get('job') - 1].files[url.searchParams.get('path')],
    }),
  });
  const artifact = (pipeline, path) =>
    pipeline?.files?.[path] === undefined
      ? NOT_FOUND
      : { status: 302, headers: { location: `${cdn.url}file?${new URLSearchParams({ job: pipeline.id, path })}` } };

  const openToJobs = {
    'GET projects/(\\d+)/jobs/artifacts/([^/]+)/raw/(.+)': ({ url }, project, ref, path) => {
      const last = numbered(project).find((pipeline) => pipeline.ref === ref && pipeline.status === 'success');
      return artifact(last?.job === url.searchParams.get('job') ? last : undefined, path);
    },
    'GET projects/(\\d+)/jobs/(\\d+)/artifacts/(.+)': (_, project, id, path) =>
      artifact(
        numbered(project).find((pipeline) => pipeline.id === Number(id)),
        path,
      ),
    'GET projects/1/repository/files/([^/]+)/raw': ({ url }, path) => {
      const body = state.files[`${url.searchParams.get('ref')}:${path}`];
      return body === undefined ? NOT_FOUND : { headers: { 'content-type': 'text/plain' }, body };
    },
    'GET projects/1/merge_requests/5/notes': ({ url }) =>
      paged(url.searchParams.get('sort') === 'asc' ? state.notes : state.notes.toReversed(), url),
  };
  const routes = {
    ...openToJobs,
    'POST /gitlab/api/graphql': ({ body }) => {
      const { id } = JSON.parse(body).variables;
      const { editor, ...note } = state.notes.find((each) => `gid://gitlab/Note/${each.id}` === id);
      const lastEditedBy = editor ? { ...editor, id: `gid://gitlab/User/${editor.id}` } : null;
      return json({ data: { note: { body: note.body, lastEditedBy } } });
    },
    'GET projects/1/members/all/(\\d+)': (_, id) =>
      state.members[id] ? json({ access_level: state.members[id] }) : NOT_FOUND,
    'GET projects/1/merge_requests/5/diffs': () => json(state.diffs),
    'GET projects/1/merge_requests/5': () => json({ author: { id: state.mergeRequestAuthor } }),
    'GET projects/1/pipelines/100/jobs': ({ url }) =>
      paged(url.searchParams.get('include_retried') ? state.retried.map(({ files, ...job }) => job) : [], url),
    'GET projects/1/jobs/(\\d+)/artifacts': (_, id) => ({
      headers: { 'content-type': 'application/zip' },
      body: Buffer.from(zipSync(state.retried.find((job) => job.id === Number(id)).files)),
    }),
    'GET user': () => json({ id: BOT }),
    'GET projects/(\\d+)/pipelines': ({ url }, project) =>
      paged(
        numbered(project).flatMap(({ id, ref, status, parent }) =>
          ref === url.searchParams.get('ref') && !parent ? { id, ref, status } : [],
        ),
        url,
      ),
    'GET projects/(\\d+)/pipelines/(\\d+)/jobs': ({ url }, project, pipeline) =>
      paged(
        numbered(project).flatMap(({ id, job, status, tag = false }) =>
          id === Number(pipeline) ? { id, name: job, status, tag } : [],
        ),
        url,
      ),
    'GET projects/(\\d+)/pipelines/(\\d+)/bridges': ({ url }, project, pipeline) =>
      paged(
        numbered(project).flatMap(({ id, job, parent }) =>
          parent === Number(pipeline) ? { name: `${job}-pipeline`, downstream_pipeline: { id } } : [],
        ),
        url,
      ),
    'POST projects/1/merge_requests/5/notes': ({ body }) => {
      state.notes.push({ id: state.notes.length + 1, author: { id: BOT }, body: JSON.parse(body).body });
      return json(state.notes.at(-1), 201);
    },
    'PUT projects/1/merge_requests/5/notes/(\\d+)': ({ body }, id) => {
      const note = state.notes.find((note) => note.id === Number(id));
      if (note.author.id !== BOT) return json({ message: '403 Forbidden' }, 403);
      return json(Object.assign(note, { body: JSON.parse(body).body, editor: { id: BOT, username: 'bot' } }));
    },
  };
  const api = await serve({
    '*': ({ request, url, body }) => {
      const asked = `${request.method} ${url.pathname.replace('/gitlab/api/v4/', '')}`;
      const intercepted = state.intercept(asked);
      if (intercepted) return intercepted;
      for (const [pattern, answer] of Object.entries<(...args) => unknown>(routes)) {
        const match = new RegExp(`^${pattern}$`).exec(asked);
        if (!match) continue;
        const { 'private-token': token, 'job-token': jobToken } = request.headers;
        if (token !== TOKEN && !(jobToken === JOB_TOKEN && pattern in openToJobs))
          return json({ message: '401 Unauthorized' }, 401);
        return answer({ url, body }, ...match.slice(1).map(decodeURIComponent));
      }
      return NOT_FOUND;
    },
  });

  const server = `${api.origin}/gitlab`;
  const common = {
    CI_API_V4_URL: `${server}/api/v4`,
    CI_PROJECT_URL: `${server}/team/shop`,
    CI_JOB_URL: `${server}/team/shop/-/jobs/900`,
    CI_JOB_TOKEN: JOB_TOKEN,
    CI_PROJECT_ID: '1',
    CI_PIPELINE_ID: '100',
    CI_DEFAULT_BRANCH: 'main',
  };
  return Object.assign(state, {
    api,
    cdn,
    /** The predefined variables of the two kinds of pipeline. */
    onMain: { ...common, CI_PIPELINE_SOURCE: 'push', CI_COMMIT_BRANCH: 'main' },
    onMergeRequest: {
      ...common,
      CI_PIPELINE_SOURCE: 'merge_request_event',
      CI_MERGE_REQUEST_IID: '5',
      CI_MERGE_REQUEST_PROJECT_ID: '1',
      CI_MERGE_REQUEST_SOURCE_PROJECT_ID: '1',
      CI_MERGE_REQUEST_TARGET_BRANCH_NAME: 'main',
    },
  });
}
