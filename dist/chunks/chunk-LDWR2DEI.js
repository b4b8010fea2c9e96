import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/model/severity.ts
var SEVERITY_CHOICES = ["fail", "warn", "off"];
function areAllOff(prefix, config = {}) {
  const isOn = ([kind, choice]) => kind.startsWith(`${prefix}-`) && choice !== "off";
  return config[`${prefix}-*`] === "off" && !Object.entries(config).some(isOn);
}
function withSeverities(items, config = {}) {
  return items.flatMap((item) => {
    const severity = config[item.kind] ?? config[item.kind.replace(/-.*/, "-*")];
    if (severity === "off") return [];
    return severity && item.confirmation !== "not-reproduced" ? { ...item, severity } : item;
  });
}

export {
  SEVERITY_CHOICES,
  areAllOff,
  withSeverities
};
