import type { Observation } from '../model/driver.ts';
import type { MessagePattern, Signal } from '../model/finding.ts';
import { matchCauses, patternOf } from '../model/match-findings.ts';
import { type Route, routeTo } from '../model/step.ts';
import type { ConfirmTask } from '../model/task.ts';
import { coversSites, throwSiteOf } from '../model/throw-sites.ts';
import type { TrialResult } from '../model/trial.ts';
import { isShown } from '../model/trial.ts';
import type { OutcomeBuilder } from './outcome-builder.ts';
import type { StepExecutor } from './step-executor.ts';
import type { WorkerContext } from './worker-context.ts';

/** How many replays are spent on leaving out the steps that a fail does not need. */
const MAX_SHORTENINGS = 14;
const SHORT_ENOUGH = 10;

/** Looks for a finding on a clean page under the real clock. A replay that cannot be completed proves nothing. */
export async function confirm(
  task: ConfirmTask,
  context: WorkerContext,
  executor: StepExecutor,
  outcomeBuilder: OutcomeBuilder,
): Promise<void> {
  const { id, signature, description } = task;
  /** Set once the code that threw has thrown again with other words. */
  let messagePattern: MessagePattern | undefined;
  function isSought(raw: Signal): boolean {
    if (outcomeBuilder.signatureOf(raw) === signature) return true;
    return (
      !!description &&
      !!matchCauses(
        { ...description, messagePattern: description.messagePattern ?? messagePattern },
        context.redactor.deep(raw),
        task.folders,
      )
    );
  }
  /** On the same deploy, one line and column are one fail, whatever its message holds this time. */
  function isReworded({ kind, stack, message }: Signal): boolean {
    const site = throwSiteOf(stack && context.redactor.text(stack));
    if (task.isTrial || !site || kind !== description?.kind || site !== throwSiteOf(description.stack)) return false;
    messagePattern ??= patternOf(description.message, context.redactor.text(message));
    return true;
  }
  const shows = (seen: Observation, mayBeReworded = false): boolean => {
    const signals = [seen, ...executor.betweenSteps.map((each) => each.seen)].flatMap((each) => each.signals);
    const sought = signals.filter(isSought);
    const sites = new Set(sought.flatMap(({ stack }) => throwSiteOf(stack) ?? []));
    return (
      (sought.length > 0 && coversSites([...sites], task.throwSites ?? [])) ||
      (mayBeReworded && signals.some(isReworded))
    );
  };
  /** The steps that the last replay took. */
  let taken = routeTo('');

  async function replay(route: Route): Promise<TrialResult> {
    executor.betweenSteps.length = 0;
    const { opened, last, failure, isEarly } = await executor.replay(route, {
      realClock: true,
      onFailure: 'skip',
      until: shows,
    });
    taken = executor.trail;
    if (isEarly) return 'early';
    const obstacle = obstacleOnOpening(opened) ?? (failure && (failure === 'missing' ? 'missing' : 'incomplete'));
    let seen = last;
    // The fail may have been in what was not waited for.
    const isCutShort = route.length > 1 && seen.gap?.reason === 'unfinished';
    for (const followUp of executor.followUps(seen, task.needsPageChecks)) {
      if (shows(seen, true) || executor.lost) break;
      seen = (await followUp()) ?? seen;
    }
    if (shows(seen, true)) return 'reproduced';

    return obstacle ?? (seen.status === 'done' && !seen.refusal && !isCutShort ? 'clean' : 'incomplete');
  }

  /** Leaves out ever smaller runs of steps, for as long as the fail still shows. */
  async function shorten(route: Route): Promise<Route> {
    let [start, ...actions] = route;
    let replays = 0;
    // Most often the cause is among the last few steps.
    for (let last = 2; last < actions.length >> 1 && replays++ < MAX_SHORTENINGS; last *= 2) {
      if (isShown(await replay([start, ...actions.slice(-last)]))) [start, ...actions] = taken;
    }
    for (let size = actions.length >> 1; size > 0; size = Math.min(size, actions.length) >> 1) {
      for (let at = 0; at + size < actions.length && replays++ < MAX_SHORTENINGS; ) {
        if (isShown(await replay([start, ...actions.toSpliced(at, size)]))) [start, ...actions] = taken;
        else at += size;
      }
    }
    return [start, ...actions];
  }

  let result: TrialResult = 'incomplete';
  for (const route of task.routes) {
    result = await replay(route);
    if (!isShown(result)) continue;
    const steps = context.redactor.deep(
      task.isTrial || (route === task.routes[0] && taken.length <= SHORT_ENOUGH) ? taken : await shorten(taken),
    );
    outcomeBuilder.outcome.rechecks.push({
      task: id,
      signature,
      reproducedBy: steps,
      isEarly: result === 'early',
      messagePattern,
    });
    return;
  }
  // The last route is all that had been done when the fail was seen, so only it can clear the fail.
  if (result !== 'incomplete')
    outcomeBuilder.outcome.rechecks.push({ task: id, signature, lacksControl: result === 'missing' });
}

function obstacleOnOpening({ status, refusal, absent, startPageError, signals }: Observation): TrialResult | undefined {
  if (refusal?.reason === 'not-found' || (absent && signals.some(({ kind }) => kind === 'broken-link')))
    return 'missing';
  const isUnusable = absent || startPageError?.code === 'blocked-start';
  return status !== 'done' || refusal || isUnusable ? 'incomplete' : undefined;
}
