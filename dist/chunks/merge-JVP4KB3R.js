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
} from "./chunk-3O4EDBSG.js";
import {
  storedBaseline
} from "./chunk-ASM4RYJJ.js";
import {
  baseConfig,
  distrust,
  download,
  isGuarded,
  listOfRun
} from "./chunk-W4X4BTXH.js";
import {
  getInput
} from "./chunk-HXJ7WAZI.js";
import "./chunk-44YHAYUD.js";
import {
  jobsOf,
  titleOf
} from "./chunk-SDBQEA56.js";
import "./chunk-U5G3RL3Y.js";
import "./chunk-7SIRVBVK.js";
import "./chunk-42EX55NV.js";
import "./chunk-BRPWJDIS.js";
import "./chunk-MIOY3AMT.js";
import "./chunk-56KFSFNG.js";
import {
  merge
} from "./chunk-7R3XQHYZ.js";
import "./chunk-TM4IGVHS.js";
import "./chunk-XV5WPKKT.js";
import "./chunk-M4VC2D2L.js";
import "./chunk-NATL4CBK.js";
import "./chunk-7BXBY5GN.js";
import {
  readResult
} from "./chunk-KTAIK5ZT.js";
import "./chunk-QCSD2KGO.js";
import "./chunk-NLRWZAWQ.js";
import "./chunk-A4ZPQ62I.js";
import {
  readConfig
} from "./chunk-AJNRCVUT.js";
import "./chunk-TRCSRIPX.js";
import "./chunk-CXM6L34M.js";
import "./chunk-JXFH77JH.js";
import "./chunk-2CFN6SPE.js";
import "./chunk-C7RBX6RI.js";
import "./chunk-6OTARW3F.js";
import "./chunk-NNWGISYU.js";
import "./chunk-ROTYDDMX.js";
import "./chunk-NFSDCD72.js";
import "./chunk-4A7TRTKE.js";
import "./chunk-ATKOELDK.js";
import "./chunk-IUTMXQE7.js";
import "./chunk-CRX7UBJJ.js";
import "./chunk-SNQQQJXY.js";
import "./chunk-YJXASNBM.js";
import "./chunk-4OR7JPNG.js";
import "./chunk-H4SKLJHQ.js";
import "./chunk-Q4L5DKMS.js";
import "./chunk-LQDY3WXE.js";
import "./chunk-BN7CZKZ3.js";
import "./chunk-5WESFMMJ.js";
import "./chunk-3ZZ7Z6LU.js";
import "./chunk-XYCYY6KU.js";
import "./chunk-YE4MUAQC.js";
import "./chunk-NXP6BJRQ.js";
import "./chunk-XFG3ABHV.js";
import "./chunk-4VUPHDEW.js";
import "./chunk-DS6WREYV.js";
import "./chunk-LF4CYIE7.js";
import "./chunk-45SGBLLQ.js";
import "./chunk-JZMH7WI7.js";
import "./chunk-Y237J5EF.js";
import "./chunk-KW66MRYA.js";
import "./chunk-YVGOYWXR.js";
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
