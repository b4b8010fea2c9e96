/** Keeps a run that writes in one order, so that each operation meets the same data on every run. */
export class Phases {
  private readonly running = new Map<Promise<unknown>, number>();

  /** Waits only for the work of earlier phases that has begun, so a cap or a shard cannot leave it waiting. */
  run<Value>(phase: number, work: () => Promise<Value>): Promise<Value> {
    const earlier = [...this.running].filter(([, each]) => each < phase).map(([promise]) => promise);
    const promise = Promise.allSettled(earlier).then(work);
    this.running.set(promise, phase);
    return promise.finally(() => this.running.delete(promise));
  }
}
