import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  RunFolder
} from "./chunk-BXTUMNTJ.js";
import {
  hasDeliveries
} from "./chunk-KTDQHXOY.js";
import {
  isForeign
} from "./chunk-F6B7VSUI.js";
import {
  HTML_MARK
} from "./chunk-L5IS25Q5.js";
import {
  CONFIG_FILE
} from "./chunk-2YKRTUNQ.js";
import {
  isFolder
} from "./chunk-ZZKCYOAG.js";
import {
  writeReports
} from "./chunk-YGBVKQYN.js";
import {
  unfinishedResult
} from "./chunk-SMYNR2ZR.js";
import {
  flagOf
} from "./chunk-Q6XQCARB.js";
import {
  SETTINGS
} from "./chunk-AWMUL2GH.js";
import {
  newRunId
} from "./chunk-YE4MUAQC.js";
import {
  unlessAborted
} from "./chunk-DS6WREYV.js";
import {
  readJsonFile
} from "./chunk-73YYFIZ7.js";
import {
  isUrl
} from "./chunk-U7SASCS3.js";
import {
  Redactor
} from "./chunk-YJNOBZCD.js";
import {
  isRecord,
  parseValue
} from "./chunk-C6NQXAS7.js";
import {
  refuse,
  toFailure
} from "./chunk-JJJPUKCH.js";

// src/settings/output-settings.ts
import { dirname, resolve } from "node:path";
var REPORT_KEYS = ["prComment", "junit", "codeQuality", "sarif", "lcov"];
var KEYS = ["out", ...REPORT_KEYS, "connectors", "commit", "shard", "part"];
var LARGEST_CONFIG = 1024 * 1024;
function validIn(section, folder) {
  if (!isRecord(section)) return {};
  const entries = KEYS.flatMap((key) => {
    const { kind, aliases = [] } = SETTINGS[key];
    const given = [key, ...aliases].map((name) => section[name]).find((value) => value !== void 0);
    if (given === void 0) return [];
    try {
      const value = parseValue(kind, given, key);
      return [[key, kind.isPath && folder ? resolve(folder, String(value)) : value]];
    } catch {
      return [];
    }
  });
  return Object.fromEntries(entries);
}
async function readOutputSettings(input) {
  if (input.finding !== void 0) return validIn(input);
  const file = String(input.config || CONFIG_FILE);
  const config = await readJsonFile(file, "config file", LARGEST_CONFIG).catch(() => void 0);
  if (!isRecord(config)) return validIn(input);
  const profile = isRecord(config.profiles) && config.profiles[String(input.profile ?? config.defaultProfile)];
  return { ...validIn(config, dirname(file)), ...validIn(profile, dirname(file)), ...validIn(input) };
}

// src/run/outputs.ts
import { statSync as statSync2 } from "node:fs";
import { join as join2, resolve as resolve2 } from "node:path";

// src/run/branch.ts
function branchInCi(env) {
  const number = /^refs\/pull\/(\d+)\//.exec(env.GITHUB_REF ?? "")?.[1] || env.CI_MERGE_REQUEST_IID || env.CI_EXTERNAL_PULL_REQUEST_IID;
  return {
    // GitHub sets GITHUB_HEAD_REF to an empty text outside pull requests.
    branch: env.GITHUB_HEAD_REF || env.GITHUB_REF_NAME || env.CI_MERGE_REQUEST_SOURCE_BRANCH_NAME || env.CI_COMMIT_REF_NAME,
    pullRequest: /^\d+$/.test(number ?? "") ? Number(number) : void 0
  };
}
function branchOf({ env = process.env, ...given }) {
  const { branch, pullRequest } = given.branch || given.pullRequest ? given : branchInCi(env);
  return { ...branch && { branch }, ...pullRequest && { pullRequest } };
}

