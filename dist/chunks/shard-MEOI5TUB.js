import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  artifactOf,
  attemptOfRun,
  enterCheckout,
  readPlan,
  saveLogin
} from "./chunk-D24Y3WTX.js";
import {
  crawl
} from "./chunk-A3KJCDSV.js";
import "./chunk-SWUE3N33.js";
import {
  filesOf,
  upload
} from "./chunk-BK2ZOEDE.js";
import "./chunk-HUWAULUF.js";
import "./chunk-DTKNJEVM.js";
import "./chunk-TGLBMC6I.js";
import {
  jobsOf,
  settingsFor
} from "./chunk-LQH66ER4.js";
import "./chunk-M37TTB6F.js";
import "./chunk-LUXDXAL2.js";
import "./chunk-PPI4YLFK.js";
import "./chunk-Y5ASNOXT.js";
import "./chunk-T3NXIFVF.js";
import "./chunk-TJ3VNWUZ.js";
import "./chunk-L74LZ2C5.js";
import "./chunk-P4FBON3X.js";
import "./chunk-ANKH2UXL.js";
import "./chunk-2O3DMR63.js";
import "./chunk-BEYS53GS.js";
import "./chunk-KTDQHXOY.js";
import "./chunk-RY3MXWNR.js";
import "./chunk-YJYSNIFP.js";
import "./chunk-WYRHW5QZ.js";
import "./chunk-S4R74S4T.js";
import "./chunk-PFXSA3MF.js";
import "./chunk-D6MCZ7EG.js";
import "./chunk-34EYBK6D.js";
import {
  readConfig
} from "./chunk-GIIWZGBL.js";
import "./chunk-VG5T3XRK.js";
import "./chunk-ENJS6BYG.js";
import "./chunk-3PJN56C7.js";
import "./chunk-CLIZPO4M.js";
import "./chunk-WI2XZBE5.js";
import "./chunk-UKZRPVZU.js";
import "./chunk-5N4JS4S7.js";
import "./chunk-JBDXFNII.js";
import "./chunk-44XEOO73.js";
import "./chunk-WSFIWZ6Z.js";
import "./chunk-4FLTOCGD.js";
import "./chunk-N2JQXTX4.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-CZAZVC7K.js";
import "./chunk-NNWGISYU.js";
import "./chunk-DTBRUO42.js";
import "./chunk-EOIHXPZQ.js";
import {
  getInput
} from "./chunk-HXJ7WAZI.js";
import "./chunk-ZEADRO5A.js";
import "./chunk-2D6C563W.js";
import "./chunk-B2LKLRM5.js";
import "./chunk-Q5K6HAXC.js";
import "./chunk-ULGSF627.js";
import "./chunk-576P75WC.js";
import "./chunk-ATKOELDK.js";
import "./chunk-6WMZHK56.js";
import "./chunk-7F6A2Q2K.js";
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
import "./chunk-KVPUH7SC.js";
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
