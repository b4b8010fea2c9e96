import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  BUILT_INS
} from "./chunk-TF7ARERS.js";
import {
  pageListsOf
} from "./chunk-HMKDYXZU.js";
import {
  postJson
} from "./chunk-GPV53JLY.js";
import {
  endpointIn,
  requiredVariable,
  variable
} from "./chunk-NSMY7MWY.js";
import {
  SINK_VARIABLES
} from "./chunk-KTDQHXOY.js";
import {
  verdictOf
} from "./chunk-QTZW3WUG.js";
import "./chunk-4B3H3F52.js";
import {
  countNewlyReachedFails,
  countProblems,
  formatDuration
} from "./chunk-UGZOOBVR.js";
import "./chunk-W3IGPRKS.js";
import "./chunk-N2JQXTX4.js";
import "./chunk-2L4F6CPM.js";
import {
  SECRET_VARIABLES
} from "./chunk-AWMUL2GH.js";
import "./chunk-FP4I26RI.js";
import "./chunk-LDWR2DEI.js";
import "./chunk-UFQS5BZ2.js";
import {
  plainText
} from "./chunk-3ZZ7Z6LU.js";
import {
  clip
} from "./chunk-SYRTUALC.js";
import "./chunk-NNWGISYU.js";
import "./chunk-OLYSUYUN.js";
import "./chunk-K4T3QRX4.js";
import "./chunk-BN7CZKZ3.js";
import "./chunk-SQVC36AA.js";
import "./chunk-7MDW625G.js";
import "./chunk-U7SASCS3.js";
import "./chunk-M2UMXTTF.js";
import {
  Redactor
} from "./chunk-YJNOBZCD.js";
import "./chunk-APCODM2H.js";
import "./chunk-Y237J5EF.js";
import {
  isSecretName
} from "./chunk-QA2XFWSL.js";
import "./chunk-H344RJXK.js";
import {
  didYouMean,
  quote
} from "./chunk-C6NQXAS7.js";
import "./chunk-K6FXB4PK.js";
import "./chunk-NZUSZYSE.js";
import {
  refuse,
  toFailure
} from "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/deliver/connectors/custom-module.ts
import { once } from "node:events";
import { isAbsolute, resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
var MAX_LINES = 20;
var THREAD = `
const { parentPort, workerData: { specifier, json, settings, timeoutMs } } = require('node:worker_threads');
const signal = AbortSignal.timeout(timeoutMs);
import(specifier).then(async (module) => {
  const connector = [module.default, module.default?.default, module].find((it) => typeof it?.deliver === 'function');
  if (!connector) throw new Error('Its default export has no deliver(record, context) function.');
  if (json) await connector.deliver(JSON.parse(json, (_, value) => Object.freeze(value)), { settings, env: process.env, signal });
  parentPort.postMessage('done');
  process.exit();
}).catch((error) => setImmediate(() => { throw error; }));`;
async function runCustomConnector(use, record, context) {
  const { settings, env, signal, timeoutMs, warn } = context;
  const specifier = use.startsWith(".") || isAbsolute(use) ? pathToFileURL(resolve(use)).href : use;
  const workerData = { specifier, json: JSON.stringify(record), settings, timeoutMs };
  const worker = new Worker(THREAD, {
    eval: true,
    workerData,
    env: { ...env },
    execArgv: [],
    stdout: true,
    stderr: true
  });
  let done = false;
  let lines = 0;
  worker.on("message", () => {
    done = true;
  });
  const output = [worker.stdout, worker.stderr].map(
    (input) => once(
      createInterface({ input }).on("line", (line) => lines++ < MAX_LINES && warn(`It printed: ${line}`)),
      "close"
    )
  );
  try {
    await Promise.all([once(worker, "exit", { signal }), ...output]);
  } catch (error) {
    const { message } = toFailure(error);
    if (!message.startsWith(`Cannot find package '${use}'`)) throw error;
    throw new Error(
      `It is neither built in nor installed in the working folder. ${didYouMean(use, [...BUILT_INS.keys()])}`
    );
  } finally {
    void worker.terminate();
  }
  if (!done) throw new Error("It ended before it had delivered.");
}

// src/deliver/connectors/environment.ts
var FOR_THE_TARGET = /^(?:INPUT_|COMBER_(?:INPUT_|BASELINE_|API_|STORAGE_STATE$|URL$))/i;
var SHORTEST_PART = 12;
function without(env, isHidden) {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !isHidden(name.toUpperCase())));
}
function withoutTarget(env) {
  return without(env, (name) => name in SECRET_VARIABLES || FOR_THE_TARGET.test(name));
}
function withoutBuiltIns(env) {
  const names = ["COMBER_GITLAB_TOKEN", ...[...BUILT_INS.values()].flatMap(({ variables }) => variables)];
  return without(
    env,
    (name) => name.startsWith("COMBER_SINK_") || name.startsWith("COMBER_") && names.includes(name)
  );
}
function secretsIn(env) {
  return Object.entries(env).flatMap(([name, text = ""]) => {
    const value = text.trim();
    if (name === "PWD" || name === "OLDPWD") return [];
    if (!/WEBHOOK|^COMBER_SINK_URL$/i.test(name)) return isSecretName(name) ? [value] : [];
    return [
      value,
      ...value.split(/[/?&=]/).slice(3).filter(({ length }) => length >= SHORTEST_PART)
    ];
  });
}

