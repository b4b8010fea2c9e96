import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  BUILT_INS
} from "./chunk-TF7ARERS.js";
import "./chunk-6DG7BXTN.js";

// src/cli/connectors.ts
var INDENT = 9;
function listConnectors() {
  const detail = (label, names) => names.length ? [`${" ".repeat(INDENT)}${label}: ${names.join(", ")}`] : [];
  const lines = [...BUILT_INS].flatMap(([name, { description, keys, variables }]) => [
    name.padEnd(INDENT) + description,
    ...detail("Settings", keys),
    ...detail("Environment", variables)
  ]);
  const usage = 'Add them to the config: "connectors": [{ "use": "slack", "on": "fail" }]\n"on" is always, warn or fail. "use" may also name an installed package or a file.';
  process.stdout.write(`${lines.join("\n")}

${usage}
`);
}
export {
  listConnectors
};
