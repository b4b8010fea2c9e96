import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  LONGEST_LINE,
  mayRunInBrowser
} from "./chunk-YG4BSWEN.js";
import {
  MAX_UNITS
} from "./chunk-ELSRP7PD.js";
import {
  isLibrary
} from "./chunk-XSPDZGOU.js";

// src/sources/changed-lines.ts
var NO_MAPS = "no script of the app has a source map. Build with maps, and serve them or pass --source-maps.";
var keyOf = ({ line, path }) => `${line} ${path}`;
function probesIn(distances, probes) {
  let [index, edge] = [0, distances[0] ?? Infinity];
  return probes.filter(({ offset }) => {
    while (edge <= offset) edge += distances[++index] ?? Infinity;
    return index % 2 === 1;
  });
}
async function changedLinesIn(ran, index) {
  const scripts = await index.get(ran.map(([url]) => url));
  return new Set(ran.flatMap(([, distances], at) => probesIn(distances, scripts[at]?.probes ?? []).map(keyOf)));
}
async function summariseLines(unitsByLine, index) {
  const scripts = await index.all();
  const measured = new Set(scripts.flatMap(({ changedFiles }) => changedFiles));
  const located = new Set(scripts.flatMap(({ probes }) => probes.map(keyOf)));
  const files = [...index.diff].flatMap(([path, changed]) => {
    if (!measured.has(path)) return [];
    const unitsOf = (line) => unitsByLine.get(keyOf({ line, path }));
    const withCode = [...changed.keys()].filter((line) => located.has(keyOf({ line, path })));
    return {
      path,
      run: withCode.filter(unitsOf),
      notRun: withCode.filter((line) => !unitsOf(line)),
      lines: [...changed].map(([line, text]) => ({
        line,
        text: text.slice(0, LONGEST_LINE),
        units: unitsOf(line)?.slice(0, MAX_UNITS)
      }))
    };
  });
  const notMeasured = [...index.diff.keys()].filter((path) => !measured.has(path) && !isLibrary(path));
  const lacksMaps = scripts.length > 0 && !scripts.some(({ isKnown }) => isKnown) && notMeasured.some(mayRunInBrowser);
  return { files, notMeasured, note: lacksMaps ? NO_MAPS : void 0 };
}

export {
  changedLinesIn,
  summariseLines
};
