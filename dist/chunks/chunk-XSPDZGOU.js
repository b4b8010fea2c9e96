import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  percentDecode
} from "./chunk-H344RJXK.js";

// src/sources/source-path.ts
import { posix } from "node:path";
var LIBRARY = /(?:^|\/)(?:node_modules|bower_components|\.yarn)\/|^\(?webpack\)?\/|^\[(?:turbopack|next|externals)\]|^\0|\.min\.js$/;
function isLibrary(path) {
  return LIBRARY.test(path);
}
function sourcePath(source) {
  const path = percentDecode(source.replace(/\?.*/s, "")).replaceAll("\\", "/").replace(/^webpack:\/\/(?:@[^/]+\/)?[^/]*\//, "").replace(/^turbopack:\/+(?:\[project\]\/)?/, "").replace(/^\([\w-]+\)\/(?=\.)/, "").replace(/^[a-z][\w+-]*:(?:\/\/[^/]*)?/i, "");
  return posix.normalize(path).replace(/^(?:\.\.\/)+/, "");
}
function endsWithPath(path, end) {
  const tail = end[0] === "/" ? end.slice(1) : end;
  return (path.length === tail.length || path[path.length - tail.length - 1] === "/") && path.endsWith(tail);
}
function isSameSource(file, source) {
  return endsWithPath(file, source) || endsWithPath(source, file);
}

export {
  isLibrary,
  sourcePath,
  endsWithPath,
  isSameSource
};
