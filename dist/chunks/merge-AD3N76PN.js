import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  artifactOf,
  attemptOfRun,
  enterCheckout,
  readPlan,
  saveLogin
} from "./chunk-KHD7ZOIT.js";
import {
  branchUnderTest,
  storedBaseline
} from "./chunk-ZVKK7V65.js";
import {
  applyTicks
} from "./chunk-PIHLWI3G.js";
import {
  baseConfig,
  download,
  isForkWithSecrets,
  listOfRun,
  restrictForFork
} from "./chunk-5XI5K42L.js";
import "./chunk-2DREC3RI.js";
import "./chunk-LUXDXAL2.js";
import "./chunk-3KAXJFLA.js";
import {
  configForMerge
} from "./chunk-5W764XKD.js";
import "./chunk-OVY7QJ7M.js";
import "./chunk-QUO7MSDS.js";
import {
  jobsOf,
  titleOf
} from "./chunk-VVD5GXGX.js";
import "./chunk-M37TTB6F.js";
import "./chunk-PPI4YLFK.js";
import "./chunk-3S7IFBAV.js";
import "./chunk-T3NXIFVF.js";
import "./chunk-3AGWAFVL.js";
import "./chunk-YG4BSWEN.js";
import "./chunk-XRGK7A2H.js";
import "./chunk-RXNJ7TS6.js";
import "./chunk-WSZX2PSP.js";
import "./chunk-GEWK3S6Y.js";
import {
  merge
} from "./chunk-SQNF3GCI.js";
import "./chunk-7ACDBOY3.js";
import "./chunk-FTTNOORD.js";
import "./chunk-EOUHDL6Z.js";
import "./chunk-KTDQHXOY.js";
import "./chunk-LSQNAZZM.js";
import "./chunk-4E7C5XX3.js";
import "./chunk-SNUWEA2D.js";
import {
  readResult
} from "./chunk-L2RYPJBH.js";
import "./chunk-F6B7VSUI.js";
import "./chunk-L5IS25Q5.js";
import "./chunk-S57WZR2S.js";
import "./chunk-W4S4MLE4.js";
import "./chunk-KUZ3V2JE.js";
import "./chunk-D6MCZ7EG.js";
import {
  readConfig
} from "./chunk-KDESXR5Z.js";
import "./chunk-RWOQHLF4.js";
import "./chunk-DHOTR463.js";
import "./chunk-6ZP53HMM.js";
import "./chunk-2NOSRKWH.js";
import "./chunk-4COWJN6X.js";
import "./chunk-4OU353AT.js";
import "./chunk-WIQZ2Q5Y.js";
import "./chunk-GI2QAPKE.js";
import "./chunk-TJYVPJGD.js";
import "./chunk-3DKEPA4G.js";
import "./chunk-ENJS6BYG.js";
import "./chunk-6TCGJS4W.js";
import "./chunk-FZVK3PYL.js";
import "./chunk-2QHPVQYN.js";
import "./chunk-5N4JS4S7.js";
import "./chunk-ELSRP7PD.js";
import "./chunk-4FLTOCGD.js";
import "./chunk-N2JQXTX4.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-CZAZVC7K.js";
import "./chunk-MSXPJQLW.js";
import "./chunk-Y5E7ZUFP.js";
import {
  getInput
} from "./chunk-HXJ7WAZI.js";
import "./chunk-ZEADRO5A.js";
import "./chunk-2D6C563W.js";
import "./chunk-UJLCMHMR.js";
import "./chunk-I5QT44QD.js";
import "./chunk-ATKOELDK.js";
import "./chunk-TQF7HKUD.js";
import "./chunk-FXLUZYEI.js";
import "./chunk-UPJUQGOQ.js";
import "./chunk-SOFXIX2Q.js";
import "./chunk-7EE3DNMY.js";
import "./chunk-4PX4BUQ5.js";
import "./chunk-NJ6MFGT7.js";
import "./chunk-HBGLNNVU.js";
import "./chunk-RVSMPR7A.js";
import "./chunk-LDWR2DEI.js";
import "./chunk-TI2K5UOE.js";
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
