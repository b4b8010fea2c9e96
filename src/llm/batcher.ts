/** Items that come within this long of each other, or while a call is under way, share a call. */
const BATCH_WINDOW_MS = 250;

/** Sends the queued items, one batch at a time. */
export class Batcher<Item> {
  private readonly waiting: Item[] = [];
  private timer?: NodeJS.Timeout;
  private sending?: Promise<void>;

  constructor(
    private readonly maxSize: number,
    private readonly send: (batch: Item[]) => Promise<void>,
  ) {}

  add(item: Item): void {
    this.waiting.push(item);
    this.schedule();
  }

  /** Sends one last batch at once. Returns a promise if any call is then under way. */
  finish(): Promise<void> | undefined {
    clearTimeout(this.timer);
    const batch = this.waiting.splice(0).slice(0, this.maxSize);
    const calls = [this.sending ?? [], batch.length ? this.send(batch) : []].flat();
    return calls.length ? Promise.all(calls).then(() => {}) : undefined;
  }

  /** Forgets what has not been sent. */
  drop(): void {
    this.waiting.length = 0;
  }

  private schedule(): void {
    if (this.timer || this.sending || !this.waiting.length) return;
    this.timer = setTimeout(() => {
      this.timer = undefined;
      if (!this.waiting.length) return;
      this.sending = this.send(this.waiting.splice(0, this.maxSize)).finally(() => {
        this.sending = undefined;
        this.schedule();
      });
    }, BATCH_WINDOW_MS).unref();
  }
}
