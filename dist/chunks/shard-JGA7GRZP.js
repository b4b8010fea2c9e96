import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  artifactOf,
  attemptOfRun,
  enterCheckout,
  readPlan,
  saveLogin
} from "./chunk-6ILYZQG7.js";
import {
  crawl
} from "./chunk-ASM4RYJJ.js";
import {
  filesOf,
  upload
} from "./chunk-W4X4BTXH.js";
import {
  getInput
} from "./chunk-HXJ7WAZI.js";
import "./chunk-44YHAYUD.js";
import {
  jobsOf,
  settingsFor
} from "./chunk-SDBQEA56.js";
import "./chunk-U5G3RL3Y.js";
import "./chunk-7SIRVBVK.js";
import "./chunk-42EX55NV.js";
import "./chunk-BRPWJDIS.js";
import "./chunk-MIOY3AMT.js";
import "./chunk-56KFSFNG.js";
import "./chunk-7R3XQHYZ.js";
import "./chunk-TM4IGVHS.js";
import "./chunk-XV5WPKKT.js";
import "./chunk-M4VC2D2L.js";
import "./chunk-NATL4CBK.js";
import "./chunk-7BXBY5GN.js";
import "./chunk-KTAIK5ZT.js";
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
import {
  quote
} from "./chunk-LLYS7PEO.js";
import "./chunk-MUFWESZC.js";
import "./chunk-K6FXB4PK.js";
import "./chunk-NZUSZYSE.js";
import {
  ComberError,
  refuse,
  toFailure
} from "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/action/workflow/shard.ts
import { join as join2 } from "node:path";

// src/action/workflow/build.ts
import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join, sep } from "node:path";
var DOWNLOAD = ".comber-artifact";
function placeBuild(artifact, program) {
  if (!existsSync(DOWNLOAD)) {
    const fix = 'Upload it in an earlier job, and name that job in "needs".';
    refuse(`The artifact ${quote(artifact)} was not fetched. ${fix}`);
  }
  try {
    for (const name of readdirSync(DOWNLOAD)) {
      const file = join(DOWNLOAD, name);
      if (/\.(?:tar|tar\.gz|tgz)$/.test(name)) execFileSync("tar", ["-xf", file], { stdio: "pipe" });
      else cpSync(file, name, { recursive: true });
    }
  } catch (error) {
    refuse(`The artifact ${quote(artifact)} was not unpacked: ${toFailure(error).message}`);
  }
  rmSync(DOWNLOAD, { recursive: true });
  if (program?.startsWith(process.cwd() + sep) && statSync(program, { throwIfNoEntry: false })?.isFile())
    chmodSync(program, 493);
}

// src/action/workflow/shard.ts
async function run(job) {
  const { inputs, trigger, github, scratch } = job;
  const plan = readPlan();
  const number = Number(getInput("job"));
  const mine = jobsOf(plan.targets)[number];
  if (!mine) throw new ComberError("internal", `The plan has no job ${number}. Re-run all jobs.`);
  enterCheckout();
  saveLogin(scratch);
  const { address, artifact, profile } = mine.target;
  if (artifact) placeBuild(artifact, (await readConfig(inputs.settings.config, profile)).appPath);
  const url = inputs.settings.url ?? (address === "deploy" ? plan.url : void 0);
  const finished = await crawl({
    ...job,
    plan,
    inputs: { ...inputs, settings: settingsFor(mine, { ...inputs.settings, url, out: join2(scratch, "run") }) },
    trigger: address === "own" ? { ...trigger, url: void 0 } : trigger
  });
  if (github.signal?.aborted) return finished;
  const name = artifactOf(job, number, attemptOfRun());
  await upload(name, finished.out, filesOf(finished.result, finished.out), github.signal).catch((error) => {
    throw new ComberError("internal", `The result was not uploaded: ${toFailure(error).message}. Re-run this job.`);
  });
  return finished;
}
export {
  run
};
