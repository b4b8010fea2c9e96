import type { Observation } from '../model/driver.ts';
import type { PendingControls } from './pending-controls.ts';
import type { StepExecutor } from './step-executor.ts';

/** How many screens and dialogs of an app are left in a row, before it is launched again. */
const MAX_LEVELS = 12;

/** Leaves an app's layers and screens one by one, until a unit is in view or the way to one is. */
export async function takeByGoingBack(
  pendingControls: PendingControls,
  executor: StepExecutor,
  onSeen: (seen: Observation) => void,
): Promise<ReturnType<PendingControls['takeReachable']>> {
  for (let level = 0; level < MAX_LEVELS && pendingControls.hasWaysLeft(); level++) {
    const reachable = pendingControls.takeReachable();
    if (reachable) return reachable;
    const seen = await executor.perform({ type: 'back' });
    onSeen(seen);
    if (seen.status !== 'done') break;
  }
  return undefined;
}
