import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  containsCommit,
  downloadZip
} from "./chunk-2DREC3RI.js";
import {
  context
} from "./chunk-LUXDXAL2.js";
import {
  announcementsOf,
  findDeployment,
  onlyReady
} from "./chunk-3KAXJFLA.js";
import {
  forUntrustedApi,
  inputName,
  readMatrixOptions,
  refuseUntrustedApp
} from "./chunk-4NHWUKAI.js";
import {
  LARGEST_FILE_BYTES,
  unpackRun
} from "./chunk-M37TTB6F.js";
import {
  extraFilesIn
} from "./chunk-PPI4YLFK.js";
import {
  readConfig
} from "./chunk-2YKRTUNQ.js";
import {
  LARGEST_COMPARED_BYTES,
  filesOfPicture
} from "./chunk-ENJS6BYG.js";
import {
  LOGIN_SETTINGS
} from "./chunk-4FLTOCGD.js";
import {
  SECRET_VARIABLES,
  SETTINGS
} from "./chunk-AWMUL2GH.js";
import {
  getInput
} from "./chunk-HXJ7WAZI.js";
import {
  explainFailure,
  statusOf,
  withRetries
} from "./chunk-ZEADRO5A.js";
import {
  isUrl,
  withoutLogin
} from "./chunk-U7SASCS3.js";
import {
  quote
} from "./chunk-C6NQXAS7.js";
import {
  refuse
} from "./chunk-JJJPUKCH.js";

// src/ci/github/artifacts.ts
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
var UPLOAD_SECONDS = { least: 120, perMegabyte: 4 };
var library;
function whyUploadIsUnavailable(env) {
  const { hostname } = new URL(context.serverUrl);
  if (!/^github\.com$|\.ghe\.com$|\.localhost$/.test(hostname)) return "GitHub Enterprise Server lacks the service";
  return env.ACTIONS_RUNTIME_TOKEN && env.ACTIONS_RESULTS_URL ? void 0 : "the runner offers no artifact service";
}
function loadUploader() {
  library ??= import("./artifact-2EFDV2H7.js");
  return library;
}
async function replace(name, folder, paths) {
  const { default: client } = await loadUploader();
  if (context.runAttempt > 1) await client.deleteArtifact(name).catch(() => {
  });
  return (await client.uploadArtifact(name, paths, folder)).id;
}
async function upload(name, folder, files, signal) {
  const paths = files.map((file) => join(folder, file)).filter(existsSync);
  const megabytes = paths.reduce((sum, path) => sum + statSync(path).size, 0) / 1024 / 1024;
  const seconds = Math.round(UPLOAD_SECONDS.least + UPLOAD_SECONDS.perMegabyte * megabytes);
  const timeout = sleep(seconds * 1e3, void 0, { signal, ref: false }).then(() => {
    throw new Error(`it took more than ${seconds} s`);
  });
  return Promise.race([replace(name, folder, paths), timeout]);
}
async function listOfRun() {
  const { artifacts } = await (await loadUploader()).default.listArtifacts();
  return new Map(artifacts.map(({ name, id }) => [name, id]));
}
async function download(id, folder) {
  await (await loadUploader()).default.downloadArtifact(id, { path: folder, skipDecompress: true });
  const archive = join(folder, readdirSync(folder)[0] ?? "");
  const zip = readFileSync(archive);
  rmSync(archive);
  await unpackRun(zip, folder);
}
function filesOf({ pictures = [], screenshots, targets = [] }, folder) {
  return [
    "report.html",
    "result.json",
    "plan.json",
    ...targets.length > 1 ? readdirSync(folder).filter((name) => /^plan-[\w-]+\.json$/.test(name)) : [],
    ...extraFilesIn(folder),
    .../* @__PURE__ */ new Set([...screenshots.map(({ file }) => file), ...pictures.flatMap(filesOfPicture)])
  ];
}

