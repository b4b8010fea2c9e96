import { rm, writeFile } from 'node:fs/promises';
import { dirname, join, posix } from 'node:path';
import pLimit from 'p-limit';
import { ComberError } from '../../model/errors.ts';
import type { Result } from '../../model/result.ts';
import { screenshotsToCompare } from '../../model/screenshots.ts';
import { readBaseline } from '../../settings/baseline-file.ts';
import { type Client, connect, download, reasonOf } from './client.ts';
import { encodePath, type GitLabJob } from './job.ts';
import { triggerOf } from './template.ts';

const PIPELINES_SEARCHED = 20;
const DOWNLOADS_AT_ONCE = 8;
/** Each failure can take minutes of retries, so the remaining downloads are skipped after this many. */
const MAX_FAILED_DOWNLOADS = 8;

/** Returns one of a job's artifacts. */
type Read = (artifact: string) => Promise<Buffer | undefined>;
type Results = AsyncGenerator<{ read: Read; jobId?: number }>;

async function* ofJob(client: Client, { project }: GitLabJob, jobId: number): Results {
  const read: Read = (artifact) => {
    const file = { jobId, artifactPath: encodePath(artifact) };
    return download((options) => client.JobArtifacts.downloadArchive(project, { ...file, ...options }));
  };
  yield { read, jobId };
}

/** The finished job of the same name, in a pipeline or in the child that its matrix started. */
async function sameJobIn(client: Client, job: GitLabJob, pipelineId: number): Promise<number | undefined> {
  const jobs = await client.Jobs.all(job.project, { pipelineId, perPage: 100 });
  const sameJob = jobs.find(({ name, status, tag }) => name === job.name && !tag && /^(success|failed)$/.test(status));
  if (sameJob) return sameJob.id;
  const bridges = await client.Jobs.allPipelineBridges(job.project, pipelineId, { perPage: 100 } as object);
  const child = bridges.find(({ name }) => name === triggerOf(job.name))?.downstream_pipeline as { id: number } | null;
  return child ? sameJobIn(client, job, child.id) : undefined;
}

/** Newest first, whether or not the pipeline passed. A job token may not list pipelines. */
async function* ofAnyPipeline(client: Client, job: GitLabJob): Results {
  const { project, baseBranch: ref } = job;
  for (const { id } of await client.Pipelines.all(project, { ref, perPage: PIPELINES_SEARCHED, maxPages: 1 })) {
    const sameJob = await sameJobIn(client, job, id);
    if (sameJob) yield* ofJob(client, job, sameJob);
  }
}

async function* ofLastPassedPipeline(client: Client, job: GitLabJob): Results {
  const read: Read = (artifact) => {
    const file = { ref: job.baseBranch, job: job.name, artifactPath: artifact };
    return download((options) => client.JobArtifacts.downloadArchive(job.project, { ...file, ...options }));
  };
  yield { read };
}

/** A screenshot that cannot be fetched is left out of the comparison. */
async function fetchScreenshots(stored: Result, read: Read, from: string, to: string): Promise<void> {
  const files = [...screenshotsToCompare(stored).values()].filter((file) => /^state-\d+\.png$/.test(file));
  let failures = 0;
  await pLimit(DOWNLOADS_AT_ONCE).map(files, async (file) => {
    if (failures >= MAX_FAILED_DOWNLOADS) return;
    try {
      const png = await read(posix.join(from, file));
      if (png) await writeFile(join(to, file), png);
    } catch {
      failures++;
    }
  });
}

function baselineSources(job: GitLabJob, jobId?: number): Results[] {
  const { host, token, jobToken } = job;
  const withJobToken = ofLastPassedPipeline(connect(host, { jobToken }), job);
  if (!token) return [withJobToken];
  const client = connect(host, { token });
  if (jobId) return [ofJob(client, job, jobId)];
  return [ofAnyPipeline(client, job), ofLastPassedPipeline(client, job), withJobToken];
}

/**
 * Saves, at `path`, the newest result that the job of the same name left on the base branch as `artifact`.
 * Where it saves none, it gives the reason. The `jobId` that it may give asks for the same result again.
 */
export async function fetchBaseline(
  job: GitLabJob,
  artifact: string,
  path: string,
  from?: number,
  withScreenshots = false,
): Promise<{ missing?: string; jobId?: number }> {
  let problem: string | undefined;
  for (const results of baselineSources(job, from)) {
    try {
      for await (const { read, jobId } of results) {
        const bytes = await read(artifact);
        if (!bytes) continue;
        await writeFile(path, bytes);
        const stored = (await readBaseline(path)) as Result;
        if (stored.exitCode !== 2) {
          if (withScreenshots) await fetchScreenshots(stored, read, posix.dirname(artifact), dirname(path));
          return { jobId };
        }
        await rm(path);
      }
    } catch (error) {
      // The base branch ignores a damaged baseline, or it could never store a valid one.
      if (error instanceof ComberError && !job.storesBaseline) throw error;
      await rm(path, { force: true });
      problem ??= `The baseline of ${job.baseBranch} could not be read: ${reasonOf(error)}`;
    }
  }
  return { missing: problem ?? `The job ${job.name} has left no baseline on ${job.baseBranch} yet.` };
}
