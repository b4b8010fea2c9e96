import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  LARGEST_FETCH
} from "./chunk-BUY3NFQ3.js";
import {
  endsWithPath,
  isLibrary,
  isSameSource,
  sourcePath
} from "./chunk-XSPDZGOU.js";
import {
  repositoryRoot
} from "./chunk-FUMZSYAG.js";
import {
  groupBy
} from "./chunk-NNWGISYU.js";
import {
  percentDecode
} from "./chunk-H344RJXK.js";

// node_modules/@jridgewell/sourcemap-codec/dist/sourcemap-codec.mjs
var comma = ",".charCodeAt(0);
var semicolon = ";".charCodeAt(0);
var chars = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
var intToChar = new Uint8Array(64);
var charToInt = new Uint8Array(128);
for (let i = 0; i < chars.length; i++) {
  const c = chars.charCodeAt(i);
  intToChar[i] = c;
  charToInt[c] = i;
}
function decodeInteger(reader) {
  let value = 0;
  let shift = 0;
  let integer = 0;
  do {
    const c = reader.next();
    integer = charToInt[c];
    value |= (integer & 31) << shift;
    shift += 5;
  } while (integer & 32);
  return value;
}
function decodeSign(num) {
  return num & 1 ? -2147483648 | -(num >>> 1) : num >>> 1;
}
function hasMoreVlq(reader, max) {
  if (reader.pos >= max) return false;
  return reader.peek() !== comma;
}
var bufLength = 1024 * 16;
var StringReader = class {
  constructor(buffer) {
    this.pos = 0;
    this.buffer = buffer;
  }
  next() {
    return this.buffer.charCodeAt(this.pos++);
  }
  peek() {
    return this.buffer.charCodeAt(this.pos);
  }
  indexOf(char) {
    const { buffer, pos } = this;
    const idx = buffer.indexOf(char, pos);
    return idx === -1 ? buffer.length : idx;
  }
};
function decode(mappings) {
  const { length } = mappings;
  const reader = new StringReader(mappings);
  const decoded = [];
  let genColumn = 0;
  let sourcesIndex = 0;
  let sourceLine = 0;
  let sourceColumn = 0;
  let namesIndex = 0;
  do {
    const semi = reader.indexOf(";");
    const line = [];
    let sorted = true;
    let lastCol = 0;
    genColumn = 0;
    while (reader.pos < semi) {
      let seg;
      genColumn += decodeSign(decodeInteger(reader));
      if (genColumn < lastCol) sorted = false;
      lastCol = genColumn;
      if (hasMoreVlq(reader, semi)) {
        sourcesIndex += decodeSign(decodeInteger(reader));
        sourceLine += decodeSign(decodeInteger(reader));
        sourceColumn += decodeSign(decodeInteger(reader));
        if (hasMoreVlq(reader, semi)) {
          namesIndex += decodeSign(decodeInteger(reader));
          seg = [genColumn, sourcesIndex, sourceLine, sourceColumn, namesIndex];
        } else {
          seg = [genColumn, sourcesIndex, sourceLine, sourceColumn];
        }
      } else {
        seg = [genColumn];
      }
      line.push(seg);
      reader.pos++;
    }
    if (!sorted) sort(line);
    decoded.push(line);
    reader.pos = semi + 1;
  } while (reader.pos <= length);
  return decoded;
}
function sort(line) {
  line.sort(sortComparator);
}
function sortComparator(a, b) {
  return a[0] - b[0];
}

