import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  taskOf
} from "./chunk-UPJUQGOQ.js";
import {
  groupBy
} from "./chunk-NNWGISYU.js";
import "./chunk-6DG7BXTN.js";

// src/sources/files-run.ts
function edgesOf(distances) {
  let offset = 0;
  return distances.map((distance) => {
    offset += distance;
    return offset;
  });
}
function combineRanges(a, b, keeps) {
  const edges = [];
  for (let [i, j] = [0, 0]; i < a.length || j < b.length; ) {
    const offset = Math.min(a[i] ?? Infinity, b[j] ?? Infinity);
    while (a[i] === offset) i++;
    while (b[j] === offset) j++;
    if (keeps(i % 2 === 1, j % 2 === 1) !== (edges.length % 2 === 1)) edges.push(offset);
  }
  return edges;
}
function filesIn(edges, spans = []) {
  let index = 0;
  return spans.flatMap(({ file, start, end }) => {
    while ((edges[index + 1] ?? Infinity) <= start) index += 2;
    return (edges[index] ?? Infinity) < end ? file : [];
  });
}
function edgesByScript(ran) {
  const byScript = /* @__PURE__ */ new Map();
  for (const [url, distances] of ran)
    byScript.set(
      url,
      combineRanges(byScript.get(url) ?? [], edgesOf(distances), (a, b) => a || b)
    );
  return byScript;
}
function commonCodeOf([first = /* @__PURE__ */ new Map(), ...others]) {
  return new Map(
    [...first].map(([url, edges]) => [
      url,
      others.reduce((left, other) => combineRanges(left, other.get(url) ?? [], (a, b) => a && b), edges)
    ])
  );
}
function filesBySteps(visits, filesOf) {
  const found = /* @__PURE__ */ new Map();
  const unread = [];
  for (const step of visits.flatMap(({ steps }) => steps)) {
    unread.push(step);
    if (!step.ran) continue;
    const files = unread.some(({ problem }) => problem === "lost") ? void 0 : filesOf(step.ran);
    for (const each of unread.splice(0)) found.set(each, files);
  }
  const [opening, ...reloads] = visits.map(({ steps }) => steps[0]);
  for (const reload of reloads) found.set(reload, opening?.ran && found.get(opening));
  return [...found];
}
async function withFilesRun(visits, index) {
  const urls = [...new Set(visits.flatMap(({ steps }) => steps.flatMap(({ ran = [] }) => ran.map(([url]) => url))))];
  const indexed = await index.get(urls);
  const scripts = new Map(urls.map((url, at) => [url, indexed[at]]));
  const named = [...new Set(indexed.flatMap(({ spans }) => spans.map(({ file }) => file)))].sort();
  if (!named.length) return { visits: [...visits] };
  const tasks = [...groupBy(visits, (visit) => [taskOf(visit)]).values()];
  const isMapped = ([url]) => !!scripts.get(url)?.spans.length;
  const openings = tasks.map(([first]) => edgesByScript(first?.steps[0]?.ran?.filter(isMapped) ?? []));
  const common = commonCodeOf(openings.filter(({ size }) => size));
  const filesOfScripts = (byScript) => [...new Set(byScript.flatMap(([url, edges]) => filesIn(edges, scripts.get(url)?.spans)))].sort();
  const filesOf = (ran) => ran.some(([url]) => scripts.get(url)?.isUnreadable) ? void 0 : filesOfScripts(
    [...edgesByScript(ran.filter(isMapped))].map(([url, edges]) => [
      url,
      combineRanges(edges, common.get(url) ?? [], (a, b) => a && !b)
    ])
  );
  const files = new Map(tasks.flatMap((task) => filesBySteps(task, filesOf)));
  return {
    sourceFiles: { named, common: filesOfScripts([...common]) },
    visits: visits.map((visit) => ({
      ...visit,
      steps: visit.steps.map((step) => ({ ...step, files: files.get(step) }))
    }))
  };
}
export {
  combineRanges,
  withFilesRun
};
