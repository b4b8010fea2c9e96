import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Outputs,
  readOutputSettings
} from "./chunk-TYMTEV63.js";
import {
  ComberError,
  toFailure
} from "./chunk-JJJPUKCH.js";

// src/run/publish-failure.ts
var published = /* @__PURE__ */ new WeakMap();
async function publishFailure(thrown, outputs) {
  const known = published.get(Object(thrown));
  if (known) return known;
  const outcome = await outputs.writeFailure(toFailure(thrown));
  outputs.close(outcome.result);
  await outputs.deliver(outcome);
  published.set(Object(thrown), outcome);
  return outcome;
}
async function publishFailureOf(thrown, input, options, folders) {
  return publishFailure(thrown, new Outputs(await readOutputSettings(input), options, folders));
}
async function withdrawVerdict(error, input, folders) {
  const outputs = new Outputs(await readOutputSettings(input), {}, folders);
  outputs.close(await outputs.replaceEarlier(toFailure(error)));
}
function isResult(thrown) {
  return thrown instanceof ComberError && thrown.code !== "bad-input";
}

export {
  publishFailure,
  publishFailureOf,
  withdrawVerdict,
  isResult
};
