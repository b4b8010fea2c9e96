import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  crawl,
  outcomeOf
} from "./chunks/chunk-ASM4RYJJ.js";
import {
  contains,
  filesOf,
  upload,
  uploadObstacle
} from "./chunks/chunk-W4X4BTXH.js";
import {
  error,
  getInput,
  info,
  notice,
  setOutput,
  setSecret,
  summary,
  warning
} from "./chunks/chunk-HXJ7WAZI.js";
import {
  readValidInputs
} from "./chunks/chunk-XJYICB35.js";
import "./chunks/chunk-44YHAYUD.js";
import "./chunks/chunk-SDBQEA56.js";
import "./chunks/chunk-U5G3RL3Y.js";
import {
  renderTerminal
} from "./chunks/chunk-343C5VLD.js";
import "./chunks/chunk-7SIRVBVK.js";
import {
  newsOf,
  noteOf,
  postCheckRun
} from "./chunks/chunk-5XZZUYIH.js";
import {
  LARGEST_BODY_BYTES,
  connectGitHub,
  explainFailure,
  persistently,
  statusOf
} from "./chunks/chunk-42EX55NV.js";
import "./chunks/chunk-BRPWJDIS.js";
import "./chunks/chunk-MIOY3AMT.js";
import {
  screenshotsToCompare
} from "./chunks/chunk-56KFSFNG.js";
import {
  renderMarkdown
} from "./chunks/chunk-M2GMRF6T.js";
import "./chunks/chunk-CSVFTQV4.js";
import "./chunks/chunk-TDI4BJ4N.js";
import "./chunks/chunk-7R3XQHYZ.js";
import "./chunks/chunk-TM4IGVHS.js";
import "./chunks/chunk-XV5WPKKT.js";
import "./chunks/chunk-M4VC2D2L.js";
import "./chunks/chunk-NATL4CBK.js";
import "./chunks/chunk-7BXBY5GN.js";
import "./chunks/chunk-KTAIK5ZT.js";
import "./chunks/chunk-QCSD2KGO.js";
import "./chunks/chunk-NLRWZAWQ.js";
import "./chunks/chunk-A4ZPQ62I.js";
import "./chunks/chunk-AJNRCVUT.js";
import {
  FORMAT_VERSION
} from "./chunks/chunk-TRCSRIPX.js";
import "./chunks/chunk-CXM6L34M.js";
import {
  verdictOf
} from "./chunks/chunk-JXFH77JH.js";
import {
  countNews,
  countSeverities
} from "./chunks/chunk-2CFN6SPE.js";
import "./chunks/chunk-C7RBX6RI.js";
import "./chunks/chunk-6OTARW3F.js";
import "./chunks/chunk-NNWGISYU.js";
import "./chunks/chunk-ROTYDDMX.js";
import {
  count,
  oneOf
} from "./chunks/chunk-NFSDCD72.js";
import "./chunks/chunk-4A7TRTKE.js";
import "./chunks/chunk-ATKOELDK.js";
import "./chunks/chunk-IUTMXQE7.js";
import "./chunks/chunk-CRX7UBJJ.js";
import "./chunks/chunk-SNQQQJXY.js";
import "./chunks/chunk-YJXASNBM.js";
import "./chunks/chunk-4OR7JPNG.js";
import "./chunks/chunk-H4SKLJHQ.js";
import "./chunks/chunk-Q4L5DKMS.js";
import "./chunks/chunk-LQDY3WXE.js";
import "./chunks/chunk-BN7CZKZ3.js";
import "./chunks/chunk-5WESFMMJ.js";
import {
  plainText
} from "./chunks/chunk-3ZZ7Z6LU.js";
import "./chunks/chunk-XYCYY6KU.js";
import "./chunks/chunk-YE4MUAQC.js";
import "./chunks/chunk-NXP6BJRQ.js";
import "./chunks/chunk-XFG3ABHV.js";
import "./chunks/chunk-4VUPHDEW.js";
import "./chunks/chunk-DS6WREYV.js";
import "./chunks/chunk-LF4CYIE7.js";
import {
  Redactor
} from "./chunks/chunk-45SGBLLQ.js";
import "./chunks/chunk-JZMH7WI7.js";
import "./chunks/chunk-Y237J5EF.js";
import "./chunks/chunk-KW66MRYA.js";
import "./chunks/chunk-YVGOYWXR.js";
import "./chunks/chunk-TZKVZQFJ.js";
import {
  parseValue
} from "./chunks/chunk-LLYS7PEO.js";
import "./chunks/chunk-MUFWESZC.js";
import {
  stableHash
} from "./chunks/chunk-K6FXB4PK.js";
import "./chunks/chunk-NZUSZYSE.js";
import {
  toFailure
} from "./chunks/chunk-JJJPUKCH.js";
import "./chunks/chunk-6DG7BXTN.js";

