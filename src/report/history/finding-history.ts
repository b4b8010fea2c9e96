// Follows each finding of one target from commit to commit.
import type { Sighting, TargetRun } from './stored-run.ts';

/** A finding that was fixed and came back once has regressed. One that has come this often is not steady. */
const FLAKY_ARRIVALS = 3;
const MAX_PATHS = 3;

/** Indexes of commits. `went` is the first that was tested without the finding, and is absent while it is open. */
export interface Span {
  came: number;
  lastSeen: number;
  went?: number;
}

export type FlakyReason = 'same-commit' | 'returns' | 'not-reproduced';

export interface FindingHistory extends Omit<Sighting, 'aliases' | 'didNotReproduce'> {
  spans: Span[];
  /** Why it seems to come and go by itself. */
  flaky?: FlakyReason;
}

interface Track {
  latest: Sighting;
  signatures: Set<string>;
  spans: Span[];
  flaky?: FlakyReason;
}

/** Tests whether a run that lacks a finding would have shown it. A cap, or a page that stayed closed, fixes nothing. */
function wouldShowTest({ rechecks, wasStopped, paths = {} }: TargetRun): (track: Track) => boolean {
  const closed = new Set(Object.entries(paths).flatMap(([reason, list]) => (reason === 'opened' ? [] : list)));
  return ({ signatures, latest }) => {
    const rechecked = [...signatures].find((signature) => rechecks.has(signature));
    if (rechecked) return !!rechecks.get(rechecked);
    return !wasStopped && !(latest.paths.length && latest.paths.every((path) => closed.has(path)));
  };
}

/** `commits` holds the runs of each commit that have a verdict, oldest first. */
export function findingHistories(commits: readonly TargetRun[][]): FindingHistory[] {
  const tracks = new Map<string, Track>();
  const open = new Set<Track>();
  function trackOf(sighting: Sighting): Track {
    const signatures = [sighting.signature, ...(sighting.aliases ?? [])];
    // An alias may be one that several findings had in an earlier version, so only one of them takes it over.
    const renamed = signatures
      .map((each) => tracks.get(each))
      .find((each) => each && signatures.includes(each.latest.signature));
    const track = tracks.get(sighting.signature) ?? renamed ?? { latest: sighting, signatures: new Set(), spans: [] };
    track.latest = sighting;
    track.signatures.add(sighting.signature);
    if (sighting.didNotReproduce) track.flaky ??= 'not-reproduced';
    tracks.set(sighting.signature, track);
    return track;
  }

  for (const [index, runs] of commits.entries()) {
    const readings = runs.map((run) => ({ seen: new Set(run.findings.map(trackOf)), wouldShow: wouldShowTest(run) }));
    const present = new Set(readings.flatMap(({ seen }) => [...seen]));
    for (const track of new Set([...open, ...present])) {
      const wasMissed = readings.some(({ seen, wouldShow }) => !seen.has(track) && wouldShow(track));
      if (!open.has(track)) track.spans.push({ came: index, lastSeen: index });
      const span = track.spans.at(-1) as Span;
      if (present.has(track)) {
        open.add(track);
        span.lastSeen = index;
        if (wasMissed) track.flaky = 'same-commit';
      } else if (wasMissed) {
        open.delete(track);
        span.went = index;
      }
    }
  }
  return [...new Set(tracks.values())].map(historyOf);
}

function historyOf({
  latest: { aliases: _, didNotReproduce: _once, ...finding },
  spans,
  flaky,
}: Track): FindingHistory {
  return {
    ...finding,
    paths: finding.paths.slice(0, MAX_PATHS),
    spans,
    flaky: flaky ?? (spans.length >= FLAKY_ARRIVALS ? 'returns' : undefined),
  };
}
