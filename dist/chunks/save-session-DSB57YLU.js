import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  sayWhereSaved,
  settingsOfLogin
} from "./chunk-6HYMMZOD.js";
import "./chunk-2PK7VS3E.js";
import "./chunk-MIS6XCOR.js";
import "./chunk-2L4F6CPM.js";
import {
  checkWritable,
  writeStorageState
} from "./chunk-MKMUZWY3.js";
import "./chunk-QCSD2KGO.js";
import "./chunk-NLRWZAWQ.js";
import "./chunk-A4ZPQ62I.js";
import "./chunk-AJNRCVUT.js";
import "./chunk-TRCSRIPX.js";
import "./chunk-6OTARW3F.js";
import "./chunk-ROTYDDMX.js";
import "./chunk-NFSDCD72.js";
import "./chunk-EZ4OTR7H.js";
import {
  launch
} from "./chunk-OAMVVZO7.js";
import "./chunk-Y35TUZ6O.js";
import "./chunk-UVUCMG6A.js";
import "./chunk-KUSRBENG.js";
import "./chunk-LV2UR2AQ.js";
import "./chunk-WE7LCEED.js";
import {
  isListedHost,
  isOwnHost
} from "./chunk-EYXBGL4U.js";
import "./chunk-5EJNQBRJ.js";
import "./chunk-CRX7UBJJ.js";
import "./chunk-SNQQQJXY.js";
import "./chunk-YJXASNBM.js";
import "./chunk-4OR7JPNG.js";
import "./chunk-H4SKLJHQ.js";
import "./chunk-Q4L5DKMS.js";
import "./chunk-LQDY3WXE.js";
import "./chunk-BN7CZKZ3.js";
import "./chunk-5WESFMMJ.js";
import "./chunk-3ZZ7Z6LU.js";
import "./chunk-WTDL763W.js";
import {
  findBrowser
} from "./chunk-ETWKZQTA.js";
import {
  readState
} from "./chunk-YQ4BLG7Y.js";
import "./chunk-YBWPKGCD.js";
import "./chunk-NXP6BJRQ.js";
import "./chunk-XFG3ABHV.js";
import {
  uselessness
} from "./chunk-4VUPHDEW.js";
import "./chunk-DS6WREYV.js";
import "./chunk-LF4CYIE7.js";
import "./chunk-JCDKBNDK.js";
import "./chunk-SHSJRVLX.js";
import "./chunk-BQN6G2N6.js";
import "./chunk-45SGBLLQ.js";
import "./chunk-JZMH7WI7.js";
import "./chunk-Y237J5EF.js";
import "./chunk-KW66MRYA.js";
import "./chunk-YVGOYWXR.js";
import "./chunk-TZKVZQFJ.js";
import "./chunk-LLYS7PEO.js";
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
