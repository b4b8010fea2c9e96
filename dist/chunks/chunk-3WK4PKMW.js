import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  countStatuses,
  requestsOf
} from "./chunk-OQS3YM3T.js";
import {
  changesOf,
  countSeverities,
  formatNumber,
  groupByAddress,
  isNewProblem
} from "./chunk-UGZOOBVR.js";
import {
  nameOfTarget,
  resultsByTarget
} from "./chunk-W3IGPRKS.js";
import {
  isCovered
} from "./chunk-FP4I26RI.js";
import {
  groupBy
} from "./chunk-NNWGISYU.js";
import {
  describeOperation,
  operationAt
} from "./chunk-7MDW625G.js";

// src/report/operations.ts
var METHOD_ORDER = ["GET", "HEAD", "OPTIONS", "QUERY", "POST", "PUT", "PATCH", "DELETE"];
var GRAPHQL_GROUPS = { query: "Queries", mutation: "Mutations" };
var PATH_PREFIX = /^(?:\/(?:api|rest|v\d[\w.]*)(?=\/.))*/i;
function operationsOf(whole, requests) {
  const targets = resultsByTarget(whole);
  return targets.flatMap(({ name, result }) => {
    const { target, exhaustivenessLedger } = result;
    if (target.kind !== "api" || !exhaustivenessLedger.length) return [];
    const ownName = targets.length > 1 ? name : void 0;
    const isOwn = (each) => each.target === ownName;
    const findings = whole.findings.filter((each) => isOwn(each) && !each.ignored && each.severity !== "info");
    const groups = groupsOf(result, requests.filter(isOwn), findings, changesOf(whole).filter(isOwn));
    return { name: ownName === nameOfTarget(target) ? void 0 : ownName, target, groups };
  });
}
function groupsOf({ target, exhaustivenessLedger, part }, requests, findings, changes) {
  const [findingsAt, changesAt] = [groupByAddress(findings), groupByAddress(changes)];
  const sentTo = new Map(requests.map((each) => [each.address, each]));
  const basePath = target.address.replace(/^https?:\/\/[^/]+|\/$/g, "");
  const rows = [...groupBy(exhaustivenessLedger, ({ address }) => [address])].flatMap(([address, entries]) => {
    const operation = operationAt(address);
    const isOfOtherShard = part && entries.some(({ reason }) => reason === "other-shard");
    if (!operation || isOfOtherShard) return [];
    const { path } = operation;
    return {
      ...operation,
      path: path.startsWith(`${basePath}/`) ? path.slice(basePath.length) : path,
      address,
      requests: sentTo.get(address)?.requests ?? [],
      isTested: entries.some((entry) => entry.role === "page" && isCovered(entry)),
      uncovered: entries.filter((entry) => !isCovered(entry)),
      findings: findingsAt.get(address) ?? [],
      changes: changesAt.get(address) ?? []
    };
  });
  rows.sort((a, b) => worstFirst(a, b) || compare(a.path, b.path) || byMethod(a, b));
  const groupNameOf = (row) => sentTo.get(row.address)?.tag || untaggedGroupOf(row);
  const groups = [...groupBy(rows, (row) => [groupNameOf(row).toLowerCase()])].map(([key, operations]) => {
    const name = groupNameOf(
      operations.find(({ address }) => sentTo.get(address)?.tag) ?? operations[0]
    );
    return { key, name, operations, ...problemsOf(operations) };
  });
  return groups.sort((a, b) => worstFirst(a, b) || compare(a.key, b.key));
}
function problemsOf(operations) {
  return {
    findings: [...new Set(operations.flatMap(({ findings }) => findings))],
    changes: [...new Set(operations.flatMap(({ changes }) => changes))]
  };
}
function untaggedGroupOf({ method, path }) {
  return GRAPHQL_GROUPS[method] ?? (path.replace(PATH_PREFIX, "").split("/")[1] || "/");
}
function worstFirst(a, b) {
  const [first, second] = [a, b].map(({ findings, changes }) => {
    const { fail, warn } = countSeverities(findings.filter(isNewProblem));
    return [fail, warn, changes.length, Math.sign(findings.length)];
  });
  return second.map((total, index) => total - first[index]).find(Boolean) ?? 0;
}
function byMethod(a, b) {
  return METHOD_ORDER.indexOf(a.method) - METHOD_ORDER.indexOf(b.method) || compare(describeOperation(a), describeOperation(b));
}
function compare(a, b) {
  return Number(a > b) - Number(a < b);
}

// src/report/operation-summary.ts
function describeTested(operations) {
  const tested = operations.filter(({ isTested }) => isTested).length;
  return `${formatNumber(tested)} of ${formatNumber(operations.length)} tested`;
}
function summariseOperations(result) {
  const apis = operationsOf(result, requestsOf(result));
  return apis.flatMap(
    ({ name: api, target, groups }) => groups.map(({ name, operations }) => {
      const statuses = countStatuses(operations.flatMap(({ requests }) => requests)).map(({ text }) => text);
      return {
        name: apis.length > 1 ? `${name} [${api ?? target.address}]` : name,
        text: `${describeTested(operations)}${statuses.length ? `: ${statuses.join(", ")}` : ""}`
      };
    })
  );
}

export {
  summariseOperations
};
