import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  artifactOf,
  attemptOfRun,
  enterCheckout,
  readPlan,
  saveLogin
} from "./chunk-3XMYXVSC.js";
import {
  crawl
} from "./chunk-AEBSDVDY.js";
import "./chunk-ZX7GKY6P.js";
import {
  filesOf,
  upload
} from "./chunk-6HFYCNAR.js";
import "./chunk-2DREC3RI.js";
import "./chunk-LUXDXAL2.js";
import "./chunk-3KAXJFLA.js";
import "./chunk-X76JBRHQ.js";
import "./chunk-6PYYGMS3.js";
import {
  jobsOf,
  settingsFor
} from "./chunk-O52SW3T2.js";
import "./chunk-M37TTB6F.js";
import "./chunk-PPI4YLFK.js";
import "./chunk-L7EQAF3G.js";
import "./chunk-T3NXIFVF.js";
import "./chunk-JYMGOZMD.js";
import "./chunk-YG4BSWEN.js";
import "./chunk-XRGK7A2H.js";
import "./chunk-RXNJ7TS6.js";
import "./chunk-WSZX2PSP.js";
import "./chunk-GEWK3S6Y.js";
import "./chunk-EGMBDNDO.js";
import "./chunk-5J5SOX5D.js";
import "./chunk-GFVYEEII.js";
import "./chunk-IFLZARVA.js";
import "./chunk-KTDQHXOY.js";
import "./chunk-ZMAAX2U7.js";
import "./chunk-BWBKJ7NP.js";
import "./chunk-CPSNNMFU.js";
import "./chunk-53O5RWPQ.js";
import "./chunk-F6B7VSUI.js";
import "./chunk-L5IS25Q5.js";
import "./chunk-DYC733DM.js";
import "./chunk-SNH46NYA.js";
import "./chunk-NHKTMZJ6.js";
import "./chunk-D6MCZ7EG.js";
import {
  readConfig
} from "./chunk-4BU5A6C7.js";
import "./chunk-EQX5TO7Z.js";
import "./chunk-YAXLUICK.js";
import "./chunk-FKYEH5FG.js";
import "./chunk-KB4OGMNK.js";
import "./chunk-BO7PDVCT.js";
import "./chunk-MAOYUAF5.js";
import "./chunk-Z2XGTUNU.js";
import "./chunk-KHB7H5UJ.js";
import "./chunk-M64KOUDT.js";
import "./chunk-3DKEPA4G.js";
import "./chunk-ENJS6BYG.js";
import "./chunk-MYOCQBIZ.js";
import "./chunk-JXDIJYWU.js";
import "./chunk-HFW4QSDY.js";
import "./chunk-5N4JS4S7.js";
import "./chunk-ELSRP7PD.js";
import "./chunk-4FLTOCGD.js";
import "./chunk-N2JQXTX4.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-CZAZVC7K.js";
import "./chunk-PAA5DTK3.js";
import "./chunk-AYFMCKNP.js";
import {
  getInput
} from "./chunk-HXJ7WAZI.js";
import "./chunk-ZEADRO5A.js";
import "./chunk-2D6C563W.js";
import "./chunk-UJLCMHMR.js";
import "./chunk-5EOAINIE.js";
import "./chunk-ATKOELDK.js";
import "./chunk-TQF7HKUD.js";
import "./chunk-FXLUZYEI.js";
import "./chunk-UPJUQGOQ.js";
import "./chunk-6R43TIFC.js";
import "./chunk-VZGFRTIJ.js";
import "./chunk-4PX4BUQ5.js";
import "./chunk-NJ6MFGT7.js";
import "./chunk-HBGLNNVU.js";
import "./chunk-7MMQIEJR.js";
import "./chunk-LDWR2DEI.js";
import "./chunk-6S2TMWWZ.js";
import "./chunk-3ZZ7Z6LU.js";
import "./chunk-XSPDZGOU.js";
import "./chunk-DDKVUGHR.js";
import "./chunk-YE4MUAQC.js";
import "./chunk-SYRTUALC.js";
import "./chunk-IDCK757J.js";
import "./chunk-5XWJW7SX.js";
import "./chunk-PZQ54OMC.js";
import "./chunk-DS6WREYV.js";
import "./chunk-NNWGISYU.js";
import "./chunk-7RJFGLGA.js";
import "./chunk-73YYFIZ7.js";
import "./chunk-64ZYSH2D.js";
import "./chunk-Q5K6HAXC.js";
import "./chunk-ULGSF627.js";
import "./chunk-3FTO5YMG.js";
import "./chunk-SNQQQJXY.js";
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
    trigger: urlSource === "own" ? { ...trigger, deploy: void 0, filter: {} } : trigger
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
