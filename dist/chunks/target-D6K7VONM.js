import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  CONCURRENCY,
  Client
} from "./chunk-4CISZOH5.js";
import {
  LoginEvidence,
  NO_CREDENTIAL,
  validateRun
} from "./chunk-RSSB6MUM.js";
import "./chunk-TETWYUGJ.js";
import {
  readLogins,
  secretTexts
} from "./chunk-K6TBPVMK.js";
import {
  curlFor,
  denialOf,
  errorsIn,
  gap
} from "./chunk-NVVBFDIY.js";
import {
  RequestPolicy
} from "./chunk-5MS6ISPB.js";
import "./chunk-UJLCMHMR.js";
import "./chunk-NEH6Z2W2.js";
import "./chunk-HBGLNNVU.js";
import {
  groupBy
} from "./chunk-NNWGISYU.js";
import "./chunk-7RJFGLGA.js";
import "./chunk-Q5K6HAXC.js";
import "./chunk-LLITI4LD.js";
import "./chunk-ULGSF627.js";
import "./chunk-OLYSUYUN.js";
import "./chunk-K4T3QRX4.js";
import "./chunk-BN7CZKZ3.js";
import {
  addressOfOperation,
  keyOfOperation,
  unitOfOperation
} from "./chunk-7MDW625G.js";
import {
  isUrl
} from "./chunk-U7SASCS3.js";
import "./chunk-QA2XFWSL.js";
import "./chunk-H344RJXK.js";
import "./chunk-C6NQXAS7.js";
import {
  stableHash
} from "./chunk-K6FXB4PK.js";
import {
  ComberError
} from "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/drivers/api/target.ts
import { relative } from "node:path";

// src/drivers/api/created-records.ts
var depthOf = ({ name }) => name.split("/").length;
var CreatedRecords = class {
  all = [];
  reasons = /* @__PURE__ */ new Map();
  add(record) {
    this.all.push(record);
    return record;
  }
  /** For one that no known request deletes. */
  keep(name, why) {
    this.add({ name, remove: async () => why });
  }
  /** Children go first. A record that another one refers to gets a second try. */
  async cleanUp() {
    const fresh = this.all.filter((record) => !this.reasons.has(record));
    const levels = [...groupBy(fresh, (record) => [depthOf(record)])].sort(([a], [b]) => b - a);
    for (const [, level] of [...levels, ...levels])
      await Promise.all(level.filter(({ isRemoved }) => !isRemoved).map((record) => this.remove(record)));
    const removed = this.all.filter(({ isRemoved }) => isRemoved).map(({ name }) => `${name}/`);
    return this.all.filter(({ name, isRemoved }) => !isRemoved && !removed.some((parent) => name.includes(parent))).map((record) => ({ record: record.name, why: this.reasons.get(record) ?? "" }));
  }
  async remove(record) {
    const why = await record.remove().catch(() => "the server could not be reached");
    record.isRemoved = !why;
    this.reasons.set(record, why ?? "");
  }
};

// src/drivers/api/harvested-ids.ts
var MAX_BYTES = 1e6;
var HarvestedIds = class {
  known = /* @__PURE__ */ new Map();
  own = [];
  bytes = 0;
  get(key) {
    const text = this.known.get(stableHash(key));
    return text && JSON.parse(text);
  }
  set(key, value) {
    if (this.bytes > MAX_BYTES) return;
    const entry = `${stableHash(key)} ${JSON.stringify(value())}`;
    this.bytes += entry.length;
    this.own.push(entry);
  }
  /** Takes in the entries of other workers, and gives this one's own. */
  share(entries) {
    for (const entry of entries) {
      const key = entry.slice(0, entry.indexOf(" "));
      if (this.known.has(key)) continue;
      this.known.set(key, entry.slice(key.length + 1));
      this.bytes += entry.length;
    }
    return this.own;
  }
};

