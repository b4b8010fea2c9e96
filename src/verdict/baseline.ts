// Compares a run with a stored baseline: which findings are new or known, and which old ones are fixed or gone.

import { foldersOf, moverOf } from '../engine/plan.ts';
import { type Finding, ledBy, type Place, type Status } from '../model/finding.ts';
import { needsPageChecks } from '../model/finding-kinds.ts';
import { type LedgerEntry, leftOutTest, REASONS, wasTried } from '../model/ledger.ts';
import { type Description, describe } from '../model/match-findings.ts';
import type { Result } from '../model/result.ts';
import { type Route, routeTo } from '../model/step.ts';
import { throwSiteOf } from '../model/throw-sites.ts';
import type { Replayer, Trial, TrialResult } from '../model/trial.ts';
import { type PairedPlaces, placeWithOtherCode } from './compare-throw-sites.ts';
import { findingPairer, unitPairer } from './pairing.ts';

/** At how many of its new places a known finding is replayed. */
const PLACES_TRIED = 3;
const LONG_REPLAY = 10;
const URL_IN_COMMAND = /(?<= '?)https?:\/\/[^\s']+/g;

/** This run. */
export interface CurrentRun {
  findings: readonly Finding[];
  ledger: readonly LedgerEntry[];
  /** The steps by which a finding was met at one of its places. */
  stepsTo(signature: string, unit: string): Route;
  /** Takes steps as findings hold them. */
  replay: Replayer;
}

export interface Comparison {
  findings: Finding[];
  baselineOnly: Finding[];
}

const RECHECK_STATUSES: Record<TrialResult, Status> = {
  reproduced: 'known',
  early: 'known',
  clean: 'fixed',
  missing: 'gone',
  incomplete: 'not-rechecked',
};

export function trialOf(finding: Description & { signature: string }, steps: Route, folders?: string[]): Trial {
  const { signature, kind } = finding;
  return {
    signature,
    description: describe(finding),
    folders,
    steps,
    needsPageChecks: needsPageChecks(kind),
  };
}

/**
 * By signature, a unit that used to work and to which a known finding has spread. An error from a timer lands on
 * whichever control is in use, so a place counts only if its own steps do not run clean.
 */
export async function spreadOf(
  suspects: readonly { finding: Finding; units: string[]; throwSites?: string[] }[],
  current: CurrentRun,
): Promise<Map<string, string>> {
  const asked = suspects.flatMap(({ units, ...suspect }) =>
    units.slice(0, PLACES_TRIED).map((unit) => ({ ...suspect, unit })),
  );
  const results = await current.replay(
    asked.map(({ finding, unit, throwSites }) => ({
      ...trialOf(finding, current.stepsTo(finding.signature, unit)),
      throwSites,
    })),
  );
  const spread = asked.filter((_, index) => results[index] === 'reproduced' || results[index] === 'incomplete');
  return new Map(spread.reverse().map(({ finding, unit }) => [finding.signature, unit]));
}

/** A known finding that is new at one unit. Its steps and stack must lead there, and not to the old fault. */
export function asNewAt(unit: string, finding: Finding, current: CurrentRun): Finding {
  const place = finding.places.find((each) => each.unit === unit) as Place;
  const [site] = place.throwSites ?? [];
  const isOtherStack = site && !place.throwSites?.includes(throwSiteOf(finding.stack) ?? '');
  return {
    ...ledBy(place, finding),
    status: 'new',
    ...(finding.places.length > 1 && { steps: current.stepsTo(finding.signature, unit) }),
    ...(finding.callStack && place !== finding.places[0] && { callStack: undefined, source: null }),
    ...(isOtherStack && { stack: `at ${site}`, source: null }),
  };
}

