import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  crawl,
  outcomeOf
} from "./chunk-L5FUTXZ7.js";
import {
  connectFromAction,
  containsCommit,
  filesOf,
  upload,
  whyUploadIsUnavailable
} from "./chunk-LY43AC4U.js";
import {
  context
} from "./chunk-LUXDXAL2.js";
import "./chunk-TIWYKSOW.js";
import {
  readValidInputs
} from "./chunk-5DXNVM3D.js";
import {
  annotationTextOf,
  newFindingsOf,
  postCheckRun
} from "./chunk-3WNTRTBQ.js";
import "./chunk-T3NXIFVF.js";
import "./chunk-PPI4YLFK.js";
import {
  renderTerminal
} from "./chunk-4IMGIWZG.js";
import "./chunk-XFBLBCBP.js";
import {
  renderMarkdown
} from "./chunk-CBOORLL2.js";
import "./chunk-X322AUEV.js";
import "./chunk-4ASOMQIH.js";
import {
  screenshotsToCompare
} from "./chunk-ENJS6BYG.js";
import "./chunk-OO6SITKD.js";
import "./chunk-XHQ53FSJ.js";
import "./chunk-2BHVDNBV.js";
import "./chunk-KTKQEFMV.js";
import "./chunk-KTDQHXOY.js";
import "./chunk-JJULMKOK.js";
import "./chunk-G76BBH6J.js";
import "./chunk-SYYWRBQ5.js";
import "./chunk-EASJHRL2.js";
import "./chunk-3L5MUZFN.js";
import "./chunk-D6MCZ7EG.js";
import {
  FORMAT_VERSION
} from "./chunk-2N4ZVBPB.js";
import "./chunk-D3ERQWSD.js";
import {
  verdictOf
} from "./chunk-F72IDYNG.js";
import {
  countProblems,
  countSeverities
} from "./chunk-SIMCG7RF.js";
import "./chunk-Q5YHLMR7.js";
import "./chunk-5N4JS4S7.js";
import "./chunk-4FLTOCGD.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-NNWGISYU.js";
import "./chunk-KQLXQI6M.js";
import {
  count,
  oneOf
} from "./chunk-NMWSRIGH.js";
import {
  error,
  getInput,
  info,
  notice,
  setOutput,
  summary,
  warning
} from "./chunk-HXJ7WAZI.js";
import {
  LARGEST_BODY_BYTES,
  statusOf,
  withRetries
} from "./chunk-ZEADRO5A.js";
import "./chunk-2D6C563W.js";
import "./chunk-TLJGBPCP.js";
import "./chunk-ABFXYTTK.js";
import "./chunk-NWOTP3ML.js";
import "./chunk-TWTTWNMN.js";
import "./chunk-JEGA6B64.js";
import "./chunk-SNQQQJXY.js";
import "./chunk-HBGLNNVU.js";
import "./chunk-V7WC55O6.js";
import "./chunk-A7YF72F5.js";
import "./chunk-SBDF4DZJ.js";
import "./chunk-X2PQ72R7.js";
import "./chunk-MW7Z5GO6.js";
import "./chunk-BN7CZKZ3.js";
import "./chunk-BQQINZXH.js";
import "./chunk-HGKV22XK.js";
import "./chunk-M2UMXTTF.js";
import "./chunk-3ZZ7Z6LU.js";
import "./chunk-DDKVUGHR.js";
import "./chunk-YE4MUAQC.js";
import "./chunk-KLAQ2YGF.js";
import "./chunk-64ODXGAK.js";
import "./chunk-PZQ54OMC.js";
import "./chunk-DS6WREYV.js";
import "./chunk-7RJFGLGA.js";
import "./chunk-LF4CYIE7.js";
import "./chunk-DYQVXJVT.js";
import "./chunk-YJNOBZCD.js";
import "./chunk-APCODM2H.js";
import "./chunk-Y237J5EF.js";
import "./chunk-QA2XFWSL.js";
import "./chunk-H344RJXK.js";
import {
  parseValue
} from "./chunk-C6NQXAS7.js";
import "./chunk-6MZZPJC2.js";
import {
  stableHash
} from "./chunk-K6FXB4PK.js";
import "./chunk-NZUSZYSE.js";
import "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/ci/github/event.ts
import { accessSync } from "node:fs";
var OWN_REF_EVENTS = ["push", "schedule", "workflow_dispatch", "release", "merge_group"];
var VERCEL_NOT_LIVE = /^vercel\.deployment\.(?!(?:success|ready|promoted)$)/;
var STAGE_WORD = /^(?:preview|review|production|prod|staging|deploy|pr|\d*)$/i;
function projectOf(environment = "") {
  return environment.split(/[^\p{L}\d]+/u).filter((word) => !STAGE_WORD.test(word)).join("-");
}
function detailsOf(name, payload) {
  const { pull_request: pull, deployment, deployment_status: status, client_payload: client } = payload;
  if (deployment) {
    const state = status?.state ?? "pending";
    return {
      sha: deployment.sha,
      url: status?.environment_url || status?.target_url,
      project: projectOf(deployment.environment),
      skip: state === "success" ? void 0 : `The deployment's state is "${state}"`
    };
  }
  if (pull) return { sha: pull.head.sha, pull };
  if (name === "repository_dispatch") {
    const skip = VERCEL_NOT_LIVE.test(payload.action ?? "") ? `The event is "${payload.action}"` : void 0;
    return { sha: client?.git?.sha, url: client?.url, project: client?.project?.name, skip };
  }
  if (payload.workflow_run) return { sha: payload.workflow_run.head_sha };
  if (payload.issue?.pull_request) return { pullNumber: payload.issue.number };
  return OWN_REF_EVENTS.includes(name) ? { sha: context.sha, ref: context.ref } : {};
}
function readTrigger() {
  const { env } = process;
  if (env.GITHUB_EVENT_PATH) accessSync(env.GITHUB_EVENT_PATH);
  const name = context.eventName ?? "";
  const payload = context.payload;
  const defaultBranch = name === "schedule" ? env.GITHUB_REF_NAME : payload.repository?.default_branch;
  return { name, defaultBranch, ...detailsOf(name, payload) };
}

