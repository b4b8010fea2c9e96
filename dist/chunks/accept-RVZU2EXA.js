import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  namesOfLabel,
  originIn,
  postReport
} from "./chunk-NGRPPBBH.js";
import {
  fetchStoredRun,
  findOwnComment,
  markerIn,
  readComment
} from "./chunk-Y2WJI32M.js";
import "./chunk-2DREC3RI.js";
import "./chunk-LUXDXAL2.js";
import {
  withAcceptances
} from "./chunk-4NVKV5X4.js";
import "./chunk-M37TTB6F.js";
import "./chunk-TWOX56LS.js";
import "./chunk-T3NXIFVF.js";
import "./chunk-6JXZYRMA.js";
import "./chunk-3WK4PKMW.js";
import "./chunk-LNOX3NKX.js";
import "./chunk-T4FH3QUF.js";
import "./chunk-N35VAIWC.js";
import "./chunk-4AAPP457.js";
import "./chunk-TYMTEV63.js";
import "./chunk-BXTUMNTJ.js";
import "./chunk-KTDQHXOY.js";
import "./chunk-COKUPFVB.js";
import "./chunk-FMPARDLP.js";
import "./chunk-F6B7VSUI.js";
import "./chunk-L5IS25Q5.js";
import "./chunk-5VG6IV6X.js";
import "./chunk-2YKRTUNQ.js";
import "./chunk-ZZKCYOAG.js";
import "./chunk-YGBVKQYN.js";
import "./chunk-OQS3YM3T.js";
import {
  verdictOf
} from "./chunk-QTZW3WUG.js";
import "./chunk-4B3H3F52.js";
import "./chunk-UGZOOBVR.js";
import "./chunk-W3IGPRKS.js";
import "./chunk-3DKEPA4G.js";
import "./chunk-SMYNR2ZR.js";
import "./chunk-4FLTOCGD.js";
import "./chunk-N2JQXTX4.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-CZAZVC7K.js";
import "./chunk-Q6XQCARB.js";
import "./chunk-AWMUL2GH.js";
import {
  notice
} from "./chunk-HXJ7WAZI.js";
import {
  explainFailure,
  withRetries
} from "./chunk-ZEADRO5A.js";
import "./chunk-2D6C563W.js";
import "./chunk-UPJUQGOQ.js";
import "./chunk-FP4I26RI.js";
import "./chunk-LDWR2DEI.js";
import "./chunk-UFQS5BZ2.js";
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
