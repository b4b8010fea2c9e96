import { owns } from '../model/shard.ts';
import type { Route } from '../model/step.ts';
import type { ExploreTask } from '../model/task.ts';
import type { Journal } from './outcome-builder.ts';
import type { Walker } from './step-executor.ts';
import { exploreTask, pageLabel, unitsOf } from './tasks.ts';
import type { WorkContext } from './worker-context.ts';

/** Opens a task's page and records how that went. Says where the page is, unless there is nothing to explore. */
export async function arrive(
  task: ExploreTask,
  { geography }: WorkContext,
  walker: Walker,
  journal: Journal,
  signal: AbortSignal,
): Promise<{ route: Route; address: string } | undefined> {
  const { referrer, todo, shard } = task;
  if (task.detour) {
    const page = pageLabel(geography, task.address, referrer?.unit);
    const end = geography.refuse(task.address) ? undefined : await walker.walk(task.detour);
    const reached = end?.status === 'done' ? [end.surface.address, ...end.leads] : [];
    if (reached.some((address) => geography.locate(address).id === page.id))
      journal.enter(page, { reason: 'other-shard' });
    else journal.lead(exploreTask(geography, task.address, referrer));
    return undefined;
  }
  let route = task.route;
  let seen = await walker.walk(route);
  if (seen.absent && referrer?.by === 'routed') {
    // A static host knows nothing of a client-side route, which still works from inside the app.
    route = referrer.route;
    seen = await walker.walk(route);
  }
  if (signal.aborted) {
    journal.outcome.tasks.push({ ...task, id: `${task.id} again`, handedBack: true });
    return undefined;
  }
  if (seen.unfit && !referrer && !todo) journal.outcome.failure = seen.unfit;
  const loaded = seen.status === 'done' && !seen.refusal;
  if (todo) {
    if (!loaded) for (const unit of unitsOf(task, geography)) journal.enter(unit, seen.refusal ?? { reason: 'fault' });
    return loaded ? task : undefined;
  }

  const page = pageLabel(geography, task.address, referrer?.unit);
  const isOwn = owns(shard, page.id);
  for (const each of seen.signals) {
    // A dead link is mended where the link is, so its steps start there.
    const steps = each.kind === 'broken-link' && referrer?.by === 'link' ? referrer.route : route;
    journal.sight([each], { unit: page.id, address: task.address }, steps, isOwn && steps);
  }
  journal.enterPage(page, seen, isOwn);
  if (!loaded || seen.absent || journal.outcome.failure) return undefined;

  const { address } = seen.surface;
  if (geography.locate(address).scope === geography.locate(task.address).scope) return { route, address: task.address };
  if (referrer && referrer.by !== 'redirect') {
    // Many addresses may redirect to one page, which should be explored once.
    journal.lead({ ...exploreTask(geography, address, { unit: page.id, route, by: 'redirect' }), shard });
    return undefined;
  }
  const landing = pageLabel(geography, address, page.id);
  journal.enterPage(landing, seen, owns(shard, landing.id));
  return { route, address };
}
