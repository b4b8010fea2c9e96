import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  DEFAULT_PAUSE_MS,
  HttpError,
  postJson
} from "./chunk-GPV53JLY.js";
import {
  endpoint,
  requiredVariable,
  textSetting,
  variable
} from "./chunk-NSMY7MWY.js";
import {
  fullFinding
} from "./chunk-T4FH3QUF.js";
import {
  code
} from "./chunk-N35VAIWC.js";
import "./chunk-4AAPP457.js";
import {
  count,
  groupFindings
} from "./chunk-UGZOOBVR.js";
import {
  fingerprintOf,
  nameOfTarget
} from "./chunk-W3IGPRKS.js";
import "./chunk-N2JQXTX4.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-FP4I26RI.js";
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
import "./chunk-M2UMXTTF.js";
import "./chunk-H344RJXK.js";
import {
  quote
} from "./chunk-C6NQXAS7.js";
import "./chunk-K6FXB4PK.js";
import "./chunk-NZUSZYSE.js";
import {
  refuse
} from "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/deliver/connectors/linear.ts
import { createHash } from "node:crypto";

// src/deliver/connectors/linear-api.ts
var BUDGETS = ["requests", "endpoint-requests", "complexity"];
function parseResponse(text) {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}
function pauseOf(headers, body) {
  const limit = parseResponse(body).errors?.find(({ extensions }) => extensions?.code === "RATELIMITED");
  if (!limit) return void 0;
  const bucket = limit.extensions?.meta?.rateLimitResult;
  const refill = bucket && (bucket.requested - bucket.remaining) * bucket.duration / bucket.limit;
  if (refill && refill > 0) return Math.ceil(refill);
  const spent = BUDGETS.filter((name) => headers.get(`x-ratelimit-${name}-remaining`) === "0");
  const resets = spent.map((name) => Number(headers.get(`x-ratelimit-${name}-reset`)) - Date.now());
  return Math.max(0, ...resets) || Number(headers.get("retry-after")) * 1e3 || DEFAULT_PAUSE_MS;
}
function connectLinear(url, key, signal) {
  return async (query, variables) => {
    const text = await postJson(url, { query, variables }, signal, { authorization: key, pauseOf }).catch((error2) => {
      if (error2 instanceof HttpError && parseResponse(error2.body).errors?.length) return error2.body;
      throw error2;
    });
    const { data, errors: [error] = [] } = parseResponse(text);
    if (error)
      throw new Error(`Linear refused the request: ${error.extensions?.userPresentableMessage ?? error.message}`);
    if (!data) throw new Error("The response was not Linear's. Check COMBER_LINEAR_API_URL.");
    return data;
  };
}

// src/deliver/connectors/linear.ts
var API = "https://api.linear.app/graphql";
var UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
var PAGE = 50;
var MAX_ISSUES_A_RUN = 20;
var LONGEST_TITLE = 200;
var FIND = `query($filter: IssueFilter) { issues(filter: $filter, first: ${PAGE}, includeArchived: true) { nodes { id description } } }`;
var CREATE = "mutation($input: IssueCreateInput!) { issueCreate(input: $input) { success } }";
function issueId(teamId, key) {
  const hash = createHash("sha256").update(`comber ${teamId.toLowerCase()} ${key}`).digest("hex");
  return hash.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");
}
function keyOf(finding, { targets }) {
  const isNameless = targets?.some(({ name, target }) => name === finding.target && name === nameOfTarget(target));
  return isNameless ? finding.signature : fingerprintOf(finding);
}
function coversTarget(description, { target }) {
  return (/^\S+ \S+ of `([^`\s]+)`/.exec(description)?.[1] ?? target) === target;
}
function issueText(finding, { target, targets, commit }) {
  const { address, spec } = targets?.find(({ name }) => name === finding.target)?.target ?? target;
  const origin = `Comber found this on ${code(clip(address))}${commit ? ` at ${code(commit)}` : ""}${spec ? `, with the spec ${code(clip(spec))}` : ""}.`;
  return {
    title: clip(plainText(`${finding.kind}: ${finding.message}`), LONGEST_TITLE),
    description: `${fullFinding(finding)}

${origin} Its signature is ${code(finding.signature)}.`
  };
}
var prepare = ({ settings, env, signal }) => {
  const key = requiredVariable(env, "COMBER_LINEAR_API_KEY");
  const url = endpoint(variable(env, "COMBER_LINEAR_API_URL") ?? API, "COMBER_LINEAR_API_URL");
  const teamId = textSetting(settings, "teamId") ?? "";
  if (!UUID.test(teamId)) refuse(`"teamId" cannot be ${quote(teamId)}. Expected the team's UUID.`);
  const projectId = textSetting(settings, "projectId");
  const labelIds = settings.labelIds && [settings.labelIds].flat();
  const request = connectLinear(url, key, signal);
  const filed = async (ids) => {
    const found = /* @__PURE__ */ new Map();
    while (ids.length) {
      const filter = { id: { in: ids.splice(0, PAGE) } };
      const { issues } = await request(FIND, {
        filter
      });
      for (const { id, description } of issues.nodes) found.set(id, description ?? "");
    }
    return found;
  };
  const create = async (id, text) => {
    const input = { id, teamId, projectId, labelIds, ...text };
    try {
      const { issueCreate } = await request(CREATE, { input });
      if (!issueCreate.success) throw new Error("Linear did not create the issue.");
    } catch (error) {
      if (!(await filed([id])).size) throw error;
    }
  };
  return async (record) => {
    const withWarnings = settings.on === "warn" || settings.on === "always";
    const findings = groupFindings(record).new.filter(({ severity }) => withWarnings || severity === "fail");
    const pending = new Map(findings.map((finding) => [issueId(teamId, keyOf(finding, record)), finding]));
    const bareId = ({ signature }) => issueId(teamId, signature);
    const existing = await filed([.../* @__PURE__ */ new Set([...pending.keys(), ...findings.map(bareId)])]);
    for (const [id, finding] of pending) {
      const bare = existing.get(bareId(finding));
      if (existing.has(id) || bare !== void 0 && coversTarget(bare, finding)) pending.delete(id);
    }
    for (const [id, finding] of [...pending].slice(0, MAX_ISSUES_A_RUN)) await create(id, issueText(finding, record));
    const left = pending.size - MAX_ISSUES_A_RUN;
    if (left > 0)
      throw new Error(`A run files at most ${MAX_ISSUES_A_RUN} issues, which left ${count(left, "finding")} unfiled.`);
  };
};
export {
  prepare
};