// src/run/folder-lock.ts
import { readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
var REFRESH_MS = 5e3;
var STALE_MS = 6e4;
var held = /* @__PURE__ */ new Set();
function isLive(path) {
  try {
    const { host, pid, id } = JSON.parse(readFileSync(path, "utf8"));
    if (host !== hostname() || Date.now() - statSync(path).mtimeMs > STALE_MS) return false;
    return pid === process.pid ? held.has(id) : process.kill(pid, 0);
  } catch {
    return false;
  }
}
function attempt(work) {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}
function lockFolder(folder, id) {
  const path = join(folder, ".comber.lock");
  const owner = JSON.stringify({ host: hostname(), pid: process.pid, id });
  if (!attempt(() => writeFileSync(path, owner, { flag: "wx" }))) {
    if (isLive(path)) refuse(`Another run is writing to ${JSON.stringify(folder)}. Give each run its own --out.`);
    attempt(() => {
      rmSync(path, { force: true });
      writeFileSync(path, owner, { flag: "wx" });
    });
  }
  held.add(id);
  const timer = setInterval(() => attempt(() => utimesSync(path, /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date())), REFRESH_MS).unref();
  return () => {
    clearInterval(timer);
    held.delete(id);
    attempt(() => rmSync(path));
  };
}

// src/run/outputs.ts
var MARKS = { "result.json": '"formatVersion"', "plan.json": '"formatVersion"', "report.html": HTML_MARK };
var UNFINISHED = {
  code: "interrupted",
  message: "The run has not finished: it is still going, or it was killed. See its log."
};
function hasContent(path) {
  try {
    return !!path && !/^\/(?:dev\/(?:std|fd)|proc\/)/.test(path) && statSync2(path).isFile() && statSync2(path).size > 0;
  } catch {
    return false;
  }
}
var Outputs = class {
  /** `inputs` are the folders that a merge reads. */
  constructor(settings, options, inputs = []) {
    this.settings = settings;
    this.options = options;
    this.inputs = inputs;
  }
  settings;
  options;
  inputs;
  startedAt = (/* @__PURE__ */ new Date()).toISOString();
  runId = newRunId(this.startedAt);
  redactor = new Redactor([]);
  folder;
  unlock;
  warn = (message) => this.options.listen?.({ type: "warning", message: this.redactor.text(message) });
  /** Refuses an output path that is unusable or holds another tool's files, and replaces the earlier verdict. */
  async open() {
    for (const key of REPORT_KEYS) {
      const path = this.settings[key];
      if (path && (/[\\/]$/.test(path) || isFolder(path)))
        refuse(`${flagOf(key, SETTINGS[key])} ${JSON.stringify(path)} is a folder. Name a file in it.`);
    }
    if (this.settings.out) await this.openFolder();
    await this.replaceEarlier(UNFINISHED);
  }
  async openFolder() {
    if (this.folder) return this.folder;
    const { out = join2("runs", this.runId) } = this.settings;
    if (this.inputs.some((input) => [resolve2(out), resolve2(out, "result.json")].includes(resolve2(input))))
      refuse(`The merge cannot write into ${JSON.stringify(out)}, which it reads. Name another --out.`);
    for (const [name, mark] of Object.entries(MARKS)) {
      const path = join2(out, name);
      if (await isForeign(path, mark))
        refuse(`${JSON.stringify(path)} is not Comber's, and would be replaced. Move it, or name another --out.`);
    }
    const folder = new RunFolder(out);
    this.unlock = lockFolder(out, this.runId);
    this.folder = folder;
    return folder;
  }
  /** Has the files that exist already say that there is no verdict, and makes no new ones. */
  async replaceEarlier(failure) {
    const { settings } = this;
    const result = this.unfinished(failure);
    const { out, connectors = [] } = settings;
    if (out && ["result.json", "report.html"].some((name) => hasContent(join2(out, name))))
      (await this.openFolder().catch(() => void 0))?.finish(result);
    const ofConnectors = connectors.filter(({ use }) => use.toLowerCase() === "junit").map(({ outFile = out && join2(out, "junit.xml") }) => ["junit", outFile]);
    for (const [key, path] of [...REPORT_KEYS.map((key2) => [key2, settings[key2]]), ...ofConnectors]) {
      if (hasContent(path)) await writeReports(result, { [key]: path }).catch(() => {
      });
    }
    return result;
  }
  /** Writes a finished run. One whose result or CI reports cannot be written keeps its findings, but has no verdict. */
  async write(finished) {
    const placed = { ...finished, ...branchOf(this.options) };
    const result = await this.options.amend?.(placed) ?? placed;
    const folder = await this.openFolder();
    const reason = folder.finish(result);
    const problem = reason ? `The result cannot be written to ${JSON.stringify(folder.path)} (${reason}). Free some space, or name another --out.` : await writeReports(result, this.settings).catch((error2) => toFailure(error2).message);
    if (!problem) return { result, out: folder.path };
    const message = [result.error?.message, this.redactor.text(problem)].filter(Boolean).join(" ");
    const error = { code: result.error?.code ?? "not-written", message };
    const failed = { ...result, exitCode: 2, exhaustive: false, error };
    if (folder.finish(failed)) folder.finish(this.unfinished(error));
    await writeReports(failed, this.settings).catch(() => {
    });
    return { result: failed, out: folder.path };
  }
  /** Writes what can be written of a run that threw. It never throws, as that would hide the cause. */
  async writeFailure(failure) {
    const result = this.unfinished(failure);
    if (this.settings.out || failure.code !== "bad-input")
      await this.openFolder().then((folder) => folder.finish(result)).catch(() => {
      });
    await writeReports(result, this.settings).catch(() => {
    });
    return { result, out: this.folder?.path };
  }
  async deliver({ result, out }) {
    const { signal, env = process.env } = this.options;
    const { shard, part, connectors = [] } = this.settings;
    if (shard || part || !hasDeliveries({ connectors }, env)) return;
    const deliver = await (await import("./deliver-X6EGLXXV.js")).prepareDeliveries({ connectors }, env);
    const late = signal?.aborted ? void 0 : signal;
    await unlessAborted(deliver(result, out ?? join2("runs", this.runId), this.warn), late).catch((error) => {
      if (!late?.aborted) throw error;
      this.warn("A signal came during the deliveries, so some may not have arrived.");
    });
  }
  close(result) {
    this.unlock?.();
    this.folder?.close(result, this.warn);
  }
  unfinished(failure) {
    const { url, target: kind = "web", har, commit } = this.settings;
    const target = isUrl(url) && !har ? { kind, address: `${new URL(url).origin}/` } : void 0;
    const { runId, startedAt } = this;
    return unfinishedResult(this.redactor.deep(failure), {
      runId,
      startedAt,
      commit,
      ...branchOf(this.options),
      target
    });
  }
};

export {
  REPORT_KEYS,
  readOutputSettings,
  Outputs
};
