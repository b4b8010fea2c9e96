import type { UrlIdentity, UrlScope } from '../model/driver.ts';
import type { Refusal } from '../model/ledger.ts';
import type { ExploreTask, ReplayTask } from '../model/task.ts';
import type { BaselineSamples } from './baseline-samples.ts';
import type { ChangeImpact } from './change-impact.ts';
import type { TimeShares } from './time-shares.ts';

type Work = ExploreTask | ReplayTask;

interface Pool {
  template: string;
  started: number;
  waiting: Map<string, ExploreTask>;
}

function isWanted({ waiting: [waiting] }: Pool, first: ReadonlySet<string>): boolean {
  const step = waiting?.[1].referrer?.route.at(-1);
  return !!step && 'control' in step && first.has(step.control.key);
}

/** The queue of pages. What a change affects goes first, and then unseen templates; the others are sampled. */
export class Frontier {
  private readonly known = new Set<string>();
  private readonly unfinished: { task: Work; template: string; isAffected: boolean }[] = [];
  private readonly pools = new Map<string, Pool>();
  private readonly unseen = new Set<Pool>();
  private readonly seen = new Set<Pool>();
  private readonly optionsSeen = new Set<string>();

  constructor(
    private readonly urlScope: UrlScope,
    private readonly samples: number,
    private readonly leaveOut: (task: Work, refusal: Refusal) => void,
    private readonly earlier?: BaselineSamples,
    private readonly shares?: TimeShares,
    private readonly impact?: ChangeImpact,
  ) {}

  /** About how many tasks wait. */
  get size(): number {
    return this.unfinished.length + this.unseen.size + this.seen.size;
  }

  /** Some page waits that has not been chosen or refused as a sample yet, or has not been opened. */
  get hasNewPages(): boolean {
    return this.unseen.size + this.seen.size > 0 || this.unfinished.some(({ task }) => 'covered' in task && !task.todo);
  }

  knows(id: string): boolean {
    return this.known.has(id);
  }

  /** Keeps out a page that was reached by other means. */
  exclude(id: string): void {
    this.known.add(id);
  }

  add(task: Work): void {
    if (this.known.has(task.id)) return;
    this.known.add(task.id);
    if (task.kind === 'replay' || task.handedBack) this.resume(task);
    else {
      const refusal =
        (task.referrer && (this.urlScope.refuse(task.address) ?? this.impact?.refuse(task))) || this.enqueue(task);
      if (refusal) this.leaveOut(task, refusal);
    }
  }

  /** Queues work that has been admitted before. */
  resume(task: Work): void {
    const isAffected = task.kind === 'explore' && !!this.impact?.wants(task);
    this.unfinished.push({ task, template: this.templateOf(task), isAffected });
  }

  templateOf(task: Work): string {
    return task.kind === 'explore' ? this.urlScope.locate(task.address).template : '';
  }

  /** It has had much more time than a template that waits. */
  isAhead(template: string): boolean {
    const { unseen, seen, unfinished } = this;
    return !!this.shares?.isAhead(template, function* () {
      for (const queue of [unseen, seen, unfinished]) for (const each of queue) yield each.template;
    });
  }

  /** `first` has the keys of the controls whose pages go before others. It has no say in which are samples. */
  take(first?: ReadonlySet<string>): Work | undefined {
    const ahead = new Map<string, boolean>();
    const isDue = ({ template }: { template: string }): boolean => {
      if (!ahead.has(template)) ahead.set(template, this.isAhead(template));
      return !ahead.get(template);
    };
    const affected = this.unfinished.findIndex((each) => each.isAffected && isDue(each));
    const resumed = affected >= 0 || this.unseen.size ? affected : this.unfinished.findIndex(isDue);
    if (resumed >= 0) return this.unfinished.splice(resumed, 1)[0]?.task;
    const pools = this.unseen.size ? this.unseen : this.seen;
    const [next] = pools === this.seen && this.unfinished.length ? [...pools].filter(isDue) : pools;
    const pool = (first?.size && [...pools].find((each) => isWanted(each, first))) || next;
    if (!pool) return this.unfinished.shift()?.task;
    const task = this.takeSample(pool);
    this.start(pool);
    return task;
  }

  private start(pool: Pool): void {
    this.unseen.delete(pool);
    this.seen.delete(pool);
    if (++pool.started >= this.samples) {
      for (const other of pool.waiting.values()) this.leaveOut(other, { reason: 'sampled' });
      pool.waiting.clear();
    }
    if (pool.waiting.size) this.seen.add(pool);
  }

  drain(): Work[] {
    const pools = [...this.unseen, ...this.seen];
    this.unseen.clear();
    this.seen.clear();
    return [
      ...this.unfinished.splice(0).map(({ task }) => task),
      ...pools.flatMap((pool) => [...pool.waiting.values()]),
    ];
  }

  private enqueue(task: ExploreTask): Refusal | undefined {
    const pool = this.poolFor(this.urlScope.locate(task.address));
    if (this.earlier?.hasPage(task.id)) {
      // The baseline's own sample takes a place in its pool, even in a full one.
      this.start(pool);
      this.resume(task);
      return undefined;
    }
    if (pool.started >= this.samples) return { reason: 'sampled' };
    pool.waiting.set(task.id, task);
    (pool.started ? this.seen : this.unseen).add(pool);
    return undefined;
  }

  /** Ids are hashes that survive deploys, so their order picks the same sample on every run. */
  private takeSample({ waiting }: Pool): ExploreTask {
    let [lowest] = waiting.keys() as Iterable<string> as [string];
    if (Number.isFinite(this.samples)) for (const id of waiting.keys()) if (id < lowest) lowest = id;
    const task = waiting.get(lowest) as ExploreTask;
    waiting.delete(lowest);
    return task;
  }

  /** Filters and sort orders multiply, so URLs that only recombine known options share one pool. */
  private poolFor({ template, family, options }: UrlIdentity): Pool {
    const named = options.map((option) => `${family} ${option}`);
    const recombines =
      !this.pools.has(template) && named.length > 1 && named.every((option) => this.optionsSeen.has(option));
    for (const option of named) this.optionsSeen.add(option);
    const name = recombines ? `${family} *` : template;
    const pool = this.pools.get(name) ?? { template, started: 0, waiting: new Map() };
    this.pools.set(name, pool);
    return pool;
  }
}
