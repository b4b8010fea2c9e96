import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/model/contract.ts
var LOWER_BOUNDS = ["minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties"];
var UPPER_BOUNDS = ["maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties"];

export {
  LOWER_BOUNDS,
  UPPER_BOUNDS
};
