import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  linesOf,
  loadScript,
  mappingsOf,
  scriptSourcesOf
} from "./chunk-FBCXI453.js";
import {
  mayRunInBrowser
} from "./chunk-J3RJXXVW.js";
import {
  endsWithPath,
  isLibrary
} from "./chunk-UPEWGKUN.js";
import "./chunk-XRGK7A2H.js";
import "./chunk-BUY3NFQ3.js";
import "./chunk-FUMZSYAG.js";
import {
  MAX_UNITS
} from "./chunk-UBWRP4BQ.js";
import {
  groupBy
} from "./chunk-NNWGISYU.js";
import {
  deadlineIn
} from "./chunk-DS6WREYV.js";
import {
  pLimit
} from "./chunk-7RJFGLGA.js";
import "./chunk-LF4CYIE7.js";
import {
  percentDecode
} from "./chunk-H344RJXK.js";
import "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/sources/changed-lines.ts
import { posix } from "node:path";
var DEADLINE_MS = 6e4;
var SCRIPTS_AT_ONCE = 6;
var LONGEST_LINE = 200;
var NO_CODE = /^(?:[\s(){}[\];,<>/]|else|try|finally)*(?:\/\/.*)?$|^\s*(?:\{?\/\*.*\*\/\}?\s*$|\/\*[^/]*$|\*[ /]|import [^(]|<\/[\w.]*>[\s);,}]*$)/;
var NO_MAPS = "no script of the app has a source map. Build with maps, and serve them or pass --source-maps.";
function matcherOf(diff) {
  const byName = groupBy(diff.keys(), (path) => [posix.basename(path)]);
  return ({ path, content }, isServed) => {
    const near = (byName.get(posix.basename(path)) ?? []).filter(
      (file2) => isServed || endsWithPath(file2, path) || endsWithPath(path, file2)
    );
    const built = near.length && content !== void 0 ? linesOf(content) : void 0;
    const [file, rival] = near.filter(
      (each) => !built || [...diff.get(each) ?? []].every(([line, text]) => built[line - 1]?.trim() === text.trim())
    );
    return rival ? void 0 : file;
  };
}
function probesOf(mappings, text, diff) {
  const starts = mappings.length ? [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)] : [];
  const changed = mappings.filter(
    ({ file, sourceLine }) => !NO_CODE.test(
      diff.get(file)?.get(sourceLine + 1)?.slice(0, LONGEST_LINE) ?? ""
    )
  );
  return [...groupBy(changed, ({ file, sourceLine }) => [`${sourceLine} ${file}`]).values()].flatMap((all) => {
    const line = diff.get(all[0]?.file ?? "")?.get((all[0]?.sourceLine ?? 0) + 1) ?? "";
    const codeStart = /^[\s)}\]]*/.exec(line)?.[0].length ?? 0;
    const own = all.some(({ sourceColumn }) => sourceColumn >= codeStart) ? all.filter(({ sourceColumn }) => sourceColumn >= codeStart) : all;
    const first = own.reduce((least, { sourceColumn }) => Math.min(least, sourceColumn), Infinity);
    const {
      file,
      sourceLine,
      line: at,
      column
    } = own.findLast(({ sourceColumn }) => sourceColumn === first);
    return { path: file, line: sourceLine + 1, offset: (starts[at] ?? Infinity) + column };
  });
}
async function readScript(url, diff, sources) {
  const match = matcherOf(diff);
  const { map, text: known } = await loadScript(url, sources);
  const served = !map && known !== void 0 && match({ path: percentDecode(new URL(url).pathname), content: known }, true);
  const unbundled = (file) => [...diff.get(file) ?? []].map(([line, text2]) => {
    const column = /^[\s)}\]]*(?:else\s*)?/.exec(text2)?.[0].length ?? 0;
    return { line: line - 1, column, file, sourceLine: line - 1, sourceColumn: column };
  });
  const mappings = map ? mappingsOf(map, match) : served ? unbundled(served) : [];
  const text = mappings.length ? known ?? (await sources.fetchText(url, sources.signal))?.text : void 0;
  if (text === void 0) return { probes: [], files: [], isKnown: !!map };
  return {
    probes: probesOf(mappings, text, diff),
    files: [...new Set(mappings.map(({ file }) => file))],
    isKnown: true
  };
}
function probesIn(distances, probes) {
  let [index, edge] = [0, distances[0] ?? Infinity];
  return probes.filter(({ offset }) => {
    while (edge <= offset) edge += distances[++index] ?? Infinity;
    return index % 2 === 1;
  });
}
var ChangedLines = class _ChangedLines {
  constructor(diff, sources) {
    this.diff = diff;
    this.sources = sources;
  }
  diff;
  sources;
  scripts = /* @__PURE__ */ new Map();
  limit = pLimit(SCRIPTS_AT_ONCE);
  withCode = /* @__PURE__ */ new Set();
  measured = /* @__PURE__ */ new Set();
  hasMaps = false;
  static async open(diff, options) {
    return new _ChangedLines(diff, await scriptSourcesOf(options, deadlineIn(DEADLINE_MS, options.signal)));
  }
  async in(ran) {
    const found = await Promise.all(ran.map(async ([url, distances]) => probesIn(distances, await this.probesOf(url))));
    return new Set(found.flat().map(({ line, path }) => `${line} ${path}`));
  }
  /** `unitsByLine` has each line that ran. */
  summarise(unitsByLine) {
    const files = [...this.diff].flatMap(([path, changed]) => {
      if (!this.measured.has(path)) return [];
      const unitsOf = (line) => unitsByLine.get(`${line} ${path}`);
      const withCode = [...changed.keys()].filter((line) => this.withCode.has(`${line} ${path}`));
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
    const notMeasured = [...this.diff.keys()].filter((path) => !this.measured.has(path) && !isLibrary(path));
    const lacksMaps = this.scripts.size > 0 && !this.hasMaps && notMeasured.some(mayRunInBrowser);
    return { files, notMeasured, note: lacksMaps ? NO_MAPS : void 0 };
  }
  probesOf(url) {
    const read = async () => {
      const { probes: probes2, files, isKnown } = await readScript(url, this.diff, this.sources);
      this.hasMaps ||= isKnown;
      for (const file of files) this.measured.add(file);
      for (const { line, path } of probes2) this.withCode.add(`${line} ${path}`);
      return probes2.sort((a, b) => a.offset - b.offset);
    };
    const probes = this.scripts.get(url) ?? this.limit(read).catch(() => []);
    this.scripts.set(url, probes);
    return probes;
  }
};
export {
  ChangedLines
};