// src/action/event.ts
import { readFileSync } from "node:fs";
var OWN_REF_EVENTS = ["push", "schedule", "workflow_dispatch", "release", "merge_group"];
var VERCEL_NOT_LIVE = /^vercel\.deployment\.(?!(?:success|ready|promoted)$)/;
var STAGE_WORD = /^(?:preview|review|production|prod|staging|deploy|pr|\d*)$/i;
function projectOf(environment = "") {
  return environment.split(/[^\p{L}\d]+/u).filter((word) => !STAGE_WORD.test(word)).join("-");
}
function detailsOf(name, payload, env) {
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
  return OWN_REF_EVENTS.includes(name) ? { sha: env.GITHUB_SHA, ref: env.GITHUB_REF } : {};
}
function readTrigger(env) {
  const name = env.GITHUB_EVENT_NAME ?? "";
  const payload = env.GITHUB_EVENT_PATH ? JSON.parse(readFileSync(env.GITHUB_EVENT_PATH, "utf8")) : {};
  const defaultBranch = name === "schedule" ? env.GITHUB_REF_NAME : payload.repository?.default_branch;
  return { name, defaultBranch, ...detailsOf(name, payload, env) };
}

// src/action/job.ts
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

// src/action/identity.ts
function stepOf(action = "") {
  if (action.startsWith("__")) return action.match(/_(\d+)$/)?.[1]?.replace(/^/, "step ");
  return /^\d+$/.test(action) ? void 0 : action;
}
function identify({ name, project, profile, matrixIndex }, env) {
  const matrix = Number(matrixIndex) > 0 ? `matrix ${Number(matrixIndex) + 1}` : void 0;
  const parts = [project, profile, env.GITHUB_JOB, stepOf(env.GITHUB_ACTION), matrix];
  const label = (name ?? [...new Set(parts)].filter((part) => part && part !== "comber").join(", ")).slice(0, 100);
  const suffix = label && `-${label.replace(/[^a-z\d]+/gi, "-")}-${stableHash(label).slice(0, 6)}`;
  return {
    label,
    check: label ? `Comber (${label})` : "Comber",
    comment: stableHash(name ?? `${env.GITHUB_WORKFLOW}
${label}`),
    report: `comber-report${suffix}`,
    baseline: `comber-baseline-v${FORMAT_VERSION}${suffix}`
  };
}

// src/action/subject.ts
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
  for await (const { data } of api.paginate.iterator(api.pulls.list, query)) {
    const pull = data.find(({ head }) => head.sha === sha);
    if (pull || ++pages === PAGES_OF_PULLS) return pull;
  }
  return void 0;
}
async function openPullOf(github, sha) {
  const { api, repo } = github;
  const query = { ...repo, commit_sha: sha, per_page: 100 };
  const pulls = await api.paginate(api.repos.listPullRequestsAssociatedWithCommit, query);
  const rank = (pull) => (isOwn(pull) ? 0 : 1) + (pull.head.sha === sha ? 0 : 2);
  return pulls.filter(({ state }) => state === "open").sort((a, b) => rank(a) - rank(b))[0];
}
async function ofCommit(github, sha, { defaultBranch: base, ref }) {
  const [onDefaultBranch, associated] = await Promise.all([
    !ref && !!base && contains(github, `refs/heads/${base}`, sha),
    openPullOf(github, sha)
  ]);
  if (onDefaultBranch) return { sha, base, origin: "own", onDefaultBranch };
  if (ref) return { ...associated ? ofPull(associated, sha) : { sha, base, onDefaultBranch }, origin: "own" };
  const pull = associated ?? await pullWithHead(github, sha);
  if (pull) return ofPull(pull, sha);
  const branches = await github.api.repos.listBranchesForHeadCommit({ ...github.repo, commit_sha: sha });
  return { sha, base, origin: branches.data.length ? "own" : "unknown", onDefaultBranch };
}
async function ofNumber(github, number, trigger) {
  const { data } = await github.api.pulls.get({ ...github.repo, pull_number: number });
  const named = ofPull(data);
  const sha = trigger.ref ? void 0 : trigger.sha;
  if (!sha || sha === named.sha) return named;
  const { origin } = trigger.pull ? ofPull(trigger.pull) : await ofCommit(github, sha, trigger);
  return { ...named, sha, origin: named.origin === "own" ? origin : named.origin };
}
async function findSubject(github, trigger, given, log2) {
  const { sha, pull, ref, defaultBranch: base } = trigger;
  const number = given ?? trigger.pullNumber;
  if (pull && (!number || number === pull.number)) return ofPull(pull);
  if (!number && ref === `refs/heads/${base}`) return { sha, base, origin: "own", onDefaultBranch: true };
  const found = await log2.attempt(
    "The pull request was not looked up",
    "pull-requests: read",
    () => persistently(github, async () => {
      if (number) return ofNumber(github, number, trigger);
      return sha ? ofCommit(github, sha, trigger) : void 0;
    })
  );
  return found ?? { sha, pull: number, base, origin: ref && !number ? "own" : "unknown", onDefaultBranch: false };
}

