import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Client
} from "./chunk-GHG36YYB.js";
import {
  distrust
} from "./chunk-FJHYYSGX.js";
import {
  readLogins,
  secretTexts
} from "./chunk-UO5GXJ3P.js";
import {
  gap
} from "./chunk-G2XWSQO6.js";
import {
  RequestPolicy
} from "./chunk-LVT23VRT.js";
import "./chunk-WE7LCEED.js";
import "./chunk-LQWXQXPY.js";
import "./chunk-XYAHWY6L.js";
import "./chunk-ES2HAVB3.js";
import "./chunk-KUCLCSGH.js";
import "./chunk-SUSKA4G2.js";
import "./chunk-BN7CZKZ3.js";
import "./chunk-TZKVZQFJ.js";
import "./chunk-LLYS7PEO.js";
import {
  stableHash
} from "./chunk-K6FXB4PK.js";
import {
  ComberError
} from "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/drivers/api/target.ts
var CONCURRENCY = 16;
async function load(settings, logins) {
  const { openapi, graphql, har } = settings;
  if ([openapi, graphql, har].filter(Boolean).length === 1) {
    if (openapi) return (await import("./api-UXQO53L3.js")).loadOpenApi(openapi, settings, logins);
    if (graphql) return (await import("./api-KBNQH6K3.js")).loadGraphql(graphql, settings, logins);
    if (har) return (await import("./api-E7CBK4EJ.js")).loadHar(har, settings, logins);
  }
  throw new ComberError("bad-input", "An API needs exactly one of --openapi, --graphql and --har.");
}
async function openApiTarget(settings, credentials, env, learn, pacer) {
  const logins = readLogins(settings, credentials, env);
  for (const secret of secretTexts(logins)) learn(secret);
  const api = await load(settings, logins);
  const { base } = api;
  const client = new Client(new RequestPolicy({ ...settings, address: `${base}/` }), new URL(base).origin, pacer);
  const listed = await api.operations(client);
  const operations = new Map(
    listed.map((each) => [`${base}${each.path}#${each.method}${each.variant ? `:${each.variant}` : ""}`, each])
  );
  const geography = {
    locate(address) {
      const id = stableHash(`operation ${address.slice(base.length)}`);
      return { id, scope: id, template: id, family: id, options: [] };
    },
    refuse: () => void 0
  };
  const driver = {
    async open(address, { realClock = false }) {
      const { signals, refusal } = await operations.get(address)?.attempt(realClock) ?? gap("not-found");
      return {
        status: "done",
        surface: { address, controls: [], content: "" },
        signals,
        refusal,
        blocked: [],
        leads: [],
        actions: refusal ? 0 : 1
      };
    },
    perform: () => Promise.reject(new Error("An operation has no controls")),
    exchange: () => ({ answers: client.answers.list }),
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
    geography,
    exposure: "writes-blocked",
    newDriver: () => driver,
    locate,
    files: api.files,
    distrust: ({ answers = [] }) => distrust(base, answers),
    close: () => client.close()
  };
}
export {
  openApiTarget
};
