import { setTimeout as sleep } from 'node:timers/promises';

/** Between two pages that is twenty redirects, which is also where a browser gives up on a server's. */
const MAX_ARRIVALS = 10;
/** A login may come back to a page once, so this is only a reason to wait. */
const SUSPECT_ARRIVALS = 2;
const MIN_QUIET_MS = 150;
const MAX_QUIET_MS = 1500;
const POLL_MS = 20;

/** Notices a page that reloads or redirects without end, by script or by `<meta>`. Browsers stop only a server's loop. */
export class RedirectLoop {
  /** The loop's addresses, once it has been found. */
  addresses?: string[];
  /** A router has come back to an address. A loop of documents needs no suspicion, as each load is waited for. */
  isSuspected = false;
  private readonly arrivals = new Map<string, number>();
  private last = { address: '', at: 0, quietMs: 0 };

  constructor(private readonly onFound: () => void) {}

  onNavigated(url: string, isNewDocument: boolean): void {
    // Apps keep their state in the query and the fragment, and may rewrite it at any rate.
    const address = url.replace(/\?[^#]*/g, '').replace(/#(?!!?\/).*/, '');
    if (address === this.last.address && !isNewDocument) return;
    const at = performance.now();
    this.last = { address, at, quietMs: Math.min(MIN_QUIET_MS + 2 * (at - this.last.at), MAX_QUIET_MS) };
    const count = (this.arrivals.get(address) ?? 0) + 1;
    this.arrivals.set(address, count);
    this.isSuspected ||= !isNewDocument && count >= SUSPECT_ARRIVALS;
    if (count < MAX_ARRIVALS) return;
    this.addresses = [...this.arrivals].flatMap(([each, times]) => (times > SUSPECT_ARRIVALS ? each : [])).sort();
    this.onFound();
  }

  reset(): void {
    this.arrivals.clear();
    this.isSuspected = false;
  }

  /** Waits until the loop is found, or the page has stayed for longer than its last redirect took. */
  async decided(deadline: number): Promise<void> {
    while (!this.addresses && performance.now() < Math.min(this.last.at + this.last.quietMs, deadline))
      await sleep(POLL_MS);
  }
}
