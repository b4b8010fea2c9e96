// What the jobs of .github/workflows/comber.yml pass to each other.

import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { getInput } from '@actions/core';
import { context } from '@actions/github';
import { ComberError, refuse } from '../../../model/errors.ts';
import { stableHash } from '../../../model/hash.ts';
import { SETTINGS } from '../../../settings/schema.ts';
import type { ActionJob, WorkflowPlan } from '../job.ts';

export function attemptOfRun(): number {
  return context.runAttempt || 1;
}

/** The app is checked out beside the action, so that a fork's files cannot replace the action's. */
export function enterCheckout(): void {
  const folder = getInput('checkout') || '.';
  if (!existsSync(folder)) refuse("The app was not checked out. See this job's log.");
  process.chdir(folder);
}

/** Writes the storage state input to a file, as a caller cannot add a step to a reusable workflow. */
export function saveLogin(tempFolder: string): void {
  const text = getInput('storage-state-json');
  if (!text) return;
  const path = join(tempFolder, 'storage-state.json');
  writeFileSync(path, text, { mode: 0o600 });
  process.env[SETTINGS.storageState.env] = path;
  delete process.env['INPUT_STORAGE-STATE-JSON'];
}

export function readPlan(): WorkflowPlan {
  if (getInput('plan')) return JSON.parse(getInput('plan'));
  throw new ComberError('internal', 'The plan job gave no plan, so nothing was tested. See its log.');
}

/** Each attempt has a name of its own, since GitHub keeps the earlier ones and their ids are in no order. */
export function artifactOf({ names }: ActionJob, number: number, attempt: number): string {
  return `comber-part-${stableHash(names.label).slice(0, 6)}-${number + 1}-attempt-${attempt}`;
}
