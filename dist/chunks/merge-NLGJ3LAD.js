import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  storedBaseline
} from "./chunk-4CNZXA4P.js";
import {
  applyTicks
} from "./chunk-OB3F6X4R.js";
import {
  artifactOf,
  attemptOfRun,
  enterCheckout,
  readPlan,
  saveLogin
} from "./chunk-YYSL5U47.js";
import {
  baseConfig,
  download,
  isForkWithSecrets,
  listOfRun,
  restrictForFork
} from "./chunk-UBZFMUIN.js";
import "./chunk-2DREC3RI.js";
import "./chunk-LUXDXAL2.js";
import {
  configForMerge
} from "./chunk-KOPNKTOX.js";
import "./chunk-KCLCY6SE.js";
import "./chunk-IQ2YVCUY.js";
import {
  jobsOf,
  titleOf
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
import {
  merge
} from "./chunk-SDJKXOLR.js";
import "./chunk-NY3CKCFX.js";
import "./chunk-EE323BJA.js";
import "./chunk-4DOBBVRQ.js";
import "./chunk-4KYE36KX.js";
import "./chunk-KTDQHXOY.js";
import "./chunk-YIOOXTZH.js";
import "./chunk-Q6THAI5N.js";
import {
  readResult
} from "./chunk-BXXV2E4Q.js";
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
      signal: github.signal,
      listen: (event) => event.type === "warning" && log.warn(event.message),
      amend: (result) => applyTicks(job, result)
    }
  );
}
export {
  run
};
