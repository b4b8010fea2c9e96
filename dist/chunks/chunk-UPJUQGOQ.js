import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/model/records.ts
function isWrite({ fields, isRead, method }) {
  return !!fields && !isRead || method === "WS";
}
var OTHER_EFFECTS = ["document", "reload", "dialog", "download", "clipboard", "storage", "scroll"];
function wasTaken({ problem }) {
  return problem !== "missing" && problem !== "covered";
}
function taskOf({ id }) {
  return id.slice(0, id.lastIndexOf(" "));
}
function pageOf({ route, address }) {
  return route.length > 1 ? address : route[0].url;
}
var RECORDS_VERSION = 1;

export {
  isWrite,
  OTHER_EFFECTS,
  wasTaken,
  taskOf,
  pageOf,
  RECORDS_VERSION
};
