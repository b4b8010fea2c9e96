import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  APP_VOCABULARY,
  profileOf
} from "./chunk-W3IGPRKS.js";
import {
  groupBy
} from "./chunk-NNWGISYU.js";

// src/report/work.ts
function testedNothing({ exitCode, counts }) {
  return exitCode === 2 && counts.actions === 0;
}
function knownCoverage({ exitCode, coverage }) {
  return exitCode === 2 ? void 0 : coverage;
}
function workOf(result) {
  const { targets = [] } = result;
  const groups = groupBy(targets.length > 1 ? targets : [result], ({ target }) => [
    profileOf(target.kind).vocabulary
  ]);
  return [...groups.values()].map((rows) => {
    const total = (name) => rows.reduce((sum, { counts: counts2 }) => sum + counts2[name], 0);
    const counts = { pages: total("pages"), states: total("states"), actions: total("actions") };
    return { kind: rows[0].target.kind, rows, counts };
  });
}
function vocabularyOf(result) {
  const [first, ...others] = workOf(result);
  return others.length ? APP_VOCABULARY : profileOf(first?.kind).vocabulary;
}

export {
  testedNothing,
  knownCoverage,
  workOf,
  vocabularyOf
};
