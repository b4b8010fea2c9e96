import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  textSetting
} from "./chunk-NSMY7MWY.js";
import {
  writeReports
} from "./chunk-YGBVKQYN.js";
import "./chunk-C6NQXAS7.js";
import "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/deliver/connectors/junit.ts
import { join } from "node:path";
var prepare = ({ settings, out, result }) => {
  const junit = textSetting(settings, "outFile") ?? join(out, "junit.xml");
  return () => writeReports(result, { junit });
};
export {
  prepare
};
