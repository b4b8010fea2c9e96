import type { Surface } from '../model/control.ts';
import type { Geography } from '../model/driver.ts';
import { owns, type Shard } from '../model/shard.ts';
import type { ExploreTask, Unit } from '../model/task.ts';
import type { Newcomer, Opening } from './control-discovery.ts';

/** So many lone controls in a row are used by every shard. */
const MAX_DOORWAYS = 3;

/** The shard among whose peers a state's controls are split. What an action reveals is known only to the shard that took it. */
export function shardOfState({ shard }: ExploreTask, opening?: Opening): Shard | undefined {
  return !opening || opening.opener.isDoorway ? shard : undefined;
}

/** By key, so that a control which many pages repeat, and the page that it leads to, go to one shard. A form stays whole. */
export function ownsUnit(shard: Shard | undefined, { control }: Unit, { controls }: Surface): boolean {
  const first = shard && control.form ? controls.find(({ form }) => form === control.form) : undefined;
  return owns(shard, (first ?? control).key);
}

/** An app that starts with one control, such as Get started, is split behind it. */
export function doorwayAmong(newcomers: Newcomer[], task: ExploreTask, geography: Geography): Unit | undefined {
  const here = geography.locate(task.address).id;
  const [only, ...others] = newcomers.filter(
    ({ refusal, unit: { control } }) =>
      !refusal && !(control.action === 'follow' && geography.locate(control.href as string).id === here),
  );
  const isAtStart = !task.referrer && !!only && only.unit.path.length < MAX_DOORWAYS;
  return isAtStart && !others.length && !only.unit.control.href ? only.unit : undefined;
}
