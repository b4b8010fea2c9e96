// Replays and readings on a pool. Findings and records hold the start URLs redacted, and only this run knows them whole.
import { readerOn, replayerOn } from '../engine/trial-runner.ts';
import type { WorkerPool } from '../fleet/worker-pool.ts';
import type { Reader } from '../model/script.ts';
import type { Route } from '../model/step.ts';
import type { Replayer } from '../model/trial.ts';
import type { Redactor } from '../safety/redact.ts';
import { REDACTED } from '../safety/secret-patterns.ts';

export interface PoolAccess {
  replay: Replayer;
  read: Reader;
}

/** Call `replay` and `read` in turn, and not at once, as they share the workers. */
export function accessTo(
  { starts, workers, minWorkers }: WorkerPool,
  redactor: Redactor,
  signal: AbortSignal,
): PoolAccess {
  const [replay, read] = [
    replayerOn(workers.slice(0, minWorkers), signal),
    readerOn(workers.slice(0, minWorkers), signal),
  ];
  const restore = ([start, ...actions]: Route): Route => {
    const url = start.url.includes(REDACTED) && starts.find((each) => redactor.text(each) === start.url);
    return [url ? { ...start, url } : { ...start, via: start.via && restore(start.via) }, ...actions];
  };
  return {
    replay: (trials) => replay(trials.map((trial) => ({ ...trial, steps: restore(trial.steps) }))),
    read: (requests) =>
      read(requests.map((each) => ({ ...each, visit: { ...each.visit, route: restore(each.visit.route) } }))),
  };
}
