import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  crawl
} from "./chunk-L5FUTXZ7.js";
import {
  artifactOf,
  attemptOfRun,
  enterCheckout,
  readPlan,
  saveLogin
} from "./chunk-LEWW5LZI.js";
import {
  filesOf,
  upload
} from "./chunk-LY43AC4U.js";
import "./chunk-LUXDXAL2.js";
import "./chunk-TIWYKSOW.js";
import {
  jobsOf,
  settingsFor
} from "./chunk-5DXNVM3D.js";
import "./chunk-T3NXIFVF.js";
import "./chunk-PPI4YLFK.js";
import "./chunk-XFBLBCBP.js";
import "./chunk-ENJS6BYG.js";
import "./chunk-OO6SITKD.js";
import "./chunk-XHQ53FSJ.js";
import "./chunk-2BHVDNBV.js";
import "./chunk-KTKQEFMV.js";
import "./chunk-KTDQHXOY.js";
import "./chunk-JJULMKOK.js";
import "./chunk-G76BBH6J.js";
import "./chunk-SYYWRBQ5.js";
import "./chunk-EASJHRL2.js";
import "./chunk-3L5MUZFN.js";
import "./chunk-D6MCZ7EG.js";
import "./chunk-2N4ZVBPB.js";
import {
  readConfig
} from "./chunk-D3ERQWSD.js";
import "./chunk-F72IDYNG.js";
import "./chunk-SIMCG7RF.js";
import "./chunk-Q5YHLMR7.js";
import "./chunk-5N4JS4S7.js";
import "./chunk-4FLTOCGD.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-NNWGISYU.js";
import "./chunk-KQLXQI6M.js";
import "./chunk-NMWSRIGH.js";
import {
  getInput
} from "./chunk-HXJ7WAZI.js";
import "./chunk-ZEADRO5A.js";
import "./chunk-2D6C563W.js";
import "./chunk-TLJGBPCP.js";
import "./chunk-ABFXYTTK.js";
import "./chunk-NWOTP3ML.js";
import "./chunk-TWTTWNMN.js";
import "./chunk-JEGA6B64.js";
import "./chunk-SNQQQJXY.js";
import "./chunk-HBGLNNVU.js";
import "./chunk-V7WC55O6.js";
import "./chunk-A7YF72F5.js";
import "./chunk-SBDF4DZJ.js";
import "./chunk-X2PQ72R7.js";
import "./chunk-MW7Z5GO6.js";
import "./chunk-BN7CZKZ3.js";
import "./chunk-BQQINZXH.js";
import "./chunk-HGKV22XK.js";
import "./chunk-M2UMXTTF.js";
import "./chunk-3ZZ7Z6LU.js";
import "./chunk-DDKVUGHR.js";
import "./chunk-YE4MUAQC.js";
import "./chunk-KLAQ2YGF.js";
import "./chunk-64ODXGAK.js";
import "./chunk-PZQ54OMC.js";
import "./chunk-DS6WREYV.js";
import "./chunk-7RJFGLGA.js";
import "./chunk-LF4CYIE7.js";
import "./chunk-DYQVXJVT.js";
import "./chunk-YJNOBZCD.js";
import "./chunk-APCODM2H.js";
import "./chunk-Y237J5EF.js";
import "./chunk-QA2XFWSL.js";
import "./chunk-H344RJXK.js";
import {
  quote
} from "./chunk-C6NQXAS7.js";
import "./chunk-6MZZPJC2.js";
import "./chunk-K6FXB4PK.js";
import "./chunk-NZUSZYSE.js";
import {
  ComberError,
  refuse,
  toFailure
} from "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/ci/github/workflow/shard.ts
import { join as join2 } from "node:path";

// src/ci/github/workflow/unpack-app.ts
import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join, sep } from "node:path";
var DOWNLOAD = ".comber-artifact";
function unpackApp(artifact, program) {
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

// src/ci/github/workflow/shard.ts
async function run(job) {
  const { inputs, trigger, github, tempFolder } = job;
  const plan = readPlan();
  const number = Number(getInput("job"));
  const mine = jobsOf(plan.targets)[number];
  if (!mine) throw new ComberError("internal", `The plan has no job ${number}. Re-run all jobs.`);
  enterCheckout();
  saveLogin(tempFolder);
  const { urlSource, artifact, profile } = mine.target;
  if (artifact) unpackApp(artifact, (await readConfig(inputs.settings.config, profile)).appPath);
  const url = inputs.settings.url ?? (urlSource === "deploy" ? plan.url : void 0);
  const finished = await crawl({
    ...job,
    plan,
    inputs: { ...inputs, settings: settingsFor(mine, { ...inputs.settings, url, out: join2(tempFolder, "run") }) },
    trigger: urlSource === "own" ? { ...trigger, url: void 0 } : trigger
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
