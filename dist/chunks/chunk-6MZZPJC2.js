import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  ComberError
} from "./chunk-JJJPUKCH.js";

// src/audit/lifecycle.ts
var ROUTES = ["mcp", "cli", "http"];
var TRANSITIONS = {
  start: { from: ["pending"], to: "running" },
  update: { from: ["pending", "running"] },
  complete: { from: ["running"], to: "completed" },
  abort: { from: ["pending", "running"], to: "aborted" },
  fail: { from: ["pending", "running"], to: "failed" }
};
function isOver({ status }) {
  return status !== "pending" && status !== "running";
}
var ID_FORM = /^\w[\w.-]{0,127}$/;
function checkedId(what, id) {
  if (ID_FORM.test(id)) return id;
  throw new ComberError(
    "bad-input",
    `The ${what} ${JSON.stringify(id.slice(0, 140))} cannot name a file. Use up to 128 letters, digits, dots, hyphens and underscores.`
  );
}
function identityIn(env) {
  const variable = (name) => env[`COMET_${name}`]?.trim() || void 0;
  return {
    runId: variable("RUN_ID"),
    route: variable("RUN_ROUTE"),
    agentId: variable("AGENT_ID"),
    taskThreadId: variable("TASK_GROUP"),
    auditSessionId: variable("AUDIT_SESSION_ID"),
    fallbackUsed: !/^(?:0|false|no)$/i.test(variable("MCP_FALLBACK") ?? "false")
  };
}
function createEnvelope(given) {
  const runId = checkedId("run id", given.runId ?? crypto.randomUUID());
  const route = ROUTES.find((each) => each === (given.route?.toLowerCase() ?? "cli"));
  if (!route)
    throw new ComberError("bad-input", `The route ${JSON.stringify(given.route)} is not one of ${ROUTES.join(", ")}.`);
  return {
    taskThreadId: given.taskThreadId ?? runId,
    runId,
    status: "pending",
    startedAt: (/* @__PURE__ */ new Date()).toISOString(),
    route,
    fallbackUsed: given.fallbackUsed ?? false,
    agentId: given.agentId ?? null,
    tabGroupId: given.tabGroupId ?? null,
    auditSessionId: checkedId("audit session id", given.auditSessionId ?? runId),
    workflowId: given.workflowId ?? null,
    completedAt: null,
    failureReason: null,
    metadata: given.metadata ?? {}
  };
}
function advance(envelope, event, changes = {}) {
  const { from, to: status = envelope.status } = TRANSITIONS[event];
  if (!from.includes(envelope.status))
    throw new ComberError("bad-input", `The run ${envelope.runId} is ${envelope.status}, so it cannot ${event}.`);
  return {
    ...envelope,
    status,
    tabGroupId: changes.tabGroupId ?? envelope.tabGroupId,
    auditSessionId: checkedId("audit session id", changes.auditSessionId ?? envelope.auditSessionId),
    workflowId: changes.workflowId ?? envelope.workflowId,
    completedAt: isOver({ status }) ? (/* @__PURE__ */ new Date()).toISOString() : null,
    failureReason: event === "abort" || event === "fail" ? changes.failureReason ?? null : null,
    metadata: { ...envelope.metadata, ...changes.metadata }
  };
}

export {
  ROUTES,
  isOver,
  ID_FORM,
  identityIn,
  createEnvelope,
  advance
};
