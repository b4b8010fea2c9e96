// An error that comes after a blocked request may have come anyway. To find out, the steps are repeated with that request
// answered locally by an empty success. Still nothing is sent.
import type { Observation } from '../../model/driver.ts';
import type { Signal } from '../../model/finding.ts';
import { replayActions } from '../../model/replay-actions.ts';
import { routeTemplate } from '../../model/route-template.ts';
import type { Action } from '../../model/step.ts';
import { keyOf, recursWithStubs } from './checks/root-causes.ts';
import type { History, InSecondTab } from './second-tab.ts';
import type { Site } from './site.ts';

/** Asks once for each fail, for all tabs. */
export async function isOwnError(
  fail: Signal,
  history: History,
  { ownErrors }: Site,
  inSecondTab: InSecondTab,
): Promise<boolean> {
  const last = history.actions.at(-1);
  // A screen has no stack, so only the step that brought it up tells it from its like.
  const step = fail.stack ? '' : `${routeTemplate(history.address)} ${last && 'control' in last && last.control.key}`;
  const key = `${keyOf(fail)} ${step}`;
  if (!ownErrors.has(key)) ownErrors.set(key, replayWithStubs(fail, history, inSecondTab));
  const isOwn = await ownErrors.get(key);
  if (isOwn === undefined) ownErrors.delete(key);
  return !!isOwn;
}

/** Only the last step is stubbed, so that the others lead where they did. Gives nothing if the steps cannot be repeated. */
function replayWithStubs(
  fail: Signal,
  { address, openRoute, actions }: History,
  inSecondTab: InSecondTab,
): Promise<boolean | undefined> {
  let stepsLeft = actions.length;
  return inSecondTab({ stubsRefusals: () => stepsLeft === 0 }, async (driver) => {
    const perform = (action: Action): Promise<Observation> => {
      stepsLeft--;
      return driver.perform(action);
    };
    const open = () => driver.enter(address, {}, openRoute);
    const { last: seen } = await replayActions({ open, perform }, actions, { onFailure: 'skip' });
    if (seen.status !== 'done' || !driver.evidence) return undefined;
    if (recursWithStubs(fail, seen.signals, driver.evidence)) return true;
    const late = seen.hasLateEffects ? await driver.linger() : undefined;
    return !!late && recursWithStubs(fail, late.signals, driver.evidence);
  });
}
