import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/model/screenshots.ts
var MAX_COMPARED = 100;
var LARGEST_COMPARED_BYTES = 2e6;
function screenshotsToCompare({
  screenshots,
  exhaustivenessLedger
}) {
  const listed = [screenshots].flat().filter((each) => typeof each?.file === "string" && !each.signature);
  const files = new Map(listed.reverse().map(({ unit, file }) => [unit, file]));
  const pictured = exhaustivenessLedger.filter(({ id }) => files.has(id));
  const isControl = ({ role }) => Number(role !== "page");
  const chosen = pictured.sort((a, b) => isControl(a) - isControl(b)).slice(0, MAX_COMPARED);
  return new Map(chosen.map(({ id }) => [id, files.get(id)]));
}
function filesOfPicture({ file, change }) {
  return change ? [file, change.before, change.diff] : [file];
}
var SIGNATURE = "89504e470d0a1a0a0000000d49484452";
function sizeOfPng(png) {
  if (png.length < 24 || png.toString("hex", 0, 16) !== SIGNATURE) return void 0;
  return { width: png.readUInt32BE(16), height: png.readUInt32BE(20) };
}

export {
  LARGEST_COMPARED_BYTES,
  screenshotsToCompare,
  filesOfPicture,
  sizeOfPng
};
