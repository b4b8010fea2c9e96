import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  parsePatch
} from "./chunk-XRGK7A2H.js";
import {
  isLibrary
} from "./chunk-XSPDZGOU.js";
import {
  readTextFile
} from "./chunk-73YYFIZ7.js";
import {
  refuse,
  toFailure
} from "./chunk-JJJPUKCH.js";

// src/sources/diff.ts
import { execFile } from "node:child_process";
import { promisify } from "node:util";
var LARGEST_DIFF = 64 * 1024 * 1024;
var CODE = /\.(?:[cm]?[jt]sx?|vue|svelte|astro|marko|coffee|res|elm|clj[sc]|dart|kt|gts|gjs|mdx)$/i;
var NO_CODE = /^(?:[\s(){}[\];,<>/]|else|try|finally)*(?:\/\/.*)?$|^\s*(?:\{?\/\*.*\*\/\}?\s*$|\/\*[^/]*$|\*[ /]|import [^(]|<\/[\w.]*>[\s);,}]*$)/;
var LONGEST_LINE = 200;
function hasCode(line) {
  return !NO_CODE.test(line.slice(0, LONGEST_LINE));
}
function mayRunInBrowser(path) {
  return CODE.test(path) && !isLibrary(path);
}
async function git(...args) {
  return (await promisify(execFile)("git", ["-c", "core.quotePath=false", ...args], { maxBuffer: LARGEST_DIFF })).stdout;
}
function mergeBaseOf(ref, commit = "HEAD") {
  return git("merge-base", "--end-of-options", ref, commit).then(
    (text) => text.trim(),
    () => void 0
  );
}
function newLinesOf(hunks) {
  const lines = /* @__PURE__ */ new Map();
  for (const hunk of hunks) {
    let line = hunk.newStart;
    for (const each of hunk.lines) {
      if (each[0] === "+") lines.set(line, each.slice(1).replace(/^\uFEFF|\r$/g, ""));
      if (each[0] !== "-" && each[0] !== "\\") line++;
    }
  }
  return lines;
}
function onlyRemovesCode({ lines }) {
  const marks = lines.map((each) => /^[+-]/.test(each) && !hasCode(each.slice(1)) ? "" : each[0] || " ").join("");
  return marks.split(" ").some((run) => run.includes("-") && !run.includes("+"));
}
function parseDiff(text) {
  const files = parsePatch(text).map(({ oldFileName = "", newFileName = "", hunks }) => {
    const names = [newFileName.replace(/^b\//, ""), oldFileName.replace(/^a\//, "")];
    const paths = [...new Set(names)].filter((name) => name && name !== "/dev/null");
    return { paths, lines: newLinesOf(hunks), isShortened: !hunks.length || hunks.some(onlyRemovesCode) };
  });
  return {
    lines: new Map(files.flatMap(({ paths: [path], lines }) => path && lines.size ? [[path, lines]] : [])),
    paths: [...new Set(files.flatMap(({ paths }) => paths))],
    shortened: files.flatMap(({ paths, isShortened }) => isShortened ? paths : [])
  };
}
async function readDiff({
  diff,
  changedSince = "",
  commit
}) {
  if (diff) {
    const text2 = await readTextFile(diff, "diff", LARGEST_DIFF);
    try {
      if (text2.trim() && !/^(?:\+\+\+|diff --git) /m.test(text2)) throw new Error("it names no file");
      return parseDiff(text2);
    } catch (error) {
      return refuse(`${JSON.stringify(diff)} is not a unified diff: ${toFailure(error).message}.`);
    }
  }
  const atCommit = commit && await mergeBaseOf(changedSince, commit);
  const base = atCommit || await mergeBaseOf(changedSince);
  const options = [
    "--no-ext-diff",
    "--no-textconv",
    "--no-color",
    "--no-relative",
    "--find-renames",
    "--unified=0",
    "--src-prefix=a/",
    "--dst-prefix=b/"
  ];
  const text = base && await git("diff", ...options, base, ...atCommit ? [commit] : [], "--").catch(() => void 0);
  if (base && text !== void 0) return parseDiff(text);
  return `git could not compare with ${JSON.stringify(changedSince)}. Run in a checkout whose history reaches it, or give the change as --diff.`;
}

export {
  LONGEST_LINE,
  hasCode,
  mayRunInBrowser,
  mergeBaseOf,
  parseDiff,
  readDiff
};
