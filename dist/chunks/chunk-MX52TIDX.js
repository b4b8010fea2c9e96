import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  secretsOf
} from "./chunk-RXKFAF5M.js";
import {
  parseStepFile,
  readStepContent
} from "./chunk-UXBKKXIO.js";

// src/steps/pack-steps.ts
import { dirname, resolve } from "node:path";
async function packSteps(given, env) {
  const isPath = typeof given === "string";
  const steps = isPath ? await readStepContent(given) : given;
  const [name, folder] = isPath ? [given, dirname(resolve(given))] : ["steps", process.cwd()];
  return { steps, name, folder, secrets: secretsOf(parseStepFile(steps, name, folder), env) };
}

export {
  packSteps
};