// src/drivers/api/login-check.ts
var HEALTH = "_{0,2}(?:health\\w*|live\\w*|read(?:y|yz|iness)|ping|status|version|info|metrics|time|hello|openapi|swagger|schema)";
var HEALTH_PATH = new RegExp(
  `^(?:/(?:api|v\\d+|actuator|public|-))*(?:/${HEALTH}(?:[/.-]\\w+)?)?/?$|/health\\w*$`,
  "i"
);
var HEALTH_FIELD = new RegExp(`^[^{]*\\{\\s*(?:api|server)?${HEALTH}\\b`, "i");
var LOGIN_HEADER = /^(?:authorization|cookie)$|api-?key|token/;
function hashOf({ method, url, body }) {
  return stableHash(`${method} ${url} ${body}`);
}
function isHealthCheck({ url, body }) {
  const query = /"query"\s*:\s*"([^"]{0,300})/.exec(body ?? "")?.[1];
  return query ? HEALTH_FIELD.test(query.replaceAll("\\n", " ")) : HEALTH_PATH.test(new URL(url).pathname);
}
function outcomeOf(call, answer) {
  const { status } = answer;
  return denialOf(call, answer) ?? (status >= 200 && status < 300 && !errorsIn(answer).length ? "success" : void 0);
}
function outlineOf({ text }) {
  return text.slice(0, 4e3).replace(/"[^"]*"?|[^"{}[\]n]+/g, "").slice(0, 8);
}
var LoginCheckingClient = class extends Client {
  evidence = new LoginEvidence();
  unchecked = /* @__PURE__ */ new Map();
  logins;
  isEager = false;
  /** `isEager`: check a credential even if this run sees no denial. */
  useLogins(logins, { isEager }) {
    this.logins = logins;
    this.isEager = isEager;
  }
  async send(call, limits, redirects) {
    const reply = await super.send(call, limits, redirects);
    if (!redirects && !call.isVaried && "answer" in reply) this.note(call, limits, reply.answer);
    return reply;
  }
  async checkLogins() {
    const { evidence } = this;
    if (!this.isEager && !evidence.credentials.some((credential) => evidence.isInDoubt(credential))) return;
    for (const [key, success] of this.unchecked) {
      const { credential, call, limits } = success;
      if (!this.isEager && !evidence.isInDoubt(credential)) continue;
      this.unchecked.delete(key);
      if (evidence.of(credential, "accepted").size) continue;
      const secrets = call.secrets.filter((secret) => !this.isLogin(secret));
      const reply = await super.send({ ...call, secrets }, limits);
      if ("answer" in reply) this.compare(success, reply.answer);
      else if ("refusal" in reply) return;
    }
  }
  get hasToken() {
    return !!(this.logins?.main ?? this.logins?.key);
  }
  /** When there is a token, the other headers only get past the preview's protection. */
  isLogin(secret) {
    if (!this.logins?.previewSecrets.includes(secret)) return true;
    return !this.hasToken && LOGIN_HEADER.test(secret.name) && !secret.value.startsWith("Basic ");
  }
  note(call, limits, answer) {
    const request = hashOf(call);
    const secret = call.secrets.find((each) => this.isLogin(each));
    if (!secret && this.hasToken) {
      for (const credential2 of this.evidence.credentials) {
        const success = this.unchecked.get(`${credential2} ${request}`);
        if (success && this.unchecked.delete(`${credential2} ${request}`)) this.compare(success, answer);
      }
      return;
    }
    const credential = (secret && /\$(\w+)/.exec(secret.shown)?.[1]) ?? NO_CREDENTIAL;
    if (this.evidence.of(credential, "accepted").size) return;
    const outcome = outcomeOf(call, answer);
    if (outcome === "success") {
      if (!isHealthCheck(call)) this.evidence.add(credential, call.access === "open" ? "open" : "answered", request);
      if (secret && (call.method === "GET" || call.isRead))
        this.unchecked.set(`${credential} ${request}`, { credential, call, limits, outline: outlineOf(answer) });
      return;
    }
    const isOtherRole = credential.startsWith("TOKEN_OF_") && this.logins?.main?.shown !== `$${credential}`;
    if (outcome && call.access !== "denied" && !(isOtherRole && outcome === "forbidden"))
      this.evidence.add(credential, outcome, request);
  }
  compare({ credential, call, outline }, anonymous) {
    if (anonymous.status >= 500) return;
    const isSame = outcomeOf(call, anonymous) === "success" && (isHealthCheck(call) || outlineOf(anonymous) === outline);
    this.evidence.add(credential, isSame ? "public" : "accepted", hashOf(call));
  }
};

// src/drivers/api/operation-record.ts
function recordOf(operation, { calls = [], fields, signals }, redactor, hasCommands) {
  const text = (value) => redactor.text(value);
  return {
    // Only a capture's paths hold values.
    key: operation.isCaptured ? text(keyOfOperation(operation)) : keyOfOperation(operation),
    tag: operation.tag && text(operation.tag),
    calls: calls.map(({ call, label, ...rest }) => ({
      label: text(label),
      ...rest,
      command: hasCommands ? text(curlFor(call)) : void 0
    })),
    // The spec's own names are no secret.
    fields: fields?.map(
      (field) => field.promise || field.path.endsWith("*") ? field : { ...field, path: text(field.path) }
    ),
    faults: signals.length ? redactor.deep(signals.map(({ faults = [] }) => faults)) : void 0
  };
}

