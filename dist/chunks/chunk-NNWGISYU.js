import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/model/group-by.ts
function groupBy(items, keysOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    for (const key of keysOf(item)) if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

export {
  groupBy
};
