import { replayerOn } from '../../engine/replay-pool.ts';
import type { Crew } from '../../fleet/worker-pool.ts';
import { toFailure } from '../../model/errors.ts';
import type { Replayer } from '../../model/replayer.ts';

/** Hires its crew with the first trial. The merge may run where the target cannot be reached, which is no error. */
export function replayerOnDemand(
  hire: () => Promise<Crew>,
  signal: AbortSignal,
  warn: (why: string) => void,
): { replay: Replayer; close(): Promise<void> } {
  let hired: Promise<Crew | undefined> | undefined;
  return {
    async replay(trials) {
      if (!trials.length || signal.aborted) return trials.map(() => 'incomplete');
      hired ??= hire().catch((error) => void warn(toFailure(error).message));
      const crew = await hired;
      if (crew?.login) crew.login.onFailure = warn;
      return replayerOn(crew?.workers.slice(0, crew.leastWorkers) ?? [], signal)(trials);
    },
    close: async () => (await hired)?.close(),
  };
}
