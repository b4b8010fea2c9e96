import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  markdownOf,
  postReport,
  reportNamesOf,
  runUrl
} from "./chunk-SIEPNMVP.js";
import {
  crawl,
  outcomeOf
} from "./chunk-4CNZXA4P.js";
import {
  finalTicks,
  markerIn
} from "./chunk-OB3F6X4R.js";
import {
  filesOf,
  upload,
  whyUploadIsUnavailable
} from "./chunk-UBZFMUIN.js";
import {
  connectFromAction,
  containsCommit
} from "./chunk-2DREC3RI.js";
import {
  context
} from "./chunk-LUXDXAL2.js";
import "./chunk-KCLCY6SE.js";
import "./chunk-IQ2YVCUY.js";
import {
  readValidInputs
} from "./chunk-5KLKR7OH.js";
import "./chunk-M37TTB6F.js";
import {
  annotationTextOf,
  newFindingsOf
} from "./chunk-3JOQNJ2U.js";
import "./chunk-T3NXIFVF.js";
import "./chunk-PPI4YLFK.js";
import {
  renderTerminal
} from "./chunk-E465JBFN.js";
import "./chunk-MLPEDKD3.js";
import "./chunk-T6WFLJL3.js";
import "./chunk-VHA3FZEG.js";
import "./chunk-LCZDJZ6M.js";
import "./chunk-RDGAZYGP.js";
import "./chunk-I3AGQXYG.js";
import "./chunk-YCZVFB3T.js";
import "./chunk-J3RJXXVW.js";
import "./chunk-UPEWGKUN.js";
import "./chunk-XRGK7A2H.js";
import "./chunk-L74LZ2C5.js";
import "./chunk-SDJKXOLR.js";
import "./chunk-NY3CKCFX.js";
import "./chunk-EE323BJA.js";
import "./chunk-4DOBBVRQ.js";
import "./chunk-4KYE36KX.js";
import "./chunk-KTDQHXOY.js";
import "./chunk-YIOOXTZH.js";
import "./chunk-Q6THAI5N.js";
import "./chunk-BXXV2E4Q.js";
import "./chunk-W53Z4UMJ.js";
import "./chunk-7Q4NY4UW.js";
import "./chunk-D6MCZ7EG.js";
import "./chunk-Z4PABGVB.js";
import "./chunk-C32DCNKB.js";
import {
  screenshotsToCompare
} from "./chunk-ENJS6BYG.js";
import "./chunk-X32EPYYT.js";
import {
  verdictOf
} from "./chunk-UPUA62K7.js";
import {
  countProblems,
  countSeverities
} from "./chunk-KMUXZGIV.js";
import "./chunk-5M4RBFIQ.js";
import "./chunk-5N4JS4S7.js";
import "./chunk-UBWRP4BQ.js";
import "./chunk-BTAUUJL3.js";
import "./chunk-44XEOO73.js";
import "./chunk-WSFIWZ6Z.js";
import "./chunk-4FLTOCGD.js";
import "./chunk-N2JQXTX4.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-CZAZVC7K.js";
import "./chunk-NNWGISYU.js";
import "./chunk-7HLWDSS2.js";
import {
  count,
  oneOf
} from "./chunk-VYU3WULJ.js";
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
  withRetries
} from "./chunk-ZEADRO5A.js";
import "./chunk-2D6C563W.js";
import "./chunk-B2LKLRM5.js";
import "./chunk-Q5K6HAXC.js";
import "./chunk-ULGSF627.js";
import "./chunk-HSVFVIYY.js";
import "./chunk-ATKOELDK.js";
import "./chunk-DRYJD3HE.js";
import "./chunk-UJBOU6AM.js";
import "./chunk-TQF7HKUD.js";
import "./chunk-6KU5HCQ2.js";
import "./chunk-4PX4BUQ5.js";
import "./chunk-JEGA6B64.js";
import "./chunk-SNQQQJXY.js";
import "./chunk-HBGLNNVU.js";
import "./chunk-OLYSUYUN.js";
import "./chunk-A7YF72F5.js";
import "./chunk-CCYC4GI3.js";
import "./chunk-K4T3QRX4.js";
import "./chunk-BN7CZKZ3.js";
import "./chunk-BQQINZXH.js";
import "./chunk-TI2K5UOE.js";
import "./chunk-3ZZ7Z6LU.js";
import "./chunk-DDKVUGHR.js";
import "./chunk-YE4MUAQC.js";
import "./chunk-KLAQ2YGF.js";
import "./chunk-64ODXGAK.js";
import "./chunk-PZQ54OMC.js";
import "./chunk-DS6WREYV.js";
import "./chunk-7RJFGLGA.js";
import "./chunk-LF4CYIE7.js";
import "./chunk-E54VG77V.js";
import "./chunk-7MDW625G.js";
import "./chunk-U7SASCS3.js";
import "./chunk-M2UMXTTF.js";
import "./chunk-YJNOBZCD.js";
import "./chunk-APCODM2H.js";
import "./chunk-Y237J5EF.js";
import "./chunk-QA2XFWSL.js";
import "./chunk-H344RJXK.js";
import {
  parseValue
} from "./chunk-C6NQXAS7.js";
import "./chunk-6MZZPJC2.js";
import "./chunk-K6FXB4PK.js";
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
  if (payload.issue?.pull_request) {
    const { action, comment, issue } = payload;
    const key = action === "edited" && markerIn(comment?.body)?.key;
    return {
      pullNumber: issue.number,
      edited: comment && key ? { id: comment.id, key, pull: issue.number } : void 0
    };
  }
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
var WORKFLOW_ANNOTATIONS = 10;
function reportOf({ names, log, underTest: { sha, pull } }, { result, out }) {
  const hasArtifact = !!out && !whyUploadIsUnavailable(process.env);
  return { result, names, notes: [...new Set(log.notes)], workflowRun: context.runId, hasArtifact, sha, pull };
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
  return id ? `${runUrl(job, context.runId)}/artifacts/${id}` : void 0;
}
async function post(job, outcome) {
  const { log, inputs, underTest, trigger } = job;
  const ticks = inputs.ci.prComment ? await finalTicks(job) : void 0;
  const { isChecked } = await postReport(job, { ...reportOf(job, outcome), ticks });
  if (isChecked) return;
  log.note(
    underTest.sha ? "With no check, findings are annotated in the log." : "The event names no commit, so there is no check or comment."
  );
  if (trigger.name === "pull_request" && (underTest.origin === "fork" || context.actor === "dependabot[bot]")) {
    log.note("GitHub gives a read-only token to pull requests from forks and Dependabot. The verdict is the same.");
  }
  annotateInLog(outcome.result);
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
    changes: result.changes.filter(({ ignored }) => !ignored).length,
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
    () => summary.addRaw(markdownOf(job, reportOf(job, outcome), reportUrl)).write()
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
  if (trigger.edited && !stage) return (await import("./accept-RVNLUYMI.js")).accept(job, trigger.edited);
  if (stage === "plan") return (await import("./plan-3XOBKYG4.js")).plan(job);
  const work = stage ? (await (stage === "crawl" ? import("./shard-E5NI6B6S.js") : import("./merge-NLGJ3LAD.js"))).run : crawl;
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
