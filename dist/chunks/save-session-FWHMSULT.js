import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  printSavedPath,
  settingsOfLogin
} from "./chunk-NPXNLJLN.js";
import "./chunk-S5EFGDHQ.js";
import "./chunk-PHUPENRX.js";
import "./chunk-TETWYUGJ.js";
import "./chunk-W53Z4UMJ.js";
import "./chunk-7Q4NY4UW.js";
import "./chunk-D6MCZ7EG.js";
import "./chunk-Z4PABGVB.js";
import "./chunk-C32DCNKB.js";
import "./chunk-WSFIWZ6Z.js";
import "./chunk-4FLTOCGD.js";
import "./chunk-N2JQXTX4.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-7HLWDSS2.js";
import "./chunk-VYU3WULJ.js";
import "./chunk-FL3RRNZO.js";
import {
  launch
} from "./chunk-GJEK3OSM.js";
import "./chunk-Q6GIX3JY.js";
import "./chunk-VFLPNEZX.js";
import "./chunk-NEH6Z2W2.js";
import "./chunk-RK7N4KT5.js";
import "./chunk-B2LKLRM5.js";
import {
  isListedHost,
  isOwnHost
} from "./chunk-Q5K6HAXC.js";
import "./chunk-ULGSF627.js";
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
import {
  findBrowser
} from "./chunk-SSSAASS4.js";
import {
  readState
} from "./chunk-C4XQOFYH.js";
import "./chunk-3JR27CXZ.js";
import "./chunk-2OG7U54C.js";
import "./chunk-KLAQ2YGF.js";
import {
  checkWritable,
  whyCannotLogIn,
  writeStorageState
} from "./chunk-64ODXGAK.js";
import "./chunk-PZQ54OMC.js";
import "./chunk-DS6WREYV.js";
import "./chunk-LF4CYIE7.js";
import "./chunk-BQR7KXMX.js";
import "./chunk-2LSJU6K2.js";
import "./chunk-Q3LNR6DZ.js";
import "./chunk-KFCGDVGF.js";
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