// src/ci/github/baseline.ts
import { writeFileSync } from "node:fs";
import { dirname, join as join2 } from "node:path";
var CANDIDATES_CHECKED = 10;
var PAGES_OF_ARTIFACTS = 3;
async function findArtifact(github, name, base) {
  const { api, repo } = github;
  const checked = /* @__PURE__ */ new Set();
  let pages = 0;
  for await (const { data } of api.paginate.iterator(api.rest.actions.listArtifactsForRepo, {
    ...repo,
    name,
    per_page: 100
  })) {
    const newestFirst = data.toSorted((a, b) => (b.created_at ?? "").localeCompare(a.created_at ?? "") || b.id - a.id);
    for (const { id, expired, size_in_bytes: size, workflow_run: run } of newestFirst) {
      if (expired || size > LARGEST_FILE_BYTES || !run?.head_sha || checked.has(run.head_sha)) continue;
      if (run.head_repository_id !== run.repository_id || run.id === context.runId) continue;
      if (await containsCommit(github, `refs/heads/${base}`, run.head_sha)) return id;
      if (checked.add(run.head_sha).size === CANDIDATES_CHECKED) return void 0;
    }
    if (++pages === PAGES_OF_ARTIFACTS) break;
  }
  return void 0;
}
async function findBaseline(github, name, base) {
  return base ? withRetries(github, () => findArtifact(github, name, base)) : void 0;
}
async function downloadBaseline(github, name, id, path) {
  const [zip, { unzipSync }] = await Promise.all([downloadZip(github, id), import("./esm-QXGOX46U.js")]);
  const { "result.json": result, ...screenshots } = unzipSync(zip, {
    filter: (file) => file.name === "result.json" ? file.originalSize <= LARGEST_FILE_BYTES : /^state-\d+\.png$/.test(file.name) && file.originalSize <= LARGEST_COMPARED_BYTES
  });
  if (!result) throw new Error(`the artifact ${name} holds no result.json of up to 200 MB`);
  writeFileSync(path, result);
  for (const [file, png] of Object.entries(screenshots)) writeFileSync(join2(dirname(path), file), png);
}

// src/ci/github/deploy-under-test.ts
async function deployUnderTest(job, hasOwnUrl) {
  const { github, underTest, inputs } = job;
  const { deploy, filter } = job.trigger;
  if (deploy?.url) {
    if (filter.hasOneCheck && !filter.project && underTest.sha) {
      const { deploys } = await announcementsOf(github, underTest.sha, filter);
      onlyReady([...new Map(deploys.filter(({ url }) => url).map((each) => [each.project, each])).values()]);
    }
    return deploy;
  }
  const wanted = { ...filter, host: filter.host ?? deploy?.host };
  if (hasOwnUrl && !wanted.host) return void 0;
  return findDeployment(github, underTest.sha, inputs.ci.waitSeconds, wanted);
}

