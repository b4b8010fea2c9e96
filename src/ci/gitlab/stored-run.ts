import type { Run } from '../../run/commands.ts';
import { openStoredRun } from '../accept/stored-run.ts';
import { connect, download } from './client.ts';
import type { GitLabJob } from './job.ts';

/** What the job that this one retries left in `folder` of its artifacts, if this is a retry. */
export async function fetchRetriedRun(
  job: GitLabJob,
  token: string,
  folder: string,
  tempFolder: string,
): Promise<Run | undefined> {
  const { Jobs, JobArtifacts } = connect(job.host, { token });
  const jobs = await Jobs.all(job.project, { pipelineId: job.pipeline, includeRetried: true, perPage: 100 });
  const [earlier] = jobs
    .filter(({ name, status }) => name === job.name && /^(success|failed)$/.test(status))
    .sort((a, b) => b.id - a.id);
  if (!earlier) return undefined;
  const zip = await download((options) => JobArtifacts.downloadArchive(job.project, { jobId: earlier.id, ...options }));
  return zip && openStoredRun(zip, tempFolder, folder === '.' ? '' : `${folder}/`);
}
