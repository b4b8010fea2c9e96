// A difference counts only if the same steps show it again on a clean page, and a live base does not.

import { CHANGE_KINDS } from '../../model/change.ts';
import { type Difference, isRegression } from '../../model/difference.ts';
import type { Expectation } from '../../model/expectation.ts';
import { groupBy } from '../../model/group-by.ts';
import type { VisitRecord } from '../../model/records.ts';
import { type Reader, scriptOf } from '../../model/script.ts';
import type { Action, Route } from '../../model/step.ts';
import { isAlive } from './check-control.ts';
import { type Candidate, idOf, type RecordComparison } from './compare-records.ts';
import { isMet, visitOf } from './expectations.ts';

const MAX_REGRESSIONS = 50;
const MAX_CHANGES = 500;
/** All other records are one change, so a few of them prove it. */
const MAX_DATA_CHANGES = 5;
const READINGS = 2;
/** A text that is drawn from a few at random needs more readings to show that. */
const READINGS_ON_LOAD = 4;
/** Past this length, a regression is given by the few steps that bring its control into view. */
const LONG_TRAIL = 10;

export interface Readers {
  preview: Reader;
  /** Present for a live base. It takes the base's own routes. */
  base?: { read: Reader; move(route: Route): Route };
}

/** `noise`: another reading did not show it. `unconfirmed`: no other reading got that far. */
type Outcome = 'noise' | 'unconfirmed';

/** One place for each cause, the nearest to a clean page. Regressions come first, then changes by how telling they are. */
function firstOfEach(candidates: readonly Candidate[]): { tried: Candidate[]; surplus: number } {
  const firsts = [...groupBy(candidates, (each) => [idOf(each)]).values()].map((places) =>
    places.reduce((a, b) => (b.index < a.index ? b : a)),
  );
  const rank = ({ kind }: Candidate): number => (CHANGE_KINDS as readonly string[]).indexOf(kind);
  const regressions = firsts.filter(isRegression);
  const data = firsts.filter(({ kind }) => kind === 'changed-data').sort((a, b) => a.index - b.index);
  const changes = firsts
    .filter((each) => !isRegression(each) && each.kind !== 'changed-data')
    .sort((a, b) => rank(a) - rank(b));
  return {
    tried: [
      ...regressions.slice(0, MAX_REGRESSIONS),
      ...changes.slice(0, MAX_CHANGES),
      ...data.slice(0, MAX_DATA_CHANGES),
    ],
    surplus: Math.max(regressions.length - MAX_REGRESSIONS, 0) + Math.max(changes.length - MAX_CHANGES, 0),
  };
}

/** A visit whose steps follow those of `other` in place of the ones that both repeat. */
function following(visit: VisitRecord, indexOf: (follows: number) => number | undefined): VisitRecord {
  const steps = visit.steps.map((step) => ({
    ...step,
    follows: step.follows === undefined ? undefined : indexOf(step.follows),
  }));
  return { ...visit, steps };
}

class Confirmation {
  readonly outcomes = new Map<Candidate, Outcome>();

  constructor(
    private readonly comparison: RecordComparison,
    private readonly readers: Readers,
  ) {}

  open(candidates: readonly Candidate[]): Candidate[] {
    return candidates.filter((each) => !this.outcomes.has(each));
  }

  /** Reads each visit once more on one side, as far as its last candidate, and compares it with the other side's. */
  async reread(candidates: readonly Candidate[], side: 'preview' | 'base'): Promise<void> {
    const groups = [...groupBy(this.open(candidates), ({ visit }) => [visit]).values()];
    const baseIndexOf = ({ visit, index }: Candidate): number => (index && visit.steps[index]?.follows) ?? 0;
    const requests = groups.map((group) => {
      const { base, visit } = group[0] as Candidate;
      if (side === 'base') return { visit: scriptOf(base, Math.max(...group.map(baseIndexOf))) };
      return { visit: scriptOf(visit, Math.max(...group.map(({ index }) => index)), true) };
    });
    const readings = await (side === 'base' ? this.readers.base?.read : this.readers.preview)?.(requests);
    for (const [position, group] of groups.entries()) {
      const { base, visit } = group[0] as Candidate;
      const reading = readings?.[position]?.visit;
      const pair: [VisitRecord, VisitRecord] | undefined =
        reading &&
        (side === 'base'
          ? [reading, following(visit, (follows) => reading.steps.findIndex((step) => step.follows === follows))]
          : [base, following(reading, (follows) => visit.steps[follows]?.follows)]);
      const steps = pair ? this.comparison.compare(...pair) : [];
      const shown = new Set(steps.flatMap(({ differences }) => differences.map(idOf)));
      for (const candidate of group.filter((each) => !shown.has(idOf(each)))) {
        const index = side === 'base' ? baseIndexOf(candidate) : candidate.index;
        const step = index ? reading?.steps.find(({ follows }) => follows === index) : reading?.steps[0];
        this.outcomes.set(candidate, step && step.problem !== 'lost' ? 'noise' : 'unconfirmed');
      }
    }
  }

