import { context } from '@actions/github';
import { withRetries } from '../../deliver/github/client.ts';
import type { Run } from '../../run/commands.ts';
import { hasOtherAcceptances } from '../accept/acceptances.ts';
import { openStoredRun } from '../accept/stored-run.ts';
import { LARGEST_FILE_BYTES } from '../unpack-run.ts';
import { downloadZip } from './api.ts';
import type { ActionJob } from './job.ts';
import { readTicks } from './ticks.ts';

/** What a workflow run last uploaded under this name, if GitHub still has it. */
export async function fetchStoredRun(
  { github, tempFolder }: ActionJob,
  runId: number,
  name: string,
): Promise<Run | undefined> {
  const query = { ...github.repo, run_id: runId, name, per_page: 100 };
  const { data } = await withRetries(github, () => github.api.rest.actions.listWorkflowRunArtifacts(query));
  const [newest] = data.artifacts.toSorted((a, b) => (b.created_at ?? '').localeCompare(a.created_at ?? ''));
  if (!newest || newest.expired || newest.size_in_bytes > LARGEST_FILE_BYTES) return undefined;
  return openStoredRun(await downloadZip(github, newest.id), tempFolder);
}

/** The earlier attempt's result, if a tick is the reason for this one. Any other re-run asks for a new crawl. */
export async function reusableRun(job: ActionJob, commit?: string): Promise<Run | undefined> {
  const { plan, underTest, names, log } = job;
  if (plan || !underTest.pull || !(context.runAttempt > 1)) return undefined;
  const [ticks, stored] = await Promise.all([
    readTicks(job),
    log.attempt("The earlier attempt's result was not fetched", 'actions: read', () =>
      fetchStoredRun(job, context.runId, names.report),
    ),
  ]);
  if (!ticks || !stored || stored.result.commit !== commit) return undefined;
  return hasOtherAcceptances(stored.result, ticks.accepted) ? stored : undefined;
}
