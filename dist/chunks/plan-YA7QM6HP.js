import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  attemptOfRun,
  enterCheckout
} from "./chunk-DGU5KFK6.js";
import {
  baseConfig,
  deployUnderTest,
  findBaseline,
  isForkWithSecrets,
  whyUploadIsUnavailable
} from "./chunk-DYN6Y7C2.js";
import "./chunk-2DREC3RI.js";
import "./chunk-LUXDXAL2.js";
import "./chunk-3KAXJFLA.js";
import {
  jobsOf,
  planMatrix,
  readMatrixOptions,
  titleOf
} from "./chunk-4NHWUKAI.js";
import "./chunk-M37TTB6F.js";
import "./chunk-PPI4YLFK.js";
import "./chunk-T3NXIFVF.js";
import "./chunk-WSZX2PSP.js";
import "./chunk-GEWK3S6Y.js";
import "./chunk-D6MCZ7EG.js";
import "./chunk-2YKRTUNQ.js";
import "./chunk-ENJS6BYG.js";
import "./chunk-4FLTOCGD.js";
import "./chunk-Q6XQCARB.js";
import "./chunk-AWMUL2GH.js";
import {
  error,
  getInput,
  setOutput
} from "./chunk-HXJ7WAZI.js";
import "./chunk-ZEADRO5A.js";
import "./chunk-2D6C563W.js";
import "./chunk-LDWR2DEI.js";
import "./chunk-UFQS5BZ2.js";
import "./chunk-73YYFIZ7.js";
import "./chunk-U7SASCS3.js";
import "./chunk-M2UMXTTF.js";
import "./chunk-H344RJXK.js";
import "./chunk-C6NQXAS7.js";
import "./chunk-K6FXB4PK.js";
import "./chunk-NZUSZYSE.js";
import {
  refuse,
  toFailure
} from "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/ci/github/workflow/plan.ts
var HOSTED_LABEL = /^(?:ubuntu|windows|macos|xcode)-(?:latest|slim|[\d.]+)(?:-(?:arm|intel|large|xlarge|vs\d{4}))*$/i;
async function createPlan(job) {
  const { inputs, trigger, underTest, github, names, tempFolder, log } = job;
  if (job.badInput) throw job.badInput;
  const unavailable = whyUploadIsUnavailable(process.env);
  if (unavailable) refuse(`The jobs cannot pass on artifacts, as ${unavailable}. Use the action by itself.`);
  enterCheckout();
  const { config, url } = inputs.settings;
  const isFork = underTest.origin !== "own";
  const hasDeploy = !!(url || trigger.deploy?.url);
  const matrix = await planMatrix({
    ...readMatrixOptions(getInput),
    config: isFork ? await baseConfig(github, underTest.base, config, tempFolder) : config,
    hasDeploy,
    isFork,
    isForkWithSecrets: isForkWithSecrets(job),
    isHosted: (labels) => labels.length === 1 && labels.every((label) => HOSTED_LABEL.test(label))
  });
  for (const note of matrix.notes) log.note(note);
  const mustFind = !hasDeploy && matrix.targets.some(({ urlSource }) => urlSource === "deploy");
  const [found, baseline] = await Promise.all([
    mustFind ? deployUnderTest(job, false) : void 0,
    log.attempt(
      "The baseline was not fetched",
      "actions: read",
      () => findBaseline(github, names.baseline, underTest.base)
    )
  ]);
  return { ...matrix, url: found?.url, baseline };
}
async function plan(job) {
  const { log, underTest } = job;
  const matrixPlan = await createPlan(job).catch((error2) => {
    const { code, message } = toFailure(error2);
    return { targets: [], failure: { code, message: log.clean(message) } };
  });
  const output = {
    ...matrixPlan,
    notes: log.notes,
    attempt: attemptOfRun(),
    isOwn: underTest.origin === "own"
  };
  const rows = jobsOf(output.targets).map((each, number) => ({
    number,
    title: titleOf(each),
    labels: each.target.runsOn,
    artifact: each.target.artifact ?? ""
  }));
  for (const { title, labels } of rows) log.info(`${title} runs on ${labels.join(", ")}`);
  setOutput("plan", output);
  if (rows.length) setOutput("matrix", rows);
  if (output.failure) error(output.failure.message);
  return output.failure ? 2 : 0;
}
export {
  plan
};
