import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  describeCompared,
  verdictOf
} from "./chunk-QTZW3WUG.js";
import {
  describeOperations,
  isNewProblem,
  stepsOf
} from "./chunk-UGZOOBVR.js";
import {
  withRetries
} from "./chunk-ZEADRO5A.js";
import {
  plainText
} from "./chunk-3ZZ7Z6LU.js";
import {
  describeStep
} from "./chunk-SQVC36AA.js";

// src/deliver/github/annotations.ts
var LONGEST_LINE = 1e3;
var MAX_STEPS = 12;
function line(text, length = LONGEST_LINE) {
  return [...plainText(text.slice(0, 2 * length))].slice(0, length).join("").trim();
}
function newFindingsOf({ findings }) {
  return findings.filter(isNewProblem);
}
function annotationTextOf(finding) {
  const steps = stepsOf(finding).slice(0, MAX_STEPS).map((step, index) => `${index + 1}. ${line(describeStep(step), 200)}`);
  if (finding.steps.length > MAX_STEPS) steps.push("The report has the remaining steps.");
  return {
    annotation_level: finding.severity === "fail" && finding.status === "new" ? "failure" : "warning",
    title: `${line(finding.kind, 100)} (${finding.signature})`,
    message: [line(finding.message), "", ...describeOperations(finding).map((text) => line(text)), ...steps].join("\n").trim()
  };
}
function annotationsOf(result) {
  return newFindingsOf(result).flatMap((finding) => {
    const { source } = finding;
    return source ? { path: source.path, start_line: source.line, end_line: source.line, ...annotationTextOf(finding) } : [];
  });
}

// src/deliver/github/check-run.ts
var ANNOTATIONS_A_REQUEST = 50;
var MAX_ANNOTATIONS = 500;
var EXTERNAL_ID = "comber";
function conclusionOf(result) {
  if (result.exitCode) return "failure";
  const hasFails = newFindingsOf(result).some(({ severity }) => severity === "fail");
  return hasFails || verdictOf(result).caveats.length ? "neutral" : "success";
}
function annotationKey(annotation) {
  return JSON.stringify([annotation.path, annotation.start_line, annotation.annotation_level, annotation.title]);
}
async function findEarlier({ api, repo }, { sha, name }) {
  const runs = await api.paginate(api.rest.checks.listForRef, { ...repo, ref: sha, check_name: name, per_page: 100 });
  const [run] = runs.filter(({ external_id }) => external_id === EXTERNAL_ID).sort((a, b) => b.id - a.id);
  if (!run) return void 0;
  const posted = await api.paginate(api.rest.checks.listAnnotations, { ...repo, check_run_id: run.id, per_page: 100 });
  return [run.id, new Set(posted.map(annotationKey))];
}
async function postNeutralCheck(github, check) {
  const { sha, name, summary } = check;
  const fields = { name, external_id: EXTERNAL_ID, head_sha: sha, output: { title: "Nothing was deployed", summary } };
  await withRetries(github, () => github.api.rest.checks.create({ ...github.repo, ...fields, conclusion: "neutral" }));
}
async function postCheckRun(github, check) {
  const { api, repo } = github;
  const wanted = annotationsOf(check.result).slice(0, MAX_ANNOTATIONS);
  const wantedIds = new Set(wanted.map(annotationKey));
  const title = [verdictOf(check.result).headline, describeCompared(check.result)].filter(Boolean).join(". ");
  const output = { title, summary: check.summary };
  const fields = {
    ...repo,
    name: check.name,
    external_id: EXTERNAL_ID,
    details_url: check.detailsUrl,
    status: "completed",
    conclusion: conclusionOf(check.result)
  };
  await withRetries(github, async () => {
    const earlier = await findEarlier(github, check);
    let [id, posted] = earlier && [...earlier[1]].every((annotation) => wantedIds.has(annotation)) ? earlier : [];
    const pending = wanted.filter((annotation) => !posted?.has(annotationKey(annotation)));
    do {
      const body = { ...fields, output: { ...output, annotations: pending.splice(0, ANNOTATIONS_A_REQUEST) } };
      if (id) await api.rest.checks.update({ ...body, check_run_id: id });
      else id = (await api.rest.checks.create({ ...body, head_sha: check.sha })).data.id;
    } while (pending.length);
  });
}

export {
  newFindingsOf,
  annotationTextOf,
  postNeutralCheck,
  postCheckRun
};
