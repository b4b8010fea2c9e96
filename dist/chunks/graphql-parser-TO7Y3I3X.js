import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  require_parser
} from "./chunk-46YEDVDS.js";
import {
  __toESM
} from "./chunk-6DG7BXTN.js";

// src/safety/graphql-parser.ts
var import_parser = __toESM(require_parser(), 1);
var export_parse = import_parser.parse;
export {
  export_parse as parse
};
