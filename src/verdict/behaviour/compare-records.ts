// The comparison proper: a pure function of two sets of records.
import { type Difference, isRegression, type StepDifference } from '../../model/difference.ts';
import { isPageFault } from '../../model/finding-kinds.ts';
import { groupBy } from '../../model/group-by.ts';
import { isWrite, pageOf, type Records, type StepRecord, type VisitRecord, wasTaken } from '../../model/records.ts';
import { type Action, controlOf, type Route } from '../../model/step.ts';
import { type ComparedStep, compareVisit, type Deploys } from './compare-visit.ts';
import { otherConditionsOf } from './conditions.ts';
import type { Normaliser } from './normaliser.ts';
import { Seen } from './seen.ts';

/** The app is lost when it has less than this share of the baseline's controls. */
const MIN_SHARE_OF_CONTROLS = 0.4;
const MIN_LOST_CONTROLS = 5;

/** A difference that has been seen once, and where. */
export interface Candidate extends Difference {
  base: VisitRecord;
  visit: VisitRecord;
  index: number;
  /** All that had been done by then and may matter. `steps` may be fewer. */
  trail: Route;
  /** The steps that only `trail` has left nothing in the records. They may still have left an unseen backdrop. */
  isTrailIdle: boolean;
}

export const idOf = ({ kind, cause }: StepDifference): string => `${kind} ${cause}`;

interface VisitPair {
  base: VisitRecord;
  visit: VisitRecord;
  steps: ComparedStep[];
}

function routeOf({ route }: VisitRecord, steps: readonly (StepRecord | undefined)[]): Route {
  return [...route, ...steps.flatMap((step): Action | [] => step?.action ?? [])];
}

/** A write that was let through has changed the data at some moment that no other run shares. */
function writes({ requests }: StepRecord): boolean {
  return !!requests?.some((request) => isWrite(request) && request.status);
}

/** The ids of the pages and controls that the steps test. */
function unitsOf(steps: readonly (StepRecord | undefined)[]): string[] {
  return [...new Set(steps.flatMap((step) => (step?.unit && !step.problem ? step.unit : [])))];
}

export class RecordComparison {
  readonly recorded: string[];
  readonly compared: string[];
  readonly candidates: Candidate[];
  private readonly deploys: Deploys;
  private readonly hasWritten: boolean;

  constructor(
    base: Records,
    private readonly preview: Records,
    private readonly normaliser: Normaliser,
    isLive?: boolean,
  ) {
    const seen = { base: new Seen(base.visits, normaliser), now: new Seen(preview.visits, normaliser) };
    this.deploys = {
      seen,
      normaliser,
      isLive,
      otherConditions: otherConditionsOf(base.conditions, preview.conditions),
    };
    this.hasWritten = [base, preview].some(({ visits }) => visits.some(({ steps }) => steps.some(writes)));
    const byId = new Map(base.visits.map((visit) => [visit.id, visit]));
    const pairs = preview.visits.flatMap((visit): VisitPair | [] => {
      const earlier = byId.get(visit.follows ?? '');
      return earlier ? { base: earlier, visit, steps: this.compare(earlier, visit) } : [];
    });
    this.recorded = unitsOf(base.visits.flatMap(({ steps }) => steps));
    this.compared = unitsOf(
      pairs.flatMap((pair) =>
        pair.steps
          .filter(
            ({ index, differences }) =>
              differences.length || !/lost|unfinished/.test(pair.visit.steps[index]?.problem ?? ''),
          )
          .map(({ baseIndex }) => pair.base.steps[baseIndex]),
      ),
    );
    const lost = this.lostApp(pairs);
    const found = this.steadyDifferences(pairs);
    this.candidates = lost ? [lost, ...found.filter(({ raises }) => raises)] : [...this.brokenLinks(found), ...found];
  }

  compare(base: VisitRecord, visit: VisitRecord): ComparedStep[] {
    return compareVisit(base, visit, this.deploys, this.hasWritten);
  }

  private candidateOf(difference: StepDifference, { base, visit }: Omit<VisitPair, 'steps'>, index: number): Candidate {
    const step = visit.steps[index] as StepRecord;
    const { action, way, unit = visit.steps[0]?.unit ?? '' } = step;
    const earlier = visit.steps.slice(0, index).filter(wasTaken);
    const steps = routeOf(visit, [...(way?.map((each) => visit.steps[each]) ?? earlier), step]);
    const others = earlier.slice(1).filter((each) => !way?.includes(visit.steps.indexOf(each)));
    return {
      ...difference,
      page: this.normaliser.family(pageOf(visit)),
      place: { unit, address: pageOf(visit), control: controlOf(action) },
      steps,
      trail: routeOf(visit, [...earlier, step]),
      isTrailIdle: !!way && this.leaveNoTrace(others),
      base,
      visit,
      index,
    };
  }

