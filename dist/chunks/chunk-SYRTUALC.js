import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/model/clip.ts
var LONGEST_MESSAGE = 400;
function clip(text, longest = LONGEST_MESSAGE) {
  return text.length > longest ? `${text.slice(0, longest - 1).replace(new RegExp("\\p{Cs}$", "u"), "")}\u2026` : text;
}

export {
  clip
};
