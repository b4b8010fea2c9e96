import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  markdownOf,
  postReport,
  reportNamesOf,
  runUrl
} from "./chunk-NGRPPBBH.js";
import {
  allowBrowserDownload,
  crawl,
  findCommitUnderTest,
  outcomeOf
} from "./chunk-O54IX5IF.js";
import {
  finalTicks,
  markerIn
} from "./chunk-Y2WJI32M.js";
import {
  filesOf,
  upload,
  whyUploadIsUnavailable
} from "./chunk-DYN6Y7C2.js";
import {
  connectFromAction
} from "./chunk-2DREC3RI.js";
import {
  context
} from "./chunk-LUXDXAL2.js";
import "./chunk-3KAXJFLA.js";
import "./chunk-IMACGYSR.js";
import "./chunk-4NVKV5X4.js";
import {
  readValidInputs
} from "./chunk-4NHWUKAI.js";
import "./chunk-M37TTB6F.js";
import "./chunk-PPI4YLFK.js";
import {
  renderTerminal
} from "./chunk-AMGPBR4V.js";
import "./chunk-AFYL52WQ.js";
import {
  annotationTextOf,
  newFindingsOf
} from "./chunk-TWOX56LS.js";
import "./chunk-T3NXIFVF.js";
import "./chunk-6JXZYRMA.js";
import "./chunk-3WK4PKMW.js";
import "./chunk-LNOX3NKX.js";
import "./chunk-T4FH3QUF.js";
import "./chunk-N35VAIWC.js";
import "./chunk-4AAPP457.js";
import "./chunk-YG4BSWEN.js";
import "./chunk-XRGK7A2H.js";
import "./chunk-RXNJ7TS6.js";
import {
  HOSTS,
  isWanted,
  ofCheckRun,
  ofCommitStatus,
  ofDeployment,
  ofDispatch,
  withoutStageWords
} from "./chunk-WSZX2PSP.js";
import "./chunk-GEWK3S6Y.js";
import "./chunk-PSNQHH73.js";
import "./chunk-VHA2MHC6.js";
import "./chunk-TYMTEV63.js";
import "./chunk-BXTUMNTJ.js";
import "./chunk-KTDQHXOY.js";
import "./chunk-MAUZI6OQ.js";
import "./chunk-XPGKIFWU.js";
import "./chunk-COKUPFVB.js";
import "./chunk-FMPARDLP.js";
import "./chunk-F6B7VSUI.js";
import "./chunk-L5IS25Q5.js";
import "./chunk-5VG6IV6X.js";
import "./chunk-GL4SRG6V.js";
import "./chunk-OOT6YYDB.js";
import "./chunk-D6MCZ7EG.js";
import "./chunk-2YKRTUNQ.js";
import "./chunk-ZZKCYOAG.js";
import "./chunk-YGBVKQYN.js";
import "./chunk-OQS3YM3T.js";
import {
  verdictOf
} from "./chunk-QTZW3WUG.js";
import "./chunk-4B3H3F52.js";
import {
  countProblems,
  countSeverities
} from "./chunk-UGZOOBVR.js";
import "./chunk-W3IGPRKS.js";
import "./chunk-SIMW6IMG.js";
import "./chunk-QZYMN5MG.js";
import "./chunk-3DKEPA4G.js";
import {
  screenshotsToCompare
} from "./chunk-ENJS6BYG.js";
import "./chunk-WVGUWXOJ.js";
import "./chunk-NV2B3654.js";
import "./chunk-SMYNR2ZR.js";
import "./chunk-5N4JS4S7.js";
import "./chunk-ELSRP7PD.js";
import "./chunk-4FLTOCGD.js";
import "./chunk-N2JQXTX4.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-CZAZVC7K.js";
import "./chunk-Q6XQCARB.js";
import {
  count,
  oneOf
} from "./chunk-AWMUL2GH.js";
import {
  error,
  getInput,
  info,
  notice,
  setOutput,
  summary,
  warning
} from "./chunk-HXJ7WAZI.js";
import "./chunk-ZEADRO5A.js";
import "./chunk-2D6C563W.js";
import "./chunk-UJLCMHMR.js";
import "./chunk-PS4GRAHD.js";
import "./chunk-ATKOELDK.js";
import "./chunk-TQF7HKUD.js";
import "./chunk-FXLUZYEI.js";
import "./chunk-UPJUQGOQ.js";
import "./chunk-5XTLET73.js";
import "./chunk-QM77WBDL.js";
import "./chunk-4PX4BUQ5.js";
import "./chunk-NJ6MFGT7.js";
import "./chunk-HBGLNNVU.js";
import "./chunk-FP4I26RI.js";
import "./chunk-LDWR2DEI.js";
import "./chunk-UFQS5BZ2.js";
import "./chunk-3ZZ7Z6LU.js";
import "./chunk-XSPDZGOU.js";
import "./chunk-DDKVUGHR.js";
import "./chunk-YE4MUAQC.js";
import "./chunk-SYRTUALC.js";
import "./chunk-IDCK757J.js";
import "./chunk-5XWJW7SX.js";
import "./chunk-PZQ54OMC.js";
import "./chunk-DS6WREYV.js";
import "./chunk-NNWGISYU.js";
import "./chunk-7RJFGLGA.js";
import "./chunk-73YYFIZ7.js";
import "./chunk-64ZYSH2D.js";
import "./chunk-Q5K6HAXC.js";
import "./chunk-ULGSF627.js";
import "./chunk-3FTO5YMG.js";
import "./chunk-SNQQQJXY.js";
import "./chunk-OLYSUYUN.js";
import "./chunk-K4T3QRX4.js";
import "./chunk-BN7CZKZ3.js";
import "./chunk-SQVC36AA.js";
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
function ofDeploy(sha, deploy, filter) {
  if (!deploy) return { skip: "The event announces no deploy of an app" };
  if (!isWanted(deploy, filter)) return { skip: "The event is of another host or project" };
  const goesOn = deploy.state === "ready" || deploy.state === "skipped" && filter.hasOneCheck;
  const skip = goesOn ? void 0 : `The deploy's state is "${deploy.state}"`;
  return { sha, deploy, project: deploy.project, skip };
}
function detailsOf(name, payload, filter) {
  const { pull_request: pull, deployment, check_run: check, client_payload: client } = payload;
  if (deployment) {
    const deploy = ofDeployment(deployment, payload.deployment_status);
    return { ...ofDeploy(deployment.sha, deploy, filter), project: withoutStageWords(deploy.project ?? "") };
  }
  if (pull) return { sha: pull.head.sha, pull };
  if (check) return ofDeploy(check.head_sha, ofCheckRun(check), filter);
  if (name === "status") return ofDeploy(payload.sha, ofCommitStatus(payload), filter);
  if (name === "repository_dispatch")
    return ofDeploy(client?.git?.sha, ofDispatch(payload.action ?? "", client), filter);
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
function readTrigger(filter) {
  const { env } = process;
  if (env.GITHUB_EVENT_PATH) accessSync(env.GITHUB_EVENT_PATH);
  const name = context.eventName ?? "";
  const payload = context.payload;
  const defaultBranch = name === "schedule" ? env.GITHUB_REF_NAME : payload.repository?.default_branch;
  return { name, defaultBranch, filter, ...detailsOf(name, payload, filter) };
}

// src/ci/github/job.ts
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
async function openJob(trigger, log, signal) {
  const { env } = process;
  const token = getInput("github-token");
  log.mask([token, getInput("sink-token"), getInput("sink-url"), getInput("anthropic-api-key"), env.ANTHROPIC_API_KEY]);
  const { inputs, badInput } = readValidInputs(getInput);
  Object.assign(env, inputs.env);
  const pull = getInput("pr-number") ? parseValue(count(1), getInput("pr-number"), 'The input "pr-number"') : void 0;
  const repository = env.GITHUB_REPOSITORY ?? "";
  const github = connectFromAction({ token, repository, apiUrl: context.apiUrl, signal });
  const traits = {
    name: inputs.ci.name,
    project: trigger.filter.hasOneCheck ? void 0 : trigger.project,
    profile: inputs.settings.profile
  };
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
  if (trigger.name === "pull_request" && underTest.origin === "fork")
    log.note("GitHub gives a read-only token to a fork's pull request. The verdict is the same.");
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
  const host = getInput("host") ? parseValue(oneOf(...HOSTS, "any"), getInput("host"), 'The input "host"') : void 0;
  const trigger = readTrigger({
    host: host === "any" ? void 0 : host,
    hasOneCheck: !!host,
    project: getInput("project")
  });
  if (trigger.skip) {
    notice(log.clean(`${trigger.skip}, so there is nothing to crawl, and no check is posted.`));
    return 0;
  }
  const cancellation = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => cancellation.abort());
  allowBrowserDownload(log);
  const job = await openJob(trigger, log, cancellation.signal);
  const stage = getInput("stage") && parseValue(STAGE, getInput("stage"), 'The input "stage"');
  if (trigger.edited && !stage) return (await import("./accept-RVZU2EXA.js")).accept(job, trigger.edited);
  if (stage === "plan") return (await import("./plan-YA7QM6HP.js")).plan(job);
  const isUndeployed = trigger.deploy?.state === "skipped" || trigger.name === "merge_group";
  if (host && isUndeployed && !job.inputs.settings.url && !job.badInput) {
    const standIn = await (await import("./undeployed-commit-XQ4VY2OO.js")).standInFor(job).catch((error2) => {
      job.badInput = error2;
      return void 0;
    });
    if (typeof standIn === "string") {
      notice(standIn);
      return 0;
    }
    trigger.deploy = standIn;
  }
  const work = stage ? (await (stage === "crawl" ? import("./shard-3EK2M4ZF.js") : import("./merge-R7XAEKWA.js"))).run : crawl;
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