  /** Together they left the view as it was, and stored nothing. */
  private leaveNoTrace(steps: readonly StepRecord[]): boolean {
    const keys = (side: 'added' | 'removed'): string =>
      steps
        .flatMap((step) => step[side]?.map((item) => this.normaliser.keyOf(item)) ?? [])
        .sort()
        .join();
    const stores = (step: StepRecord): boolean =>
      step.action?.type === 'change' || !!step.others?.includes('storage') || writes(step);
    return !steps.some(stores) && keys('added') === keys('removed');
  }

  /** Leaves out what the records themselves show to be chance, or to come from one record's data. */
  private steadyDifferences(pairs: readonly VisitPair[]): Candidate[] {
    const openings = groupBy(pairs, ({ visit }) => [pageOf(visit)]);
    const steps = pairs.flatMap((pair) => pair.steps.map((step) => ({ pair, ...step })));
    const working = new Set(
      steps.flatMap(({ pair, index, differences, samples }) =>
        pair.visit.steps[index]?.problem || differences.some(isRegression) ? [] : samples,
      ),
    );
    const counts = new Map<string, number>();
    const onLoad = (visit: VisitRecord, difference: StepDifference): string => `${pageOf(visit)} ${idOf(difference)}`;
    for (const {
      visit,
      steps: [opening],
    } of pairs)
      for (const key of new Set(opening?.differences.map((each) => onLoad(visit, each))))
        counts.set(key, (counts.get(key) ?? 0) + 1);
    return steps.flatMap(({ pair, index, differences, samples, isUncertain }) => {
      const loads = openings.get(pageOf(pair.visit)) ?? [];
      return differences
        .filter((each) => !(isUncertain && isRegression(each) && samples.some((sample) => working.has(sample))))
        .filter(
          (each) =>
            index || each.raises || (loads[0] === pair && counts.get(onLoad(pair.visit, each)) === loads.length),
        )
        .map((each) => this.candidateOf(each, pair, index));
    });
  }

  /** A link that worked now leads to a page that is not there. That page is new, so it has no pair. */
  private brokenLinks(found: readonly Candidate[]): Candidate[] {
    const retargeted = found.filter(({ kind }) => kind === 'changed-link');
    return this.preview.visits.flatMap(({ steps: [opening], address }) => {
      const fault = opening?.signals?.find(
        ({ kind, signature }) => isPageFault(kind) && !this.deploys.seen.base.signatures.has(signature),
      );
      const link =
        fault && retargeted.find(({ summary }) => summary.endsWith(` to ${this.normaliser.family(address)}`));
      return link ? { ...link, kind: fault.kind, cause: fault.signature, raises: fault.signature } : [];
    });
  }

  private lostApp(pairs: readonly VisitPair[]): Candidate | undefined {
    const { otherConditions, seen } = this.deploys;
    if ([...otherConditions].some((name) => name !== 'browser' && name !== 'allowsWrites')) return undefined;
    const controlsOf = ({ steps }: VisitRecord) => steps[0]?.added?.filter(({ role }) => role) ?? [];
    // A page that fails, or that is not there, is a finding of its own.
    const loaded = pairs.filter(
      ({ visit: { steps } }) =>
        !steps[0]?.problem && !steps[0]?.signals?.some(({ isFail, kind }) => isFail || isPageFault(kind)),
    );
    const controls = loaded.flatMap(({ base }) => controlsOf(base).filter(({ list }) => list === undefined));
    const before = new Set(controls.map((item) => this.normaliser.identityOf(item))).size;
    const after = seen.now.controls.size;
    if (after >= before * MIN_SHARE_OF_CONTROLS || before - after < MIN_LOST_CONTROLS) return undefined;
    const lossOf = ({ base, visit }: VisitPair): number => controlsOf(base).length - controlsOf(visit).length;
    const worst = loaded.reduce((a, b) => (lossOf(b) > lossOf(a) ? b : a));
    const difference: StepDifference = {
      kind: 'app-lost',
      cause: '',
      summary: `the baseline had ${before} controls on the pages that were compared, and this deploy has ${after}`,
      before: [`${before} controls`],
      after: [`${after} controls`],
      expected: { type: 'controls', count: controlsOf(worst.visit).length + Math.ceil(lossOf(worst) / 2) },
    };
    return this.candidateOf(difference, worst, 0);
  }
}
