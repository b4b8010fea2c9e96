import { setTimeout as sleep } from 'node:timers/promises';
import { ProtocolError } from '../browser/cdp.ts';
import { unlessAborted } from '../model/deadline.ts';

const FIRST_PAUSE_MS = 10;
const LONGEST_PAUSE_MS = 100;

/** A step cannot be taken. Its message follows the step's name: "found no …". */
export class StepError extends Error {}

/** A step error that may go away as the page changes, so the step is tried again. */
export class RetryableStepError extends StepError {}

/**
 * Tries until it works or the signal aborts, and then throws the last error. A protocol error, as from a navigation,
 * is retried too.
 */
export async function retry<Value>(attempt: () => Promise<Value>, signal: AbortSignal): Promise<Value> {
  let obstacle = new StepError('got no answer from the page');
  for (let pause = FIRST_PAUSE_MS; !signal.aborted; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    try {
      return await unlessAborted(attempt(), signal);
    } catch (error) {
      if (error instanceof RetryableStepError) obstacle = error;
      else if (!(error instanceof ProtocolError) && !signal.aborted) throw error;
    }
    await sleep(pause);
  }
  throw new StepError(obstacle.message);
}
