import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  namesOfLabel,
  originIn,
  postReport
} from "./chunk-M3XDXSFP.js";
import {
  fetchStoredRun,
  findOwnComment,
  markerIn,
  readComment
} from "./chunk-ZX7GKY6P.js";
import "./chunk-2DREC3RI.js";
import "./chunk-LUXDXAL2.js";
import {
  withAcceptances
} from "./chunk-6PYYGMS3.js";
import "./chunk-M37TTB6F.js";
import "./chunk-OLNDUJR4.js";
import "./chunk-T3NXIFVF.js";
import "./chunk-X7QFNI3U.js";
import "./chunk-6WNFTHQ2.js";
import "./chunk-WZPQ3AA3.js";
import "./chunk-OC2CR6XP.js";
import "./chunk-JYMGOZMD.js";
import "./chunk-Q7UUPVLP.js";
import "./chunk-GFVYEEII.js";
import "./chunk-IFLZARVA.js";
import "./chunk-KTDQHXOY.js";
import "./chunk-CPSNNMFU.js";
import "./chunk-53O5RWPQ.js";
import "./chunk-F6B7VSUI.js";
import "./chunk-L5IS25Q5.js";
import "./chunk-DYC733DM.js";
import "./chunk-4BU5A6C7.js";
import "./chunk-EQX5TO7Z.js";
import "./chunk-YAXLUICK.js";
import "./chunk-FKYEH5FG.js";
import {
  verdictOf
} from "./chunk-KB4OGMNK.js";
import "./chunk-BO7PDVCT.js";
import "./chunk-MAOYUAF5.js";
import "./chunk-Z2XGTUNU.js";
import "./chunk-3DKEPA4G.js";
import "./chunk-HFW4QSDY.js";
import "./chunk-4FLTOCGD.js";
import "./chunk-N2JQXTX4.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-CZAZVC7K.js";
import "./chunk-PAA5DTK3.js";
import "./chunk-AYFMCKNP.js";
import {
  notice
} from "./chunk-HXJ7WAZI.js";
import {
  explainFailure,
  withRetries
} from "./chunk-ZEADRO5A.js";
import "./chunk-2D6C563W.js";
import "./chunk-UPJUQGOQ.js";
import "./chunk-7MMQIEJR.js";
import "./chunk-LDWR2DEI.js";
import "./chunk-6S2TMWWZ.js";
import "./chunk-3ZZ7Z6LU.js";
import "./chunk-YE4MUAQC.js";
import "./chunk-SYRTUALC.js";
import "./chunk-PZQ54OMC.js";
import "./chunk-DS6WREYV.js";
import "./chunk-NNWGISYU.js";
import "./chunk-73YYFIZ7.js";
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
import "./chunk-C6NQXAS7.js";
import "./chunk-K6FXB4PK.js";
import "./chunk-NZUSZYSE.js";
import {
  refuse
} from "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/ci/github/accept.ts
var FIX = "Re-run the job that wrote the comment, which then applies the ticks.";
async function rerunFailedJobs({ github, log }, workflowRun) {
  const request = { ...github.repo, run_id: workflowRun, enable_debug_logging: false };
  await log.attempt(
    "The check is up to date, but the failed job was not re-run",
    "actions: write",
    () => github.api.rest.actions.reRunWorkflowFailedJobs(request).catch((error) => {
      if (!/already running/i.test(error.message)) throw error;
      log.info("The workflow is still running, so it is not re-run.");
    })
  );
}
async function accept(job, edited) {
  const { github, log, underTest } = job;
  const { key, pull } = edited;
  const read = (permission, work) => withRetries(github, work).catch(
    (error) => refuse(`The ticks were not applied: ${explainFailure(error, permission).replace(/\.$/, "")}. ${FIX}`)
  );
  const own = await read("pull-requests: write", () => findOwnComment(github, pull, key));
  const history = () => read("pull-requests: write", () => readComment(github, own?.node_id ?? ""));
  const { ownBody = "" } = own?.id === edited.id ? await history() : {};
  const [origin, sha] = [originIn(ownBody), markerIn(ownBody)?.sha];
  if (!origin || !sha) {
    notice("The edited comment has no boxes that this token wrote, so there is nothing to accept.");
    return 0;
  }
  const names = { ...namesOfLabel(origin.label), comment: key };
  const stored = await read("actions: read", () => fetchStoredRun(job, origin.workflowRun, names.report));
  const { ticks, ownBody: latest = "" } = await history();
  if (originIn(latest)?.runId !== origin.runId) {
    notice("A later run has written the comment, and applied its ticks.");
    return 0;
  }
  if (stored?.result.runId !== origin.runId) refuse(`GitHub no longer has the result that the comment reports. ${FIX}`);
  const result = withAcceptances(stored.result, ticks.accepted);
  const { isChecked } = await postReport(job, { ...origin, result, names, sha, pull, ticks, hasArtifact: true });
  log.info(`${names.check}: ${verdictOf(result).headline}.`);
  if (stored.result.exitCode && !result.exitCode && sha === underTest.sha)
    await rerunFailedJobs(job, origin.workflowRun);
  return isChecked ? 0 : 2;
}
export {
  accept
};
