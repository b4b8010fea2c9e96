import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  routeTo
} from "./chunk-4OR7JPNG.js";

// src/engine/tasks.ts
var MIN_TO_SHARE = 5;
function exploreTask(geography, address, referrer) {
  const isByAction = referrer?.by === "action" || referrer?.by === "redirect" && referrer.route.length > 1;
  const route = isByAction ? referrer.route : routeTo(address);
  return { kind: "explore", id: geography.locate(address).id, address, route, referrer, covered: [] };
}
function labelOf({ id, control, parent }, address) {
  return { id, address, role: control.role, name: control.name, parent };
}
function pageLabel(geography, address, parent) {
  return { id: geography.locate(address).id, address, role: "page", name: "", parent };
}
function unitsOf(task, geography) {
  if (task.kind === "confirm") return [];
  if (task.kind === "replay") return [{ ...pageLabel(geography, task.route[0].url), id: task.id }];
  return task.todo?.map((unit) => labelOf(unit, task.address)) ?? [pageLabel(geography, task.address, task.referrer?.unit)];
}

export {
  MIN_TO_SHARE,
  exploreTask,
  labelOf,
  pageLabel,
  unitsOf
};
