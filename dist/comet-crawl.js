import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  check
} from "./chunks/chunk-AFP7LEP3.js";
import "./chunks/chunk-LLGE2S3A.js";
import "./chunks/chunk-TCKQLGFB.js";
import "./chunks/chunk-MOLUBG46.js";
import "./chunks/chunk-KTDQHXOY.js";
import "./chunks/chunk-JIMGXU3P.js";
import "./chunks/chunk-WUJIWUTB.js";
import "./chunks/chunk-PSHRTOIB.js";
import "./chunks/chunk-L2RYPJBH.js";
import "./chunks/chunk-F6B7VSUI.js";
import "./chunks/chunk-L5IS25Q5.js";
import "./chunks/chunk-S57WZR2S.js";
import "./chunks/chunk-IH34LHQ6.js";
import "./chunks/chunk-3Q2VS4CD.js";
import "./chunks/chunk-D6MCZ7EG.js";
import "./chunks/chunk-JV25S6J4.js";
import "./chunks/chunk-RWOQHLF4.js";
import "./chunks/chunk-G3K6IDCX.js";
import "./chunks/chunk-F4KAAJCX.js";
import {
  verdictOf
} from "./chunks/chunk-GCZZPDCX.js";
import "./chunks/chunk-A63C4AL4.js";
import {
  changesOf
} from "./chunks/chunk-Q5KSQGLW.js";
import "./chunks/chunk-NDUPQZT2.js";
import "./chunks/chunk-7A25NEOT.js";
import "./chunks/chunk-URIHLAY6.js";
import "./chunks/chunk-ENJS6BYG.js";
import "./chunks/chunk-RI2YXVXW.js";
import "./chunks/chunk-X67KFQXV.js";
import "./chunks/chunk-AUWZ6QAQ.js";
import "./chunks/chunk-3DKEPA4G.js";
import "./chunks/chunk-2QHPVQYN.js";
import "./chunks/chunk-5N4JS4S7.js";
import "./chunks/chunk-ELSRP7PD.js";
import "./chunks/chunk-4FLTOCGD.js";
import "./chunks/chunk-N2JQXTX4.js";
import "./chunks/chunk-2L4F6CPM.js";
import "./chunks/chunk-CZAZVC7K.js";
import "./chunks/chunk-NNWGISYU.js";
import "./chunks/chunk-X7KKIZQS.js";
import "./chunks/chunk-FB5SVSC4.js";
import "./chunks/chunk-OGVHXZ2T.js";
import "./chunks/chunk-TQF7HKUD.js";
import "./chunks/chunk-ATKOELDK.js";
import "./chunks/chunk-FXLUZYEI.js";
import "./chunks/chunk-UPJUQGOQ.js";
import "./chunks/chunk-O2PTBYD4.js";
import "./chunks/chunk-4PX4BUQ5.js";
import "./chunks/chunk-JEGA6B64.js";
import "./chunks/chunk-SNQQQJXY.js";
import "./chunks/chunk-HBGLNNVU.js";
import "./chunks/chunk-OLYSUYUN.js";
import "./chunks/chunk-RVSMPR7A.js";
import "./chunks/chunk-K4T3QRX4.js";
import {
  shellQuote
} from "./chunks/chunk-BN7CZKZ3.js";
import "./chunks/chunk-BQQINZXH.js";
import "./chunks/chunk-TI2K5UOE.js";
import "./chunks/chunk-DDKVUGHR.js";
import "./chunks/chunk-YE4MUAQC.js";
import "./chunks/chunk-IDCK757J.js";
import {
  writeStorageState
} from "./chunks/chunk-5XWJW7SX.js";
import "./chunks/chunk-PZQ54OMC.js";
import "./chunks/chunk-DS6WREYV.js";
import "./chunks/chunk-7RJFGLGA.js";
import "./chunks/chunk-73YYFIZ7.js";
import "./chunks/chunk-SQVC36AA.js";
import "./chunks/chunk-7MDW625G.js";
import "./chunks/chunk-U7SASCS3.js";
import "./chunks/chunk-M2UMXTTF.js";
import "./chunks/chunk-YJNOBZCD.js";
import "./chunks/chunk-APCODM2H.js";
import "./chunks/chunk-Y237J5EF.js";
import "./chunks/chunk-QA2XFWSL.js";
import "./chunks/chunk-H344RJXK.js";
import "./chunks/chunk-C6NQXAS7.js";
import {
  toWire
} from "./chunks/chunk-WHWFYU2Z.js";
import "./chunks/chunk-6MZZPJC2.js";
import "./chunks/chunk-K6FXB4PK.js";
import "./chunks/chunk-NZUSZYSE.js";
import "./chunks/chunk-JJJPUKCH.js";
import "./chunks/chunk-6DG7BXTN.js";