/** `address` is where this run started. */
export async function compareWithBaseline(
  current: CurrentRun,
  baseline: Pick<Result, 'target' | 'findings' | 'exhaustivenessLedger' | 'records'>,
  address: string,
): Promise<Comparison> {
  const folders = foldersOf(baseline.target.address, address);
  const move = moverOf(baseline.target.address, address);
  const now = new Map(current.ledger.map((entry) => [entry.id, entry]));
  const entryBefore = unitPairer(baseline.exhaustivenessLedger, now, folders);
  const isInBothRuns = (unit: string): boolean => now.has(unit) && entryBefore(unit)?.id === unit;
  const pairOf = findingPairer(baseline.findings, folders, isInBothRuns);
  const unaudited = new Set(
    baseline.exhaustivenessLedger
      .filter(({ role, name }) => role === 'check' && name === 'audit')
      .map(({ parent }) => parent ?? ''),
  );
  const seen = new Set<Finding>();
  const newAt = new Map<string, string>();
  const suspects: { finding: Finding; units: string[] }[] = [];

  function statusOf(finding: Finding, before: Finding | undefined): Status {
    const lacksAudit = (unit: string): boolean =>
      needsPageChecks(finding.kind) && unaudited.has(entryBefore(unit)?.id ?? unit);
    if (!before && finding.needsRecords && !baseline.records?.length) return 'newly-reached';
    // A fail is not known if the baseline had it only as a warning, as it does one that did not reproduce.
    if (
      !before ||
      (finding.severity === 'fail' &&
        before.severity !== 'fail' &&
        !isSameBoundary(finding, before) &&
        !isSameFlake(finding, before))
    )
      return finding.places.every(({ unit }) => wasUnreachedInBaseline(unit, entryBefore, now) || lacksAudit(unit))
        ? 'newly-reached'
        : 'new';
    if (finding.severity === 'info') return 'known';
    const knownAt = new Map(before.places.map((place) => [place.unit, place]));
    const places: PairedPlaces = { shared: [], added: [] };
    const units: string[] = [];
    for (const place of finding.places) {
      const entry = entryBefore(place.unit);
      const earlier = knownAt.get(entry?.id ?? place.unit);
      if (earlier) places.shared.push({ now: place, before: earlier });
      else if (lacksAudit(place.unit)) continue;
      else if (entry && wasTried(entry)) units.push(place.unit);
      else if (!wasUnreachedInBaseline(place.unit, entryBefore, now)) places.added.push(place);
    }
    const withOtherCode = placeWithOtherCode(finding, before, places);
    if (withOtherCode) newAt.set(finding.signature, withOtherCode.unit);
    else if (units.length) suspects.push({ finding, units });
    return 'known';
  }

  const compared = current.findings.map((finding): Finding => {
    const before = pairOf(finding);
    if (before) seen.add(before);
    const isRenamed = before && before.signature !== finding.signature;
    const aliases = isRenamed ? [...new Set([...(finding.aliases ?? []), before.signature])] : finding.aliases;
    return { ...finding, ...(aliases && { aliases }), status: statusOf(finding, before) };
  });
  for (const [signature, unit] of await spreadOf(suspects, current)) newAt.set(signature, unit);
  const findings = compared.map((finding) => {
    const unit = newAt.get(finding.signature);
    return unit ? asNewAt(unit, finding, current) : finding;
  });

  const counterpartOf = findingPairer(current.findings, folders, isInBothRuns);
  const unseen = baseline.findings.filter((finding) => !seen.has(finding) && !counterpartOf(finding));
  const wasLeftOut = leftOutTest(current.ledger);
  const worthRechecking = unseen.filter(
    (finding) => finding.severity !== 'info' && finding.confirmation !== 'not-reproduced' && !wasLeftOut(finding),
  );
  const trials = worthRechecking.map((finding) => trialOf(finding, move(finding.steps), folders));
  // A clean replay proves nothing if its actions never reproduced the fail, or if its link may now lead to another record.
  const results = (await current.replay(trials)).map((result, index) => {
    const { steps, confirmation } = worthRechecking[index] as Finding;
    const isInconclusive = steps[0].via
      ? RECHECK_STATUSES[result] !== 'known'
      : confirmation === 'not-replayed' && steps.length > 1 && result === 'clean';
    return isInconclusive ? 'incomplete' : result;
  });
  const statuses = new Map(
    worthRechecking.map((finding, index) => [finding, RECHECK_STATUSES[results[index] as TrialResult]]),
  );
  const moveUrl = (url: string): string => move(routeTo(url))[0].url;
  const rechecked = unseen.map((finding): Finding => {
    const status = statuses.get(finding) ?? 'not-rechecked';
    // The line is the old commit's, and the rule the old config's.
    return {
      ...finding,
      status,
      source: null,
      ignored: undefined,
      // Its reader looks for it on this deploy.
      steps: move(finding.steps),
      places: finding.places.map((place) => ({ ...place, address: moveUrl(place.address) })),
      replay: (finding.replay ?? '').replace(URL_IN_COMMAND, moveUrl),
    };
  });
  return {
    findings: [...findings, ...rechecked.filter(({ status }) => status === 'known')],
    baselineOnly: rechecked.filter(({ status }) => status !== 'known'),
  };
}

/**
 * The baseline met it at the same places and could not reproduce it. Its few steps do not show it here either, so a
 * long replay has only had more luck.
 */
export function isSameFlake(
  { steps, places }: Finding,
  before: Pick<Finding, 'confirmation' | 'steps' | 'places'>,
): boolean {
  return (
    before.confirmation === 'not-reproduced' &&
    steps.length > Math.max(before.steps.length, LONG_REPLAY) &&
    places.every(({ unit }) => before.places.some((place) => place.unit === unit))
  );
}

/** Version 0.1 stored an error boundary as a warning. With the same error and the same message on screen, nothing has changed. */
function isSameBoundary({ kind, related = [], places }: Finding, before: Finding): boolean {
  if (kind !== 'console-error' || before.confirmation) return false;
  return related.length
    ? related.every((text) => before.related?.includes(text))
    : places.every(({ control }) => !control);
}

/** Whether a cap, a sample or a block stopped the baseline at this unit or on the way to it. If not, the unit is new or was clean. */
function wasUnreachedInBaseline(
  unit: string,
  entryBefore: (id: string) => LedgerEntry | undefined,
  now: ReadonlyMap<string, LedgerEntry>,
): boolean {
  const passed = new Set<string>();
  for (let id: string | undefined = unit; id && !passed.has(id); id = now.get(id)?.parent) {
    const before = entryBefore(id);
    passed.add(id);
    if (!before) continue;
    const { gap, represented, tried } = REASONS[before.reason];
    // A blocked control was itself tested, but what it reveals was not. If both runs were blocked there, both saw the same.
    if (tried) return id !== unit && now.get(id)?.reason !== before.reason;
    return !!(gap || represented);
  }
  return false;
}
