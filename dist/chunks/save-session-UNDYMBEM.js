import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  sayWhereSaved,
  settingsOfLogin
} from "./chunk-F7QMONBC.js";
import "./chunk-S4LUYLMB.js";
import "./chunk-APAQF5YX.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-FAWEETGH.js";
import {
  checkWritable,
  writeStorageState
} from "./chunk-MKMUZWY3.js";
import "./chunk-T5PWSJT7.js";
import "./chunk-TU5LAG5X.js";
import "./chunk-A4ZPQ62I.js";
import "./chunk-AJNRCVUT.js";
import "./chunk-RDY7FPTB.js";
import "./chunk-6OTARW3F.js";
import "./chunk-ROTYDDMX.js";
import "./chunk-NFSDCD72.js";
import "./chunk-XJZRQHGL.js";
import {
  launch
} from "./chunk-SH2GYPAF.js";
import "./chunk-Y35TUZ6O.js";
import "./chunk-SYILU4U3.js";
import "./chunk-LVT23VRT.js";
import "./chunk-WE7LCEED.js";
import {
  isListedHost,
  isOwnHost
} from "./chunk-LQWXQXPY.js";
import "./chunk-XYAHWY6L.js";
import "./chunk-4OR7JPNG.js";
import "./chunk-ES2HAVB3.js";
import "./chunk-5WESFMMJ.js";
import "./chunk-3ZZ7Z6LU.js";
import "./chunk-WTDL763W.js";
import {
  findBrowser
} from "./chunk-2TOATDW7.js";
import {
  readState
} from "./chunk-SUUAOFPK.js";
import "./chunk-YBWPKGCD.js";
import "./chunk-NXP6BJRQ.js";
import "./chunk-ZOZVKIRU.js";
import {
  uselessness
} from "./chunk-5VXCX5YC.js";
import "./chunk-LF4CYIE7.js";
import "./chunk-YVGOYWXR.js";
import "./chunk-JCDKBNDK.js";
import "./chunk-LMOO7DDQ.js";
import "./chunk-BQN6G2N6.js";
import "./chunk-EQEIPNUB.js";
import "./chunk-IYLGFIV2.js";
import "./chunk-KUCLCSGH.js";
import "./chunk-SUSKA4G2.js";
import "./chunk-BN7CZKZ3.js";
import "./chunk-TZKVZQFJ.js";
import "./chunk-LLYS7PEO.js";
import "./chunk-K6FXB4PK.js";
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
  const isOwn = (address) => isOwnHost(address, url, allowHosts) || isListedHost(new URL(address), hosts);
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
    const problem = uselessness(state, new URL(settings.url));
    if (problem) throw unsaved(`the browser ${problem}. Log in before you press Enter`);
    writeStorageState(file, state);
  } finally {
    await kill();
  }
  sayWhereSaved(file);
}
export {
  saveSession
};
