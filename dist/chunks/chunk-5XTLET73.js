import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  unitId
} from "./chunk-QM77WBDL.js";
import {
  routeTo
} from "./chunk-SQVC36AA.js";

// src/engine/tasks.ts
var MIN_TO_SHARE = 5;
function exploreTask(urlScope, address, referrer) {
  const isByAction = referrer?.by === "action" || referrer?.by === "redirect" && referrer.route.length > 1;
  const route = isByAction ? referrer.route : routeTo(address);
  return { kind: "explore", id: urlScope.locate(address).id, address, route, referrer, covered: [] };
}
function labelOf({ id, control: { role, name }, parent, repeat }, address) {
  return repeat ? { id: unitId(id, "again"), address, role, name, parent: id } : { id, address, role, name, parent };
}
function pageLabel(urlScope, address, parent) {
  return { id: urlScope.locate(address).id, address, role: "page", name: "", parent };
}
function unitsOf(task, urlScope) {
  if (task.kind === "confirm" || task.kind === "read") return [];
  if (task.kind === "replay") return [{ ...pageLabel(urlScope, task.route[0].url), id: task.id }];
  return task.todo?.map((unit) => labelOf(unit, task.address)) ?? [pageLabel(urlScope, task.address, task.referrer?.unit)];
}

export {
  MIN_TO_SHARE,
  exploreTask,
  labelOf,
  pageLabel,
  unitsOf
};
