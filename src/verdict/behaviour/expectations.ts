import type { Expectation } from '../../model/expectation.ts';
import type { Item, StepRecord, VisitRecord } from '../../model/records.ts';
import type { VisitScript } from '../../model/script.ts';
import { controlOf, type Route } from '../../model/step.ts';
import { isAlive } from './check-control.ts';
import { isAnswered } from './check-requests.ts';

/** What is in view after the last of the steps. */
function viewAfter(steps: readonly StepRecord[]): Item[] {
  const counts = new Map<string, { item: Item; count: number }>();
  const count = (item: Item, sign: number): void => {
    const key = JSON.stringify(item);
    counts.set(key, { item, count: (counts.get(key)?.count ?? 0) + sign });
  };
  for (const { added = [], removed = [] } of steps) {
    for (const item of added) count(item, 1);
    for (const item of removed) count(item, -1);
  }
  return [...counts.values()].flatMap(({ item, count }) => Array<Item>(Math.max(count, 0)).fill(item));
}

/** An expected path has no folder. */
function isAt(path: string | undefined, expected: string): boolean {
  return !!path && (path.endsWith(expected) || expected === '/');
}

/** A line that repeats the control's name is its tooltip. */
function showsText({ action, added = [], isPassive }: StepRecord): boolean {
  const name = controlOf(action)?.name ?? '';
  return !isPassive && added.some(({ role, text }) => !role && text.toLowerCase() !== name.toLowerCase());
}

function holds(expected: Expectation, steps: readonly StepRecord[]): boolean {
  const step = steps.at(-1) as StepRecord;
  const { destination, requests, problem } = step;
  const named = (role: string | undefined, text: string): Item[] =>
    viewAfter(steps).filter((item) => item.role === role && item.text === text);
  switch (expected.type) {
    case 'text':
      return named(undefined, expected.text).length > 0 === expected.isShown;
    case 'control':
      return named(expected.role, expected.name).length > 0 === expected.isShown;
    case 'state':
      return (
        named(expected.role, expected.name).some(({ state }) => !!state?.includes(expected.state)) === expected.isOn
      );
    case 'request':
      return !!requests?.some(
        (each) =>
          each.method === expected.method &&
          isAt(each.path, expected.path) &&
          (!expected.isAnswered || isAnswered(each)),
      );
    case 'destination':
      return isAt(destination, expected.path);
    case 'any-effect':
      return isAlive(step) || showsText(step);
    case 'usable':
      return !problem;
    case 'styles':
      return Object.values(steps[0]?.page?.rules ?? {}).reduce((sum, rules) => sum + rules, 0) >= expected.rules;
    case 'controls':
      return viewAfter(steps).filter(({ role }) => role).length >= expected.count;
    case 'operation':
      return true;
  }
}

export function visitOf([start, ...actions]: Route): VisitScript {
  return { route: [start], branch: '', steps: actions.map((action) => ({ action })) };
}

/** Whether it holds after a reading's last action, or once the late effects have come. Undefined if the reading cannot tell. */
export function isMet(expected: Expectation, visit: VisitRecord | undefined): boolean | undefined {
  const { steps = [] } = visit ?? {};
  const last = Math.max(
    steps.findLastIndex(({ action }) => action),
    0,
  );
  const { problem = steps.length ? undefined : 'lost' } = steps[last] ?? {};
  if (expected.type === 'usable' && problem === 'covered') return false;
  const isAwaited = problem === 'unfinished' && expected.type === 'request' && expected.isAnswered;
  if ((problem && !isAwaited) || steps.some((step) => step.problem === 'lost')) return undefined;
  return steps.some((_, index) => index >= last && holds(expected, steps.slice(0, index + 1)));
}
