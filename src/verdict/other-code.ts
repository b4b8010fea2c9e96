// Messages such as "Cannot read properties of undefined" are thrown by all sorts of code, so a signature may hide a new fault.
import type { Finding, Place } from '../model/finding.ts';
import { relativeText } from '../model/same-cause.ts';
import { throwSiteOf } from '../model/stack.ts';
import { routeTemplate } from '../model/template.ts';

const SCRIPT_FILE = /\.(?:[cm]?[jt]sx?|vue|svelte)$/;

function parse(site: string): { script: string; isInline: boolean; line: string; column: string } {
  const [, script = '', line = '', column = ''] = /^(.*):(\d+):(\d+)$/.exec(site) ?? [];
  const path = script.replace(/\?.*/, '');
  return { script: path, isInline: !SCRIPT_FILE.test(path), line, column };
}

/** Within one build. A page's data moves its inline code, and a layout repeats it on other pages. */
function isSameSite(first: string, second: string): boolean {
  const [a, b] = [parse(first), parse(second)];
  if (a.isInline && b.isInline) return a.column === b.column || routeTemplate(a.script) === routeTemplate(b.script);
  return a.script === b.script && a.line === b.line && a.column === b.column;
}

/** Across two builds, where only a file's name is left to go by, and a chunk may have none. */
function mayBeSameFile(first: string, second: string): boolean {
  const [a = '', b = ''] = [first, second].map(parse).map(({ script, isInline }) => {
    return isInline ? 'inline' : routeTemplate(relativeText(script, [])).replace(/.*\/|\.\w+$|[^a-z]/gi, '');
  });
  return a === b || !a || !b;
}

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

/** Whether code that did not throw in the baseline now throws the same message. */
export function comesFromOtherCode(finding: Finding, before: Finding, { shared, added }: PairedPlaces): boolean {
  const count = (places: Place[]): number => sitesAt(places).length;
  const hasMoreSites = count(before.places) > 0 && count(finding.places) > count(before.places);
  const isCrowded = shared.some((pair) => pair.before.throwSites && count([pair.now]) > count([pair.before]));
  if (hasMoreSites && isCrowded) return true;

  const isAdded = new Set(added);
  const unexplained = sitesOnlyAt(
    added,
    finding.places.filter((place) => !isAdded.has(place)),
  );
  if (!unexplained.length) return false;
  if (!shared.length && finding.source && before.source) return finding.source.path !== before.source.path;
  // Old code may have moved here from a place that has gone or was renamed.
  const kept = new Set(shared.map((pair) => pair.before));
  const gone = before.places.filter((place) => !kept.has(place));
  const moved = count(before.places)
    ? sitesOnlyAt(gone, [...kept])
    : gone.slice(0, 1).flatMap(() => throwSiteOf(before.stack) ?? []);
  return unexplained.some((site) => !moved.some((old) => mayBeSameFile(site, old)));
}
