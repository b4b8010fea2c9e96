import { type ChildClient, ChildTimeoutError } from './child-client.ts';
import type { WindowInfo } from './protocol.ts';

/** The bounds of other apps' windows. It uses a separate child process, as any of those apps may hang. */
export class OtherAppWindows {
  private last: WindowInfo[] = [];
  /** An app that hangs is not waited for again. */
  private readonly hung = new Set<number>();
  private readonly known = new Map<number, WindowInfo[]>();
  private isStuck = false;

  constructor(private readonly childClient: ChildClient) {}

  async windowsExcept(pid: number): Promise<WindowInfo[]> {
    if (this.isStuck) return this.last;
    try {
      const windows: WindowInfo[] = [];
      for (const app of await this.childClient.call('apps'))
        if (app.pid !== pid) windows.push(...(await this.windowsOf(app.pid)));
      this.last = windows;
    } catch (error) {
      this.isStuck = error instanceof ChildTimeoutError;
    }
    return this.last;
  }

  end(): void {
    this.childClient.end();
  }

  /** An error from one app must not hide the other apps' windows. */
  private async windowsOf(pid: number): Promise<WindowInfo[]> {
    try {
      if (!this.hung.has(pid)) this.known.set(pid, await this.childClient.call('windows', pid));
    } catch (error) {
      if (error instanceof ChildTimeoutError) this.hung.add(pid);
    }
    return this.known.get(pid) ?? [];
  }
}