// src/comet/operations/crawl-process.ts
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
var LISTED_FINDINGS = 20;
var LONGEST_MESSAGE = 160;
var PROGRESS_MS = 1e3;
var LOGIN_FILE = "auth.json";
var sendToDaemon = (reply2) => new Promise((resolve) => process.send?.(reply2, resolve));
function describe(label, { kind, message, places: [place] }) {
  const control = place?.control ? `, ${place.control.role} ${JSON.stringify(place.control.name)}` : "";
  const excerpt = message.replace(/\s+/g, " ").slice(0, LONGEST_MESSAGE);
  return `${label} ${kind}: ${excerpt}${place ? ` (${place.address}${control})` : ""}`;
}
function summaryOf({ result, out: out2 }) {
  const { headline, detail, caveats, untested } = verdictOf(result);
  const problems = result.findings.filter(({ severity }) => severity !== "info");
  const lines = [
    ...problems.map((finding) => describe(finding.severity, finding)),
    ...changesOf(result).map((change) => describe("change", change))
  ];
  const more = lines.length - LISTED_FINDINGS;
  return {
    verdict: result.error ? `${headline}. ${detail}` : headline,
    caveats,
    untested: untested || void 0,
    ...result.counts,
    fails: problems.filter(({ severity }) => severity === "fail").length,
    warnings: problems.filter(({ severity }) => severity === "warn").length,
    report: join(out2, "report.html"),
    beforeReplay: login && problems.length ? `comber save-session ${shellQuote(result.target.address)} ${LOGIN_FILE}` : void 0,
    content: [...lines.slice(0, LISTED_FINDINGS), ...more > 0 ? [`The report has ${more} more.`] : []].join("\n")
  };
}
var interruption = new AbortController();
for (const event of ["disconnect", "SIGINT", "SIGTERM", "SIGHUP"]) process.on(event, () => interruption.abort());
process.on("message", (message) => message === "stop" && interruption.abort());
var [{ url, maxMs, login, identity }] = await once(process, "message");
var folder = mkdtempSync(join(tmpdir(), "comet-login-"));
var out = process.cwd();
function removeLoginFile() {
  process.chdir(out);
  rmSync(folder, { recursive: true, force: true });
}
process.on("exit", removeLoginFile);
var reportedAt = 0;
var listen = (event) => {
  if (event.type === "start") removeLoginFile();
  if (event.type !== "progress" || Date.now() - reportedAt < PROGRESS_MS) return;
  reportedAt = Date.now();
  const { pages, actions, findings } = event.progress;
  void sendToDaemon({ progress: `${pages} pages, ${actions} actions, ${findings.fail} fails` });
};
async function crawl() {
  process.chdir(folder);
  if (login) writeStorageState(LOGIN_FILE, login);
  return check(
    { url, maxMs, storageState: login && LOGIN_FILE, out },
    { signal: interruption.signal, listen, identity }
  );
}
var reply = await crawl().then(
  (run) => ({ summary: summaryOf(run) }),
  (error) => ({ error: toWire(error) })
);
removeLoginFile();
await sendToDaemon(reply);
process.exit();
