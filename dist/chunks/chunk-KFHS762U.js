import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  openWebTarget
} from "./chunk-MO62ULFY.js";
import {
  loadCredentials
} from "./chunk-GL4SRG6V.js";
import {
  resolveSettings
} from "./chunk-OOT6YYDB.js";
import {
  PASSWORD_VARIABLE
} from "./chunk-4FLTOCGD.js";
import {
  Pacer
} from "./chunk-HBGLNNVU.js";
import {
  plainText
} from "./chunk-3ZZ7Z6LU.js";
import {
  checkWritable,
  writeStorageState
} from "./chunk-5XWJW7SX.js";
import {
  readTextFile
} from "./chunk-73YYFIZ7.js";
import {
  Redactor
} from "./chunk-YJNOBZCD.js";
import {
  ComberError,
  refuse,
  toFailure
} from "./chunk-JJJPUKCH.js";

// src/cli/login.ts
var LONGEST_PASSWORD_FILE = 4096;
async function settingsOfLogin(url, { steps, allowHost, browser, headed }) {
  const settings = await resolveSettings({ url, target: "web", allowHosts: allowHost, browser, headed });
  return { ...settings, login: settings.url, loginSteps: steps, steps: void 0, lambda: void 0 };
}
function printSavedPath(file) {
  process.stdout.write(
    `Saved the session to ${plainText(file)}. It is a live login, so keep it out of version control.
`
  );
}
async function readPassword(path) {
  const text = await readTextFile(path, "password file", LONGEST_PASSWORD_FILE).catch((error) => {
    refuse(toFailure(error).message.replace(` ${JSON.stringify(path)}`, ""));
  });
  if (!text.trim()) refuse("The password file is empty. Put the password on its one line.");
  return text;
}
async function logIn(url, file, passwordFile, options) {
  const settings = await settingsOfLogin(url, options);
  const password = passwordFile && (await readPassword(passwordFile)).replace(/[\r\n]\s*$/, "");
  const credentials = await loadCredentials(settings, {
    ...process.env,
    ...password && { [PASSWORD_VARIABLE]: password }
  });
  checkWritable(file);
  const redactor = new Redactor(credentials.secrets);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(2));
  const target = await openWebTarget(settings, credentials, new Pacer({}), redactor);
  try {
    await target.login?.ready();
  } catch (error) {
    const { code, message } = toFailure(error);
    throw new ComberError(code, redactor.text(message.replace("--login-steps", "--steps")));
  } finally {
    await target.close();
  }
  writeStorageState(file, credentials);
  printSavedPath(file);
}

export {
  settingsOfLogin,
  printSavedPath,
  logIn
};