// src/drivers/api/target.ts
async function load(settings, logins, redactor) {
  const { openapi, graphql, har } = settings;
  if ([openapi, graphql, har].filter(Boolean).length === 1) {
    if (openapi) return (await import("./api-6TR7XWIC.js")).loadOpenApi(openapi, settings, logins, redactor);
    if (graphql) return (await import("./api-MWYV4EHZ.js")).loadGraphql(graphql, settings, logins);
    if (har) return (await import("./api-2VKSHTXV.js")).loadHar(har, settings, logins, redactor);
  }
  throw new ComberError("bad-input", "An API needs exactly one of --openapi, --graphql and --har.");
}
async function openApiTarget(settings, credentials, env, redactor, pacer, isDistributed = false) {
  const logins = readLogins(settings, credentials, env);
  for (const secret of secretTexts(logins)) redactor.learn(secret);
  const api = await load(settings, logins, redactor);
  const { base } = api;
  const client = new LoginCheckingClient(
    new RequestPolicy({ ...settings, address: `${base}/` }),
    new URL(base).origin,
    pacer,
    settings.concurrency
  );
  client.useLogins(logins, { isEager: !!settings.shard });
  const created = new CreatedRecords();
  const harvested = isDistributed ? new HarvestedIds() : void 0;
  const listed = await api.operations({ client, created, harvested });
  const operations = new Map(listed.map((each) => [addressOfOperation(base, each), each]));
  const urlScope = {
    locate(address) {
      const id = unitOfOperation(base, address);
      return { id, scope: id, template: id, family: id, options: [] };
    },
    refuse: () => void 0
  };
  const driver = {
    async open(address, { realClock = false }) {
      const operation = operations.get(address);
      const attempt = await operation?.attempt(realClock) ?? gap("not-found");
      const { signals, refusal, untested, calls: [plain] = [] } = attempt;
      await client.checkLogins();
      return {
        status: "done",
        snapshot: { address, controls: [], content: "" },
        signals: signals.map(({ faults: _, ...signal }) => signal),
        refusal,
        untested,
        // A server that fails shows nothing of what the baseline found in its answer.
        absent: !!plain && (!plain.status || plain.status >= 500),
        effects: operation && { operation: recordOf(operation, attempt, redactor, realClock) },
        blocked: [],
        leads: [],
        actions: refusal ? 0 : 1
      };
    },
    perform: () => Promise.reject(new Error("An operation has no controls")),
    shareLearning({ answers = [], ids }) {
      client.evidence.merge(answers);
      return {
        answers: [...client.answers.list, ...client.evidence.list],
        ...harvested && { ids: harvested.share(ids ?? []) }
      };
    },
    close: async () => client.abandon()
  };
  async function locate(findings) {
    const located = findings.filter(({ steps }) => operations.has(steps[0].url));
    const lines = located.length ? await api.locate?.(
      located.map(({ steps }) => ({ operation: keyOfOperation(operations.get(steps[0].url)) }))
    ) : [];
    return new Map(located.flatMap(({ signature }, index) => lines?.[index] ? [[signature, lines[index]]] : []));
  }
  const given = settings.openapi ?? settings.graphql ?? settings.har;
  const source = isUrl(given) ? given : relative(".", given);
  return {
    target: { kind: "api", address: `${base}/`, spec: api.title ? `${api.title.slice(0, 100)} (${source})` : source },
    starts: [...operations.keys()],
    concurrency: { least: CONCURRENCY, most: CONCURRENCY },
    urlScope,
    writeRisk: "writes-blocked",
    newDriver: () => driver,
    locate,
    api: {
      isSignedIn: !!(logins.main ?? logins.key),
      role: logins.roles.find(({ token }) => token === logins.main?.token)?.role,
      contract: () => api.contract?.(),
      locate: async (parts) => parts.length && await api.locate?.(parts) || []
    },
    cleanUp: () => created.cleanUp(),
    files: api.files,
    validateRun: ({ answers = [] }) => validateRun(base, answers),
    close: () => created.cleanUp().then(() => client.close())
  };
}
export {
  openApiTarget
};
