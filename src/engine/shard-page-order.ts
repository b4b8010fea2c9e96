import type { Outcome } from '../model/outcome.ts';
import type { Route } from '../model/step.ts';
import type { ExploreTask } from '../model/task.ts';
import type { Frontier } from './frontier.ts';

/**
 * Lets a shard's pages into the frontier in an order that timing cannot change. The common pages, which every shard
 * opens, go in waves, each once the one before has shown its links, so all shards choose the same samples. The pages
 * that this shard's own actions led to go last, when it is known which of them are common.
 */
export class ShardPageOrder {
  private readonly common: ExploreTask[] = [];
  private readonly own: ExploreTask[] = [];
  /** The common pages that are being opened. */
  private readonly opening = new Set<string>();
  /** What these tasks lead to is never left to others, or two shards could leave a page to each other. */
  private readonly owningTasks = new Set<string>();
  /** For each control of a common page that another shard uses, the way to it. */
  private readonly left = new Map<string, Route>();
  private readonly detoured = new Set<string>();

  constructor(private readonly frontier: Frontier) {}

  begin(task: ExploreTask): void {
    if (task.shard && !task.todo) this.opening.add(task.id);
    if (task.shard || task.detour) this.owningTasks.add(task.id);
  }

  end(task: string): void {
    this.opening.delete(task);
  }

  /** A task's first report holds the links of its page. */
  mergeOutcome({ task: reporter, tasks, left }: Outcome): void {
    this.end(reporter);
    for (const { route, keys } of left) for (const key of keys) if (!this.left.has(key)) this.left.set(key, route);
    for (const task of tasks) {
      if (task.kind !== 'explore' || task.handedBack) continue;
      if (task.shard) this.common.push(task);
      else if (this.owningTasks.has(reporter)) this.own.push(task);
      else if (!this.detoured.has(task.id) && !this.frontier.knows(task.id)) this.own.push(this.withDetour(task));
    }
  }

  advance(): void {
    while (this.isHolding && !this.opening.size && !this.frontier.hasNewPages) this.release();
  }

  /** For a run that has stopped: all that waits gets its entry through the frontier. */
  releaseAll(): void {
    while (this.isHolding) this.release();
  }

  private get isHolding(): boolean {
    return this.common.length + this.own.length > 0;
  }

  private release(): void {
    const wave = (this.common.length ? this.common : this.own).splice(0);
    for (const task of wave.sort((a, b) => (a.id < b.id ? -1 : Number(a.id > b.id)))) this.frontier.add(task);
  }

  /** A menu on every page would lead each shard to all pages, so first check whether the owning shard's route reaches the page. */
  private withDetour(task: ExploreTask): ExploreTask {
    const [, ...actions] = task.referrer?.route ?? task.route;
    for (const [index, action] of [...actions.entries()].reverse()) {
      const way = 'control' in action && this.left.get(action.control.key);
      if (!way) continue;
      this.detoured.add(task.id);
      return { ...task, id: `${task.id} detour`, handedBack: true, detour: [...way, ...actions.slice(index)] };
    }
    return task;
  }
}