// src/action/job.ts
async function openJob(trigger, log2, signal) {
  const { env } = process;
  const token = getInput("github-token");
  log2.mask([token, getInput("sink-token"), getInput("sink-url"), getInput("anthropic-api-key"), env.ANTHROPIC_API_KEY]);
  const { inputs, badInput } = readValidInputs(getInput);
  Object.assign(env, inputs.env);
  const pull = getInput("pr-number") ? parseValue(count(1), getInput("pr-number"), 'The input "pr-number"') : void 0;
  const repository = env.GITHUB_REPOSITORY ?? "";
  const github = connectGitHub({ token, repository, apiUrl: env.GITHUB_API_URL, signal });
  const traits = { name: inputs.ci.name, project: trigger.project, profile: inputs.settings.profile };
  const place = getInput("stage") ? { GITHUB_WORKFLOW: env.GITHUB_WORKFLOW } : env;
  const matrixIndex = getInput("stage") ? "" : getInput("matrix-index");
  return {
    inputs,
    badInput,
    trigger,
    subject: await findSubject(github, trigger, pull, log2),
    identity: identify({ ...traits, matrixIndex }, place),
    github,
    log: log2,
    scratch: mkdtempSync(join(env.RUNNER_TEMP || tmpdir(), "comber-")),
    home: `${env.GITHUB_SERVER_URL || "https://github.com"}/${repository}`
  };
}

// src/action/log.ts
var SHORTEST_MASK = 8;
var Log = class {
  notes = [];
  secrets = [];
  mask(values) {
    for (const value of values) {
      if (!value || this.secrets.includes(value)) continue;
      this.secrets.push(value);
      if (value.length >= SHORTEST_MASK) setSecret(value);
    }
  }
  clean(text) {
    return plainText(new Redactor(this.secrets).text(text));
  }
  info(text) {
    info(this.clean(text));
  }
  note(text) {
    this.notes.push(this.clean(text));
    this.info(text);
  }
  warn(text) {
    this.notes.push(this.clean(text));
    warning(this.clean(text));
  }
  /** Gives undefined and a warning in place of a failure. `loss` is such as "The check was not posted". */
  async attempt(loss, permission, work) {
    try {
      return await work();
    } catch (error2) {
      this.warn(`${loss}: ${explainFailure(error2, permission).replace(/\.$/, "")}.`);
      return void 0;
    }
  }
};

// src/action/publish.ts
import { resolve } from "node:path";

