// The payloads between the coordinator and a Lambda worker. Both hold secrets, so neither is logged or stored.
import type { Pace } from '../../browser/load/pacer.ts';
import type { Credentials } from '../../drivers/credentials.ts';
import type { Learning } from '../../model/driver.ts';
import type { Failure } from '../../model/errors.ts';
import type { Outcome } from '../../model/outcome.ts';
import type { Assignment } from '../../model/worker.ts';
import type { Settings } from '../../settings/schema.ts';

/** Lambda takes and returns 6 MB. */
export const LARGEST_PAYLOAD = 6_000_000;

/** All that a worker needs to open the target. */
export interface TargetAccess {
  settings: Settings;
  credentials: Credentials;
  env: NodeJS.ProcessEnv;
  /** See `packFiles`. */
  files?: string;
}

/** The work of one invocation. */
export interface InvocationBatch {
  /** With none, the worker only warms up. */
  assignments: Omit<Assignment, 'learning'>[];
  learning: Learning;
  /** How many tasks run at once. */
  lanes: number;
  /** After this long, tasks hand back what is left. */
  sliceMs: number;
  /** After this long, they are cut off in the middle of a step. */
  limitMs: number;
  /** Other workers are idle, so a page's links and controls are handed back as soon as they are known. */
  isScouting: boolean;
  pace: Pace;
}

export interface InvocationRequest extends TargetAccess, InvocationBatch {
  comberVersion: string;
}

export interface TaskReport {
  outcome: Outcome;
  /** The worker failed on it, after giving this much. */
  error?: string;
}

export interface InvocationResponse {
  comberVersion: string;
  memoryMb: number;
  /** A task that was not begun has none. */
  reports: TaskReport[];
  /** Why this worker cannot test the target at all. */
  failure?: Failure;
  /** Present if the target asked for a slower pace, or the worker backed off. */
  slowed?: { gapMs: number; pauseMs: number };
  /** The most requests at once that the worker had come to. */
  limit?: number;
  wasOverloaded?: boolean;
}

/** How one invocation ended. */
export type InvocationResult =
  | { reply: InvocationResponse }
  /** The function never ran. */
  | { throttled: string }
  /** The service or the network failed, which says nothing about the tasks. */
  | { dropped: string }
  /** The function crashed or timed out, perhaps because of a task. */
  | { died: string }
  /** Lambda cannot be used for this run. */
  | { unusable: string };

/** Throws a ComberError for a mistake that the user must fix. */
export type Invoke = (invocation: InvocationBatch, signal: AbortSignal) => Promise<InvocationResult>;
