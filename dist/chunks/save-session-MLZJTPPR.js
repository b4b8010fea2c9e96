import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  printSavedPath,
  settingsOfLogin
} from "./chunk-KFHS762U.js";
import "./chunk-MO62ULFY.js";
import "./chunk-FKTVKCC5.js";
import "./chunk-TETWYUGJ.js";
import "./chunk-GL4SRG6V.js";
import "./chunk-OOT6YYDB.js";
import "./chunk-D6MCZ7EG.js";
import "./chunk-2YKRTUNQ.js";
import "./chunk-ZZKCYOAG.js";
import "./chunk-SMYNR2ZR.js";
import "./chunk-4FLTOCGD.js";
import "./chunk-N2JQXTX4.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-Q6XQCARB.js";
import "./chunk-AWMUL2GH.js";
import "./chunk-2B5CXCC4.js";
import {
  launch
} from "./chunk-EDFZWUBE.js";
import "./chunk-5MS6ISPB.js";
import "./chunk-UJLCMHMR.js";
import "./chunk-NEH6Z2W2.js";
import "./chunk-4PX4BUQ5.js";
import "./chunk-NJ6MFGT7.js";
import "./chunk-HBGLNNVU.js";
import "./chunk-FP4I26RI.js";
import "./chunk-LDWR2DEI.js";
import "./chunk-UFQS5BZ2.js";
import "./chunk-3ZZ7Z6LU.js";
import {
  findBrowser
} from "./chunk-GQ55ON2C.js";
import {
  readState
} from "./chunk-LLHVKONM.js";
import "./chunk-XSPDZGOU.js";
import "./chunk-3JR27CXZ.js";
import "./chunk-2OG7U54C.js";
import "./chunk-IDCK757J.js";
import {
  checkWritable,
  whyCannotLogIn,
  writeStorageState
} from "./chunk-5XWJW7SX.js";
import "./chunk-PZQ54OMC.js";
import "./chunk-DS6WREYV.js";
import "./chunk-73YYFIZ7.js";
import "./chunk-AU4NZI4N.js";
import "./chunk-64ZYSH2D.js";
import "./chunk-Q6GIX3JY.js";
import "./chunk-HNZH75F2.js";
import {
  isListedHost,
  isOwnHost
} from "./chunk-Q5K6HAXC.js";
import "./chunk-LLITI4LD.js";
import "./chunk-KFCGDVGF.js";
import "./chunk-A7YF72F5.js";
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
import "./chunk-K6FXB4PK.js";
import "./chunk-NZUSZYSE.js";
import {
  ComberError
} from "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/cli/save-session.ts
function unsaved(why) {
  return new ComberError("login-failed", `No session was saved: ${why}.`);
}
function waitForEnter(browser) {
  return new Promise((resolve, reject) => {
    process.stdin.once("data", () => resolve());
    process.stdin.once(
      "end",
      () => reject(unsaved("there is no terminal to press Enter in. In CI, use `comber login`"))
    );
    browser.once("detached", () => reject(unsaved("the browser was closed. Press Enter while it is open")));
  }).finally(() => process.stdin.destroy());
}
async function readOwnState(browser, { url, allowHosts }) {
  const { targetInfos } = await browser.send("Target.getTargets", {});
  const pages = targetInfos.filter(({ type }) => type === "page");
  if (!pages.length) throw unsaved("the window was closed. Press Enter while it is open");
  let state = { cookies: [], origins: [] };
  for (const { targetId } of pages) {
    const { sessionId } = await browser.send("Target.attachToTarget", { targetId, flatten: true });
    state = await readState(browser.child(sessionId), state.origins);
  }
  const hosts = allowHosts.map((host) => host.replace(/:\d+$/, ""));
  const isOwn = (candidate) => isOwnHost(candidate, url, allowHosts) || isListedHost(new URL(candidate), hosts);
  const { port, protocol } = new URL(url);
  return {
    cookies: state.cookies.filter(({ domain }) => isOwn(`${protocol}//${domain.replace(/^\./, "")}:${port}`)),
    origins: state.origins.filter(({ origin }) => isOwn(origin))
  };
}
async function saveSession(url, file, options) {
  const settings = await settingsOfLogin(url, { ...options, headed: true });
  checkWritable(file);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(2));
  const { root, kill } = await launch({ executable: await findBrowser(settings), headed: true, switches: [] });
  try {
    await root.send("Target.createTarget", { url: settings.url, newWindow: true });
    process.stderr.write("Log in with a test account in the browser, then press Enter here.\n");
    await waitForEnter(root);
    const state = await readOwnState(root, settings);
    const problem = whyCannotLogIn(state, new URL(settings.url));
    if (problem) throw unsaved(`the browser ${problem}. Log in before you press Enter`);
    writeStorageState(file, state);
  } finally {
    await kill();
  }
  printSavedPath(file);
}
export {
  saveSession
};
