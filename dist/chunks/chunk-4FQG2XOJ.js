import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  stableHash
} from "./chunk-K6FXB4PK.js";

// src/model/merged-targets.ts
function nameOfTarget({ kind, address }) {
  return `${kind} ${address}`;
}
function fingerprintOf({ signature, target }) {
  return target === void 0 ? signature : `${signature}-${stableHash(target).slice(0, 6)}`;
}
function prefixOf(name) {
  return `${stableHash(name).slice(0, 6)}:`;
}
function renamed(contents, target, rename) {
  const move = (entry) => ({
    ...entry,
    target,
    places: entry.places.map((place) => ({ ...place, unit: rename(place.unit) }))
  });
  return {
    findings: contents.findings.map(move),
    baselineOnly: contents.baselineOnly.map(move),
    changes: contents.changes.map(move),
    records: contents.records?.map((each) => ({ ...each, target })),
    exhaustivenessLedger: contents.exhaustivenessLedger.map((entry) => ({
      ...entry,
      id: rename(entry.id),
      parent: entry.parent && rename(entry.parent)
    })),
    screenshots: contents.screenshots.map((each) => ({ ...each, unit: rename(each.unit) }))
  };
}
function markedAs(name, contents) {
  const prefix = prefixOf(name);
  return renamed(contents, name, (id) => prefix + id);
}
function targetOfUnit({ targets = [] }) {
  const names = new Map(targets.length > 1 ? targets.map(({ name }) => [prefixOf(name), name]) : []);
  return (id) => names.get(id.slice(0, id.indexOf(":") + 1));
}
function resultsByTarget(result) {
  const { targets = [] } = result;
  if (targets.length < 2) return [{ name: targets[0]?.name, result }];
  return targets.map(({ name, shards: _shards, missingShards: _missing, error, stoppedBy, baseline, ...row }) => {
    const prefix = prefixOf(name);
    const own = {
      findings: result.findings.filter(({ target }) => target === name),
      baselineOnly: result.baselineOnly.filter(({ target }) => target === name),
      // A result from a version that compared no behaviour has no list.
      changes: result.changes?.filter(({ target }) => target === name) ?? [],
      records: result.records?.filter(({ target }) => target === name),
      exhaustivenessLedger: result.exhaustivenessLedger.filter(({ id }) => id.startsWith(prefix)),
      screenshots: result.screenshots.filter(({ unit }) => unit.startsWith(prefix))
    };
    const contents = renamed(own, void 0, (id) => id.slice(prefix.length));
    return {
      name,
      result: { ...result, ...row, error, stoppedBy, baseline, ...contents, targets: void 0 }
    };
  });
}
function baselineOf(stored, target, name, otherNames = []) {
  if (stored.exitCode === 2) return stored;
  const all = resultsByTarget(stored);
  const named = name === void 0 ? void 0 : all.find((each) => each.name === name);
  if (named) return named.result;
  const alike = all.filter(
    (each) => each.result.target.kind === target.kind && (each.name === void 0 || !otherNames.includes(each.name)) && (name === void 0 || each.name === void 0 || each.name === nameOfTarget(each.result.target))
  );
  const hasOthers = name === void 0 ? otherNames.includes(void 0) : otherNames.length > 0;
  const same = alike.find(({ result }) => result.target.address === target.address);
  return (same ?? (alike.length === 1 && !hasOthers ? alike[0] : void 0))?.result;
}

export {
  nameOfTarget,
  fingerprintOf,
  markedAs,
  targetOfUnit,
  resultsByTarget,
  baselineOf
};
