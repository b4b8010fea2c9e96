import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  GitHub,
  defaults
} from "./chunk-LUXDXAL2.js";
import {
  connectGitHub,
  statusOf,
  withRetries
} from "./chunk-ZEADRO5A.js";

// src/ci/github/api.ts
function connectFromAction(access) {
  return connectGitHub(access, { Octokit: GitHub, fetch: defaults.request?.fetch });
}
async function containsCommit(github, head, sha) {
  const { api, repo } = github;
  try {
    const query = { ...repo, basehead: `${sha}...${head}`, per_page: 1, page: 2 };
    const { data } = await withRetries(github, () => api.rest.repos.compareCommitsWithBasehead(query));
    return data.status === "ahead" || data.status === "identical";
  } catch (error) {
    if (statusOf(error) === 404) return false;
    throw error;
  }
}
async function downloadZip(github, id) {
  const query = { ...github.repo, artifact_id: id, archive_format: "zip" };
  const { data } = await withRetries(github, () => github.api.rest.actions.downloadArtifact(query));
  return new Uint8Array(data);
}
async function patchesOf(github, pull) {
  const { api, repo } = github;
  const query = { ...repo, pull_number: pull, per_page: 100 };
  const files = await withRetries(github, () => api.paginate(api.rest.pulls.listFiles, query));
  return files.map(({ filename, patch }) => ({ path: filename, patch }));
}

export {
  connectFromAction,
  containsCommit,
  downloadZip,
  patchesOf
};
