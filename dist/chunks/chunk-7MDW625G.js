import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  stableHash
} from "./chunk-K6FXB4PK.js";

// src/model/operation-address.ts
var ADDRESS = /^https?:\/\/[^/#]+(.*)#(?:(GET|HEAD|OPTIONS|POST|PUT|PATCH|DELETE|QUERY)(?::(.*))?|(query|mutation):(\w+))$/s;
function addressOfOperation(base, { method, path, variant }) {
  return `${base}${path}#${method}${variant ? `:${variant}` : ""}`;
}
function unitOfOperation(base, address) {
  return stableHash(`operation ${address.slice(base.length)}`);
}
function describeOperation({ method, path, variant }) {
  return /^[a-z]/.test(method) ? `${method} ${variant}` : [method, path, variant].filter(Boolean).join(" ");
}
function operationAt(address) {
  const [, path, method, variant, kind, field] = ADDRESS.exec(address) ?? [];
  return path === void 0 ? void 0 : { method: method ?? kind, path, variant: variant ?? field };
}
function keyOfOperation(operation) {
  return describeOperation(operation).replace(/\{[^}]*\}/g, "{}");
}

export {
  addressOfOperation,
  unitOfOperation,
  describeOperation,
  operationAt,
  keyOfOperation
};
