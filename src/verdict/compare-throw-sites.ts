// Messages such as "Cannot read properties of undefined" are thrown by all sorts of code, so a signature may hide a new fault.
import { basename } from 'node:path/posix';
import type { Finding, Place } from '../model/finding.ts';
import { foldVolatile } from '../model/route-template.ts';
import { coversSites, isSameSite, mayBeSameFile, throwSiteOf } from '../model/throw-sites.ts';

function sitesAt(places: readonly Place[]): string[] {
  return [...new Set(places.flatMap(({ throwSites = [] }) => throwSites))];
}

/** The sites that threw at the `suspect` places and at none of the others. */
export function sitesOnlyAt(suspect: readonly Place[], others: readonly Place[]): string[] {
  const known = sitesAt(others);
  return sitesAt(suspect).filter((site) => !known.some((each) => isSameSite(site, each)));
}

export interface PairedPlaces {
  /** The places where the baseline had the finding too, with its own record of each. */
  shared: { now: Place; before: Place }[];
  /** The places that the baseline did not have, or used with no such finding. */
  added: Place[];
}

/** A place at which code that did not throw in the baseline now throws the same message. */
export function placeWithOtherCode(
  finding: Finding,
  before: Finding,
  { shared, added }: PairedPlaces,
): Place | undefined {
  const count = (places: Place[]): number => sitesAt(places).length;
  const [file, oldFile] = [finding, before].map(({ source }) => source && basename(source.path));
  const hasOneSite = count(finding.places) === 1 && count(before.places) <= 1;
  if (file && oldFile && hasOneSite) return file === oldFile ? undefined : finding.places[0];
  const hasMoreSites = count(finding.places) > count(before.places);
  const replaced = shared.find(({ now, before: { throwSites } }) => {
    const sites = now.throwSites ?? [];
    return throwSites && !coversSites(throwSites, sites);
  });
  // Errors from timers land on any place, so one place alone is no proof where there are several sites.
  if (replaced && (hasMoreSites || hasOneSite)) return replaced.now;

  // Each row of a list may have a copy of its inline handler.
  const names = new Set(before.places.flatMap(({ control }) => (control ? foldVolatile(control.name) : [])));
  const suspects = new Set(added.filter(({ control }) => !control || !names.has(foldVolatile(control.name))));
  const others = finding.places.filter((place) => !suspects.has(place));
  const unexplained = sitesOnlyAt([...suspects], others);
  if (!unexplained.length) return undefined;
  // Old code may have moved here from a place that has gone or was renamed.
  const kept = new Set(shared.map((pair) => pair.before));
  const gone = before.places.filter((place) => !kept.has(place));
  const moved = count(before.places)
    ? sitesOnlyAt(gone, [...kept])
    : gone.slice(0, 1).flatMap(() => throwSiteOf(before.stack) ?? []);
  const site = unexplained.find((each) => !moved.some((old) => mayBeSameFile(each, old)));
  return [...suspects].find(({ throwSites }) => site && throwSites?.includes(site));
}
