import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  applyTicks,
  reusableRun
} from "./chunk-Y2WJI32M.js";
import {
  deployUnderTest,
  downloadBaseline,
  emptyConfig,
  findBaseline,
  isForkWithSecrets,
  loadUploader,
  refuseForkOnSelfHosted,
  restrictForFork,
  safeOutputs,
  whyUploadIsUnavailable,
  withoutCredentials
} from "./chunk-DYN6Y7C2.js";
import {
  containsCommit,
  patchesOf
} from "./chunk-2DREC3RI.js";
import {
  context
} from "./chunk-LUXDXAL2.js";
import {
  AWS_AUDIENCE,
  changeUnderTest,
  configureAwsRole,
  waitForPreview,
  withoutChange
} from "./chunk-IMACGYSR.js";
import {
  REUSE_MESSAGE,
  rewriteRun
} from "./chunk-4NVKV5X4.js";
import {
  namesItsApi,
  refusePartOutsideMatrix
} from "./chunk-4NHWUKAI.js";
import {
  createProgress
} from "./chunk-AFYL52WQ.js";
import {
  productionOf
} from "./chunk-WSZX2PSP.js";
import {
  check
} from "./chunk-PSNQHH73.js";
import {
  publishFailureOf
} from "./chunk-VHA2MHC6.js";
import {
  readBaseline
} from "./chunk-FMPARDLP.js";
import {
  loadCredentials
} from "./chunk-GL4SRG6V.js";
import {
  resolveSettings
} from "./chunk-OOT6YYDB.js";
import {
  deviceKindOf
} from "./chunk-D6MCZ7EG.js";
import {
  readConfig
} from "./chunk-2YKRTUNQ.js";
import {
  httpUrl
} from "./chunk-AWMUL2GH.js";
import {
  getIDToken,
  getInput
} from "./chunk-HXJ7WAZI.js";
import {
  withRetries
} from "./chunk-ZEADRO5A.js";
import {
  unlessAborted
} from "./chunk-DS6WREYV.js";
import {
  embeddedBrowser,
  setBrowserDownload
} from "./chunk-64ZYSH2D.js";
import {
  parseValue
} from "./chunk-C6NQXAS7.js";
import {
  toFailure
} from "./chunk-JJJPUKCH.js";

// src/ci/github/browser.ts
function allowBrowserDownload(log) {
  let download;
  setBrowserDownload(() => {
    download ??= import("./download-browser-L2DI5R2W.js").then(({ downloadBrowser }) => downloadBrowser(JSON.parse('{"version":"158.0.1","integrity":"sha512-Dke+49EVhHZTFiaNV65V7+U0WCQMvQp1cDSs14zy5lSPu5hQgkv0Z13L9JOCfTKMGImHEhN9R/BlOugLE+G5Vw=="}'), process.env.RUNNER_TOOL_CACHE)).catch((error) => {
      const reason = toFailure(error).message;
      log.warn(`Comber's own browser is not available (${reason}). The runner's is used, which is slower.`);
      return void 0;
    });
    return download;
  });
}
async function prepareBrowser(input) {
  try {
    const { target = "web", browser, headed, lambda } = await resolveSettings({ ...input, url: "http://localhost/" });
    if (target === "web" && !browser && !headed && !lambda) await embeddedBrowser();
  } catch {
  }
}