// src/ci/github/job.ts
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

// src/ci/github/commit-under-test.ts
var PAGES_OF_PULLS = 3;
function isOwn({ head, base }) {
  return !!head.repo && head.repo.id === base.repo.id;
}
function ofPull(pull, sha = pull.head.sha) {
  return { sha, pull: pull.number, base: pull.base.ref, origin: isOwn(pull) ? "own" : "fork", onDefaultBranch: false };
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
  return { sha, base, origin: branches.data.length ? "own" : "unknown", onDefaultBranch };
}
async function ofNumber(github, number, trigger) {
  const { data } = await github.api.rest.pulls.get({ ...github.repo, pull_number: number });
  const named = ofPull(data);
  const sha = trigger.ref ? void 0 : trigger.sha;
  if (!sha || sha === named.sha) return named;
  const { origin } = trigger.pull ? ofPull(trigger.pull) : await ofCommit(github, sha, trigger);
  return { ...named, sha, origin: named.origin === "own" ? origin : named.origin };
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

// src/ci/github/report-names.ts
function stepOf(action = "") {
  if (action.startsWith("__")) return action.match(/_(\d+)$/)?.[1]?.replace(/^/, "step ");
  return /^\d+$/.test(action) ? void 0 : action;
}
function reportNamesOf({ name, project, profile, matrixIndex }, context2) {
  const matrix = Number(matrixIndex) > 0 ? `matrix ${Number(matrixIndex) + 1}` : void 0;
  const parts = [project, profile, context2.job, stepOf(context2.action), matrix];
  const label = (name ?? [...new Set(parts)].filter((part) => part && part !== "comber").join(", ")).slice(0, 100);
  const suffix = label && `-${label.replace(/[^a-z\d]+/gi, "-")}-${stableHash(label).slice(0, 6)}`;
  return {
    label,
    check: label ? `Comber (${label})` : "Comber",
    comment: stableHash(name ?? `${context2.workflow}
${label}`),
    report: `comber-report${suffix}`,
    baseline: `comber-baseline-v${FORMAT_VERSION}${suffix}`
  };
}

// src/ci/github/job.ts
async function openJob(trigger, log, signal) {
  const { env } = process;
  const token = getInput("github-token");
  log.mask([token, getInput("sink-token"), getInput("sink-url"), getInput("anthropic-api-key"), env.ANTHROPIC_API_KEY]);
  const { inputs, badInput } = readValidInputs(getInput);
  Object.assign(env, inputs.env);
  const pull = getInput("pr-number") ? parseValue(count(1), getInput("pr-number"), 'The input "pr-number"') : void 0;
  const repository = env.GITHUB_REPOSITORY ?? "";
  const github = connectFromAction({ token, repository, apiUrl: context.apiUrl, signal });
  const traits = { name: inputs.ci.name, project: trigger.project, profile: inputs.settings.profile };
  const naming = getInput("stage") ? { workflow: context.workflow } : context;
  const matrixIndex = getInput("stage") ? "" : getInput("matrix-index");
  return {
    inputs,
    badInput,
    trigger,
    underTest: await findCommitUnderTest(github, trigger, pull, log),
    names: reportNamesOf({ ...traits, matrixIndex }, naming),
    github,
    log,
    tempFolder: mkdtempSync(join(env.RUNNER_TEMP || tmpdir(), "comber-")),
    repositoryUrl: `${context.serverUrl}/${repository}`
  };
}

// src/ci/github/publish.ts
import { resolve } from "node:path";

// src/ci/github/comment.ts
async function ownLogin({ api }) {
  try {
    return (await api.rest.users.getAuthenticated()).data.login;
  } catch (error2) {
    if ((statusOf(error2) ?? 500) >= 500) throw error2;
    const answer = await api.graphql("{ viewer { login } }").catch(() => void 0);
    return `${(answer?.viewer?.login ?? "github-actions").replace(/\[bot\]$/, "")}[bot]`;
  }
}
async function findOwn(github, pull, marker) {
  const { api, repo } = github;
  let login;
  for await (const page of api.paginate.iterator(api.rest.issues.listComments, {
    ...repo,
    issue_number: pull,
    per_page: 100
  })) {
    for (const comment of page.data.filter(({ body }) => body?.startsWith(marker))) {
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
  const marker = `<!-- comber ${comment.key} `;
  const body = `${marker}${comment.sha} -->
${comment.body}`;
  return withRetries(github, async () => {
    const own = await findOwn(github, comment.pull, marker);
    const reported = own?.body?.slice(marker.length).match(/^[\da-f]+/)?.[0];
    if (!await mayReplace(github, comment, reported)) return "outdated";
    if (own) await api.rest.issues.updateComment({ ...repo, comment_id: own.id, body });
    else await api.rest.issues.createComment({ ...repo, issue_number: comment.pull, body });
    return "posted";
  });
}

// src/ci/github/publish.ts
var WORKFLOW_ANNOTATIONS = 10;
function runUrl({ repositoryUrl }) {
  return `${repositoryUrl}/actions/runs/${context.runId}`;
}
function markdown({ repositoryUrl, underTest, names, log }, result, reportUrl) {
  const sourceUrl = ({ path, line }) => `${repositoryUrl}/blob/${underTest.sha ?? "HEAD"}/${path.split("/").map(encodeURIComponent).join("/")}#L${line}`;
  const notes = [...names.label ? [`This is the result of ${names.check}.`] : [], ...new Set(log.notes)];
  return renderMarkdown(result, { reportUrl, sourceUrl, notes, maxBytes: LARGEST_BODY_BYTES });
}
function annotateInLog(result) {
  const remaining = { failure: WORKFLOW_ANNOTATIONS, warning: WORKFLOW_ANNOTATIONS };
  for (const finding of newFindingsOf(result)) {
    const { annotation_level: level, title, message } = annotationTextOf(finding);
    const properties = { title, file: finding.source?.path, startLine: finding.source?.line };
    if (remaining[level]-- > 0) (level === "failure" ? error : warning)(message, properties);
  }
}
async function uploadFiles(job, { result, out }) {
  const { log, names, underTest, github } = job;
  if (!out) return void 0;
  const send = (failureText, name, files) => log.attempt(failureText, "actions: write", async () => {
    const unavailable = whyUploadIsUnavailable(process.env);
    if (unavailable) throw new Error(unavailable);
    return upload(name, out, files, github.signal);
  });
  const screenshots = [...screenshotsToCompare(result).values()];
  const isBaseline = underTest.onDefaultBranch && result.exitCode !== 2;
  const [id] = await Promise.all([
    send("The report was not uploaded", names.report, filesOf(result, out)),
    isBaseline && send("The baseline was not stored", names.baseline, ["result.json", ...screenshots])
  ]);
  return id ? `${runUrl(job)}/artifacts/${id}` : void 0;
}
async function post(job, { result, out }) {
  const { github, log, names, inputs, underTest, trigger } = job;
  const { sha, pull } = underTest;
  const body = markdown(
    job,
    result,
    out && !whyUploadIsUnavailable(process.env) ? `${runUrl(job)}#artifacts` : void 0
  );
  const [isChecked, comment] = await Promise.all([
    sha && log.attempt("The check was not posted, so findings are annotated in the log", "checks: write", async () => {
      await postCheckRun(github, { sha, name: names.check, result, summary: body, detailsUrl: runUrl(job) });
      return true;
    }),
    sha && pull && inputs.ci.prComment && log.attempt(
      "The comment was not posted",
      "pull-requests: write",
      () => upsertComment(github, { pull, key: names.comment, sha, body })
    )
  ]);
  if (comment === "outdated") log.note("The comment reports on a later commit, and was left alone.");
  if (isChecked) return;
  if (!sha) log.note("The event names no commit, so there is no check or comment.");
  if (trigger.name === "pull_request" && (underTest.origin === "fork" || context.actor === "dependabot[bot]")) {
    log.note("GitHub gives a read-only token to pull requests from forks and Dependabot. The verdict is the same.");
  }
  annotateInLog(result);
}
function setOutputs({ result, out }) {
  const news = countProblems(result);
  const all = countSeverities(result.findings.filter(({ ignored }) => !ignored));
  const outputs = {
    "exit-code": result.exitCode,
    fails: all.fail,
    warnings: all.warn,
    "new-fails": news.fails,
    "new-warnings": news.warnings,
    fixed: news.fixed,
    "report-path": out ? resolve(out, "report.html") : "",
    "result-path": out ? resolve(out, "result.json") : ""
  };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
}
async function publish(job, outcome) {
  setOutputs(outcome);
  const [reportUrl] = job.github.signal?.aborted ? [] : await Promise.all([uploadFiles(job, outcome), post(job, outcome)]);
  await job.log.attempt(
    "The job summary was not written",
    "",
    () => summary.addRaw(markdown(job, outcome.result, reportUrl)).write()
  );
}

// src/ci/github/run-action.ts
var STAGE = oneOf("plan", "crawl", "merge");
async function runAction(log, onVerdict) {
  const trigger = readTrigger();
  if (trigger.skip) {
    notice(log.clean(`${trigger.skip}, so there is nothing to crawl, and no check is posted.`));
    return 0;
  }
  const cancellation = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => cancellation.abort());
  const job = await openJob(trigger, log, cancellation.signal);
  const stage = getInput("stage") && parseValue(STAGE, getInput("stage"), 'The input "stage"');
  if (stage === "plan") return (await import("./plan-XZ3P2S4K.js")).plan(job);
  const work = stage ? (await (stage === "crawl" ? import("./shard-UMZ74GSU.js") : import("./merge-IDRQXVLB.js"))).run : crawl;
  const outcome = await outcomeOf(job, work);
  const { result, out } = outcome;
  onVerdict(result.exitCode);
  if (out && !result.unfinished) info(renderTerminal(result, { colour: true, outDir: out }));
  const { headline, detail } = verdictOf(result);
  if (result.exitCode) error(log.clean(`${headline}. ${detail}`));
  if (stage !== "crawl") await publish(job, outcome);
  return result.exitCode;
}
export {
  runAction
};
