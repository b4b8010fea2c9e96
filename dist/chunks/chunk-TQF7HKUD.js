import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/model/trial.ts
function isShown(result) {
  return result === "reproduced" || result === "early";
}

export {
  isShown
};
