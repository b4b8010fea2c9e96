import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  hasCode
} from "./chunk-YG4BSWEN.js";
import "./chunk-XRGK7A2H.js";
import {
  fileStartsOf,
  linesOf,
  loadScript,
  mappingsOf,
  scriptSourcesOf
} from "./chunk-5OZFD64Y.js";
import "./chunk-BUY3NFQ3.js";
import {
  isSameSource
} from "./chunk-XSPDZGOU.js";
import "./chunk-FUMZSYAG.js";
import {
  deadlineIn
} from "./chunk-DS6WREYV.js";
import {
  groupBy
} from "./chunk-NNWGISYU.js";
import {
  pLimit
} from "./chunk-7RJFGLGA.js";
import "./chunk-73YYFIZ7.js";
import {
  percentDecode
} from "./chunk-H344RJXK.js";
import "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/sources/script-index.ts
import { posix } from "node:path";
var DEADLINE_MS = 6e4;
var SCRIPTS_AT_ONCE = 6;
var EMPTY = { probes: [], spans: [], changedFiles: [], isKnown: false };
function matcherOf(diff) {
  const byName = groupBy(diff.keys(), (path) => [posix.basename(path)]);
  return ({ path, content }, isServed) => {
    const near = (byName.get(posix.basename(path)) ?? []).filter((file2) => isServed || isSameSource(file2, path));
    const built = near.length && content !== void 0 ? linesOf(content) : void 0;
    const [file, rival] = near.filter(
      (each) => !built || [...diff.get(each) ?? []].every(([line, text]) => built[line - 1]?.trim() === text.trim())
    );
    return rival ? void 0 : file;
  };
}
function probesOf(mappings, starts, diff) {
  const changed = mappings.filter(({ file, sourceLine }) => hasCode(diff.get(file)?.get(sourceLine + 1) ?? ""));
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
  const fileStarts = map ? fileStartsOf(map) : [];
  if (!mappings.length && !fileStarts.some(({ file }) => file)) return { ...EMPTY, isKnown: !!map };
  const text = known ?? (await sources.fetchText(url, sources.signal))?.text;
  if (text === void 0) throw new Error("The script could not be fetched.");
  const starts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  const offsets = fileStarts.map(({ line, column }) => (starts[line] ?? text.length) + column);
  return {
    probes: probesOf(mappings, starts, diff).sort((a, b) => a.offset - b.offset),
    spans: fileStarts.flatMap(
      ({ file }, index) => file ? { file, start: offsets[index], end: offsets[index + 1] ?? text.length } : []
    ),
    changedFiles: [...new Set(mappings.map(({ file }) => file))],
    isKnown: true
  };
}
var ScriptIndex = class _ScriptIndex {
  constructor(diff, sources, signal) {
    this.diff = diff;
    this.sources = sources;
    this.signal = signal;
  }
  diff;
  sources;
  signal;
  scripts = /* @__PURE__ */ new Map();
  limit = pLimit(SCRIPTS_AT_ONCE);
  static async open(diff, options) {
    return new _ScriptIndex(diff, await scriptSourcesOf(options), options.signal);
  }
  /** A broken map costs only its own script. */
  async get(urls) {
    const sources = { ...this.sources, signal: deadlineIn(DEADLINE_MS, this.signal) };
    return Promise.all(
      urls.map((url) => {
        const script = this.scripts.get(url) ?? this.limit(readScript, url, this.diff, sources).catch(() => ({ ...EMPTY, isUnreadable: true }));
        this.scripts.set(url, script);
        return script;
      })
    );
  }
  all() {
    return Promise.all(this.scripts.values());
  }
};
export {
  ScriptIndex
};
