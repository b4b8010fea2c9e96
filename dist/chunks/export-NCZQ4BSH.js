import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  readResult
} from "./chunk-FMPARDLP.js";
import "./chunk-5VG6IV6X.js";
import {
  fileOfRun
} from "./chunk-ZZKCYOAG.js";
import {
  fingerprintOf,
  indent,
  profileOf,
  quote
} from "./chunk-W3IGPRKS.js";
import "./chunk-3DKEPA4G.js";
import "./chunk-SMYNR2ZR.js";
import "./chunk-N2JQXTX4.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-UPJUQGOQ.js";
import "./chunk-FP4I26RI.js";
import "./chunk-UFQS5BZ2.js";
import "./chunk-73YYFIZ7.js";
import "./chunk-OLYSUYUN.js";
import "./chunk-K4T3QRX4.js";
import "./chunk-BN7CZKZ3.js";
import {
  AFTER_STEPS
} from "./chunk-SQVC36AA.js";
import "./chunk-7MDW625G.js";
import "./chunk-M2UMXTTF.js";
import "./chunk-H344RJXK.js";
import "./chunk-C6NQXAS7.js";
import "./chunk-K6FXB4PK.js";
import "./chunk-NZUSZYSE.js";
import {
  refuse,
  toFailure
} from "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/cli/export.ts
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

// src/report/export/test-file.ts
var MAX_TITLE = 120;
function testFileFor(result, finding) {
  const { kind, address } = result.targets?.find(({ name }) => name === finding.target)?.target ?? result.target;
  const { exporter } = profileOf(kind);
  if (!exporter)
    return {
      problem: `Only web and API findings can be exported, and its target is of the kind ${JSON.stringify(kind)}.`
    };
  if (finding.steps[0].url.includes(AFTER_STEPS))
    return { problem: "It lies behind a step file, which a test cannot repeat. Use its replay command." };
  const parts = exporter({ ...finding, replay: String(finding.replay) }, address);
  if (!parts) return { problem: `No test is written for the kind ${JSON.stringify(finding.kind)}.` };
  if ("problem" in parts) return parts;
  const id = fingerprintOf(finding).replace(/[^\w-]/g, "");
  const title = `${finding.kind}: ${finding.message.split("\n")[0]}`.slice(0, MAX_TITLE);
  const { origin, notes = [], imports = [], constants = [], options, fixtures, body, helpers } = parts;
  const blocks = [
    [
      `// Comber's finding ${id}. This test fails until it is fixed.`,
      ...notes,
      `import { ${["expect", ...imports, "test"].join(", ")} } from '@playwright/test';`
    ],
    [`const ORIGIN = new URL(process.env.COMBER_BASE_URL || ${quote(origin)}).origin;`, ...constants],
    options.length ? ["test.use({", ...indent(options), "});"] : [],
    [`test(${quote(title)}, async ({ ${fixtures} }) => {`, ...indent(body), "});"],
    ...helpers.map((helper) => [helper])
  ];
  const source = `${blocks.flatMap((lines) => lines.join("\n") || []).join("\n\n")}
`;
  return { name: `${finding.kind.replace(/[^\w-]/g, "").slice(0, 40)}-${id.slice(0, 40)}.spec.ts`, source };
}

// src/cli/export.ts
async function exportTests(from, { finding: signature, out, force }) {
  const result = await readResult(fileOfRun(from, "result.json"), "result", "Run the check again.");
  const chosen = choose(result, signature);
  if (!chosen.length) return console.log("The run has no fails. Name a warning with --finding to export it.");
  const problems = [];
  const files = chosen.flatMap((finding) => {
    const file = testFileFor(result, finding);
    if ("source" in file) return [file];
    problems.push(`The finding ${JSON.stringify(fingerprintOf(finding))} cannot be exported. ${file.problem}`);
    return [];
  });
  const isFile = /\.[cm]?[jt]sx?$/.test(out);
  if (isFile && !/\.[cm]?ts$/.test(out)) refuse("The test is TypeScript. Give --out a name that ends in .spec.ts.");
  if (isFile && chosen.length > 1)
    refuse(`--out names one file, but there are ${chosen.length} findings. Name a folder, or pick one with --finding.`);
  const outputs = files.map(({ name, source }) => ({ path: isFile ? out : join(out, name), source }));
  const edited = force ? void 0 : outputs.find(({ path, source }) => (contentOf(path) ?? source) !== source);
  if (edited)
    refuse(`${JSON.stringify(edited.path)} exists and differs. Replace it with --force, or name another --out.`);
  for (const { path, source } of outputs) write(path, source);
  if (problems.length) refuse(problems.join("\n"));
}
function choose({ findings, baselineOnly = [] }, signature) {
  if (signature === void 0) return findings.filter(({ severity, ignored }) => severity === "fail" && !ignored);
  const wanted = signature.trim().toLowerCase();
  const found = [...findings, ...baselineOnly].filter(
    (finding) => [finding.signature, fingerprintOf(finding)].includes(wanted)
  );
  if (found.length) return found;
  return refuse(
    `The result has no finding ${JSON.stringify(signature)}. Take the signature from the same run's report.`
  );
}
function contentOf(path) {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return void 0;
  }
}
function write(path, source) {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, source);
  } catch (error) {
    refuse(`${JSON.stringify(path)} cannot be written (${toFailure(error).message}). Name another place with --out.`);
  }
  console.log(path);
}
export {
  exportTests
};
