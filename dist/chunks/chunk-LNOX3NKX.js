import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  count
} from "./chunk-UGZOOBVR.js";
import {
  groupBy
} from "./chunk-NNWGISYU.js";

// src/report/left-behind.ts
var LEFT_BEHIND = "Records that this run created and could not delete";
function leftBehindOf({ extra: { leftBehind } }) {
  if (!Array.isArray(leftBehind)) return [];
  return leftBehind.filter((each) => typeof each?.record === "string" && typeof each.why === "string");
}
function leftBehindRows(result) {
  const groups = groupBy(leftBehindOf(result), ({ record, why }) => [`${record}
${why}`]);
  return [...groups.values()].map((group) => {
    const { record, why } = group[0];
    return { record: group.length > 1 ? `${record} (${count(group.length, "record")})` : record, why };
  });
}

export {
  LEFT_BEHIND,
  leftBehindOf,
  leftBehindRows
};
