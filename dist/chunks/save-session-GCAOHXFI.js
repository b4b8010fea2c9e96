import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  printSavedPath,
  settingsOfLogin
} from "./chunk-IJZRVVJ3.js";
import "./chunk-XXZF7NS5.js";
import "./chunk-JVNTOHSB.js";
import "./chunk-EASJHRL2.js";
import "./chunk-3L5MUZFN.js";
import "./chunk-D6MCZ7EG.js";
import "./chunk-2N4ZVBPB.js";
import "./chunk-D3ERQWSD.js";
import "./chunk-4FLTOCGD.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-KQLXQI6M.js";
import "./chunk-NMWSRIGH.js";
import "./chunk-E5QXDNE5.js";
import {
  launch
} from "./chunk-XZ46KRJV.js";
import "./chunk-7N3OFQ5M.js";
import "./chunk-2R7NFU3F.js";
import "./chunk-WE7LCEED.js";
import "./chunk-SE2WVWAC.js";
import "./chunk-Y35TUZ6O.js";
import {
  isListedHost,
  isOwnHost
} from "./chunk-R54ICRKF.js";
import "./chunk-ULGSF627.js";
import "./chunk-TWTTWNMN.js";
import "./chunk-JEGA6B64.js";
import "./chunk-SNQQQJXY.js";
import "./chunk-HBGLNNVU.js";
import "./chunk-V7WC55O6.js";
import "./chunk-A7YF72F5.js";
import "./chunk-SBDF4DZJ.js";
import "./chunk-X2PQ72R7.js";
import "./chunk-MW7Z5GO6.js";
import "./chunk-BN7CZKZ3.js";
import "./chunk-BQQINZXH.js";
import "./chunk-HGKV22XK.js";
import "./chunk-M2UMXTTF.js";
import "./chunk-3ZZ7Z6LU.js";
import {
  findBrowser
} from "./chunk-SSSAASS4.js";
import {
  readState
} from "./chunk-RWGRROPH.js";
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
import "./chunk-OCUTITKV.js";
import "./chunk-2LSJU6K2.js";
import "./chunk-KFCGDVGF.js";
import "./chunk-DYQVXJVT.js";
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
