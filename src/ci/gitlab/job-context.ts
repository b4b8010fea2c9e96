import { posix, relative, resolve, sep } from 'node:path';
import { plainText } from '../../report/plain-text.ts';
import { type Inputs, readValidInputs } from '../../settings/ci-inputs.ts';
import type { Ticks } from '../accept/acceptances.ts';
import type { MatrixPlan } from '../matrix/plan.ts';
import type { GitLabJob } from './job.ts';
import { DEFAULT_OUT, variableOf } from './template.ts';

export interface JobContext {
  job: GitLabJob;
  inputs: Inputs;
  /** The error of an input that `inputs` leaves out. */
  badInput?: unknown;
  tempFolder: string;
  out: string;
  /** For the note on the merge request. */
  notes: string[];
  plan?: MatrixPlan;
  /** Set by `finalTicks`. */
  ticks?: Promise<Ticks | undefined>;
}

export function getInput(name: string): string | undefined {
  return process.env[variableOf(name)];
}

export function log(message: string | undefined): void {
  if (message) process.stderr.write(`comber: ${plainText(message)}\n`);
}

export function note({ notes }: JobContext, message: string | undefined): void {
  if (message && !notes.includes(message)) notes.push(message);
  log(message);
}

export function openJobContext(job: GitLabJob, tempFolder: string): JobContext {
  const { inputs, badInput } = readValidInputs(getInput);
  const out = resolve(job.projectFolder, inputs.settings.out ?? DEFAULT_OUT);
  return { job, inputs, badInput, tempFolder, out, notes: [] };
}

/** A path in the run's folder, from the project's root. */
export function artifactOf({ job, out }: JobContext, file = '.'): string {
  return posix.join(relative(job.projectFolder, out).replaceAll(sep, '/'), file);
}
