// Applies what was accepted on the merge request to a job's result.
import type { Result } from '../../model/result.ts';
import type { Run } from '../../run/commands.ts';
import { hasOtherAcceptances, NO_TICKS, type Ticks, withAcceptances } from '../accept/acceptances.ts';
import { reasonOf } from './client.ts';
import { artifactOf, type JobContext, log } from './job-context.ts';
import { explainFailure } from './note.ts';
import { fetchRetriedRun } from './stored-run.ts';
import { fetchTicks } from './ticks.ts';

/** Warns and gives nothing if they cannot be verified. */
async function readTicks({ job, inputs }: JobContext): Promise<Ticks | undefined> {
  if (!job.mergeRequest || !job.token || !inputs.ci.prComment) return NO_TICKS;
  return fetchTicks(job, job.mergeRequest, job.token).catch((error) => {
    log(`The note was not read, so it is left alone and no fail is accepted: ${explainFailure(error)}`);
    return undefined;
  });
}

/** Read once, and only after the crawl, so that a tick made meanwhile counts and the note agrees with the result. */
export function finalTicks(context: JobContext): Promise<Ticks | undefined> {
  context.ticks ??= readTicks(context);
  return context.ticks;
}

export async function applyTicks(context: JobContext, result: Result): Promise<Result> {
  return result.part ? result : withAcceptances(result, ((await finalTicks(context)) ?? NO_TICKS).accepted);
}

/** The retried job's result, if a tick is the reason for the retry. Any other retry asks for a new crawl. */
export async function reusableRun(context: JobContext, commit?: string): Promise<Run | undefined> {
  const { job, plan, tempFolder } = context;
  if (plan || !job.mergeRequest || !job.token) return undefined;
  const stored = await fetchRetriedRun(job, job.token, artifactOf(context), tempFolder).catch((error) =>
    log(`No earlier result of this job was fetched: ${reasonOf(error)}.`),
  );
  if (!stored || stored.result.commit !== commit) return undefined;
  const ticks = await readTicks(context);
  return ticks && hasOtherAcceptances(stored.result, ticks.accepted) ? stored : undefined;
}
