import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  writeStorageState
} from "./chunks/chunk-MKMUZWY3.js";
import {
  check
} from "./chunks/chunk-7R3XQHYZ.js";
import "./chunks/chunk-TM4IGVHS.js";
import "./chunks/chunk-XV5WPKKT.js";
import "./chunks/chunk-M4VC2D2L.js";
import "./chunks/chunk-NATL4CBK.js";
import "./chunks/chunk-7BXBY5GN.js";
import "./chunks/chunk-KTAIK5ZT.js";
import "./chunks/chunk-QCSD2KGO.js";
import "./chunks/chunk-NLRWZAWQ.js";
import "./chunks/chunk-A4ZPQ62I.js";
import "./chunks/chunk-AJNRCVUT.js";
import "./chunks/chunk-TRCSRIPX.js";
import "./chunks/chunk-CXM6L34M.js";
import {
  verdictOf
} from "./chunks/chunk-JXFH77JH.js";
import "./chunks/chunk-2CFN6SPE.js";
import "./chunks/chunk-C7RBX6RI.js";
import "./chunks/chunk-6OTARW3F.js";
import "./chunks/chunk-NNWGISYU.js";
import "./chunks/chunk-ROTYDDMX.js";
import "./chunks/chunk-NFSDCD72.js";
import "./chunks/chunk-4A7TRTKE.js";
import "./chunks/chunk-ATKOELDK.js";
import "./chunks/chunk-IUTMXQE7.js";
import "./chunks/chunk-CRX7UBJJ.js";
import "./chunks/chunk-SNQQQJXY.js";
import "./chunks/chunk-YJXASNBM.js";
import "./chunks/chunk-4OR7JPNG.js";
import "./chunks/chunk-H4SKLJHQ.js";
import "./chunks/chunk-Q4L5DKMS.js";
import "./chunks/chunk-LQDY3WXE.js";
import {
  shellQuote
} from "./chunks/chunk-BN7CZKZ3.js";
import "./chunks/chunk-5WESFMMJ.js";
import "./chunks/chunk-XYCYY6KU.js";
import "./chunks/chunk-YE4MUAQC.js";
import "./chunks/chunk-NXP6BJRQ.js";
import "./chunks/chunk-XFG3ABHV.js";
import "./chunks/chunk-4VUPHDEW.js";
import "./chunks/chunk-DS6WREYV.js";
import "./chunks/chunk-LF4CYIE7.js";
import "./chunks/chunk-45SGBLLQ.js";
import "./chunks/chunk-JZMH7WI7.js";
import "./chunks/chunk-Y237J5EF.js";
import "./chunks/chunk-KW66MRYA.js";
import "./chunks/chunk-YVGOYWXR.js";
import "./chunks/chunk-TZKVZQFJ.js";
import "./chunks/chunk-LLYS7PEO.js";
import {
  toWire
} from "./chunks/chunk-3RJ4QZ72.js";
import "./chunks/chunk-MUFWESZC.js";
import "./chunks/chunk-K6FXB4PK.js";
import "./chunks/chunk-NZUSZYSE.js";
import "./chunks/chunk-JJJPUKCH.js";
import "./chunks/chunk-6DG7BXTN.js";

// src/cli/comet/crawl-child.ts
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
var LISTED_FINDINGS = 20;
var LONGEST_MESSAGE = 160;
var PROGRESS_MS = 1e3;
var LOGIN_FILE = "auth.json";
var tell = (news2) => new Promise((resolve) => process.send?.(news2, resolve));
function inFewWords({ severity, kind, message, places: [place] }) {
  const control = place?.control ? `, ${place.control.role} ${JSON.stringify(place.control.name)}` : "";
  const said = message.replace(/\s+/g, " ").slice(0, LONGEST_MESSAGE);
  return `${severity} ${kind}: ${said}${place ? ` (${place.address}${control})` : ""}`;
}
function summaryOf({ result, out: out2 }) {
  const { headline, detail, caveats, untested } = verdictOf(result);
  const problems = result.findings.filter(({ severity }) => severity !== "info");
  const more = problems.length - LISTED_FINDINGS;
  const lines = problems.slice(0, LISTED_FINDINGS).map(inFewWords);
  return {
    verdict: result.error ? `${headline}. ${detail}` : headline,
    caveats,
    untested: untested || void 0,
    ...result.counts,
    fails: problems.filter(({ severity }) => severity === "fail").length,
    warnings: problems.filter(({ severity }) => severity === "warn").length,
    report: join(out2, "report.html"),
    beforeReplay: login && problems.length ? `comber save-session ${shellQuote(result.target.address)} ${LOGIN_FILE}` : void 0,
    content: [...lines, ...more > 0 ? [`The report has ${more} more.`] : []].join("\n")
  };
}
var interruption = new AbortController();
for (const event of ["disconnect", "SIGINT", "SIGTERM", "SIGHUP"]) process.on(event, () => interruption.abort());
process.on("message", (message) => message === "stop" && interruption.abort());
var [{ url, maxMs, login, identity }] = await once(process, "message");
var folder = mkdtempSync(join(tmpdir(), "comet-login-"));
var out = process.cwd();
function forgetLogin() {
  process.chdir(out);
  rmSync(folder, { recursive: true, force: true });
}
process.on("exit", forgetLogin);
var toldAt = 0;
var listen = (event) => {
  if (event.type === "start") forgetLogin();
  if (event.type !== "progress" || Date.now() - toldAt < PROGRESS_MS) return;
  toldAt = Date.now();
  const { pages, actions, findings } = event.progress;
  void tell({ progress: `${pages} pages, ${actions} actions, ${findings.fail} fails` });
};
async function crawl() {
  process.chdir(folder);
  if (login) writeStorageState(LOGIN_FILE, login);
  return check(
    { url, maxMs, storageState: login && LOGIN_FILE, out },
    { signal: interruption.signal, listen, identity }
  );
}
var news = await crawl().then(
  (run) => ({ summary: summaryOf(run) }),
  (error) => ({ error: toWire(error) })
);
forgetLogin();
await tell(news);
process.exit();