// src/deliver/github/comment.ts
async function ownLogin({ api }) {
  try {
    return (await api.users.getAuthenticated()).data.login;
  } catch (error2) {
    if ((statusOf(error2) ?? 500) >= 500) throw error2;
    const answer = await api.graphql("{ viewer { login } }").catch(() => void 0);
    return `${(answer?.viewer?.login ?? "github-actions").replace(/\[bot\]$/, "")}[bot]`;
  }
}
async function findOwn(github, pull, marker) {
  const { api, repo } = github;
  let login;
  for await (const page of api.paginate.iterator(api.issues.listComments, {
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
  const { data } = await github.api.pulls.get({ ...github.repo, pull_number: pull });
  return data.head.sha === sha || contains(github, sha, reported);
}
async function keepComment(github, comment) {
  const { api, repo } = github;
  const marker = `<!-- comber ${comment.key} `;
  const body = `${marker}${comment.sha} -->
${comment.body}`;
  return persistently(github, async () => {
    const own = await findOwn(github, comment.pull, marker);
    const reported = own?.body?.slice(marker.length).match(/^[\da-f]+/)?.[0];
    if (!await mayReplace(github, comment, reported)) return "outdated";
    if (own) await api.issues.updateComment({ ...repo, comment_id: own.id, body });
    else await api.issues.createComment({ ...repo, issue_number: comment.pull, body });
    return "posted";
  });
}

// src/action/publish.ts
var WORKFLOW_ANNOTATIONS = 10;
function runUrl({ home }) {
  return `${home}/actions/runs/${process.env.GITHUB_RUN_ID}`;
}
function markdown({ home, subject, identity, log: log2 }, result, reportUrl) {
  const sourceUrl = ({ path, line }) => `${home}/blob/${subject.sha ?? "HEAD"}/${path.split("/").map(encodeURIComponent).join("/")}#L${line}`;
  const notes = [...identity.label ? [`This is the result of ${identity.check}.`] : [], ...new Set(log2.notes)];
  return renderMarkdown(result, { reportUrl, sourceUrl, notes, maxBytes: LARGEST_BODY_BYTES });
}
function annotateInLog(result) {
  const room = { failure: WORKFLOW_ANNOTATIONS, warning: WORKFLOW_ANNOTATIONS };
  for (const finding of newsOf(result)) {
    const { annotation_level: level, title, message } = noteOf(finding);
    const place = { title, file: finding.source?.path, startLine: finding.source?.line };
    if (room[level]-- > 0) (level === "failure" ? error : warning)(message, place);
  }
}
async function uploadFiles(job, { result, out }) {
  const { log: log2, identity, subject, github } = job;
  if (!out) return void 0;
  const send = (loss, name, files) => log2.attempt(loss, "actions: write", async () => {
    const obstacle = uploadObstacle(process.env);
    if (obstacle) throw new Error(obstacle);
    return upload(name, out, files, github.signal);
  });
  const pictured = [...screenshotsToCompare(result).values()];
  const isBaseline = subject.onDefaultBranch && result.exitCode !== 2;
  const [id] = await Promise.all([
    send("The report was not uploaded", identity.report, filesOf(result, out)),
    isBaseline && send("The baseline was not stored", identity.baseline, ["result.json", ...pictured])
  ]);
  return id ? `${runUrl(job)}/artifacts/${id}` : void 0;
}
async function post(job, { result, out }) {
  const { github, log: log2, identity, inputs, subject, trigger } = job;
  const { sha, pull } = subject;
  const body = markdown(job, result, out && !uploadObstacle(process.env) ? `${runUrl(job)}#artifacts` : void 0);
  const [isChecked, comment] = await Promise.all([
    sha && log2.attempt("The check was not posted, so findings are annotated in the log", "checks: write", async () => {
      await postCheckRun(github, { sha, name: identity.check, result, summary: body, detailsUrl: runUrl(job) });
      return true;
    }),
    sha && pull && inputs.ci.prComment && log2.attempt(
      "The comment was not posted",
      "pull-requests: write",
      () => keepComment(github, { pull, key: identity.comment, sha, body })
    )
  ]);
  if (comment === "outdated") log2.note("The comment reports on a later commit, and was left alone.");
  if (isChecked) return;
  if (!sha) log2.note("The event names no commit, so there is no check or comment.");
  if (trigger.name === "pull_request" && (subject.origin === "fork" || process.env.GITHUB_ACTOR === "dependabot[bot]")) {
    log2.note("GitHub gives a read-only token to pull requests from forks and Dependabot. The verdict is the same.");
  }
  annotateInLog(result);
}
function setOutputs({ result, out }) {
  const news = countNews(result);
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

// src/action/main.ts
var STAGE = oneOf("plan", "crawl", "merge");
var log = new Log();
var verdict;
async function runAction() {
  const trigger = readTrigger(process.env);
  if (trigger.skip) {
    notice(log.clean(`${trigger.skip}, so there is nothing to crawl, and no check is posted.`));
    return 0;
  }
  const cancellation = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => cancellation.abort());
  const job = await openJob(trigger, log, cancellation.signal);
  const stage = getInput("stage") && parseValue(STAGE, getInput("stage"), 'The input "stage"');
  if (stage === "plan") return (await import("./chunks/plan-52XC6X3B.js")).plan(job);
  const work = stage ? (await (stage === "crawl" ? import("./chunks/shard-JGA7GRZP.js") : import("./chunks/merge-JVP4KB3R.js"))).run : crawl;
  const outcome = await outcomeOf(job, work);
  const { result, out } = outcome;
  verdict = result.exitCode;
  if (out && !result.unfinished) info(renderTerminal(result, { colour: true, outDir: out }));
  const { headline, detail } = verdictOf(result);
  if (result.exitCode) error(log.clean(`${headline}. ${detail}`));
  if (stage !== "crawl") await publish(job, outcome);
  return verdict;
}
function giveUp(error2) {
  if (verdict !== void 0) {
    log.warn(`The result was not published in full: ${toFailure(error2).message}`);
    return verdict;
  }
  error(log.clean(toFailure(error2).message));
  setOutput("exit-code", 2);
  return 2;
}
function exit(code) {
  process.stdout.write("", () => process.exit(code));
}
process.on("uncaughtException", (error2) => exit(giveUp(error2)));
exit(await runAction().catch(giveUp));
