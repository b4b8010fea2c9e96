import { type ChildClient, Silence } from './child-client.ts';
import type { WindowFacts } from './protocol.ts';

/** Where other apps have their windows. They are asked through a bridge of their own, as one of them may hang. */
export class Neighbours {
  private last: WindowFacts[] = [];
  /** An app that hangs is not waited for again. */
  private readonly hung = new Set<number>();
  private readonly known = new Map<number, WindowFacts[]>();
  private isStuck = false;

  constructor(private readonly bridge: ChildClient) {}

  async windowsBeside(pid: number): Promise<WindowFacts[]> {
    if (this.isStuck) return this.last;
    try {
      const windows: WindowFacts[] = [];
      for (const app of await this.bridge.call('apps'))
        if (app.pid !== pid) windows.push(...(await this.windowsOf(app.pid)));
      this.last = windows;
    } catch (error) {
      this.isStuck = error instanceof Silence;
    }
    return this.last;
  }

  end(): void {
    this.bridge.end();
  }

  /** One app's fault must not hide the windows of the others. */
  private async windowsOf(pid: number): Promise<WindowFacts[]> {
    try {
      if (!this.hung.has(pid)) this.known.set(pid, await this.bridge.call('windows', pid));
    } catch (error) {
      if (error instanceof Silence) this.hung.add(pid);
    }
    return this.known.get(pid) ?? [];
  }
}
