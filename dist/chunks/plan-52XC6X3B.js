import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  attemptOfRun,
  enterCheckout
} from "./chunk-6ILYZQG7.js";
import {
  baseConfig,
  findBaseline,
  findDeployment,
  isGuarded,
  uploadObstacle
} from "./chunk-W4X4BTXH.js";
import {
  error,
  getInput,
  setOutput
} from "./chunk-HXJ7WAZI.js";
import {
  jobsOf,
  planMatrix,
  readMatrixOptions,
  titleOf
} from "./chunk-SDBQEA56.js";
import "./chunk-U5G3RL3Y.js";
import "./chunk-42EX55NV.js";
import "./chunk-BRPWJDIS.js";
import "./chunk-MIOY3AMT.js";
import "./chunk-56KFSFNG.js";
import "./chunk-A4ZPQ62I.js";
import "./chunk-AJNRCVUT.js";
import "./chunk-6OTARW3F.js";
import "./chunk-ROTYDDMX.js";
import "./chunk-NFSDCD72.js";
import "./chunk-5WESFMMJ.js";
import "./chunk-LF4CYIE7.js";
import "./chunk-YVGOYWXR.js";
import "./chunk-TZKVZQFJ.js";
import "./chunk-LLYS7PEO.js";
import "./chunk-K6FXB4PK.js";
import "./chunk-NZUSZYSE.js";
import {
  refuse,
  toFailure
} from "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/action/workflow/plan.ts
var HOSTED_LABEL = /^(?:ubuntu|windows|macos)-(?:latest|slim|[\d.]+)(?:-(?:arm|intel|large|xlarge))?$/i;
async function draw(job) {
  const { inputs, trigger, subject, github, identity, scratch, log } = job;
  if (job.badInput) throw job.badInput;
  const obstacle = uploadObstacle(process.env);
  if (obstacle) refuse(`The jobs cannot pass on artifacts, as ${obstacle}. Use the action by itself.`);
  enterCheckout();
  const { config, url } = inputs.settings;
  const isFork = subject.origin !== "own";
  const hasDeploy = !!(url || trigger.url);
  const matrix = await planMatrix({
    ...readMatrixOptions(getInput),
    config: isFork ? await baseConfig(github, subject.base, config, scratch) : config,
    hasDeploy,
    isFork,
    isGuarded: isGuarded(job),
    isHosted: (labels) => labels.length === 1 && labels.every((label) => HOSTED_LABEL.test(label))
  });
  for (const note of matrix.notes) log.note(note);
  const mustFind = !hasDeploy && matrix.targets.some(({ address }) => address === "deploy");
  const [found, baseline] = await Promise.all([
    mustFind ? findDeployment(github, subject.sha, inputs.ci.waitSeconds) : void 0,
    log.attempt(
      "The baseline was not fetched",
      "actions: read",
      () => findBaseline(github, identity.baseline, subject.base)
    )
  ]);
  return { ...matrix, url: found, baseline };
}
async function plan(job) {
  const { log, subject } = job;
  const drawn = await draw(job).catch((error2) => {
    const { code, message } = toFailure(error2);
    return { targets: [], failure: { code, message: log.clean(message) } };
  });
  const output = { ...drawn, notes: log.notes, attempt: attemptOfRun(), isOwn: subject.origin === "own" };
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
