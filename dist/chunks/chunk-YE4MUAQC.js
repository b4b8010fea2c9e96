import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/model/run-id.ts
function newRunId(startedAt = (/* @__PURE__ */ new Date()).toISOString()) {
  return `${startedAt.replace(/[-:]|\..*/g, "")}-${crypto.randomUUID().slice(0, 6)}`;
}

export {
  newRunId
};
