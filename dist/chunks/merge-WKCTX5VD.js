import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  artifactOf,
  attemptOfRun,
  enterCheckout,
  readPlan,
  saveLogin
} from "./chunk-3XMYXVSC.js";
import {
  branchUnderTest,
  storedBaseline
} from "./chunk-AEBSDVDY.js";
import {
  applyTicks
} from "./chunk-ZX7GKY6P.js";
import {
  baseConfig,
  download,
  isForkWithSecrets,
  listOfRun,
  restrictForFork
} from "./chunk-6HFYCNAR.js";
import "./chunk-2DREC3RI.js";
import "./chunk-LUXDXAL2.js";
import "./chunk-3KAXJFLA.js";
import {
  configForMerge
} from "./chunk-S43JDMN4.js";
import "./chunk-X76JBRHQ.js";
import "./chunk-6PYYGMS3.js";
import {
  jobsOf,
  titleOf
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
import {
  merge
} from "./chunk-EGMBDNDO.js";
import "./chunk-5J5SOX5D.js";
import "./chunk-GFVYEEII.js";
import "./chunk-IFLZARVA.js";
import "./chunk-KTDQHXOY.js";
import "./chunk-ZMAAX2U7.js";
import "./chunk-BWBKJ7NP.js";
import "./chunk-CPSNNMFU.js";
import {
  readResult
} from "./chunk-53O5RWPQ.js";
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
