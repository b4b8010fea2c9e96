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
} from "./chunk-MSRTNJXA.js";
import {
  filesOf,
  upload
} from "./chunk-PAAQ37PR.js";
import {
  getInput
} from "./chunk-HXJ7WAZI.js";
import "./chunk-CNC6OVEN.js";
import {
  jobsOf,
  settingsFor
} from "./chunk-SDBQEA56.js";
import "./chunk-OTU4EX4V.js";
import "./chunk-U5G3RL3Y.js";
import "./chunk-42EX55NV.js";
import "./chunk-BRPWJDIS.js";
import "./chunk-MIOY3AMT.js";
import "./chunk-56KFSFNG.js";
import "./chunk-JMVGSY5B.js";
import "./chunk-ABKKBWDI.js";
import "./chunk-M4VC2D2L.js";
import "./chunk-JOQHHEJI.js";
import "./chunk-3UZSDKN5.js";
import "./chunk-COGX724U.js";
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
