import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { context } from '@actions/github';
import { type GitHub, withRetries } from '../../deliver/github/client.ts';
import { LARGEST_COMPARED_BYTES } from '../../model/screenshots.ts';
import { LARGEST_FILE_BYTES } from '../unpack-run.ts';
import { containsCommit, downloadZip } from './api.ts';

const CANDIDATES_CHECKED = 10;
const PAGES_OF_ARTIFACTS = 3;

/** Anyone's run can upload under this name, and a fork can call its branch `main`, so the run's commit decides. */
async function findArtifact(github: GitHub, name: string, base: string): Promise<number | undefined> {
  const { api, repo } = github;
  const checked = new Set<string>();
  let pages = 0;
  for await (const { data } of api.paginate.iterator(api.rest.actions.listArtifactsForRepo, {
    ...repo,
    name,
    per_page: 100,
  })) {
    const newestFirst = data.toSorted((a, b) => (b.created_at ?? '').localeCompare(a.created_at ?? '') || b.id - a.id);
    for (const { id, expired, size_in_bytes: size, workflow_run: run } of newestFirst) {
      if (expired || size > LARGEST_FILE_BYTES || !run?.head_sha || checked.has(run.head_sha)) continue;
      // Skip forks' runs, and this run: compared with its own first attempt, a rerun would find nothing new.
      if (run.head_repository_id !== run.repository_id || run.id === context.runId) continue;
      if (await containsCommit(github, `refs/heads/${base}`, run.head_sha)) return id;
      if (checked.add(run.head_sha).size === CANDIDATES_CHECKED) return undefined;
    }
    if (++pages === PAGES_OF_ARTIFACTS) break;
  }
  return undefined;
}

/** The id of the newest stored result from the history of `base`. */
export async function findBaseline(github: GitHub, name: string, base?: string): Promise<number | undefined> {
  return base ? withRetries(github, () => findArtifact(github, name, base)) : undefined;
}

export async function downloadBaseline(github: GitHub, name: string, id: number, path: string): Promise<void> {
  const [zip, { unzipSync }] = await Promise.all([downloadZip(github, id), import('fflate')]);
  const { 'result.json': result, ...screenshots } = unzipSync(zip, {
    filter: (file) =>
      file.name === 'result.json'
        ? file.originalSize <= LARGEST_FILE_BYTES
        : /^state-\d+\.png$/.test(file.name) && file.originalSize <= LARGEST_COMPARED_BYTES,
  });
  if (!result) throw new Error(`the artifact ${name} holds no result.json of up to 200 MB`);
  writeFileSync(path, result);
  for (const [file, png] of Object.entries(screenshots)) writeFileSync(join(dirname(path), file), png);
}
