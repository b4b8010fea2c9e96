import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  groupBy
} from "./chunk-NNWGISYU.js";

// src/model/changed-code.ts
var MAX_UNITS = 20;
function joinChangedCode(all) {
  const parts = all.filter((part) => !!part);
  if (!parts.length) return void 0;
  const sorted = (lines) => [...new Set(lines)].sort((a, b) => a - b);
  const byPath = groupBy(
    parts.flatMap(({ files: files2 }) => files2),
    ({ path }) => [path]
  );
  const files = [...byPath].map(([path, copies]) => {
    const run = new Set(copies.flatMap((copy) => copy.run));
    const lines = [
      ...groupBy(
        copies.flatMap((copy) => copy.lines),
        ({ line }) => [line]
      ).values()
    ].map((same) => {
      const units = [...new Set(same.flatMap((each) => each.units ?? []))].slice(0, MAX_UNITS);
      return { ...same[0], units: units.length ? units : void 0 };
    });
    return {
      path,
      run: sorted([...run]),
      notRun: sorted(copies.flatMap(({ notRun }) => notRun).filter((line) => !run.has(line))),
      lines
    };
  });
  const notMeasured = [...new Set(parts.flatMap((part) => part.notMeasured))].filter((path) => !byPath.has(path));
  const note = files.length ? void 0 : parts.find((part) => part.note)?.note;
  return { files, notMeasured, note, whyAll: parts.find(({ whyAll }) => whyAll)?.whyAll };
}
function linesRunBy({ files }, units) {
  return files.flatMap(({ path, lines }) => lines.map(({ line, units: all = [] }) => ({ path, line, all }))).filter(({ all }) => all.length < MAX_UNITS && all.some((unit) => units.includes(unit))).sort((a, b) => a.all.length - b.all.length || b.line - a.line).map(({ path, line }) => ({ path, line }));
}

export {
  MAX_UNITS,
  joinChangedCode,
  linesRunBy
};
