import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  artifactOf,
  attemptOfRun,
  enterCheckout,
  readPlan,
  saveLogin
} from "./chunk-6ILYZQG7.js";
import {
  configForMerge
} from "./chunk-YDBOLTYM.js";
import {
  storedBaseline
} from "./chunk-MSRTNJXA.js";
import {
  baseConfig,
  distrust,
  download,
  isGuarded,
  listOfRun
} from "./chunk-PAAQ37PR.js";
import {
  getInput
} from "./chunk-HXJ7WAZI.js";
import "./chunk-CNC6OVEN.js";
import {
  jobsOf,
  titleOf
} from "./chunk-SDBQEA56.js";
import "./chunk-OTU4EX4V.js";
import "./chunk-U5G3RL3Y.js";
import "./chunk-42EX55NV.js";
import "./chunk-BRPWJDIS.js";
import "./chunk-MIOY3AMT.js";
import "./chunk-56KFSFNG.js";
import {
  merge
} from "./chunk-JMVGSY5B.js";
import "./chunk-ABKKBWDI.js";
import "./chunk-M4VC2D2L.js";
import "./chunk-JOQHHEJI.js";
import "./chunk-3UZSDKN5.js";
import {
  readResult
} from "./chunk-COGX724U.js";
import "./chunk-T5PWSJT7.js";
import "./chunk-TU5LAG5X.js";
import "./chunk-A4ZPQ62I.js";
import {
  readConfig
} from "./chunk-AJNRCVUT.js";
import "./chunk-RDY7FPTB.js";
import "./chunk-4UK2SXUG.js";
import "./chunk-NJEZPFZC.js";
import "./chunk-C7RBX6RI.js";
import "./chunk-6OTARW3F.js";
import "./chunk-ROTYDDMX.js";
import "./chunk-NFSDCD72.js";
import "./chunk-O7NCTILJ.js";
import "./chunk-ATKOELDK.js";
import "./chunk-PLYQRBME.js";
import "./chunk-EWSPTUYC.js";
import "./chunk-4OR7JPNG.js";
import "./chunk-ES2HAVB3.js";
import "./chunk-5WESFMMJ.js";
import "./chunk-3ZZ7Z6LU.js";
import "./chunk-XYCYY6KU.js";
import "./chunk-YE4MUAQC.js";
import "./chunk-NXP6BJRQ.js";
import "./chunk-ZOZVKIRU.js";
import "./chunk-DS6WREYV.js";
import "./chunk-5VXCX5YC.js";
import "./chunk-LF4CYIE7.js";
import "./chunk-YVGOYWXR.js";
import "./chunk-EQEIPNUB.js";
import "./chunk-IYLGFIV2.js";
import "./chunk-KUCLCSGH.js";
import "./chunk-SUSKA4G2.js";
import "./chunk-BN7CZKZ3.js";
import "./chunk-TZKVZQFJ.js";
import "./chunk-LLYS7PEO.js";
import "./chunk-MUFWESZC.js";
import "./chunk-K6FXB4PK.js";
import "./chunk-NZUSZYSE.js";
import {
  ComberError,
  toFailure
} from "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/action/workflow/merge.ts
import { mkdirSync } from "node:fs";
import { join } from "node:path";
async function collect(job, plan, folder) {
  const ids = await listOfRun();
  const attempts = Array.from({ length: attemptOfRun() - plan.attempt + 1 }, (_, back) => attemptOfRun() - back);
  const fetched = jobsOf(plan.targets).map(async (each, number) => {
    const id = attempts.map((attempt) => ids.get(artifactOf(job, number, attempt))).find(Boolean);
    if (!id) return false;
    const own = join(folder, `${number + 1}-${each.target.name}`);
    try {
      await download(id, own);
      return (await readResult(join(own, "result.json"), "result", "Run its job again.")).exitCode !== 2;
    } catch (error) {
      job.log.warn(`The result of ${titleOf(each)} was not fetched: ${toFailure(error).message}`);
      return false;
    }
  });
  return (await Promise.all(fetched)).every(Boolean);
}
async function settingsOf(job, plan) {
  const { inputs, github, subject, scratch } = job;
  if (!isGuarded(job)) return inputs.settings;
  const { connectors } = await distrust({ ...inputs.settings, target: "web" }, job);
  const base = await baseConfig(github, subject.base, inputs.settings.config, scratch);
  return { strict: inputs.settings.strict, connectors, config: await configForMerge(base, plan, scratch) };
}
async function run(job) {
  const { log, subject, github, scratch } = job;
  const plan = readPlan();
  log.notes.push(...plan.notes);
  if (plan.failure) throw new ComberError(plan.failure.code, plan.failure.message);
  if (!plan.targets.length)
    throw new ComberError("nothing-tested", "Every target was left out. Push the commit to a branch to test it.");
  enterCheckout();
  saveLogin(scratch);
  const given = await settingsOf(job, plan);
  const named = await readConfig(given.config);
  const folder = join(scratch, "parts");
  mkdirSync(folder);
  const [isWhole, baseline] = await Promise.all([
    collect(job, plan, folder),
    named.baseline || named.baselineUrl ? void 0 : storedBaseline({ ...job, plan })
  ]);
  if (isWhole && getInput("crawl-result") !== "success")
    throw new ComberError("bad-merge", "A crawl job did not succeed. See its log, and re-run the failed jobs.");
  const expect = plan.targets.map(({ name }) => name);
  return merge(
    [folder],
    { commit: subject.sha, ...given, out: join(scratch, "run"), baseline, expect },
    { signal: github.signal, listen: (event) => event.type === "warning" && log.warn(event.message) }
  );
}
export {
  run
};
