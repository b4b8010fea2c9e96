import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  formatNumber
} from "./chunk-UGZOOBVR.js";
import {
  describeStatus
} from "./chunk-CZAZVC7K.js";
import {
  groupBy
} from "./chunk-NNWGISYU.js";

// src/report/requests.ts
function requestsOf({ records = [] }) {
  return records.flatMap(
    ({ target, visits = [] }) => visits.flatMap(({ address, steps: [first] }) => {
      if (!first?.operation) return [];
      const { tag, calls } = first.operation;
      const requests = calls.map(({ label, status, isDenied, hasErrors }) => ({ label, status, isDenied, hasErrors }));
      return { target, address, tag, requests };
    })
  );
}
function countStatuses(requests) {
  return [...groupBy(requests, (request) => [describeStatus(request)])].sort(([a], [b]) => a < b ? -1 : 1).map(([status, group]) => ({
    example: group[0],
    text: `${status}${group.length > 1 ? ` \xD7${formatNumber(group.length)}` : ""}`
  }));
}

export {
  requestsOf,
  countStatuses
};
