import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  error,
  info,
  setOutput,
  setSecret,
  warning
} from "./chunks/chunk-HXJ7WAZI.js";
import {
  explainFailure
} from "./chunks/chunk-ZEADRO5A.js";
import "./chunks/chunk-2D6C563W.js";
import {
  plainText
} from "./chunks/chunk-3ZZ7Z6LU.js";
import {
  Redactor
} from "./chunks/chunk-YJNOBZCD.js";
import "./chunks/chunk-APCODM2H.js";
import "./chunks/chunk-Y237J5EF.js";
import "./chunks/chunk-QA2XFWSL.js";
import "./chunks/chunk-H344RJXK.js";
import "./chunks/chunk-C6NQXAS7.js";
import "./chunks/chunk-NZUSZYSE.js";
import {
  toFailure
} from "./chunks/chunk-JJJPUKCH.js";
import "./chunks/chunk-6DG7BXTN.js";

// src/ci/github/log.ts
var SHORTEST_MASK = 8;
var Log = class {
  notes = [];
  secrets = [];
  mask(values) {
    for (const value of values) {
      if (!value || this.secrets.includes(value)) continue;
      this.secrets.push(value);
      if (value.length >= SHORTEST_MASK) setSecret(value);
    }
  }
  clean(text) {
    return plainText(new Redactor(this.secrets).text(text));
  }
  info(text) {
    info(this.clean(text));
  }
  note(text) {
    this.notes.push(this.clean(text));
    this.info(text);
  }
  warn(text) {
    this.notes.push(this.clean(text));
    warning(this.clean(text));
  }
  /** On failure, logs a warning and returns undefined. `failureText` is such as "The check was not posted". */
  async attempt(failureText, permission, work) {
    try {
      return await work();
    } catch (error2) {
      this.warn(`${failureText}: ${explainFailure(error2, permission).replace(/\.$/, "")}.`);
      return void 0;
    }
  }
};

// src/ci/github/main.ts
var log = new Log();
var verdict;
async function main() {
  const { runAction } = await import("./chunks/run-action-MFYQXJN4.js");
  return runAction(log, (exitCode) => {
    verdict = exitCode;
  });
}
function exitCodeForError(error2) {
  if (verdict !== void 0) {
    log.warn(`The result was not published in full: ${toFailure(error2).message}`);
    return verdict;
  }
  error(log.clean(toFailure(error2).message));
  setOutput("exit-code", 2);
  return 2;
}
function exit(code) {
  process.stdout.write("", () => process.exit(code));
}
process.on("uncaughtException", (error2) => exit(exitCodeForError(error2)));
exit(await main().catch(exitCodeForError));