// src/ci/github/fork.ts
import { lstatSync, writeFileSync as writeFileSync2 } from "node:fs";
import { isAbsolute, join as join3, relative, resolve, sep } from "node:path";
var REMOTE_CONNECTORS = ["slack", "discord", "github", "linear", "webhook"];
var WRITTEN = ["out", "junit", "codeQuality", "sarif", "COMBER_SINK_FILE", "COMBER_SINK_DIR"];
var PATH_VARIABLES = ["CHROME_PATH", "COMBER_SINK_FILE", "COMBER_SINK_DIR"];
var PATH_SETTINGS = Object.entries(SETTINGS).flatMap(([key, { kind }]) => kind.isPath ? key : []);
var CREDENTIALS = [...Object.keys(SECRET_VARIABLES), SETTINGS.storageState.env];
function inWorkspace(path) {
  const below = relative(".", resolve(path));
  const parts = below.split(sep);
  return isAbsolute(below) || parts[0] === ".." ? void 0 : parts;
}
function isSafe(name, path) {
  const parts = inWorkspace(path);
  if (!parts) return true;
  const isLink = (_, index) => !!lstatSync(join3(...parts.slice(0, index + 1)), { throwIfNoEntry: false })?.isSymbolicLink();
  return WRITTEN.includes(name) && !parts.some(isLink);
}
function withoutCredentials(deployUrl) {
  const url = new URL(withoutLogin(deployUrl));
  if (url.searchParams.has("x-vercel-protection-bypass")) url.searchParams.delete("x-vercel-protection-bypass");
  return url.href;
}
async function baseConfig(github, base, named, tempFolder) {
  const path = inWorkspace(named ?? "comber.config.json")?.join("/");
  if (path === void 0) return named;
  const query = { ...github.repo, path, ref: base && `refs/heads/${base}` };
  const text = await withRetries(github, async () => {
    const { data } = await github.api.rest.repos.getContent(query);
    if (!("content" in data) || !data.content) throw new Error("it is not a file of 1 byte to 1 MB");
    return Buffer.from(data.content, "base64");
  }).catch((error) => {
    if (statusOf(error) === 404 && !named) return "{}";
    const cause = statusOf(error) === 404 ? "there is no such file" : explainFailure(error, "contents: read");
    refuse(`The base branch's config ${quote(path)} cannot be read: ${cause}. A fork's own is never used.`);
  });
  const copy = join3(tempFolder, "base-branch.config.json");
  writeFileSync2(copy, text);
  return copy;
}
function isForkWithSecrets({ underTest, trigger }) {
  return underTest.origin !== "own" && trigger.name !== "pull_request";
}
function refuseForkOnSelfHosted({ underTest, plan }) {
  if (plan || underTest.origin === "own" || process.env.RUNNER_ENVIRONMENT === "github-hosted") return;
  if (readMatrixOptions(getInput).selfHostedForks) return;
  refuse(
    `A fork's app is not started on a self-hosted runner. Push the commit to a branch, or set "self-hosted-forks".`
  );
}
function emptyConfig(tempFolder) {
  const path = join3(tempFolder, "empty.config.json");
  writeFileSync2(path, "{}");
  return path;
}
function safeOutputs({ inputs, tempFolder }) {
  const safe = Object.entries(inputs.settings).filter(
    ([key, path]) => WRITTEN.includes(key) && isSafe(key, String(path))
  );
  return { ...Object.fromEntries(safe), config: emptyConfig(tempFolder) };
}
async function restrictForFork({ config, profile, ...given }, { github, underTest, tempFolder, log }) {
  const why = underTest.origin === "fork" ? "comes from a fork" : "is not known to come from this repository";
  log.note(`This commit ${why}, so the config is the base branch's and the preview gets no credentials.`);
  const configured = await readConfig(await baseConfig(github, underTest.base, config, tempFolder), profile);
  const settings = { ...configured, ...given };
  refuseUntrustedApp(settings);
  const isGiven = (path) => [given.openapi, given.har].includes(path) && !inWorkspace(path);
  Object.assign(settings, forUntrustedApi(settings, isGiven));
  const dropped = [];
  const ofBaseDeploy = Object.keys(process.env).filter((name) => name.startsWith("COMBER_BASELINE_"));
  for (const name of [...CREDENTIALS, ...ofBaseDeploy]) delete process.env[name];
  for (const name of PATH_VARIABLES) {
    if (!process.env[name] || isSafe(name, process.env[name])) continue;
    dropped.push(name);
    delete process.env[name];
  }
  for (const key of [...PATH_SETTINGS, "login", "baselineUrl"]) {
    const isLogin = LOGIN_SETTINGS.includes(key) || key === "baselineUrl";
    const isSpecUrl = key === "openapi" && isUrl(String(settings[key]));
    if (!settings[key] || isSpecUrl || !isLogin && key in given && isSafe(key, String(settings[key]))) continue;
    dropped.push(inputName(key));
    delete settings[key];
  }
  for (const key of ["apiBase", "graphql", "openapi"]) {
    if (URL.canParse(String(settings[key]))) settings[key] = withoutCredentials(String(settings[key]));
  }
  const connectors = settings.connectors ?? [];
  const isRemote = ({ use }) => REMOTE_CONNECTORS.includes(use);
  dropped.push(...connectors.filter((each) => !isRemote(each)).map(({ use }) => `the connector ${use}`));
  if (dropped.length) log.note(`Left out for a fork: ${dropped.join(", ")}.`);
  return {
    out: join3(tempFolder, "run"),
    ...settings,
    connectors: connectors.filter(isRemote),
    config: emptyConfig(tempFolder)
  };
}

export {
  whyUploadIsUnavailable,
  loadUploader,
  upload,
  listOfRun,
  download,
  filesOf,
  findBaseline,
  downloadBaseline,
  deployUnderTest,
  withoutCredentials,
  baseConfig,
  isForkWithSecrets,
  refuseForkOnSelfHosted,
  emptyConfig,
  safeOutputs,
  restrictForFork
};
