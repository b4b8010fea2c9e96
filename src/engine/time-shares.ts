/** How far a route template may get ahead of one that waits, as a share of the time cap. */
const LEAD = 0.05;

/** The workers' time that each route template has had. */
export class TimeShares {
  private readonly spent = new Map<string, number>();
  private readonly running = new Map<string, { template: string; since: number }>();
  private readonly leadMs: number;

  constructor(maxMs: number) {
    this.leadMs = maxMs * LEAD;
  }

  begin(task: string, template: string): void {
    this.running.set(task, { template, since: Date.now() });
  }

  end(task: string): void {
    const run = this.running.get(task);
    if (run) this.spent.set(run.template, (this.spent.get(run.template) ?? 0) + Date.now() - run.since);
    this.running.delete(task);
  }

  /** `waiting` gives the templates that have work in the queue. Most crawls never need it. */
  isAhead(template: string, waiting: () => Iterable<string>): boolean {
    const limit = this.of(template) - this.leadMs;
    if (limit > 0) for (const other of waiting()) if (this.of(other) < limit) return true;
    return false;
  }

  private of(template: string): number {
    let ms = this.spent.get(template) ?? 0;
    for (const run of this.running.values()) if (run.template === template) ms += Date.now() - run.since;
    return ms;
  }
}
