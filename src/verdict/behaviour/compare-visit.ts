import { isRegression, type StepDifference } from '../../model/difference.ts';
import { type Item, pageOf, type StepRecord, type VisitRecord } from '../../model/records.ts';
import { foldVolatile } from '../../model/route-template.ts';
import { controlOf, describeControl } from '../../model/step.ts';
import { isAlive } from './check-control.ts';
import { checkWrites } from './check-requests.ts';
import { compareStep } from './compare-step.ts';
import { toastAt, withoutNoise } from './noise.ts';
import type { StepPair } from './step-pair.ts';
import { ViewDiff } from './view-diff.ts';

export type Deploys = Pick<StepPair, 'seen' | 'normaliser' | 'otherConditions' | 'isLive'>;

export interface ComparedStep {
  /** In the preview's visit. */
  index: number;
  /** In the base's. */
  baseIndex: number;
  /** The same for the like steps on all pages of one kind. */
  samples: string[];
  /** The step may have met other data, or another state, than the base's did. */
  isUncertain: boolean;
  differences: StepDifference[];
}

function isLostClick(step: StepRecord): boolean {
  return !!step.isHalfClicked && !isAlive(step);
}

/** A link's key holds its target. */
function isOtherLink(base: StepRecord, now: StepRecord): boolean {
  const [before, after] = [controlOf(base.action), controlOf(now.action)];
  return after?.role === 'link' && before?.key !== after.key;
}

function labelOf({ action }: StepRecord): string {
  const control = controlOf(action);
  if (!control) return action ? (action.type === 'back' ? 'going back' : 'dismissing') : '';
  return describeControl(control);
}

/** Another page of the same kind, or the same page after other steps, holds other data. */
function isSamePage(base: VisitRecord, now: VisitRecord, { normaliser }: Deploys): boolean {
  const wayOf = (visit: VisitRecord): string =>
    [normaliser.page(pageOf(visit)), ...visit.route.map((step) => ('control' in step ? step.control.role : ''))].join();
  return wayOf(base) === wayOf(now);
}

/** What still means something where the two runs were made in other conditions. */
function isComparable({ kind, raises }: StepDifference, { otherConditions }: Deploys): boolean {
  if (otherConditions.has('isSignedIn')) return kind === 'styles-lost';
  if (otherConditions.has('viewport'))
    return !!raises || ['styles-lost', 'request-unanswered', 'slower-page'].includes(kind);
  return !(otherConditions.has('browser') && kind === 'covered-control');
}

/** One run let a request through that the other held back, so nothing after it is alike. */
function wasBlockedOnce({ base, now, otherConditions }: StepPair): boolean {
  if (!otherConditions.has('allowsWrites') && !otherConditions.has('allowedRequests')) return false;
  const differs = ({ requests = [] }: StepRecord, other: StepRecord): boolean =>
    requests.some(
      ({ method, status }) =>
        status === undefined && other.requests?.some((each) => each.method === method && each.status !== undefined),
    );
  return differs(base, now) || differs(now, base);
}

/** Compares each step of a visit with the one that it repeats. `hasWritten`: the crawl itself has changed the data. */
export function compareVisit(
  base: VisitRecord,
  now: VisitRecord,
  deploys: Deploys,
  hasWritten = false,
): ComparedStep[] {
  const { normaliser, seen } = deploys;
  const family = normaliser.family(now.address);
  const view = new ViewDiff(normaliser);
  const isOtherPage = hasWritten || !isSamePage(base, now, deploys);
  const state = { hasOtherData: isOtherPage, lacksEarlierStep: false, hasNewField: false };
  const compared: ComparedStep[] = [];
  /** While the views differ in any of these, other differences may only follow from an earlier one. */
  let diverged: Item[] = [];
  let hasFault = false;
  let next = 0;

  for (const [index, step] of now.steps.entries()) {
    const baseIndex = index ? step.follows : 0;
    const earlier = base.steps[baseIndex ?? -1];
    if (baseIndex === undefined || !earlier) {
      view.apply(undefined, step);
      state.hasNewField ||= step.action?.type === 'change';
      continue;
    }
    while (next < baseIndex) view.apply(base.steps[next++], undefined);
    next++;
    diverged = diverged.filter((item) => view.differsIn(item));
    const isDiverged = diverged.length > 0;
    const divergence = withoutNoise(view.apply(earlier, step), seen, family, !index);
    const label = labelOf(step);
    const controlId = `${step.action?.type} ${foldVolatile(label)}`;
    const isSubstitute = foldVolatile(label) !== foldVolatile(labelOf(earlier));
    state.hasOtherData ||= isSubstitute && !!step.group;
    const toasts = new Set([toastAt(base, baseIndex), toastAt(now, index)]);
    const pair = { toasts, ...deploys, ...state, base: earlier, now: step, label, controlId, family, divergence, view };
    const isMissed =
      step.problem === 'missing' || (earlier.isHalfClicked !== step.isHalfClicked && [earlier, step].some(isLostClick));
    const isLeftOut = isMissed || !!earlier.problem;
    const result = isLeftOut ? { differences: [], diverges: true } : compareStep(pair);
    const differences = result.differences.filter((difference) => {
      if (!isComparable(difference, deploys)) return false;
      // A control under a new name may be another control.
      if (isSubstitute && !step.group) return !!difference.raises;
      // What lies under a dialog that would not close is no second fault.
      if (difference.kind === 'covered-control' || difference.cause.startsWith('covered ')) return !isDiverged;
      if (isRegression(difference)) return !(isDiverged && difference.kind === 'data-not-shown');
      // Going back shows what the other page left, and a link's new target has been told where the link came into view.
      if (step.action?.type === 'back' || (difference.kind === 'changed-link' && isOtherLink(earlier, step)))
        return false;
      if (isOtherPage) return difference.kind === 'changed-request';
      if (difference.kind === 'changed-layout') return true;
      // A second control that has stopped may only follow from the first, but must not hide behind it.
      if (hasFault && difference.kind === 'changed-effect') return !!difference.hasStopped;
      return !isDiverged;
    });
    compared.push({
      index,
      baseIndex,
      samples: [controlId, step.group ?? controlId].map((each) => `${family} ${each}`),
      isUncertain: state.hasOtherData || state.lacksEarlierStep || isDiverged,
      differences,
    });

    state.hasOtherData ||= !!result.hasOtherData;
    state.lacksEarlierStep ||= isMissed || (isSubstitute && !!result.diverges);
    hasFault ||= result.differences.some(isRegression);
    if (result.diverges) diverged.push(...Object.values(divergence).flat());
    if (wasBlockedOnce(pair)) {
      const last = compared.at(-1) as ComparedStep;
      last.differences = checkWrites(pair).filter((each) => isComparable(each, deploys));
      break;
    }
  }
  return compared;
}
