import { cpus } from 'node:os';

const SAMPLE_MS = 150;
const SOME_IDLE = 0.12;
const MOSTLY_IDLE = 0.5;
const NO_IDLE = 0.02;

interface Times {
  idle: number;
  total: number;
}

function processorTimes(): Times {
  const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
  const all = cpus().map(({ times }) => times);
  return { idle: sum(all.map(({ idle }) => idle)), total: sum(all.flatMap(Object.values)) };
}

/**
 * How many tasks should run at once. Workers that wait for a remote server leave the processor idle, and more of
 * them finish sooner. On a busy processor, more only get in each other's way.
 */
export class AdaptiveConcurrency {
  private limit: number;
  private sampledAt = performance.now();
  private last: Times;

  constructor(
    private readonly least: number,
    private readonly most: number,
    private readonly measure = processorTimes,
  ) {
    this.limit = least;
    this.last = measure();
  }

  allowsMoreThan(running: number, now = performance.now()): boolean {
    if (now - this.sampledAt >= SAMPLE_MS && this.least < this.most) {
      const times = this.measure();
      const idle = (times.idle - this.last.idle) / (times.total - this.last.total);
      // Idle time says nothing while there is too little work to reach the limit.
      const change = idle < NO_IDLE ? -1 : running < this.limit ? 0 : idle > MOSTLY_IDLE ? 2 : Number(idle > SOME_IDLE);
      this.limit = Math.min(Math.max(this.limit + change, this.least), this.most);
      this.last = times;
      this.sampledAt = now;
    }
    return running < this.limit;
  }
}
