import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  artifactOf,
  attemptOfRun,
  enterCheckout,
  readPlan,
  saveLogin
} from "./chunk-DGU5KFK6.js";
import {
  branchUnderTest,
  storedBaseline
} from "./chunk-O54IX5IF.js";
import {
  applyTicks
} from "./chunk-Y2WJI32M.js";
import {
  baseConfig,
  download,
  isForkWithSecrets,
  listOfRun,
  restrictForFork
} from "./chunk-DYN6Y7C2.js";
import "./chunk-2DREC3RI.js";
import "./chunk-LUXDXAL2.js";
import "./chunk-3KAXJFLA.js";
import {
  configForMerge
} from "./chunk-RT2YZKJA.js";
import "./chunk-IMACGYSR.js";
import "./chunk-4NVKV5X4.js";
import {
  jobsOf,
  titleOf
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
import {
  merge
} from "./chunk-PSNQHH73.js";
import "./chunk-VHA2MHC6.js";
import "./chunk-TYMTEV63.js";
import "./chunk-BXTUMNTJ.js";
import "./chunk-KTDQHXOY.js";
import "./chunk-MAUZI6OQ.js";
import "./chunk-XPGKIFWU.js";
import "./chunk-COKUPFVB.js";
import {
  readResult
} from "./chunk-FMPARDLP.js";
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
import "./chunk-C6NQXAS7.js";
import "./chunk-6MZZPJC2.js";
import "./chunk-K6FXB4PK.js";
import "./chunk-NZUSZYSE.js";
import {
  ComberError,
  toFailure
} from "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/ci/github/workflow/merge.ts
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
  const { inputs, github, underTest, tempFolder } = job;
  if (!isForkWithSecrets(job)) return inputs.settings;
  const { connectors } = await restrictForFork({ ...inputs.settings, target: "web" }, job);
  const base = await baseConfig(github, underTest.base, inputs.settings.config, tempFolder);
  return { strict: inputs.settings.strict, connectors, config: await configForMerge(base, plan, tempFolder) };
}
async function run(job) {
  const { log, underTest, github, tempFolder } = job;
  const plan = readPlan();
  log.notes.push(...plan.notes);
  if (plan.failure) throw new ComberError(plan.failure.code, plan.failure.message);
  if (!plan.targets.length)
    throw new ComberError("nothing-tested", "Every target was left out. Push the commit to a branch to test it.");
  enterCheckout();
  saveLogin(tempFolder);
  const given = await settingsOf(job, plan);
  const named = await readConfig(given.config);
  const folder = join(tempFolder, "parts");
  mkdirSync(folder);
  const [isComplete, baseline] = await Promise.all([
    collect(job, plan, folder),
    named.baseline || named.baselineUrl ? void 0 : storedBaseline({ ...job, plan })
  ]);
  if (isComplete && getInput("crawl-result") !== "success")
    throw new ComberError("bad-merge", "A crawl job did not succeed. See its log, and re-run the failed jobs.");
  const expect = plan.targets.map(({ name }) => name);
  return merge(
    [folder],
    { commit: underTest.sha, ...given, out: join(tempFolder, "run"), baseline, expect },
    {
      ...branchUnderTest(underTest),
      signal: github.signal,
      listen: (event) => event.type === "warning" && log.warn(event.message),
      amend: (result) => applyTicks(job, result)
    }
  );
}
export {
  run
};