// node_modules/@jridgewell/resolve-uri/dist/resolve-uri.mjs
var schemeRegex = /^[\w+.-]+:\/\//;
var urlRegex = /^([\w+.-]+:)\/\/([^@/#?]*@)?(\[[^\]]+\]|[^:/#?]*)(:\d+)?(\/[^#?]*)?(\?[^#]*)?(#.*)?/;
var fileRegex = /^file:(?:\/\/((?![a-z]:)[^/#?]*)?)?(\/?[^#?]*)(\?[^#]*)?(#.*)?/i;
function isAbsoluteUrl(input) {
  return schemeRegex.test(input);
}
function isSchemeRelativeUrl(input) {
  return input.startsWith("//");
}
function isAbsolutePath(input) {
  return input.startsWith("/");
}
function isFileUrl(input) {
  return input.startsWith("file:");
}
function isRelative(input) {
  return /^[.?#]/.test(input);
}
function parseAbsoluteUrl(input) {
  const match = urlRegex.exec(input);
  return makeUrl(match[1], match[2] || "", match[3], match[4] || "", match[5] || "/", match[6] || "", match[7] || "");
}
function parseFileUrl(input) {
  const match = fileRegex.exec(input);
  const path = match[2];
  return makeUrl("file:", "", match[1] || "", "", isAbsolutePath(path) ? path : "/" + path, match[3] || "", match[4] || "");
}
function makeUrl(scheme, user, host, port, path, query, hash2) {
  return {
    scheme,
    user,
    host,
    port,
    path,
    query,
    hash: hash2,
    type: 7
  };
}
function parseUrl(input) {
  if (isSchemeRelativeUrl(input)) {
    const url2 = parseAbsoluteUrl("http:" + input);
    url2.scheme = "";
    url2.type = 6;
    return url2;
  }
  if (isAbsolutePath(input)) {
    const url2 = parseAbsoluteUrl("http://foo.com" + input);
    url2.scheme = "";
    url2.host = "";
    url2.type = 5;
    return url2;
  }
  if (isFileUrl(input))
    return parseFileUrl(input);
  if (isAbsoluteUrl(input))
    return parseAbsoluteUrl(input);
  const url = parseAbsoluteUrl("http://foo.com/" + input);
  url.scheme = "";
  url.host = "";
  url.type = input ? input.startsWith("?") ? 3 : input.startsWith("#") ? 2 : 4 : 1;
  return url;
}
function stripPathFilename(path) {
  if (path.endsWith("/.."))
    return path;
  const index = path.lastIndexOf("/");
  return path.slice(0, index + 1);
}
function mergePaths(url, base) {
  normalizePath(base, base.type);
  if (url.path === "/") {
    url.path = base.path;
  } else {
    url.path = stripPathFilename(base.path) + url.path;
  }
}
function normalizePath(url, type) {
  const rel = type <= 4;
  const pieces = url.path.split("/");
  let pointer = 1;
  let positive = 0;
  let addTrailingSlash = false;
  for (let i = 1; i < pieces.length; i++) {
    const piece = pieces[i];
    if (!piece) {
      addTrailingSlash = true;
      continue;
    }
    addTrailingSlash = false;
    if (piece === ".")
      continue;
    if (piece === "..") {
      if (positive) {
        addTrailingSlash = true;
        positive--;
        pointer--;
      } else if (rel) {
        pieces[pointer++] = piece;
      }
      continue;
    }
    pieces[pointer++] = piece;
    positive++;
  }
  let path = "";
  for (let i = 1; i < pointer; i++) {
    path += "/" + pieces[i];
  }
  if (!path || addTrailingSlash && !path.endsWith("/..")) {
    path += "/";
  }
  url.path = path;
}
function resolve(input, base) {
  if (!input && !base)
    return "";
  const url = parseUrl(input);
  let inputType = url.type;
  if (base && inputType !== 7) {
    const baseUrl = parseUrl(base);
    const baseType = baseUrl.type;
    switch (inputType) {
      case 1:
        url.hash = baseUrl.hash;
      // fall through
      case 2:
        url.query = baseUrl.query;
      // fall through
      case 3:
      case 4:
        mergePaths(url, baseUrl);
      // fall through
      case 5:
        url.user = baseUrl.user;
        url.host = baseUrl.host;
        url.port = baseUrl.port;
      // fall through
      case 6:
        url.scheme = baseUrl.scheme;
    }
    if (baseType > inputType)
      inputType = baseType;
  }
  normalizePath(url, inputType);
  const queryHash = url.query + url.hash;
  switch (inputType) {
    // This is impossible, because of the empty checks at the start of the function.
    // case UrlType.Empty:
    case 2:
    case 3:
      return queryHash;
    case 4: {
      const path = url.path.slice(1);
      if (!path)
        return queryHash || ".";
      if (isRelative(base || input) && !isRelative(path)) {
        return "./" + path + queryHash;
      }
      return path + queryHash;
    }
    case 5:
      return url.path + queryHash;
    default:
      return url.scheme + "//" + url.user + url.host + url.port + url.path + queryHash;
  }
}

// node_modules/@jridgewell/trace-mapping/dist/trace-mapping.mjs
function stripFilename(path) {
  if (!path) return "";
  const index = path.lastIndexOf("/");
  return path.slice(0, index + 1);
}
function resolver(mapUrl, sourceRoot) {
  const from = stripFilename(mapUrl);
  const prefix = sourceRoot ? sourceRoot + "/" : "";
  return (source) => resolve(prefix + (source || ""), from);
}
var COLUMN = 0;
function maybeSort(mappings, owned) {
  const unsortedIndex = nextUnsortedSegmentLine(mappings, 0);
  if (unsortedIndex === mappings.length) return mappings;
  if (!owned) mappings = mappings.slice();
  for (let i = unsortedIndex; i < mappings.length; i = nextUnsortedSegmentLine(mappings, i + 1)) {
    mappings[i] = sortSegments(mappings[i], owned);
  }
  return mappings;
}
function nextUnsortedSegmentLine(mappings, start) {
  for (let i = start; i < mappings.length; i++) {
    if (!isSorted(mappings[i])) return i;
  }
  return mappings.length;
}
function isSorted(line) {
  for (let j = 1; j < line.length; j++) {
    if (line[j][COLUMN] < line[j - 1][COLUMN]) {
      return false;
    }
  }
  return true;
}
function sortSegments(line, owned) {
  if (!owned) line = line.slice();
  return line.sort(sortComparator2);
}
function sortComparator2(a, b) {
  return a[COLUMN] - b[COLUMN];
}
var found = false;
function binarySearch(haystack, needle, low, high) {
  while (low <= high) {
    const mid = low + (high - low >> 1);
    const cmp = haystack[mid][COLUMN] - needle;
    if (cmp === 0) {
      found = true;
      return mid;
    }
    if (cmp < 0) {
      low = mid + 1;
    } else {
      high = mid - 1;
    }
  }
  found = false;
  return low - 1;
}
function upperBound(haystack, needle, index) {
  for (let i = index + 1; i < haystack.length; index = i++) {
    if (haystack[i][COLUMN] !== needle) break;
  }
  return index;
}
function lowerBound(haystack, needle, index) {
  for (let i = index - 1; i >= 0; index = i--) {
    if (haystack[i][COLUMN] !== needle) break;
  }
  return index;
}
function memoizedState() {
  return {
    lastKey: -1,
    lastNeedle: -1,
    lastIndex: -1
  };
}
function memoizedBinarySearch(haystack, needle, state, key) {
  const { lastKey, lastNeedle, lastIndex } = state;
  let low = 0;
  let high = haystack.length - 1;
  if (key === lastKey) {
    if (needle === lastNeedle) {
      found = lastIndex !== -1 && haystack[lastIndex][COLUMN] === needle;
      return lastIndex;
    }
    if (needle >= lastNeedle) {
      low = lastIndex === -1 ? 0 : lastIndex;
    } else {
      high = lastIndex;
    }
  }
  state.lastKey = key;
  state.lastNeedle = needle;
  return state.lastIndex = binarySearch(haystack, needle, low, high);
}
function parse(map) {
  return typeof map === "string" ? JSON.parse(map) : map;
}
var LEAST_UPPER_BOUND = -1;
var GREATEST_LOWER_BOUND = 1;
var TraceMap = class {
  constructor(map, mapUrl) {
    const isString = typeof map === "string";
    if (!isString && map._decodedMemo) return map;
    const parsed = parse(map);
    const { version, file, names, sourceRoot, sources, sourcesContent } = parsed;
    this.version = version;
    this.file = file;
    this.names = names || [];
    this.sourceRoot = sourceRoot;
    this.sources = sources;
    this.sourcesContent = sourcesContent;
    this.ignoreList = parsed.ignoreList || parsed.x_google_ignoreList || void 0;
    const resolve2 = resolver(mapUrl, sourceRoot);
    this.resolvedSources = sources.map(resolve2);
    const { mappings } = parsed;
    if (typeof mappings === "string") {
      this._encoded = mappings;
      this._decoded = void 0;
    } else if (Array.isArray(mappings)) {
      this._encoded = void 0;
      this._decoded = maybeSort(mappings, isString);
    } else if (parsed.sections) {
      throw new Error(`TraceMap passed sectioned source map, please use FlattenMap export instead`);
    } else {
      throw new Error(`invalid source map: ${JSON.stringify(parsed)}`);
    }
    this._decodedMemo = memoizedState();
    this._bySources = void 0;
    this._bySourceMemos = void 0;
  }
};
function cast(map) {
  return map;
}
function decodedMappings(map) {
  var _a;
  return (_a = cast(map))._decoded || (_a._decoded = decode(cast(map)._encoded));
}
function traceSegment(map, line, column) {
  const decoded = decodedMappings(map);
  if (line >= decoded.length) return null;
  const segments = decoded[line];
  const index = traceSegmentInternal(
    segments,
    cast(map)._decodedMemo,
    line,
    column,
    GREATEST_LOWER_BOUND
  );
  return index === -1 ? null : segments[index];
}
function sourceIndex(map, source) {
  const { sources, resolvedSources } = map;
  let index = sources.indexOf(source);
  if (index === -1) index = resolvedSources.indexOf(source);
  return index;
}
function isIgnored(map, source) {
  const { ignoreList } = map;
  if (ignoreList == null) return false;
  const index = sourceIndex(map, source);
  return index === -1 ? false : ignoreList.includes(index);
}
function traceSegmentInternal(segments, memo, line, column, bias) {
  let index = memoizedBinarySearch(segments, column, memo, line);
  if (found) {
    index = (bias === LEAST_UPPER_BOUND ? upperBound : lowerBound)(segments, column, index);
  } else if (bias === LEAST_UPPER_BOUND) index++;
  if (index === -1 || index === segments.length) return -1;
  return index;
}

// src/sources/source-map.ts
var MAX_SEGMENTS = 3e6;
function parseSourceMap(text) {
  const json = text.replace(/^\)\]\}.*/, "").trimStart();
  const map = json.startsWith("{") ? JSON.parse(json) : {};
  return "mappings" in map || "sections" in map ? map : void 0;
}
var traced = /* @__PURE__ */ new WeakMap();
function tracerOf(map) {
  const known = traced.get(map);
  if (known) return known;
  let segments = 0;
  for (const character of map.mappings) if (character === "," || character === ";") segments++;
  if (segments > MAX_SEGMENTS) throw new RangeError("The source map has too many segments.");
  const tracer = new TraceMap({ ...map, sourceRoot: void 0, sources: map.sources.map((_, index) => `${index}`) });
  traced.set(map, tracer);
  return tracer;
}
function lookUp(map, line, column) {
  if ("sections" in map) {
    const section = map.sections.findLast(({ offset: offset2 }) => (offset2.line - line || offset2.column - column) <= 0);
    if (!section) return void 0;
    const { offset } = section;
    return lookUp(section.map, line - offset.line, line === offset.line ? column - offset.column : column);
  }
  const tracer = tracerOf(map);
  const segment = traceSegment(tracer, line, column);
  if (!segment || segment.length === 1) return void 0;
  const [, index, sourceLine, sourceColumn] = segment;
  const source = sourceAt(map, index);
  return source && { ...source, line: sourceLine + 1, column: sourceColumn + 1 };
}
function sourceAt(map, index) {
  const source = map.sources[index];
  if (!source) return void 0;
  const isRooted = map.sourceRoot && !/^[\w-]+:/.test(source);
  const path = sourcePath(isRooted ? `${map.sourceRoot}/${source}` : source);
  const isOwn = !isLibrary(path) && !isIgnored(tracerOf(map), `${index}`);
  return isOwn ? { path, content: map.sourcesContent?.[index] ?? void 0 } : void 0;
}
function inSections({ sections }, positionsOf) {
  return sections.flatMap(
    ({ offset, map }) => positionsOf(map).map((each) => ({
      ...each,
      line: each.line + offset.line,
      column: each.column + (each.line ? 0 : offset.column)
    }))
  );
}
function fileStartsOf(map) {
  if ("sections" in map) return inSections(map, fileStartsOf);
  const files = map.sources.map((_, index) => sourceAt(map, index)?.path);
  const starts = [{ line: 0, column: 0 }];
  for (const [line, segments] of (files.some(Boolean) ? decodedMappings(tracerOf(map)) : []).entries()) {
    for (const [column, index = -1] of segments)
      if (files[index] !== starts.at(-1)?.file) starts.push({ line, column, file: files[index] });
  }
  return starts;
}
function mappingsOf(map, choose) {
  if ("sections" in map) return inSections(map, (inner) => mappingsOf(inner, choose));
  const files = map.sources.map((_, index) => {
    const source = sourceAt(map, index);
    return source && choose(source);
  });
  return (files.some(Boolean) ? decodedMappings(tracerOf(map)) : []).flatMap(
    (segments, line) => segments.flatMap(([column, index = -1, sourceLine = 0, sourceColumn = 0]) => {
      const file = files[index];
      return file ? { line, column, file, sourceLine, sourceColumn } : [];
    })
  );
}
function originalOf(map, { line, column }) {
  return lookUp(map, line - 1, column - 1);
}

// src/sources/file-index.ts
import { readdir, readFile, realpath, stat } from "node:fs/promises";
import { join, posix, sep } from "node:path";
var MAX_WALKED = 2e4;
async function walk(folder) {
  const files = [];
  const folders = [""];
  for (const parent of folders) {
    if (files.length + folders.length > MAX_WALKED) break;
    for (const entry of await readdir(join(folder, parent), { withFileTypes: true }).catch(() => [])) {
      if (entry.name === "node_modules" || entry.name.startsWith(".")) continue;
      (entry.isDirectory() ? folders : files).push(posix.join(parent, entry.name));
    }
  }
  return files;
}
var Files = class {
  constructor(folder, paths) {
    this.folder = folder;
    this.byName = groupBy(paths, (path) => [posix.basename(path)]);
  }
  folder;
  byName;
  get isEmpty() {
    return this.byName.size === 0;
  }
  /** Those whose last segment is that of `path`. */
  namesakes(path) {
    return this.byName.get(posix.basename(path)) ?? [];
  }
  /** Gives nothing for a file that is gone, too large, or a link that leads outside the folder. */
  async read(path) {
    try {
      const [file, folder] = await Promise.all([realpath(join(this.folder, path)), realpath(this.folder)]);
      if (!file.startsWith(join(folder, sep)) || (await stat(file)).size > LARGEST_FETCH) return void 0;
      return new TextDecoder().decode(await readFile(file));
    } catch {
      return void 0;
    }
  }
};

// src/sources/load-script.ts
async function scriptSourcesOf({ fetchText, folder }) {
  return { fetchText, maps: new Files(folder ?? ".", folder ? await walk(folder) : []) };
}
function referenceOf({ headers, text }) {
  const header = headers.sourcemap ?? headers["x-sourcemap"];
  if (typeof header === "string") return header;
  const start = text.lastIndexOf("sourceMappingURL=") - "//# ".length;
  if (start < 0) return void 0;
  const [comment = "", ...after] = text.slice(start).split("\n");
  if (after.some((line) => line.trim() && !line.startsWith("//"))) return void 0;
  return /^\/[/*][#@] sourceMappingURL=([^\s*]+)/.exec(comment)?.[1];
}
function inlineText(address) {
  const comma2 = address.indexOf(",");
  const data = percentDecode(address.slice(comma2 + 1));
  return address.slice(0, comma2).endsWith(";base64") ? Buffer.from(data, "base64").toString() : data;
}
async function localMap({ pathname }, maps) {
  const path = percentDecode(pathname);
  const namesakes = maps.namesakes(path);
  const alike = namesakes.filter((file2) => isSameSource(file2, path));
  const [file, rival] = alike.length ? alike : namesakes;
  return file && !rival ? parseSourceMap(await maps.read(file) ?? "") : void 0;
}
async function servedMap(url, { fetchText, signal }) {
  return parseSourceMap((await fetchText(url.href, signal))?.text ?? "");
}
async function loadScript(address, scriptSources) {
  const beside = new URL(address);
  beside.pathname += ".map";
  const local = await localMap(beside, scriptSources.maps);
  if (local) return { map: local };
  const script = await scriptSources.fetchText(address, scriptSources.signal);
  if (!script) return {};
  const reference = referenceOf(script);
  if (reference?.startsWith("data:")) return { map: parseSourceMap(inlineText(reference)), text: script.text };
  if (reference) {
    const named = new URL(reference, script.address);
    return {
      map: await localMap(named, scriptSources.maps) ?? await servedMap(named, scriptSources),
      text: script.text
    };
  }
  const map = /\.[cm]?js\.map$/.test(beside.pathname) ? await servedMap(beside, scriptSources) : void 0;
  return { map, text: script.text };
}

// src/sources/repository.ts
import { execFile } from "node:child_process";
import { hash } from "node:crypto";
import { relative, sep as sep2 } from "node:path";
import { promisify } from "node:util";
async function trackedFiles(top) {
  const { stdout } = await promisify(execFile)("git", ["ls-files", "-z"], { cwd: top, maxBuffer: 256 * 1024 * 1024 });
  return stdout.split("\0").filter(Boolean);
}
function linesOf(text) {
  return text.replace(/^\uFEFF/, "").split(/\r?\n/);
}
function digestOf(text) {
  return hash("sha1", linesOf(text).join("\n"));
}
var Repository = class _Repository {
  constructor(files, app, signal) {
    this.files = files;
    this.app = app;
    this.signal = signal;
  }
  files;
  app;
  signal;
  /** A monorepo has thousands of files of one name, so what is learnt of them is kept. */
  fitting = /* @__PURE__ */ new Map();
  digests = /* @__PURE__ */ new Map();
  /** A CI image may have no git, and then the files on disk stand for the tracked ones. */
  static async around(folder, signal) {
    const top = repositoryRoot(folder);
    const paths = (await trackedFiles(top).catch(() => walk(top))).filter((path) => !isLibrary(path));
    return new _Repository(new Files(top, paths), relative(top, folder).replaceAll(sep2, "/"), signal);
  }
  /** The file that a source map names, if it has that line as it was built. */
  async findSource({ path, line, content }) {
    const near = this.filesNamed(path, content !== void 0);
    if (!near.length) return "foreign";
    const [file, rival] = near.length > 1 && content !== void 0 ? await this.holding(near, content) : near;
    const text = file && !rival ? await this.files.read(file) : void 0;
    const actual = text === void 0 ? void 0 : linesOf(text)[line - 1];
    if (!file || !actual?.trim()) return "unsure";
    return content === void 0 || linesOf(content)[line - 1]?.trim() === actual.trim() ? { path: file } : "unsure";
  }
  /** The file that is served, unchanged, at a path. */
  async findServed(path, text) {
    const [file, rival] = this.nearest(await this.holding(this.files.namesakes(path), text));
    if (!file) return "foreign";
    return rival ? "unsure" : { path: file };
  }
  filesNamed(path, hasContent) {
    const isTail = (file) => endsWithPath(path, file) && (hasContent || path.startsWith("/") && file.includes("/"));
    const key = `${hasContent} ${path}`;
    const files = this.fitting.get(key) ?? this.nearest(this.files.namesakes(path).filter((file) => endsWithPath(file, path) || isTail(file)));
    this.fitting.set(key, files);
    return files;
  }
  nearest(files) {
    const inApp = files.filter((file) => file.startsWith(`${this.app}/`));
    return inApp.length ? inApp : files;
  }
  async holding(files, text) {
    const equal = [];
    const wanted = digestOf(text);
    for (const file of files) {
      this.signal.throwIfAborted();
      if (!this.digests.has(file))
        this.digests.set(
          file,
          this.files.read(file).then((held) => held === void 0 ? void 0 : digestOf(held))
        );
      if (await this.digests.get(file) === wanted) equal.push(file);
    }
    return equal;
  }
};

export {
  fileStartsOf,
  mappingsOf,
  originalOf,
  scriptSourcesOf,
  loadScript,
  linesOf,
  Repository
};
