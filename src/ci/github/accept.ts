// The job that runs when someone edits our comment. It judges the stored result again, and crawls nothing.
import * as core from '@actions/core';
import { explainFailure, withRetries } from '../../deliver/github/client.ts';
import { refuse } from '../../model/errors.ts';
import { verdictOf } from '../../report/verdict.ts';
import { withAcceptances } from '../accept/acceptances.ts';
import { findOwnComment, markerIn } from './comment.ts';
import type { ActionJob } from './job.ts';
import { postReport } from './post-report.ts';
import { namesOfLabel } from './report-names.ts';
import { originIn } from './report-origin.ts';
import { fetchStoredRun } from './stored-run.ts';
import { readComment } from './ticks.ts';

const FIX = 'Re-run the job that wrote the comment, which then applies the ticks.';

/** A job's own status changes only when it runs again. */
async function rerunFailedJobs({ github, log }: ActionJob, workflowRun: number): Promise<void> {
  const request = { ...github.repo, run_id: workflowRun, enable_debug_logging: false };
  await log.attempt('The check is up to date, but the failed job was not re-run', 'actions: write', () =>
    github.api.rest.actions.reRunWorkflowFailedJobs(request).catch((error) => {
      // GitHub answers this with the status of a missing permission.
      if (!/already running/i.test(error.message)) throw error;
      log.info('The workflow is still running, so it is not re-run.');
    }),
  );
}

/** Returns the exit code, which says whether the ticks were applied. The verdict is the check's. */
export async function accept(job: ActionJob, edited: { id: number; key: string; pull: number }): Promise<number> {
  const { github, log, underTest } = job;
  const { key, pull } = edited;
  const read = <Value>(permission: string, work: () => Promise<Value>): Promise<Value> =>
    withRetries(github, work).catch((error) =>
      refuse(`The ticks were not applied: ${explainFailure(error, permission).replace(/\.$/, '')}. ${FIX}`),
    );
  const own = await read('pull-requests: write', () => findOwnComment(github, pull, key));
  const history = () => read('pull-requests: write', () => readComment(github, own?.node_id ?? ''));
  // Anyone can copy the marker into a comment of their own.
  const { ownBody = '' } = own?.id === edited.id ? await history() : {};
  const [origin, sha] = [originIn(ownBody), markerIn(ownBody)?.sha];
  if (!origin || !sha) {
    core.notice('The edited comment has no boxes that this token wrote, so there is nothing to accept.');
    return 0;
  }
  const names = { ...namesOfLabel(origin.label), comment: key };
  const stored = await read('actions: read', () => fetchStoredRun(job, origin.workflowRun, names.report));
  // Read again, so that a tick made during the download is not overwritten.
  const { ticks, ownBody: latest = '' } = await history();
  if (originIn(latest)?.runId !== origin.runId) {
    core.notice('A later run has written the comment, and applied its ticks.');
    return 0;
  }
  if (stored?.result.runId !== origin.runId) refuse(`GitHub no longer has the result that the comment reports. ${FIX}`);

  const result = withAcceptances(stored.result, ticks.accepted);
  const { isChecked } = await postReport(job, { ...origin, result, names, sha, pull, ticks, hasArtifact: true });
  log.info(`${names.check}: ${verdictOf(result).headline}.`);
  // The re-run of an older commit could cancel the newest commit's run.
  if (stored.result.exitCode && !result.exitCode && sha === underTest.sha)
    await rerunFailedJobs(job, origin.workflowRun);
  return isChecked ? 0 : 2;
}
