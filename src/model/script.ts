// Recorded visits without what they showed: the steps for a worker to repeat.

import { type StepRecord, type VisitRecord, wasTaken } from './records.ts';
import { type Action, describeControl } from './step.ts';

/** A step without an action is a wait for late effects. */
export type ScriptStep = Pick<StepRecord, 'action' | 'unit' | 'group' | 'follows' | 'handOvers' | 'destination'>;

export interface VisitScript extends Pick<VisitRecord, 'route' | 'branch' | 'follows'> {
  /** Those after the opening. */
  steps: ScriptStep[];
}

/** What the baseline did on one page, in one task and in those that it handed work to. */
export interface Script {
  /** That of the task's own visits. */
  branch: string;
  visits: VisitScript[];
  /** A cap or `--only-changed` cut it short, so the page's other controls are handed back and not used at once. */
  isPartial: boolean;
}

/**
 * The steps of a visit up to one index, each marked as following the recorded one. Those that could not be taken are
 * left out, unless `triesAll`.
 */
export function scriptOf({ id, route, branch, steps }: VisitRecord, last: number, triesAll = false): VisitScript {
  const kept: ScriptStep[] = [];
  let handOvers: number | undefined;
  for (const [follows, step] of steps.slice(0, last + 1).entries()) {
    const { action, unit, group, destination } = step;
    handOvers = step.handOvers ?? handOvers;
    if (!follows || !(triesAll || wasTaken(step))) continue;
    kept.push({ action, unit, group, follows, handOvers, destination });
    handOvers = undefined;
  }
  return { route, branch, follows: id, steps: kept };
}

/** What a step and a control have in common after a heading above it has been renamed, which changes its key. */
export function nameOfStep(action: Action | undefined): string | undefined {
  return action && 'control' in action ? `${action.type} ${describeControl(action.control)}` : undefined;
}

/** The steps that test a control. */
export function testsIn(visits: readonly VisitScript[]): ScriptStep[] {
  return visits.flatMap(({ steps }) => steps.filter(({ unit }) => unit));
}

export interface ReadRequest {
  visit: VisitScript;
  /** The late effects of the last step are waited for too. */
  realClock?: boolean;
  /** As in `OpenOptions`. */
  tracesSteps?: boolean;
  /** Picture the end, with this control outlined. The empty key outlines nothing. */
  picture?: string;
}

/** `visit` is absent where there was no time, or the worker failed. */
export interface Reading {
  visit?: VisitRecord;
  /** In base64. */
  png?: string;
}

/** Repeats visits on clean pages, and answers in their order. */
export type Reader = (requests: readonly ReadRequest[]) => Promise<Reading[]>;
