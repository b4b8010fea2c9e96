import { owns } from '../model/shard.ts';
import type { Route } from '../model/step.ts';
import type { ExploreTask } from '../model/task.ts';
import type { OutcomeBuilder } from './outcome-builder.ts';
import type { StepExecutor } from './step-executor.ts';
import { exploreTask, pageLabel, unitsOf } from './tasks.ts';
import type { WorkerContext } from './worker-context.ts';

/** Opens a task's page and records how that went. Says where the page is, unless there is nothing to explore. */
export async function openPage(
  task: ExploreTask,
  { urlScope, driver }: WorkerContext,
  executor: StepExecutor,
  outcomeBuilder: OutcomeBuilder,
  signal: AbortSignal,
): Promise<{ route: Route; address: string } | undefined> {
  const { referrer, todo, shard } = task;
  if (task.detour) {
    const page = pageLabel(urlScope, task.address, referrer?.unit);
    const end = urlScope.refuse(task.address) ? undefined : await executor.openRoute(task.detour);
    const reached = end?.status === 'done' ? [end.snapshot.address, ...end.leads] : [];
    if (reached.some((address) => urlScope.locate(address).id === page.id))
      outcomeBuilder.enter(page, { reason: 'other-shard' });
    else outcomeBuilder.lead(exploreTask(urlScope, task.address, referrer));
    return undefined;
  }
  const earlier = task.script?.visits.find(({ branch }) => branch === task.script?.branch);
  // Several buttons may lead to a page and leave it in different states, so the baseline's goes first.
  let route = earlier && earlier.route.length > 1 && !todo ? earlier.route : task.route;
  let seen = await executor.openRoute(route);
  const isThere =
    seen.status === 'done' && urlScope.locate(seen.snapshot.address).id === urlScope.locate(task.address).id;
  if (route !== task.route && !isThere) {
    route = task.route;
    seen = await executor.openRoute(route);
  }
  if (seen.absent && referrer?.by === 'routed' && !seen.signals.some(({ kind }) => kind === 'http-5xx')) {
    // A static host knows nothing of a client-side route, which still works from inside the app. A 5xx is a fault.
    route = referrer.route;
    seen = await executor.openRoute(route);
  }
  executor.recorder?.follow(earlier?.follows);
  // What the opening ran matters to the whole page, so it is kept apart from what the controls run.
  executor.recorder?.addCoverage(await driver.takeCoverage?.());
  if (signal.aborted) {
    outcomeBuilder.outcome.tasks.push({ ...task, id: `${task.id} again`, handedBack: true });
    return undefined;
  }
  if (seen.startPageError && !referrer && !todo) outcomeBuilder.outcome.failure = seen.startPageError;
  const loaded = seen.status === 'done' && !seen.refusal;
  if (todo) {
    if (!loaded)
      for (const unit of unitsOf(task, urlScope)) outcomeBuilder.enter(unit, seen.refusal ?? { reason: 'fault' });
    return loaded ? task : undefined;
  }

  const page = pageLabel(urlScope, task.address, referrer?.unit);
  const isOwn = owns(shard, page.id);
  for (const each of seen.signals) {
    // A dead link is mended where the link is, so its steps start there.
    const steps = each.kind === 'broken-link' && referrer?.by === 'link' ? referrer.route : route;
    outcomeBuilder.addSignals([each], { unit: page.id, address: task.address }, steps, isOwn && steps);
  }
  outcomeBuilder.enterPage(page, seen, isOwn);
  if (!loaded || seen.absent || outcomeBuilder.outcome.failure) return undefined;

  const { address } = seen.snapshot;
  if (urlScope.locate(address).scope === urlScope.locate(task.address).scope) return { route, address: task.address };
  if (referrer && referrer.by !== 'redirect') {
    // Many URLs may redirect to one page, which should be explored once.
    outcomeBuilder.lead({ ...exploreTask(urlScope, address, { unit: page.id, route, by: 'redirect' }), shard });
    return undefined;
  }
  const landing = pageLabel(urlScope, address, page.id);
  outcomeBuilder.enterPage(landing, seen, owns(shard, landing.id));
  return { route, address };
}
