// A job that is run again after a tick takes its earlier result in place of a crawl.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import type { Run, RunOptions } from '../../run/commands.ts';
import { Outputs } from '../../run/outputs.ts';
import { readResult } from '../../settings/baseline-file.ts';
import type { Settings } from '../../settings/schema.ts';
import { unpackRun } from '../unpack-run.ts';

export const REUSE_MESSAGE =
  "A fail was accepted or revoked, so this job's earlier result is used in place of a crawl.";

/** Unpacks a job's artifact under `tempFolder`. */
export async function openStoredRun(zip: Uint8Array, tempFolder: string, prefix?: string): Promise<Run> {
  const out = join(tempFolder, 'stored-run');
  await unpackRun(zip, out, prefix);
  return { out, result: await readResult(join(out, 'result.json'), 'stored result', 'Run its job again.') };
}

/** Writes the files that a crawl would. Connectors and sinks have had this run, and get nothing. */
export async function rewriteRun(stored: Run, settings: Settings, options: RunOptions): Promise<Run> {
  const outputs = new Outputs(settings, options);
  cpSync(stored.out, (await outputs.openFolder()).path, { recursive: true });
  const run = await outputs.write(stored.result);
  outputs.close(run.result);
  return run;
}
