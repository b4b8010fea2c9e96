import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  upsertComment
} from "./chunk-Y2WJI32M.js";
import {
  renderBoxes
} from "./chunk-4NVKV5X4.js";
import {
  postCheckRun
} from "./chunk-TWOX56LS.js";
import {
  renderMarkdown
} from "./chunk-6JXZYRMA.js";
import {
  withFetchedPlans
} from "./chunk-COKUPFVB.js";
import {
  FORMAT_VERSION
} from "./chunk-SMYNR2ZR.js";
import {
  LARGEST_BODY_BYTES
} from "./chunk-ZEADRO5A.js";
import {
  clip
} from "./chunk-SYRTUALC.js";
import {
  shellQuote
} from "./chunk-BN7CZKZ3.js";
import {
  isRecord
} from "./chunk-C6NQXAS7.js";
import {
  stableHash
} from "./chunk-K6FXB4PK.js";

// src/ci/github/report-names.ts
function stepOf(action = "") {
  if (action.startsWith("__")) return action.match(/_(\d+)$/)?.[1]?.replace(/^/, "step ");
  return /^\d+$/.test(action) ? void 0 : action;
}
function reportNamesOf({ name, project, profile, matrixIndex }, context) {
  const matrix = Number(matrixIndex) > 0 ? `matrix ${Number(matrixIndex) + 1}` : void 0;
  const parts = [project, profile, context.job, stepOf(context.action), matrix];
  const label = (name ?? [...new Set(parts)].filter((part) => part && part !== "comber").join(", ")).slice(0, 100);
  return { ...namesOfLabel(label), comment: stableHash(name ?? `${context.workflow}
${label}`) };
}
function namesOfLabel(label) {
  const suffix = label && `-${label.replace(/[^a-z\d]+/gi, "-")}-${stableHash(label).slice(0, 6)}`;
  return {
    label,
    check: label ? `Comber (${label})` : "Comber",
    report: `comber-report${suffix}`,
    baseline: `comber-baseline-v${FORMAT_VERSION}${suffix}`
  };
}

// src/ci/github/report-origin.ts
var LINE = /^<!-- comber-origin ([A-Za-z\d+/=]+) -->$/m;
function renderOrigin(origin) {
  return `
<!-- comber-origin ${Buffer.from(JSON.stringify(origin)).toString("base64")} -->
`;
}
function originIn(body) {
  try {
    const origin = JSON.parse(Buffer.from(LINE.exec(body)?.[1] ?? "", "base64").toString());
    return isRecord(origin) ? origin : void 0;
  } catch {
    return void 0;
  }
}

// src/ci/github/post-report.ts
var ADVICE = "With write access, tick a fail to accept it for this pull request, or untick it to revoke that. If the check has not followed within a minute or two, re-run its job.";
var KEPT_NOTES = { count: 8, length: 500 };
function runUrl({ repositoryUrl }, workflowRun) {
  return `${repositoryUrl}/actions/runs/${workflowRun}`;
}
function markdownOf({ repositoryUrl }, { result, names, notes: own, sha, workflowRun, hasArtifact }, reportUrl, maxBytes = LARGEST_BODY_BYTES) {
  const sourceUrl = ({ path, line }) => `${repositoryUrl}/blob/${sha ?? "HEAD"}/${path.split("/").map(encodeURIComponent).join("/")}#L${line}`;
  const notes = [...names.label ? [`This is the result of ${names.check}.`] : [], ...own];
  const repository = repositoryUrl.replace(/^https?:\/\/(?:github\.com\/)?/, "");
  const download = (folder) => ["gh", "run", "download", `${workflowRun}`, "-R", repository, "-n", names.report, "-D", folder].map(shellQuote).join(" ");
  return renderMarkdown(hasArtifact ? withFetchedPlans(result, download) : result, {
    reportUrl,
    sourceUrl,
    notes,
    maxBytes
  });
}
function boxesOf({ result, names: { label }, notes, workflowRun }, ticks) {
  const boxes = renderBoxes(result, ticks, ADVICE);
  if (!boxes || result.exitCode === 2) return boxes;
  const kept = notes.slice(0, KEPT_NOTES.count).map((note) => clip(note, KEPT_NOTES.length));
  return boxes + renderOrigin({ workflowRun, runId: result.runId, label, notes: kept });
}
async function postReport(job, report) {
  const { github, log } = job;
  const { result, names, sha, pull, ticks } = report;
  if (!sha) return { isChecked: false };
  const detailsUrl = runUrl(job, report.workflowRun);
  const reportUrl = report.hasArtifact ? `${detailsUrl}#artifacts` : void 0;
  const summary = markdownOf(job, report, reportUrl);
  const [isChecked = false, comment] = await Promise.all([
    log.attempt("The check was not posted", "checks: write", async () => {
      await postCheckRun(github, { sha, name: names.check, result, summary, detailsUrl });
      return true;
    }),
    pull && ticks && log.attempt("The comment was not posted", "pull-requests: write", () => {
      const boxes = boxesOf(report, ticks);
      const body = markdownOf(job, report, reportUrl, LARGEST_BODY_BYTES - Buffer.byteLength(boxes)) + boxes;
      return upsertComment(github, { pull, key: names.comment, sha, body });
    })
  ]);
  if (comment === "outdated") log.note("The comment reports on a later commit, and was left alone.");
  return { isChecked };
}

export {
  reportNamesOf,
  namesOfLabel,
  originIn,
  runUrl,
  markdownOf,
  postReport
};
