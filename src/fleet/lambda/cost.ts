/** On x86 in most regions, before the free tier. */
const USD_PER_GB_SECOND = 0.0000166667;
const USD_PER_REQUEST = 0.0000002;

export interface Usage {
  invocations: number;
  gbSeconds: number;
  costUsd: number;
}

interface Charge {
  startedAt: number;
  limitMs: number;
}

/** What a run has spent on Lambda. Time is measured by the caller, so it is a little more than what AWS bills. */
export class CostMeter {
  /** The template's default, until a worker reports its own. */
  memoryMb = 2048;
  private invocations = 0;
  private ms = 0;
  private readonly open = new Set<Charge>();

  constructor(private readonly capUsd: number) {}

  /** Whether the cap holds even if this invocation and all that are under way take as long as they may. */
  affords(limitMs: number): boolean {
    const worst = [...this.open].reduce((sum, charge) => sum + charge.limitMs, this.ms + limitMs);
    return this.usageOf(this.invocations + this.open.size + 1, worst).costUsd <= this.capUsd;
  }

  /** Gives the function that ends the charge. */
  begin(limitMs: number): (hasRun: boolean) => void {
    const charge = { startedAt: Date.now(), limitMs };
    this.open.add(charge);
    return (hasRun) => {
      if (!this.open.delete(charge) || !hasRun) return;
      this.invocations++;
      this.ms += Date.now() - charge.startedAt;
    };
  }

  get usage(): Usage {
    const ms = [...this.open].reduce((sum, { startedAt }) => sum + Date.now() - startedAt, this.ms);
    const { invocations, gbSeconds, costUsd } = this.usageOf(this.invocations + this.open.size, ms);
    return { invocations, gbSeconds: Number(gbSeconds.toFixed(1)), costUsd: Number(costUsd.toFixed(6)) };
  }

  private usageOf(invocations: number, ms: number): Usage {
    const gbSeconds = (ms / 1000) * (this.memoryMb / 1024);
    return { invocations, gbSeconds, costUsd: gbSeconds * USD_PER_GB_SECOND + invocations * USD_PER_REQUEST };
  }
}
