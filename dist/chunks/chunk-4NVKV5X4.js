import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  unpackRun
} from "./chunk-M37TTB6F.js";
import {
  code
} from "./chunk-N35VAIWC.js";
import {
  Outputs
} from "./chunk-TYMTEV63.js";
import {
  readResult
} from "./chunk-FMPARDLP.js";
import {
  count,
  isNewProblem
} from "./chunk-UGZOOBVR.js";
import {
  fingerprintOf
} from "./chunk-W3IGPRKS.js";
import {
  clip
} from "./chunk-SYRTUALC.js";

// src/ci/accept/acceptances.ts
var NO_TICKS = { accepted: /* @__PURE__ */ new Map(), refused: [] };
function isNewFail(finding) {
  return finding.severity === "fail" && isNewProblem(finding);
}
function appliedTo({ extra }) {
  return new Map(Object.entries(extra.accepted ?? {}));
}
function withoutAcceptances(result) {
  const applied = appliedTo(result);
  return result.findings.map((each) => applied.has(fingerprintOf(each)) ? { ...each, ignored: void 0 } : each);
}
function acceptableFails(result) {
  return withoutAcceptances(result).filter(isNewFail);
}
function withAcceptances(result, accepted) {
  if (!hasOtherAcceptances(result, accepted)) return result;
  const applied = {};
  const findings = withoutAcceptances(result).map((finding) => {
    const name = isNewFail(finding) && accepted.get(fingerprintOf(finding));
    if (!name) return finding;
    applied[fingerprintOf(finding)] = name;
    return { ...finding, ignored: { reason: `Accepted by ${name}` } };
  });
  const gate = (strict, name) => strict && findings.some((each) => isNewFail(each) && (each.target ?? name) === name) ? 1 : 0;
  const targets = result.targets?.map((row) => ({ ...row, exitCode: gate(row.strict ?? result.strict, row.name) }));
  return {
    ...result,
    findings,
    targets,
    exitCode: targets ? targets.some(({ exitCode }) => exitCode) ? 1 : 0 : gate(result.strict),
    extra: { ...result.extra, accepted: Object.keys(applied).length ? applied : void 0 }
  };
}
function hasOtherAcceptances(stored, accepted) {
  const applied = appliedTo(stored);
  return stored.exitCode !== 2 && acceptableFails(stored).map(fingerprintOf).some((id) => applied.get(id) !== accepted.get(id));
}

// src/ci/accept/boxes.ts
var HEADING = "#### Accept intended fails";
var TICKED_BOX = /^- \[[xX]\] `([\da-f-]+)`(?: accepted by `([\w.-]+)`)?: /;
var MAX_BOXES = 100;
var LONGEST_LABEL = 80;
function tickedBoxesIn(body) {
  const lines = body.split(/\r?\n/);
  if (!lines.includes(HEADING)) return [];
  return lines.slice(lines.lastIndexOf(HEADING)).flatMap((line) => {
    const [, id, acceptedBy] = TICKED_BOX.exec(line) ?? [];
    return id ? { id, acceptedBy } : [];
  });
}
function renderBoxes(result, { accepted, refused, byReply }, advice) {
  const fails = result.exitCode === 2 ? [] : acceptableFails(result);
  const labels = new Map(
    fails.map((each) => {
      const text = each.target ? `${each.target}: ${each.message}` : each.message;
      return [fingerprintOf(each), code(clip(text, LONGEST_LABEL))];
    })
  );
  const all = [.../* @__PURE__ */ new Set([...labels.keys(), ...accepted.keys()])].filter((id) => !byReply?.has(id));
  if (!all.length) return "";
  const rank = (id) => labels.has(id) ? Number(!accepted.has(id)) : 2;
  const kept = new Set(all.toSorted((a, b) => rank(a) - rank(b)).slice(0, MAX_BOXES));
  const boxes = all.filter((id) => kept.has(id)).map((id) => {
    const name = accepted.get(id);
    const start = name ? `[x] ${code(id)} accepted by ${code(name)}` : `[ ] ${code(id)}`;
    return `- ${start}: ${labels.get(id) ?? "not a new fail in this run"}`;
  });
  const blocks = [
    HEADING,
    advice,
    boxes.join("\n"),
    all.length > kept.size && `There is no room for ${count(all.length - kept.size, "more fail")}. Use an ignore rule.`,
    ...refused.map(
      (name) => `${code(name)} cannot accept a fail: that takes write access, and a fork's author never can.`
    )
  ];
  return `
${blocks.filter(Boolean).join("\n\n")}
`;
}

// src/ci/accept/stored-run.ts
import { cpSync } from "node:fs";
import { join } from "node:path";
var REUSE_MESSAGE = "A fail was accepted or revoked, so this job's earlier result is used in place of a crawl.";
async function openStoredRun(zip, tempFolder, prefix) {
  const out = join(tempFolder, "stored-run");
  await unpackRun(zip, out, prefix);
  return { out, result: await readResult(join(out, "result.json"), "stored result", "Run its job again.") };
}
async function rewriteRun(stored, settings, options) {
  const outputs = new Outputs(settings, options);
  cpSync(stored.out, (await outputs.openFolder()).path, { recursive: true });
  const run = await outputs.write(stored.result);
  outputs.close(run.result);
  return run;
}

// src/ci/accept/verify-ticks.ts
async function verifyTicks(revisions, mayAccept) {
  const start = revisions.findLastIndex(({ isTrusted }) => isTrusted);
  let ticked = /* @__PURE__ */ new Map();
  for (const { body, editor, isTrusted } of revisions.slice(Math.max(start, 0))) {
    const before = ticked;
    ticked = new Map(
      tickedBoxesIn(body).map(({ id, acceptedBy }) => [
        id,
        isTrusted && acceptedBy ? { name: acceptedBy, isVerified: true } : before.get(id) ?? { name: editor, isVerified: false }
      ])
    );
  }
  const refused = [];
  for (const name of new Set([...ticked.values()].map(({ name: name2, isVerified }) => !isVerified && name2)))
    if (name && !await mayAccept(name)) refused.push(name);
  const accepted = [...ticked].flatMap(
    ([id, { name, isVerified }]) => name && (isVerified || !refused.includes(name)) ? [[id, name]] : []
  );
  return { accepted: new Map(accepted), refused };
}

export {
  NO_TICKS,
  withAcceptances,
  hasOtherAcceptances,
  tickedBoxesIn,
  renderBoxes,
  REUSE_MESSAGE,
  openStoredRun,
  rewriteRun,
  verifyTicks
};
