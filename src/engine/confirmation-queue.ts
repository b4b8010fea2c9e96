import type { Occurrence } from '../model/outcome.ts';
import type { ConfirmTask } from '../model/task.ts';
import type { CrawlState } from './crawl-state.ts';

/** A fail that does not come back at one place may at another. */
const PLACES_TRIED = 3;
/** The kinds of fail that an overloaded server gives. */
const SERVER_FAILURES = new Set(['http-5xx', 'request-failed', 'failed-asset']);

/** What is known of the load that the workers put on the target. */
export interface TargetLoad {
  /** The workers are on several machines, so none of them can stop the load to check a failure. */
  isDistributed: boolean;
  /** Our load has made the target fail. */
  wasOverloaded(): boolean;
  /** How many tasks the target has room for now. */
  maxTasks(): number;
}

/** The fails that wait to be replayed: one place at a time for each signature, until one reproduces. */
export class ConfirmationQueue {
  private readonly admitted = new Map<string, Set<string>>();
  private waiting: ConfirmTask[] = [];
  private readonly running = new Set<string>();
  private readonly serverFailures = new Set<string>();

  constructor(
    private readonly crawlState: CrawlState,
    private readonly load?: TargetLoad,
  ) {}

  /** The server failures that did not come back once the load on an overloaded target had ended. */
  get causedByLoad(): string[] {
    if (!this.load?.wasOverloaded()) return [];
    return [...this.serverFailures].filter(
      (signature) => this.crawlState.confirmationOf(signature) === 'not-reproduced',
    );
  }

  note({ signature, signal }: Occurrence): void {
    if (SERVER_FAILURES.has(signal.kind)) this.serverFailures.add(signature);
  }

  get runningSize(): number {
    return this.running.size;
  }

  add(task: ConfirmTask): void {
    const ids = this.admitted.get(task.signature) ?? new Set();
    if (ids.has(task.id) || ids.size >= PLACES_TRIED || this.crawlState.confirmationOf(task.signature) === 'confirmed')
      return;
    this.admitted.set(task.signature, ids.add(task.id));
    this.waiting.push(task);
  }

  /** Under the load that caused it, an overload would reproduce. So such a replay waits until nothing `isExploring`. */
  take(isExploring = false): ConfirmTask | undefined {
    const wasOverloaded = this.load?.wasOverloaded();
    const mustWait = wasOverloaded ? isExploring || this.running.size > 0 : isExploring && this.load?.isDistributed;
    const index = this.waiting.findIndex(
      ({ signature }) => !this.running.has(signature) && !(mustWait && this.serverFailures.has(signature)),
    );
    const [task] = index < 0 ? [] : this.waiting.splice(index, 1);
    if (task) this.running.add(task.signature);
    return task;
  }

  /** Gives the fail if this replay confirmed it. */
  finish(task: ConfirmTask): Occurrence | undefined {
    const { signature } = task;
    this.running.delete(signature);
    // A replay that the overload cut short has shown nothing, and would leave the fail to gate.
    if (this.load?.wasOverloaded() && this.crawlState.confirmationOf(signature) === 'not-replayed')
      this.add({ ...task, id: `${task.id} again` });
    if (this.crawlState.confirmationOf(signature) !== 'confirmed') return undefined;
    this.waiting = this.waiting.filter((other) => other.signature !== signature);
    return this.crawlState.occurrenceOf(signature);
  }
}
