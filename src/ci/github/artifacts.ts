import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { context } from '@actions/github';
import type { Result } from '../../model/result.ts';
import { filesOfPicture } from '../../model/screenshots.ts';
import { extraFilesIn } from '../../report/extra-files.ts';
import { unpackRun } from '../unpack-run.ts';

/** The library's own retries and stalls can last many minutes. */
const UPLOAD_SECONDS = { least: 120, perMegabyte: 4 };

let library: Promise<typeof import('@actions/artifact')> | undefined;

/** Why this job cannot upload artifacts, if it cannot. */
export function whyUploadIsUnavailable(env: NodeJS.ProcessEnv): string | undefined {
  const { hostname } = new URL(context.serverUrl);
  if (!/^github\.com$|\.ghe\.com$|\.localhost$/.test(hostname)) return 'GitHub Enterprise Server lacks the service';
  return env.ACTIONS_RUNTIME_TOKEN && env.ACTIONS_RESULTS_URL ? undefined : 'the runner offers no artifact service';
}

/** The library is large, so it is best loaded while the crawl waits for the app. */
export function loadUploader(): NonNullable<typeof library> {
  library ??= import('@actions/artifact');
  return library;
}

async function replace(name: string, folder: string, paths: string[]): Promise<number | undefined> {
  const { default: client } = await loadUploader();
  // The delete fails if the earlier attempt uploaded nothing.
  if (context.runAttempt > 1) await client.deleteArtifact(name).catch(() => {});
  return (await client.uploadArtifact(name, paths, folder)).id;
}

/** Returns the artifact's id. */
export async function upload(
  name: string,
  folder: string,
  files: string[],
  signal?: AbortSignal,
): Promise<number | undefined> {
  const paths = files.map((file) => join(folder, file)).filter(existsSync);
  const megabytes = paths.reduce((sum, path) => sum + statSync(path).size, 0) / 1024 / 1024;
  const seconds = Math.round(UPLOAD_SECONDS.least + UPLOAD_SECONDS.perMegabyte * megabytes);
  const timeout = sleep(seconds * 1000, undefined, { signal, ref: false }).then(() => {
    throw new Error(`it took more than ${seconds} s`);
  });
  return Promise.race([replace(name, folder, paths), timeout]);
}

/** The ids of this run's artifacts, by name. */
export async function listOfRun(): Promise<Map<string, number>> {
  const { artifacts } = await (await loadUploader()).default.listArtifacts();
  return new Map(artifacts.map(({ name, id }) => [name, id]));
}

/** Unpacks a run's folder. The build leaves out the library's own unzipping. */
export async function download(id: number, folder: string): Promise<void> {
  await (await loadUploader()).default.downloadArtifact(id, { path: folder, skipDecompress: true });
  const archive = join(folder, readdirSync(folder)[0] ?? '');
  const zip = readFileSync(archive);
  rmSync(archive);
  await unpackRun(zip, folder);
}

export function filesOf({ pictures = [], screenshots, targets = [] }: Result, folder: string): string[] {
  return [
    'report.html',
    'result.json',
    'plan.json',
    ...(targets.length > 1 ? readdirSync(folder).filter((name) => /^plan-[\w-]+\.json$/.test(name)) : []),
    ...extraFilesIn(folder),
    ...new Set([...screenshots.map(({ file }) => file), ...pictures.flatMap(filesOfPicture)]),
  ];
}
