import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  persistently
} from "./chunk-42EX55NV.js";
import {
  verdictOf
} from "./chunk-JXFH77JH.js";
import {
  isNews
} from "./chunk-2CFN6SPE.js";
import {
  describeStep
} from "./chunk-4OR7JPNG.js";
import {
  plainText
} from "./chunk-3ZZ7Z6LU.js";

// src/deliver/github/annotations.ts
var LONGEST_LINE = 1e3;
var MOST_STEPS = 12;
function line(text, length = LONGEST_LINE) {
  return [...plainText(text.slice(0, 2 * length))].slice(0, length).join("").trim();
}
function newsOf({ findings }) {
  return findings.filter(isNews);
}
function noteOf(finding) {
  const steps = finding.steps.slice(0, MOST_STEPS).map((step, index) => `${index + 1}. ${line(describeStep(step), 200)}`);
  if (finding.steps.length > MOST_STEPS) steps.push("The report has the remaining steps.");
  return {
    annotation_level: finding.severity === "fail" && finding.status === "new" ? "failure" : "warning",
    title: `${line(finding.kind, 100)} (${finding.signature})`,
    message: [line(finding.message), "", ...steps].join("\n").trim()
  };
}
function annotationsOf(result) {
  return newsOf(result).flatMap((finding) => {
    const { source } = finding;
    return source ? { path: source.path, start_line: source.line, end_line: source.line, ...noteOf(finding) } : [];
  });
}

// src/deliver/github/check-run.ts
var ANNOTATIONS_A_REQUEST = 50;
var MOST_ANNOTATIONS = 500;
var EXTERNAL_ID = "comber";
function conclusionOf(result) {
  if (result.exitCode) return "failure";
  const hasFails = newsOf(result).some(({ severity }) => severity === "fail");
  return hasFails || verdictOf(result).caveats.length ? "neutral" : "success";
}
function identify(note) {
  return JSON.stringify([note.path, note.start_line, note.annotation_level, note.title]);
}
async function findEarlier({ api, repo }, { sha, name }) {
  const runs = await api.paginate(api.checks.listForRef, { ...repo, ref: sha, check_name: name, per_page: 100 });
  const [run] = runs.filter(({ external_id }) => external_id === EXTERNAL_ID).sort((a, b) => b.id - a.id);
  if (!run) return void 0;
  const posted = await api.paginate(api.checks.listAnnotations, { ...repo, check_run_id: run.id, per_page: 100 });
  return [run.id, new Set(posted.map(identify))];
}
async function postCheckRun(github, check) {
  const { api, repo } = github;
  const wanted = annotationsOf(check.result).slice(0, MOST_ANNOTATIONS);
  const wantedIds = new Set(wanted.map(identify));
  const output = { title: verdictOf(check.result).headline, summary: check.summary };
  const fields = {
    ...repo,
    name: check.name,
    external_id: EXTERNAL_ID,
    details_url: check.detailsUrl,
    status: "completed",
    conclusion: conclusionOf(check.result)
  };
  await persistently(github, async () => {
    const earlier = await findEarlier(github, check);
    let [id, posted] = earlier && [...earlier[1]].every((note) => wantedIds.has(note)) ? earlier : [];
    const pending = wanted.filter((note) => !posted?.has(identify(note)));
    do {
      const body = { ...fields, output: { ...output, annotations: pending.splice(0, ANNOTATIONS_A_REQUEST) } };
      if (id) await api.checks.update({ ...body, check_run_id: id });
      else id = (await api.checks.create({ ...body, head_sha: check.sha })).data.id;
    } while (pending.length);
  });
}

export {
  newsOf,
  noteOf,
  postCheckRun
};
