import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  isUnexpectedHtml
} from "./chunk-NVVBFDIY.js";
import {
  stableHash
} from "./chunk-K6FXB4PK.js";

// src/drivers/api/login-evidence.ts
var NO_CREDENTIAL = "none";
var MARK = "login ";
var MAX_PER_KIND = 50;
function isLoginEvidence(entry) {
  return entry.startsWith(MARK);
}
var LoginEvidence = class {
  list = [];
  /** Hashes of requests, by credential and kind. */
  requests = /* @__PURE__ */ new Map();
  /** `credential` is the name of its variable, and `request` a hash. */
  add(credential, kind, request) {
    if (this.store(credential, kind, request)) this.list.push(`${MARK}${credential} ${kind} ${request}`);
  }
  /** Adds the evidence of other workers or shards. */
  merge(entries) {
    for (const entry of entries.filter(isLoginEvidence)) {
      const [, credential = "", kind, request = ""] = entry.split(" ");
      this.store(credential, kind, request);
    }
  }
  of(credential, kind) {
    return this.requests.get(`${credential} ${kind}`) ?? /* @__PURE__ */ new Set();
  }
  get credentials() {
    return [...new Set([...this.requests.keys()].map((key) => key.split(" ")[0]))].sort();
  }
  /** Whether some request was denied, and none has shown that the credential works. */
  isInDoubt(credential) {
    const denials = this.of(credential, "refused").size + this.of(credential, "forbidden").size;
    return denials > 0 && !this.of(credential, "accepted").size;
  }
  store(credential, kind, request) {
    const key = `${credential} ${kind}`;
    const known = this.requests.get(key) ?? /* @__PURE__ */ new Set();
    this.requests.set(key, known);
    const isNeeded = kind === "public" && this.of(credential, "answered").has(request);
    const isFull = known.size >= MAX_PER_KIND && !isNeeded;
    return !isFull && known.size < known.add(request).size;
  }
};
function isRefused(evidence, credential) {
  if (!evidence.isInDoubt(credential)) return false;
  const of = (kind) => evidence.of(credential, kind);
  if (credential === NO_CREDENTIAL) return !of("answered").size && !of("open").size;
  const successes = [...of("answered")].filter((request) => !of("refused").size || !of("public").has(request));
  return of("refused").size + of("forbidden").size >= successes.length;
}
function refusedLogin(base, entries) {
  const evidence = new LoginEvidence();
  evidence.merge(entries);
  const refused = evidence.credentials.filter((credential) => isRefused(evidence, credential));
  if (!refused.length) return void 0;
  const names = refused.map(
    (name) => name.replace(/^TOKEN_OF_(.*)/, (_, role) => `the token of the role ${role.toLowerCase()}`).replace(/^(?!COMBER_|the )(.*)/, "the credentials in COMBER_HEADERS")
  );
  const message = refused.includes(NO_CREDENTIAL) ? `${base} demands a login for all but its health checks. Give credentials in COMBER_API_TOKEN, COMBER_BASIC_AUTH or COMBER_HEADERS.` : `${base} refused ${names.join(" and ")}, so nothing behind that login was tested. Give credentials that are valid for this deploy.`;
  return { code: "login-wall", message };
}

// src/drivers/api/validate-run.ts
var MIN_SAMPLES = 3;
var ResponseSamples = class {
  list = [];
  counts = /* @__PURE__ */ new Map();
  note(call, answer) {
    const { method, url, body } = call;
    const kind = answer && isUnexpectedHtml(call, answer) ? "page" : String(answer?.status ?? "none");
    const count = this.counts.get(kind) ?? 0;
    if (count >= MIN_SAMPLES) return;
    this.counts.set(kind, count + 1);
    this.list.push(`${kind} ${stableHash(`${count} ${method} ${url} ${body}`)}`);
  }
};
function validateRun(base, all) {
  return uniformResponseError(
    base,
    all.filter((answer) => !isLoginEvidence(answer))
  ) ?? refusedLogin(base, all);
}
function uniformResponseError(base, answers) {
  const kinds = answers.map((answer) => answer.split(" ")[0]).filter((kind) => kind !== "none");
  if (!kinds.length && answers.length >= MIN_SAMPLES) {
    return {
      code: "unreachable",
      message: `${base} answered no request. Check the URL, and that the server is running.`
    };
  }
  const all = [...new Set(kinds)];
  const only = all.length === 1 && kinds.length >= MIN_SAMPLES && all[0];
  if (all.length && all.every((status) => status === "401" || status === "403")) {
    return {
      code: "login-wall",
      message: `${base} answered ${all.join(" or ")} to every request. Give credentials in COMBER_API_TOKEN, COMBER_BASIC_AUTH or COMBER_HEADERS.`
    };
  }
  if (only === "404") {
    return { code: "nothing-tested", message: `${base} answered 404 to every request. Check --api-base and its path.` };
  }
  if (only === "page") {
    return {
      code: "login-wall",
      message: `${base} answered every request with an HTML page, perhaps a login. Check --api-base, or give credentials in COMBER_HEADERS.`
    };
  }
  return void 0;
}

export {
  NO_CREDENTIAL,
  LoginEvidence,
  ResponseSamples,
  validateRun
};
