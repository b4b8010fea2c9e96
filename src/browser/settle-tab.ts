import type { PendingLoads } from './pending-loads.ts';
import type { RequestLog } from './request-log.ts';

export interface SettlingTab {
  /** Rises with each document of the main frame. */
  readonly documents: number;
  readonly closeReason?: string;
}

/**
 * Waits in turn for what the page's script can see and for the loads that it cannot, until neither has more. Says
 * whether that was before the deadline.
 */
export async function settleTab(
  tab: SettlingTab,
  { requestLog, pendingLoads }: { requestLog: RequestLog; pendingLoads: PendingLoads },
  settlePage: () => Promise<unknown>,
  deadline: number,
): Promise<boolean> {
  for (;;) {
    const { documents } = tab;
    const { endedScripts } = requestLog;
    const isLate = performance.now() > deadline;
    try {
      await settlePage();
      // A script that arrived just before the reading has yet to run.
      if (!pendingLoads.pending() && requestLog.endedScripts === endedScripts) return true;
      if (isLate) return false;
    } catch (error) {
      // A navigation ends the call, and the next document takes over.
      const hasLeft = pendingLoads.navigating || tab.documents > documents || /navigated|context/i.test(String(error));
      if (tab.closeReason || isLate || !hasLeft) throw error;
    }
    await pendingLoads.all(deadline);
  }
}
