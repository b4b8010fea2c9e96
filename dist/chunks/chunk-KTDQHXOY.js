import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/deliver/has-deliveries.ts
var SINK_VARIABLES = ["COMBER_SINK_FILE", "COMBER_SINK_DIR", "COMBER_SINK_URL"];
function hasDeliveries({ connectors }, env = process.env) {
  return connectors.length > 0 || SINK_VARIABLES.some((name) => env[name]?.trim());
}

export {
  SINK_VARIABLES,
  hasDeliveries
};
