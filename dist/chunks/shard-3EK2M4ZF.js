import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  artifactOf,
  attemptOfRun,
  enterCheckout,
  readPlan,
  saveLogin
} from "./chunk-DGU5KFK6.js";
import {
  crawl
} from "./chunk-O54IX5IF.js";
import "./chunk-Y2WJI32M.js";
import {
  filesOf,
  upload
} from "./chunk-DYN6Y7C2.js";
import "./chunk-2DREC3RI.js";
import "./chunk-LUXDXAL2.js";
import "./chunk-3KAXJFLA.js";
import "./chunk-IMACGYSR.js";
import "./chunk-4NVKV5X4.js";
import {
  jobsOf,
  settingsFor
} from "./chunk-4NHWUKAI.js";
import "./chunk-M37TTB6F.js";
import "./chunk-PPI4YLFK.js";
import "./chunk-AFYL52WQ.js";
import "./chunk-T3NXIFVF.js";
import "./chunk-N35VAIWC.js";
import "./chunk-YG4BSWEN.js";
import "./chunk-XRGK7A2H.js";
import "./chunk-RXNJ7TS6.js";
import "./chunk-WSZX2PSP.js";
import "./chunk-GEWK3S6Y.js";
import "./chunk-PSNQHH73.js";
import "./chunk-VHA2MHC6.js";
import "./chunk-TYMTEV63.js";
import "./chunk-BXTUMNTJ.js";
import "./chunk-KTDQHXOY.js";
import "./chunk-MAUZI6OQ.js";
import "./chunk-XPGKIFWU.js";
import "./chunk-COKUPFVB.js";
import "./chunk-FMPARDLP.js";
import "./chunk-F6B7VSUI.js";
import "./chunk-L5IS25Q5.js";
import "./chunk-5VG6IV6X.js";
import "./chunk-GL4SRG6V.js";
import "./chunk-OOT6YYDB.js";
import "./chunk-D6MCZ7EG.js";
import {
  readConfig
} from "./chunk-2YKRTUNQ.js";
import "./chunk-ZZKCYOAG.js";
import "./chunk-YGBVKQYN.js";
import "./chunk-OQS3YM3T.js";
import "./chunk-QTZW3WUG.js";
import "./chunk-4B3H3F52.js";
import "./chunk-UGZOOBVR.js";
import "./chunk-W3IGPRKS.js";
import "./chunk-SIMW6IMG.js";
import "./chunk-QZYMN5MG.js";
import "./chunk-3DKEPA4G.js";
import "./chunk-ENJS6BYG.js";
import "./chunk-WVGUWXOJ.js";
import "./chunk-NV2B3654.js";
import "./chunk-SMYNR2ZR.js";
import "./chunk-5N4JS4S7.js";
import "./chunk-ELSRP7PD.js";
import "./chunk-4FLTOCGD.js";
import "./chunk-N2JQXTX4.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-CZAZVC7K.js";
import "./chunk-Q6XQCARB.js";
import "./chunk-AWMUL2GH.js";
import {
  getInput
} from "./chunk-HXJ7WAZI.js";
import "./chunk-ZEADRO5A.js";
import "./chunk-2D6C563W.js";
import "./chunk-UJLCMHMR.js";
import "./chunk-PS4GRAHD.js";
import "./chunk-ATKOELDK.js";
import "./chunk-TQF7HKUD.js";
import "./chunk-FXLUZYEI.js";
import "./chunk-UPJUQGOQ.js";
import "./chunk-5XTLET73.js";
import "./chunk-QM77WBDL.js";
import "./chunk-4PX4BUQ5.js";
import "./chunk-NJ6MFGT7.js";
import "./chunk-HBGLNNVU.js";
import "./chunk-FP4I26RI.js";
import "./chunk-LDWR2DEI.js";
import "./chunk-UFQS5BZ2.js";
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
