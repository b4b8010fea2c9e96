import { foldersOf, moveRoute } from '../engine/plan.ts';
import type { Finding, Place } from '../model/finding.ts';
import { groupBy } from '../model/group-by.ts';
import type { Route } from '../model/step.ts';
import { coversSites } from '../model/throw-sites.ts';
import type { Replayer, TrialResult } from '../model/trial.ts';
import { isShown } from '../model/trial.ts';
import { asNewAt, type CurrentRun, isSameFlake, spreadOf, trialOf } from './baseline.ts';
import { sitesOnlyAt } from './compare-throw-sites.ts';

const PLACES_TRIED = 4;

export interface BaseDeploy {
  address: string;
  replay: Replayer;
  /** Aborted once there is no more time for replays. */
  timeUp?: AbortSignal;
  /** What a crawl of it has found. */
  crawled?: readonly Pick<Finding, 'signature' | 'places' | 'steps' | 'confirmation'>[];
}

/** The base's crawl met it at each of its places, and saw it again if it is a fail, so it needs no replay. */
function wasCrawled(finding: Finding, { crawled = [] }: BaseDeploy): boolean {
  const { signature, severity, places } = finding;
  const before = crawled.find((each) => each.signature === signature);
  if (!before || (severity === 'fail' && before.confirmation !== 'confirmed' && !isSameFlake(finding, before)))
    return false;
  const sites = new Map(before.places.map(({ unit, throwSites = [] }) => [unit, throwSites]));
  return places.every(({ unit, throwSites = [] }) => sites.has(unit) && coversSites(sites.get(unit) ?? [], throwSites));
}

/** Some of a finding's places, with one for each piece of code that threw among them. */
function placesToTry({ places }: Finding): Place[] {
  const chosen = places.slice(0, PLACES_TRIED);
  for (const place of places)
    if (chosen.length < 3 * PLACES_TRIED && sitesOnlyAt([place], chosen).length) chosen.push(place);
  return places.length > 1 || places[0]?.throwSites ? chosen : [];
}

/**
 * Replays this run's findings on the base deploy: what shows there too is known. `address` is where this run started.
 * Gives nothing if the base could not answer for any of them.
 */
export async function compareWithDeploy(
  current: CurrentRun,
  address: string,
  base: BaseDeploy,
): Promise<Finding[] | undefined> {
  const folders = foldersOf(address, base.address);

  /** A bare base URL beside a preview with a path may mean the same path there, or that the path is the preview's folder. */
  async function replayOnBase(asked: { finding: Finding; steps: Route; place?: Place }[]): Promise<TrialResult[]> {
    const trialsOf = (isStart: boolean) =>
      asked.map(({ finding, steps, place }) => ({
        ...trialOf(finding, moveRoute(steps, address, base.address, isStart), folders),
        throwSites: place?.throwSites,
      }));
    const trials = trialsOf(new URL(address).origin === new URL(base.address).origin && folders.length > 0);
    const results = await base.replay(trials);
    const others = [...trialsOf(folders.length > 0).entries()].filter(
      ([index, { steps }]) =>
        (results[index] === 'missing' || results[index] === 'incomplete') &&
        steps[0].url !== trials[index]?.steps[0].url,
    );
    const more = await base.replay(others.map(([, trial]) => trial));
    for (const [position, [index]] of others.entries())
      if (more[position] !== 'incomplete') results[index] = more[position] as TrialResult;
    return results;
  }
  const atPlaces = (finding: Finding) =>
    placesToTry(finding).map((place) => ({ finding, place, steps: current.stepsTo(finding.signature, place.unit) }));

  const known = new Set(current.findings.filter((finding) => finding.severity !== 'info' && wasCrawled(finding, base)));
  const problems = current.findings.filter((finding) => finding.severity !== 'info' && !known.has(finding));
  const results = await replayOnBase(problems.map((finding) => ({ finding, steps: finding.steps })));
  const isOutOfTime = !!base.timeUp?.aborted;
  if (problems.length && !base.crawled && !isOutOfTime && results.every((result) => result === 'incomplete'))
    return undefined;
  const unplaced = new Set(isOutOfTime ? problems.filter((_, index) => results[index] === 'incomplete') : []);

  const shownBy = new Map(problems.filter((_, index) => isShown(results[index])).map((each) => [each, each.steps]));
  // The shortest steps may lead to a page that the base lacks, and the fault may be an old one elsewhere.
  const elsewhere = problems
    .filter(({ places }, index) => results[index] === 'missing' && places.length > 1)
    .flatMap(atPlaces);
  const there = await replayOnBase(elsewhere);
  for (const [index, { finding, steps }] of elsewhere.entries()) if (isShown(there[index])) shownBy.set(finding, steps);

  // A fail is known only if the base shows it twice, since once may be chance.
  const fails = [...shownBy]
    .filter(([{ severity }]) => severity === 'fail')
    .map(([finding, steps]) => ({ finding, steps }));
  const again = await replayOnBase(fails);
  for (const [index, { finding }] of fails.entries()) if (again[index] === 'clean') shownBy.delete(finding);

  const asked = [...shownBy.keys()].flatMap(atPlaces);
  const answers = await replayOnBase(asked);
  const answered = asked.map((each, index) => ({ ...each, result: answers[index] }));
  const spread = await spreadOf(
    answered
      .filter(({ result }) => result === 'clean')
      .map(({ finding, place }) => ({ finding, units: [place.unit], throwSites: place.throwSites })),
    current,
  );
  for (const [signature, tries] of groupBy(answered, ({ finding }) => [finding.signature])) {
    const placesWith = (test: (result?: TrialResult) => boolean): Place[] =>
      tries.filter(({ result }) => test(result)).map(({ place }) => place);
    const old = placesWith(isShown);
    const withOtherCode = placesWith((result) => result === 'missing').find(
      (place) => sitesOnlyAt([place], old).length,
    );
    if (old.length && withOtherCode) spread.set(signature, withOtherCode.unit);
  }

  return current.findings.map((finding) => {
    const unit = spread.get(finding.signature);
    if (unit) return asNewAt(unit, finding, current);
    return {
      ...finding,
      status:
        known.has(finding) || shownBy.has(finding) ? 'known' : unplaced.has(finding) ? 'newly-reached' : finding.status,
    };
  });
}