// src/ci/github/commit-under-test.ts
var PAGES_OF_PULLS = 3;
function isOwn({ head, base }) {
  return !!head.repo && head.repo.id === base.repo.id;
}
function ofPull(pull, sha = pull.head.sha) {
  const origin = isOwn(pull) ? "own" : "fork";
  return { sha, pull: pull.number, branch: pull.head.ref, base: pull.base.ref, origin, onDefaultBranch: false };
}
async function pullWithHead({ api, repo }, sha) {
  const query = { ...repo, state: "open", sort: "updated", direction: "desc", per_page: 100 };
  let pages = 0;
  for await (const { data } of api.paginate.iterator(api.rest.pulls.list, query)) {
    const pull = data.find(({ head }) => head.sha === sha);
    if (pull || ++pages === PAGES_OF_PULLS) return pull;
  }
  return void 0;
}
async function openPullOf(github, sha) {
  const { api, repo } = github;
  const query = { ...repo, commit_sha: sha, per_page: 100 };
  const pulls = await api.paginate(api.rest.repos.listPullRequestsAssociatedWithCommit, query);
  const rank = (pull) => (isOwn(pull) ? 0 : 1) + (pull.head.sha === sha ? 0 : 2);
  return pulls.filter(({ state }) => state === "open").sort((a, b) => rank(a) - rank(b))[0];
}
async function ofCommit(github, sha, { defaultBranch: base, ref }) {
  const [onDefaultBranch, associated] = await Promise.all([
    !ref && !!base && containsCommit(github, `refs/heads/${base}`, sha),
    openPullOf(github, sha)
  ]);
  if (onDefaultBranch) return { sha, base, origin: "own", onDefaultBranch };
  if (ref) return { ...associated ? ofPull(associated, sha) : { sha, base, onDefaultBranch }, origin: "own" };
  const pull = associated ?? await pullWithHead(github, sha);
  if (pull) return ofPull(pull, sha);
  const branches = await github.api.rest.repos.listBranchesForHeadCommit({ ...github.repo, commit_sha: sha });
  const branch = branches.data[0]?.name;
  return { sha, branch, base, origin: branch ? "own" : "unknown", onDefaultBranch };
}
async function ofNumber(github, number, trigger) {
  const { data } = await github.api.rest.pulls.get({ ...github.repo, pull_number: number });
  const named = ofPull(data);
  const sha = trigger.ref ? void 0 : trigger.sha;
  if (!sha || sha === named.sha) return named;
  const { origin } = trigger.pull ? ofPull(trigger.pull) : await ofCommit(github, sha, trigger);
  return { ...named, sha, origin: named.origin === "own" ? origin : named.origin };
}
function branchUnderTest(underTest) {
  return { branch: underTest.onDefaultBranch ? underTest.base : underTest.branch, pullRequest: underTest.pull };
}
async function findCommitUnderTest(github, trigger, given, log) {
  const { sha, pull, ref, defaultBranch: base } = trigger;
  const number = given ?? trigger.pullNumber;
  if (pull && (!number || number === pull.number)) return ofPull(pull);
  if (!number && ref === `refs/heads/${base}`) return { sha, base, origin: "own", onDefaultBranch: true };
  const found = await log.attempt(
    "The pull request was not looked up",
    "pull-requests: read",
    () => withRetries(github, async () => {
      if (number) return ofNumber(github, number, trigger);
      return sha ? ofCommit(github, sha, trigger) : void 0;
    })
  );
  return found ?? { sha, pull: number, base, origin: ref && !number ? "own" : "unknown", onDefaultBranch: false };
}

// src/ci/github/crawl.ts
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";

// src/ci/github/lambda.ts
var RENEW_MS = 12e4;
async function logIn({ inputs, underTest, tempFolder }) {
  const { awsRole, awsRegion } = inputs.ci;
  if (underTest.origin !== "own") return "a fork's commit never gets Lambda";
  if (awsRegion) process.env.AWS_REGION = awsRegion;
  if (!awsRole) return void 0;
  if (!process.env.ACTIONS_ID_TOKEN_REQUEST_URL) return 'the AWS role needs the permission "id-token: write"';
  const renew = () => getIDToken(AWS_AUDIENCE).then((token) => configureAwsRole(awsRole, token, tempFolder)).then(
    () => true,
    () => false
  );
  if (!await renew()) return "GitHub gave no OIDC token for the AWS role";
  setInterval(renew, RENEW_MS).unref();
  return void 0;
}
async function withAccessToLambda(input, job) {
  const unavailable = await logIn(job);
  if (!unavailable) return input;
  job.log.note(`The crawl ran on the runner, as ${unavailable}.`);
  const { config, profile, ...given } = input;
  return { ...await readConfig(config, profile), ...given, lambda: void 0, config: emptyConfig(job.tempFolder) };
}

