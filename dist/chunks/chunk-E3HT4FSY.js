import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  clip
} from "./chunk-SYRTUALC.js";

// src/safety/excerpt.ts
var LONGEST_EXCERPT = 300;
function excerpt(redactor, text, longest = LONGEST_EXCERPT) {
  return clip(redactor.text(text).replace(/\s+/g, " ").trim(), longest);
}

export {
  excerpt
};
