import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Client
} from "./chunk-HTXOESDV.js";
import {
  LoginEvidence,
  NO_CREDENTIAL,
  validateRun
} from "./chunk-FDK24OZH.js";
import "./chunk-TETWYUGJ.js";
import {
  readLogins,
  secretTexts
} from "./chunk-CZNCNP4L.js";
import {
  denialIn,
  denialInErrors,
  gap,
  isUnexpectedHtml,
  parseJson
} from "./chunk-DGKBLLHY.js";
import {
  RequestPolicy
} from "./chunk-RBVF227V.js";
import "./chunk-4GU45ZTI.js";
import "./chunk-RK7N4KT5.js";
import "./chunk-B2LKLRM5.js";
import "./chunk-Q5K6HAXC.js";
import "./chunk-ULGSF627.js";
import "./chunk-HBGLNNVU.js";
import "./chunk-OLYSUYUN.js";
import "./chunk-K4T3QRX4.js";
import "./chunk-BN7CZKZ3.js";
import "./chunk-QA2XFWSL.js";
import "./chunk-H344RJXK.js";
import {
  isRecord
} from "./chunk-C6NQXAS7.js";
import {
  stableHash
} from "./chunk-K6FXB4PK.js";
import {
  ComberError
} from "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/drivers/api/login-check.ts
var HEALTH = "_{0,2}(?:health\\w*|live\\w*|read(?:y|yz|iness)|ping|status|version|info|metrics|time|hello|openapi|swagger|schema)";
var HEALTH_PATH = new RegExp(
  `^(?:/(?:api|v\\d+|actuator|public|-))*(?:/${HEALTH}(?:[/.-]\\w+)?)?/?$|/health\\w*$`,
  "i"
);
var HEALTH_FIELD = new RegExp(`^[^{]*\\{\\s*(?:api|server)?${HEALTH}\\b`, "i");
var LOGIN_HEADER = /^(?:authorization|cookie)$|api-?key|token/;
var LONGEST_DENIAL = 2e4;
function hashOf({ method, url, body }) {
  return stableHash(`${method} ${url} ${body}`);
}
function isHealthCheck({ url, body }) {
  const query = /"query"\s*:\s*"([^"]{0,300})/.exec(body ?? "")?.[1];
  return query ? HEALTH_FIELD.test(query.replaceAll("\\n", " ")) : HEALTH_PATH.test(new URL(url).pathname);
}
function outcomeOf(call, answer) {
  const { status, text } = answer;
  const body = text.length < LONGEST_DENIAL && text.includes('"errors"') ? parseJson(text) : void 0;
  const errors = isRecord(body) && Array.isArray(body.errors) ? body.errors : [];
  const denial = denialIn(answer) ?? denialInErrors(errors) ?? (isUnexpectedHtml(call, answer) ? "forbidden" : void 0);
  return denial ?? (status >= 200 && status < 300 && !errors.length ? "success" : void 0);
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
    if (!redirects && "answer" in reply) this.note(call, limits, reply.answer);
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

// src/drivers/api/target.ts
var CONCURRENCY = 16;
async function load(settings, logins, redactor) {
  const { openapi, graphql, har } = settings;
  if ([openapi, graphql, har].filter(Boolean).length === 1) {
    if (openapi) return (await import("./api-TM7CYA6E.js")).loadOpenApi(openapi, settings, logins);
    if (graphql) return (await import("./api-K66ZU4TW.js")).loadGraphql(graphql, settings, logins);
    if (har) return (await import("./api-NASE3Y34.js")).loadHar(har, settings, logins, redactor);
  }
  throw new ComberError("bad-input", "An API needs exactly one of --openapi, --graphql and --har.");
}
async function openApiTarget(settings, credentials, env, redactor, pacer) {
  const logins = readLogins(settings, credentials, env);
  for (const secret of secretTexts(logins)) redactor.learn(secret);
  const api = await load(settings, logins, redactor);
  const { base } = api;
  const client = new LoginCheckingClient(
    new RequestPolicy({ ...settings, address: `${base}/` }),
    new URL(base).origin,
    pacer
  );
  client.useLogins(logins, { isEager: !!settings.shard });
  const listed = await api.operations(client);
  const operations = new Map(
    listed.map((each) => [`${base}${each.path}#${each.method}${each.variant ? `:${each.variant}` : ""}`, each])
  );
  const urlScope = {
    locate(address) {
      const id = stableHash(`operation ${address.slice(base.length)}`);
      return { id, scope: id, template: id, family: id, options: [] };
    },
    refuse: () => void 0
  };
  const driver = {
    async open(address, { realClock = false }) {
      const { signals, refusal } = await operations.get(address)?.attempt(realClock) ?? gap("not-found");
      await client.checkLogins();
      return {
        status: "done",
        snapshot: { address, controls: [], content: "" },
        signals,
        refusal,
        blocked: [],
        leads: [],
        actions: refusal ? 0 : 1
      };
    },
    perform: () => Promise.reject(new Error("An operation has no controls")),
    shareLearning({ answers = [] }) {
      client.evidence.merge(answers);
      return { answers: [...client.answers.list, ...client.evidence.list] };
    },
    close: async () => client.abandon()
  };
  async function locate(findings) {
    const located = findings.filter(({ steps }) => operations.has(steps[0].url));
    const lines = located.length ? await api.locate?.(located.map(({ steps }) => operations.get(steps[0].url))) : [];
    return new Map(located.flatMap(({ signature }, index) => lines?.[index] ? [[signature, lines[index]]] : []));
  }
  return {
    target: { kind: "api", address: `${base}/` },
    starts: [...operations.keys()],
    concurrency: { least: CONCURRENCY, most: CONCURRENCY },
    urlScope,
    writeRisk: "writes-blocked",
    newDriver: () => driver,
    locate,
    files: api.files,
    validateRun: ({ answers = [] }) => validateRun(base, answers),
    close: () => client.close()
  };
}
export {
  openApiTarget
};
