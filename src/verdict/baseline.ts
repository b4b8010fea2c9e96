// Compares a run with a stored baseline: which findings are new or known, and which old ones are fixed or gone.
import { foldersOf, moveRoute } from '../engine/plan.ts';
import type { Finding, Status } from '../model/finding.ts';
import { type LedgerEntry, REASONS, wasTried } from '../model/ledger.ts';
import { type Description, describe } from '../model/match-findings.ts';
import type { Result } from '../model/result.ts';
import type { Route } from '../model/step.ts';
import type { Replayer, Trial, TrialResult } from '../model/trial.ts';
import { comesFromOtherCode, type PairedPlaces } from './compare-throw-sites.ts';
import { findingPairer, unitPairer } from './pairing.ts';

/** At how many of its new places a known finding is replayed. */
const PLACES_TRIED = 3;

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
    needsPageChecks: kind.startsWith('a11y-') || kind === 'missing-anchor',
  };
}

/**
 * The signatures of the known findings that have spread to places that used to work. An error from a timer lands on
 * whichever control is in use, so a place counts only if its own steps do not run clean.
 */
export async function spreadOf(
  suspects: readonly { finding: Finding; units: string[]; throwSites?: string[] }[],
  current: CurrentRun,
): Promise<Set<string>> {
  const trials = suspects.flatMap(({ finding, units, throwSites }) =>
    units
      .slice(0, PLACES_TRIED)
      .map((unit) => ({ ...trialOf(finding, current.stepsTo(finding.signature, unit)), throwSites })),
  );
  const results = await current.replay(trials);
  const spread = trials.filter((_, index) => results[index] === 'reproduced' || results[index] === 'incomplete');
  return new Set(spread.map(({ signature }) => signature));
}

/** `address` is where this run started. */
export async function compareWithBaseline(
  current: CurrentRun,
  baseline: Pick<Result, 'target' | 'findings' | 'exhaustivenessLedger'>,
  address: string,
): Promise<Comparison> {
  const folders = foldersOf(baseline.target.address, address);
  const move = (steps: Route): Route => moveRoute(steps, baseline.target.address, address, folders.length > 0);
  const now = new Map(current.ledger.map((entry) => [entry.id, entry]));
  const entryBefore = unitPairer(baseline.exhaustivenessLedger, now, folders);
  const isInBothRuns = (unit: string): boolean => now.has(unit) && entryBefore(unit)?.id === unit;
  const pairOf = findingPairer(baseline.findings, folders, isInBothRuns);
  const seen = new Set<Finding>();
  const suspects: { finding: Finding; units: string[] }[] = [];

  function statusOf(finding: Finding, before: Finding | undefined): Status {
    // A fail is not known if the baseline had it only as a warning, as it does one that did not reproduce.
    if (!before || (finding.severity === 'fail' && before.severity !== 'fail' && !isSameBoundary(finding, before)))
      return finding.places.every(({ unit }) => wasUnreachedInBaseline(unit, entryBefore, now))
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
      else if (entry && wasTried(entry)) units.push(place.unit);
      else if (!wasUnreachedInBaseline(place.unit, entryBefore, now)) places.added.push(place);
    }
    if (comesFromOtherCode(finding, before, places)) return 'new';
    if (units.length) suspects.push({ finding, units });
    return 'known';
  }

  const compared = current.findings.map((finding): Finding => {
    const before = pairOf(finding);
    if (before) seen.add(before);
    const isRenamed = before && before.signature !== finding.signature;
    const aliases = isRenamed ? [...new Set([...(finding.aliases ?? []), before.signature])] : finding.aliases;
    return { ...finding, ...(aliases && { aliases }), status: statusOf(finding, before) };
  });
  const spread = await spreadOf(suspects, current);
  const findings = compared.map(
    (finding): Finding => (spread.has(finding.signature) ? { ...finding, status: 'new' } : finding),
  );

  const counterpartOf = findingPairer(current.findings, folders, isInBothRuns);
  const unseen = baseline.findings.filter((finding) => !seen.has(finding) && !counterpartOf(finding));
  const worthRechecking = unseen.filter(
    ({ severity, confirmation }) => severity !== 'info' && confirmation !== 'not-reproduced',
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
  const rechecked = unseen.map((finding): Finding => {
    const status = statuses.get(finding) ?? 'not-rechecked';
    // The line is the old commit's, and the rule the old config's.
    return {
      ...finding,
      status,
      source: null,
      ignored: undefined,
      steps: status === 'known' ? move(finding.steps) : finding.steps,
    };
  });
  return {
    findings: [...findings, ...rechecked.filter(({ status }) => status === 'known')],
    baselineOnly: rechecked.filter(({ status }) => status !== 'known'),
  };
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