// src/ci/github/crawl.ts
async function settingsOf(job) {
  const { inputs, trigger, underTest } = job;
  const given = isForkWithSecrets(job) ? await restrictForFork(inputs.settings, job) : inputs.settings;
  const named = { ...await readConfig(given.config, given.profile), ...given };
  const input = { commit: underTest.sha, ...given };
  if (deviceKindOf(named)) {
    refuseForkOnSelfHosted(job);
    return { input };
  }
  if (namesItsApi(named) && !named.url && !trigger.deploy?.url) return { input };
  void prepareBrowser(given);
  const deploy = inputs.settings.url ? void 0 : await deployUnderTest(job, !!named.url);
  const url = parseValue(httpUrl, deploy?.url ?? named.url, "The deploy's URL");
  return { deploy, input: { ...input, url: isForkWithSecrets(job) ? withoutCredentials(url) : url } };
}
async function baselineOf(job, deploy) {
  const baseline = await storedBaseline(job);
  const baselineUrl = job.trigger.filter.hasOneCheck && deploy && productionOf(deploy);
  return baselineUrl && !existsSync(baseline) ? { baselineUrl } : { baseline };
}
async function withClaudeIfAllowed(input, { underTest, log }) {
  const { env } = process;
  const isKeyless = context.actor === "dependabot[bot]" && !env.ANTHROPIC_API_KEY;
  if (underTest.origin === "own" && !isKeyless) return input;
  delete env.ANTHROPIC_API_KEY;
  if ((await resolveSettings(input)).llm) log.note("Claude is not used for a fork, or for Dependabot without a key.");
  return { ...input, llm: false };
}
async function storedBaseline({ github, names, underTest, tempFolder, log, plan }) {
  const path = join(tempFolder, "baseline.json");
  const { base, onDefaultBranch } = underTest;
  await log.attempt("The baseline was not fetched", "actions: read", async () => {
    const id = plan ? plan.baseline : await findBaseline(github, names.baseline, base);
    if (!id) return;
    await downloadBaseline(github, names.baseline, id, path);
    if (!onDefaultBranch) return;
    await readBaseline(path).catch((error) => {
      rmSync(path);
      throw error;
    });
  });
  return path;
}
async function changeOf({ github, underTest: { pull, base }, tempFolder, log }, settings) {
  if (!pull) return withoutChange(settings);
  const fetchPatches = () => log.attempt("The pull request's diff was not fetched", "pull-requests: read", () => patchesOf(github, pull));
  return changeUnderTest(settings, base && `origin/${base}`, fetchPatches, tempFolder);
}
async function crawl(job) {
  const { log, github, inputs } = job;
  const { signal } = github;
  const { input: found, deploy } = await settingsOf(job);
  const input = await withClaudeIfAllowed(found, job);
  const settings = await resolveSettings(input);
  if (!job.plan) refusePartOutsideMatrix(settings);
  log.mask((await loadCredentials(settings)).secrets);
  const options = { ...branchUnderTest(job.underTest), amend: (result) => applyTicks(job, result) };
  const stored = await reusableRun(job, settings.commit);
  if (stored) {
    log.info(REUSE_MESSAGE);
    return rewriteRun(stored, settings, options);
  }
  const seconds = inputs.ci.waitSeconds;
  const onWait = (reason) => log.info(`Waiting up to ${seconds} s for the preview (${reason})`);
  const [baseline, change] = await Promise.all([
    settings.baseline || settings.baselineUrl ? {} : baselineOf(job, deploy),
    changeOf(job, settings),
    waitForPreview(input, { seconds, signal, onWait }),
    unlessAborted(prepareBrowser(input), signal).catch(() => {
    })
  ]);
  const withLambda = settings.lambda ? await withAccessToLambda(input, job) : input;
  const progress = createProgress(process.stdout);
  const listen = (event) => {
    if (event.type === "progress" && !whyUploadIsUnavailable(process.env)) loadUploader().catch(() => {
    });
    progress.listen(event);
  };
  return check({ ...withLambda, ...change, ...baseline }, { ...options, signal, listen }).finally(progress.stop);
}
function outputsOf(job) {
  const { inputs, underTest, tempFolder } = job;
  const given = { commit: underTest.sha, ...isForkWithSecrets(job) ? safeOutputs(job) : inputs.settings };
  if (!getInput("stage")) return given;
  return { ...given, out: join(tempFolder, "run"), part: getInput("stage") === "crawl" ? "failed" : void 0 };
}
async function outcomeOf(job, work) {
  const { log } = job;
  try {
    if (job.badInput) throw job.badInput;
    return await work(job);
  } catch (thrown) {
    if (thrown instanceof Error) Object.defineProperty(thrown, "message", { value: log.clean(thrown.message) });
    const listen = (event) => event.type === "warning" && log.warn(event.message);
    const { result, out } = await publishFailureOf(thrown, outputsOf(job), {
      ...branchUnderTest(job.underTest),
      listen,
      env: isForkWithSecrets(job) ? {} : process.env
    });
    const error = result.error && { ...result.error, message: log.clean(result.error.message) };
    return { result: { ...result, error }, out };
  }
}

export {
  allowBrowserDownload,
  branchUnderTest,
  findCommitUnderTest,
  storedBaseline,
  crawl,
  outcomeOf
};
