import { type PacedRequest, type Prober, withoutQuery } from './paced-request.ts';

const WINDOW = 12;
/** Fewer slow paths than this are slow endpoints, not a slow server. */
const MIN_PATHS = 3;
const MARGIN_MS = 200;

function isSlower(ms: number, usualMs: number): boolean {
  return ms > 2 * usualMs + MARGIN_MS;
}

/** Notices when most answers of one origin have become slow, and finds out whether our load is why. */
export class LatencyCheck {
  private recent: { request: PacedRequest; serverMs: number }[] = [];
  /** How slow this server has been shown to be without our load. */
  private unloadedMs = 0;
  private isChecking = false;

  constructor(private readonly prober: Prober) {}

  /** Takes in a read that succeeded, and gives how many times slower our load makes the server, if it does. */
  async slowdown(request: PacedRequest, serverMs: number): Promise<number | undefined> {
    const control = this.prober.controlFor(request);
    if (this.isChecking || !control || this.recent.push({ request, serverMs }) < WINDOW) return undefined;
    const usualMs = Math.max(control.serverMs, this.unloadedMs);
    const slow = this.recent.splice(0).filter((each) => isSlower(each.serverMs, usualMs));
    const paths = new Set(slow.map((each) => withoutQuery(each.request.url)));
    const typical = slow.sort((a, b) => a.serverMs - b.serverMs)[slow.length >> 1];
    if (!typical || slow.length < WINDOW / 3 || paths.size < MIN_PATHS) return undefined;

    const time = async (sent: PacedRequest, mode?: 'alone'): Promise<number> =>
      (await this.prober.send(sent, request.signal, mode)).serverMs ?? 0;
    this.isChecking = true;
    try {
      // The browser's times grow when our own processor is busy. These count only the time that we spend waiting.
      const [loadedMs, controlMs] = await Promise.all([time(typical.request), time(control.request)]);
      if (!isSlower(loadedMs, usualMs)) return undefined;
      if (isSlower(controlMs, usualMs)) return loadedMs / usualMs;
      const aloneMs = await time(typical.request, 'alone');
      if (loadedMs > 2 * aloneMs) return loadedMs / aloneMs;
      this.unloadedMs = aloneMs;
      return undefined;
    } finally {
      this.isChecking = false;
    }
  }
}
