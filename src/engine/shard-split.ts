import type { Snapshot } from '../model/control.ts';
import type { UrlScope } from '../model/driver.ts';
import { owns, type Shard } from '../model/shard.ts';
import type { ExploreTask, Unit } from '../model/task.ts';
import type { NewControl, Opening } from './control-discovery.ts';

/** So many lone controls in a row are used by every shard. */
const MAX_SHARED_ENTRIES = 3;

/** The shard, if a state's controls are split among shards. They are not where only this shard's action revealed them. */
export function shardOfState({ shard }: ExploreTask, opening?: Opening): Shard | undefined {
  return !opening || opening.opener.isSharedEntry ? shard : undefined;
}

/** By key, so that a control which many pages repeat, and the page that it leads to, go to one shard. A form stays whole. */
export function ownsUnit(shard: Shard | undefined, { control }: Unit, { controls }: Snapshot): boolean {
  const first = shard && control.form ? controls.find(({ form }) => form === control.form) : undefined;
  return owns(shard, (first ?? control).key);
}

/** An app that starts with one control, such as Get started, is split behind it. */
export function sharedEntryAmong(newControls: NewControl[], task: ExploreTask, urlScope: UrlScope): Unit | undefined {
  const here = urlScope.locate(task.address).id;
  const [only, ...others] = newControls.filter(
    ({ refusal, unit: { control } }) =>
      !refusal && !(control.action === 'follow' && urlScope.locate(control.href as string).id === here),
  );
  const isAtStart = !task.referrer && !!only && only.unit.path.length < MAX_SHARED_ENTRIES;
  return isAtStart && !others.length && !only.unit.control.href ? only.unit : undefined;
}
