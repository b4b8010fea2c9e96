import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/model/finding.ts
var SEVERITIES = ["fail", "warn", "info"];
var STATUSES = ["new", "known", "newly-reached", "fixed", "gone", "not-rechecked"];
function ledBy(lead, finding) {
  const message = lead.message ?? finding.message;
  const places = [lead, ...finding.places.filter(({ unit }) => unit !== lead.unit)].map(
    ({ message: own = finding.message, ...place }) => own === message ? place : { ...place, message: own }
  );
  return { ...finding, message, places };
}

export {
  SEVERITIES,
  STATUSES,
  ledBy
};