  /** Beside numbers that change on each reading, one that has held still for a few is a slower counter. */
  dropCounters(candidates: readonly Candidate[]): void {
    const numeric = candidates.filter(({ isNumeric }) => isNumeric);
    for (const group of groupBy(numeric, ({ visit, index }) => [`${visit.id} ${index}`]).values())
      if (group.some((each) => this.outcomes.get(each) === 'noise'))
        for (const each of group) this.outcomes.set(each, 'noise');
  }

  /** The crawl runs timers early, so a regression must show under the real clock too. Gives the steps that show it. */
  async underRealClock(candidate: Candidate): Promise<Route | Outcome> {
    const { steps, trail, isTrailIdle, kind, visit, index } = candidate;
    const expected = candidate.expected as Expectation;
    const { preview, base } = this.readers;
    const check = async (read: Reader, route: Route): Promise<boolean | undefined> => {
      const [reading] = await read([{ visit: visitOf(route), realClock: true }]);
      return isMet(expected, reading?.visit);
    };
    // After fewer steps, the base too may show another text, or find a field of the form empty.
    const needsTrail =
      trail.length <= LONG_TRAIL ||
      visit.steps[index]?.inForm ||
      expected.type === 'text' ||
      expected.type === 'any-effect';
    const routes = steps.length < trail.length && (base || isTrailIdle || !needsTrail) ? [steps, trail] : [trail];
    let outcome: Outcome = 'unconfirmed';
    for (const route of routes) {
      const [here, there] = await Promise.all([check(preview, route), base && check(base.read, base.move(route))]);
      const isShown = here === false && (there ?? (!base || route === trail));
      if (isShown && !(kind === 'dead-control' && (await this.worksOnEitherTry(route)))) return route;
      outcome = here === undefined ? 'unconfirmed' : 'noise';
    }
    return outcome;
  }

  /** An element that is drawn anew as the mouse arrives can lose the first click. */
  private async worksOnEitherTry(route: Route): Promise<boolean> {
    const [reading] = await this.readers.preview([{ visit: visitOf([...route, route.at(-1) as Action]) }]);
    return !!reading?.visit?.steps
      .filter(({ action }) => action)
      .slice(-2)
      .some(isAlive);
  }
}

/** Raised warnings are passed on as they are, since they are replayed as any finding is. */
export async function confirmDifferences(
  comparison: RecordComparison,
  readers: Readers,
): Promise<{ differences: Difference[]; unconfirmed: number }> {
  const { tried, surplus } = firstOfEach(comparison.candidates);
  const confirmation = new Confirmation(comparison, readers);
  const ofSteps = tried.filter(({ raises, kind }) => !raises && kind !== 'app-lost');
  const changes = ofSteps.filter((each) => !isRegression(each));
  const proofs = new Map<Candidate, Route>();
  await confirmation.reread(ofSteps, 'preview');
  await Promise.all([
    ...confirmation.open(tried.filter(({ expected }) => expected)).map(async (candidate) => {
      const result = await confirmation.underRealClock(candidate);
      if (typeof result === 'string') confirmation.outcomes.set(candidate, result);
      else proofs.set(candidate, result);
    }),
    (async () => {
      for (let reading = 1; reading < READINGS_ON_LOAD; reading++)
        await confirmation.reread(reading < READINGS ? changes : changes.filter(({ index }) => !index), 'preview');
      if (readers.base) await confirmation.reread(changes, 'base');
    })(),
  ]);

  confirmation.dropCounters(changes);
  const places = groupBy(comparison.candidates, (each) => [idOf(each)]);
  const differences = confirmation.open(tried).flatMap((first) =>
    [first, ...(places.get(idOf(first)) ?? []).filter((each) => each !== first)].map((candidate) => {
      const { base: _base, visit: _visit, index: _index, trail, isTrailIdle, ...difference } = candidate;
      return {
        ...difference,
        steps: proofs.get(candidate) ?? (!isTrailIdle && trail.length <= LONG_TRAIL / 2 ? trail : difference.steps),
      };
    }),
  );
  return {
    differences,
    unconfirmed: surplus + [...confirmation.outcomes.values()].filter((each) => each === 'unconfirmed').length,
  };
}
