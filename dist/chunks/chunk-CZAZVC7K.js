import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/model/operation-records.ts
var MAX_FAULTS = 5;
function succeeded({ status, isDenied, hasErrors }) {
  return status >= 200 && status < 300 && !isDenied && !hasErrors;
}
function describeStatus({
  status,
  isDenied,
  hasErrors
}) {
  if (!status) return "no answer";
  const isQualified = status < 300 && (isDenied || hasErrors);
  return `${Number(status)}${isQualified ? ` with ${isDenied ? "a denial" : "errors"}` : ""}`;
}

export {
  MAX_FAULTS,
  succeeded,
  describeStatus
};