// src/deliver/sinks.ts
import { appendFile, copyFile, mkdir } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
function pathIn(env, name) {
  const path = requiredVariable(env, name);
  if (path.split(/[/\\]/).includes(".."))
    refuse(`The path ${quote(path)} holds "..". Give an absolute path, or one within the working folder.`);
  return path;
}
var SINKS = {
  COMBER_SINK_FILE: ({ env }) => async (record) => {
    const file = pathIn(env, "COMBER_SINK_FILE");
    await mkdir(dirname(file), { recursive: true });
    await appendFile(file, `${JSON.stringify(record)}
`);
  },
  COMBER_SINK_DIR: ({ env, out }) => async ({ runId, screenshots }) => {
    const folder = join(pathIn(env, "COMBER_SINK_DIR"), basename(runId));
    if (screenshots.length) await mkdir(folder, { recursive: true });
    for (const { file } of screenshots) await copyFile(join(out, basename(file)), join(folder, basename(file)));
  },
  COMBER_SINK_URL: ({ env, signal }) => async (record) => {
    const token = variable(env, "COMBER_SINK_TOKEN");
    await postJson(endpointIn(env, "COMBER_SINK_URL"), record, signal, { authorization: token && `Bearer ${token}` });
  }
};

// src/deliver/deliver.ts
var TIMEOUT_MS = 2e4;
var LONGEST_TIMEOUT_MS = 6e5;
var COMMON_KEYS = ["use", "on", "timeoutMs"];
function recordOf(result) {
  const { exhaustivenessLedger, records, changedCode, changes = [], ...rest } = result;
  const { tone, headline } = verdictOf(result);
  const json = JSON.stringify({
    summary: { tone, headline, ...countProblems(result) },
    ...rest,
    changes,
    pages: pageListsOf(result)
  });
  return JSON.parse(json, (_, value) => Object.freeze(value));
}
function shouldDeliver({ on = "always" }, record) {
  const { summary, exitCode } = record;
  if (on === "always" || exitCode === 2 || summary.fails > 0) return true;
  return on === "warn" && summary.warnings + countNewlyReachedFails(record) > 0;
}
function connectorDelivery(settings) {
  const builtIn = BUILT_INS.get(settings.use.toLowerCase());
  const send = async (record, context) => {
    const isDue = shouldDeliver(settings, record);
    if (!builtIn)
      return runCustomConnector(settings.use, isDue ? record : void 0, {
        ...context,
        env: withoutBuiltIns(context.env)
      });
    const keys = [...COMMON_KEYS, ...builtIn.keys];
    for (const key of Object.keys(settings).filter((given) => !keys.includes(given))) {
      context.warn(`It has no setting ${quote(key)}. ${didYouMean(key, keys)}`);
    }
    const deliver = (await builtIn.load()).prepare(context);
    if (isDue) await deliver(record);
  };
  return { label: `Connector ${JSON.stringify(settings.use)}`, settings, send };
}
function timeoutOf({ timeoutMs = TIMEOUT_MS }, warn) {
  const ms = Number(timeoutMs);
  if (Number.isInteger(ms) && ms > 0 && ms <= LONGEST_TIMEOUT_MS) return ms;
  warn(
    `"timeoutMs" cannot be ${quote(timeoutMs)}, so the default holds. Expected a whole number from 1 to ${LONGEST_TIMEOUT_MS}.`
  );
  return TIMEOUT_MS;
}
async function prepareDeliveries({ connectors }, fullEnv = process.env) {
  const env = withoutTarget(fullEnv);
  const redactor = new Redactor(secretsIn(fullEnv));
  const sinks = SINK_VARIABLES.filter((name) => variable(env, name)).map(
    (label) => ({ label, settings: {}, send: (record, context) => SINKS[label](context)(record) })
  );
  const deliveries = [...connectors.map(connectorDelivery), ...sinks];
  return async (result, out, warnOfRun) => {
    const record = recordOf(result);
    const attempt = async ({ label, settings, send }) => {
      const warn = (message) => warnOfRun(plainText(clip(redactor.text(`${label}: ${message}`))));
      const timeoutMs = timeoutOf(settings, warn);
      const signal = AbortSignal.timeout(timeoutMs);
      try {
        await send(record, { settings, env, signal, out, result, timeoutMs, warn });
      } catch (error) {
        warn(signal.aborted ? `It had not delivered after ${formatDuration(timeoutMs)}.` : toFailure(error).message);
      }
    };
    await Promise.all(deliveries.map(attempt));
  };
}
export {
  prepareDeliveries
};
