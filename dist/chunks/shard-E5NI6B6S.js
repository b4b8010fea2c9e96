import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  crawl
} from "./chunk-4CNZXA4P.js";
import "./chunk-OB3F6X4R.js";
import {
  artifactOf,
  attemptOfRun,
  enterCheckout,
  readPlan,
  saveLogin
} from "./chunk-YYSL5U47.js";
import {
  filesOf,
  upload
} from "./chunk-UBZFMUIN.js";
import "./chunk-2DREC3RI.js";
import "./chunk-LUXDXAL2.js";
import "./chunk-KCLCY6SE.js";
import "./chunk-IQ2YVCUY.js";
import {
  jobsOf,
  settingsFor
} from "./chunk-5KLKR7OH.js";
import "./chunk-M37TTB6F.js";
import "./chunk-T3NXIFVF.js";
import "./chunk-PPI4YLFK.js";
import "./chunk-MLPEDKD3.js";
import "./chunk-LCZDJZ6M.js";
import "./chunk-J3RJXXVW.js";
import "./chunk-UPEWGKUN.js";
import "./chunk-XRGK7A2H.js";
import "./chunk-L74LZ2C5.js";
import "./chunk-SDJKXOLR.js";
import "./chunk-NY3CKCFX.js";
import "./chunk-EE323BJA.js";
import "./chunk-4DOBBVRQ.js";
import "./chunk-4KYE36KX.js";
import "./chunk-KTDQHXOY.js";
import "./chunk-YIOOXTZH.js";
import "./chunk-Q6THAI5N.js";
import "./chunk-BXXV2E4Q.js";
import "./chunk-W53Z4UMJ.js";
import "./chunk-7Q4NY4UW.js";
import "./chunk-D6MCZ7EG.js";
import "./chunk-Z4PABGVB.js";
import {
  readConfig
} from "./chunk-C32DCNKB.js";
import "./chunk-ENJS6BYG.js";
import "./chunk-X32EPYYT.js";
import "./chunk-UPUA62K7.js";
import "./chunk-KMUXZGIV.js";
import "./chunk-5M4RBFIQ.js";
import "./chunk-5N4JS4S7.js";
import "./chunk-UBWRP4BQ.js";
import "./chunk-BTAUUJL3.js";
import "./chunk-44XEOO73.js";
import "./chunk-WSFIWZ6Z.js";
import "./chunk-4FLTOCGD.js";
import "./chunk-N2JQXTX4.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-CZAZVC7K.js";
import "./chunk-NNWGISYU.js";
import "./chunk-7HLWDSS2.js";
import "./chunk-VYU3WULJ.js";
import {
  getInput
} from "./chunk-HXJ7WAZI.js";
import "./chunk-ZEADRO5A.js";
import "./chunk-2D6C563W.js";
import "./chunk-B2LKLRM5.js";
import "./chunk-Q5K6HAXC.js";
import "./chunk-ULGSF627.js";
import "./chunk-HSVFVIYY.js";
import "./chunk-ATKOELDK.js";
import "./chunk-DRYJD3HE.js";
import "./chunk-UJBOU6AM.js";
import "./chunk-TQF7HKUD.js";
import "./chunk-6KU5HCQ2.js";
import "./chunk-4PX4BUQ5.js";
import "./chunk-JEGA6B64.js";
import "./chunk-SNQQQJXY.js";
import "./chunk-HBGLNNVU.js";
import "./chunk-OLYSUYUN.js";
import "./chunk-A7YF72F5.js";
import "./chunk-CCYC4GI3.js";
import "./chunk-K4T3QRX4.js";
import "./chunk-BN7CZKZ3.js";
import "./chunk-BQQINZXH.js";
import "./chunk-TI2K5UOE.js";
import "./chunk-3ZZ7Z6LU.js";
import "./chunk-DDKVUGHR.js";
import "./chunk-YE4MUAQC.js";
import "./chunk-KLAQ2YGF.js";
import "./chunk-64ODXGAK.js";
import "./chunk-PZQ54OMC.js";
import "./chunk-DS6WREYV.js";
import "./chunk-7RJFGLGA.js";
import "./chunk-LF4CYIE7.js";
import "./chunk-E54VG77V.js";
import "./chunk-7MDW625G.js";
import "./chunk-U7SASCS3.js";
import "./chunk-M2UMXTTF.js";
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
