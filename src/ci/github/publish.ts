import { resolve } from 'node:path';
import * as core from '@actions/core';
import { context } from '@actions/github';
import { annotationTextOf, newFindingsOf } from '../../deliver/github/annotations.ts';
import type { Result } from '../../model/result.ts';
import { screenshotsToCompare } from '../../model/screenshots.ts';
import { countProblems, countSeverities } from '../../report/counts.ts';
import type { Outcome } from '../../run/outputs.ts';
import { filesOf, upload, whyUploadIsUnavailable } from './artifacts.ts';
import type { ActionJob } from './job.ts';
import type { VERDICT_OUTPUTS } from './manifest.ts';
import { markdownOf, postReport, type Report, runUrl } from './post-report.ts';
import { finalTicks } from './ticks.ts';

/** The runner shows no more of each level for a step. */
const WORKFLOW_ANNOTATIONS = 10;

function reportOf({ names, log, underTest: { sha, pull } }: ActionJob, { result, out }: Outcome): Report {
  const hasArtifact = !!out && !whyUploadIsUnavailable(process.env);
  return { result, names, notes: [...new Set(log.notes)], workflowRun: context.runId, hasArtifact, sha, pull };
}

function annotateInLog(result: Result): void {
  const remaining = { failure: WORKFLOW_ANNOTATIONS, warning: WORKFLOW_ANNOTATIONS };
  for (const finding of newFindingsOf(result)) {
    const { annotation_level: level, title, message } = annotationTextOf(finding);
    const properties = { title, file: finding.source?.path, startLine: finding.source?.line };
    if (remaining[level]-- > 0) (level === 'failure' ? core.error : core.warning)(message, properties);
  }
}

/** Returns the report's URL. */
async function uploadFiles(job: ActionJob, { result, out }: Outcome): Promise<string | undefined> {
  const { log, names, underTest, github } = job;
  if (!out) return undefined;
  const send = (failureText: string, name: string, files: string[]): Promise<number | undefined> =>
    log.attempt(failureText, 'actions: write', async () => {
      const unavailable = whyUploadIsUnavailable(process.env);
      if (unavailable) throw new Error(unavailable);
      return upload(name, out, files, github.signal);
    });
  const screenshots = [...screenshotsToCompare(result).values()];
  const isBaseline = underTest.onDefaultBranch && result.exitCode !== 2;
  const [id] = await Promise.all([
    send('The report was not uploaded', names.report, filesOf(result, out)),
    isBaseline && send('The baseline was not stored', names.baseline, ['result.json', ...screenshots]),
  ]);
  return id ? `${runUrl(job, context.runId)}/artifacts/${id}` : undefined;
}

async function post(job: ActionJob, outcome: Outcome): Promise<void> {
  const { log, inputs, underTest, trigger } = job;
  const ticks = inputs.ci.prComment ? await finalTicks(job) : undefined;
  const { isChecked } = await postReport(job, { ...reportOf(job, outcome), ticks });
  if (isChecked) return;
  log.note(
    underTest.sha
      ? 'With no check, findings are annotated in the log.'
      : 'The event names no commit, so there is no check or comment.',
  );
  if (trigger.name === 'pull_request' && underTest.origin === 'fork')
    log.note("GitHub gives a read-only token to a fork's pull request. The verdict is the same.");
  annotateInLog(outcome.result);
}

function setOutputs({ result, out }: Outcome): void {
  const news = countProblems(result);
  const all = countSeverities(result.findings.filter(({ ignored }) => !ignored));
  const outputs: Record<keyof typeof VERDICT_OUTPUTS, string | number> = {
    'exit-code': result.exitCode,
    fails: all.fail,
    warnings: all.warn,
    'new-fails': news.fails,
    'new-warnings': news.warnings,
    fixed: news.fixed,
    changes: result.changes.filter(({ ignored }) => !ignored).length,
    'report-path': out ? resolve(out, 'report.html') : '',
    'result-path': out ? resolve(out, 'result.json') : '',
  };
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
}

/** Publishes the outcome to GitHub. Nothing here can change the verdict. */
export async function publish(job: ActionJob, outcome: Outcome): Promise<void> {
  setOutputs(outcome);
  // A cancelled job is killed within seconds, and must not overwrite the comment of the run that replaced it.
  const [reportUrl] = job.github.signal?.aborted
    ? []
    : await Promise.all([uploadFiles(job, outcome), post(job, outcome)]);
  await job.log.attempt('The job summary was not written', '', () =>
    core.summary.addRaw(markdownOf(job, reportOf(job, outcome), reportUrl)).write(),
  );
}
