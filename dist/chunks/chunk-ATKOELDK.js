import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  stableHash
} from "./chunk-K6FXB4PK.js";

// src/model/shard.ts
function owns(shard, id) {
  return !shard || Number.parseInt(stableHash(`shard ${id}`), 16) % shard.count === shard.index - 1;
}

export {
  owns
};
