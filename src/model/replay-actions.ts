import type { Observation } from './driver.ts';
import type { Action } from './step.ts';

export interface ReplayOptions {
  /**
   * What a step that is not `done` does to the rest. `stop` ends the replay. `skip` goes on, unless the app is lost:
   * a banner's Close button may be absent the second time. `reopen` opens a lost app again, and goes on.
   */
  onFailure: 'stop' | 'skip' | 'reopen';
  /** Asked before each step. */
  until?(seen: Observation): boolean;
}

export interface ReplayTarget {
  open(): Promise<Observation>;
  /** Gives nothing for a step that it leaves out. */
  perform(action: Action, index: number): Promise<Observation | undefined>;
}

export interface Replayed {
  opened: Observation;
  last: Observation;
  /** The status of the first action that was not `done`. */
  failure?: Observation['status'];
  /** `until` ended it. */
  isEarly?: boolean;
}

/** Opens a page and takes recorded actions on it. */
export async function replayActions(
  target: ReplayTarget,
  actions: readonly Action[],
  { onFailure, until }: ReplayOptions,
): Promise<Replayed> {
  const opened = await target.open();
  let last = opened;
  let failure: Replayed['failure'];
  for (const [index, action] of actions.entries()) {
    if (until?.(last)) return { opened, last, failure, isEarly: true };
    const isLost = last.status === 'lost' || last.status === 'throttled';
    if (onFailure === 'stop' ? last.status !== 'done' : isLost && onFailure === 'skip') break;
    if (isLost) last = await target.open();
    last = (await target.perform(action, index)) ?? last;
    if (last.status !== 'done') failure ??= last.status;
  }
  return { opened, last, failure };
}
