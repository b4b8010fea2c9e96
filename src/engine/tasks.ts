import type { UrlScope } from '../model/driver.ts';
import type { UnitLabel } from '../model/ledger.ts';
import { routeTo } from '../model/step.ts';
import type { ExploreTask, Task, Unit } from '../model/task.ts';
import { unitId } from './outcome-builder.ts';

/** With fewer units than this, sharing them costs more than it saves. */
export const MIN_TO_SHARE = 5;

export function exploreTask(urlScope: UrlScope, address: string, referrer?: ExploreTask['referrer']): ExploreTask {
  // A page that a button leads to may need what the button stored, so it is entered the same way.
  const isByAction = referrer?.by === 'action' || (referrer?.by === 'redirect' && referrer.route.length > 1);
  const route = isByAction ? referrer.route : routeTo(address);
  return { kind: 'explore', id: urlScope.locate(address).id, address, route, referrer, covered: [] };
}

/** A control that is to be used again has an entry already, so the rest of its uses get one of their own. */
export function labelOf({ id, control: { role, name }, parent, repeat }: Unit, address: string): UnitLabel {
  return repeat ? { id: unitId(id, 'again'), address, role, name, parent: id } : { id, address, role, name, parent };
}

export function pageLabel(urlScope: UrlScope, address: string, parent?: string): UnitLabel {
  return { id: urlScope.locate(address).id, address, role: 'page', name: '', parent };
}

/** The units that are left untested when a task never runs. */
export function unitsOf(task: Task, urlScope: UrlScope): UnitLabel[] {
  if (task.kind === 'confirm' || task.kind === 'read') return [];
  if (task.kind === 'replay') return [{ ...pageLabel(urlScope, task.route[0].url), id: task.id }];
  return (
    task.todo?.map((unit) => labelOf(unit, task.address)) ?? [pageLabel(urlScope, task.address, task.referrer?.unit)]
  );
}
