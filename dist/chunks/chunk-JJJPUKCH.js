import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/model/errors.ts
var ComberError = class extends Error {
  constructor(code, message, options) {
    super(message, options);
    this.code = code;
  }
  code;
};
function refuse(message) {
  throw new ComberError("bad-input", message);
}
function toFailure(thrown) {
  return {
    code: thrown instanceof ComberError ? thrown.code : "internal",
    message: thrown instanceof Error ? thrown.message : String(thrown)
  };
}

export {
  ComberError,
  refuse,
  toFailure
};
