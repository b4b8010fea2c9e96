// Which of a change's lines a crawl ran.
import type { SourceLocation } from './finding.ts';
import { groupBy } from './group-by.ts';

/** What one step ran of a script: the starts and ends of its ranges, each as the distance from the last. */
export type ScriptRanges = [url: string, distances: number[]];

/** A line that more units than this ran says nothing about any one of them. */
export const MAX_UNITS = 20;

export interface ChangedLine {
  line: number;
  text: string;
  /** The ledger ids of the pages and controls that ran it, up to `MAX_UNITS`. */
  units?: string[];
}

export interface ChangedFile {
  /** Relative to the repository's root. */
  path: string;
  /** Lines with no code are in neither. */
  run: number[];
  notRun: number[];
  /** All its added and changed lines. */
  lines: ChangedLine[];
}

export interface ChangedCode {
  files: ChangedFile[];
  /** Changed files that no loaded script holds, such as the server's, or holds in another version. */
  notMeasured: string[];
  /** Why nothing was measured, and what would help. */
  note?: string;
  /** Why `--only-changed` left nothing out. */
  whyAll?: string;
}

/** A line ran if any shard or target ran it. */
export function joinChangedCode(all: readonly (ChangedCode | undefined)[]): ChangedCode | undefined {
  const parts = all.filter((part) => !!part);
  if (!parts.length) return undefined;
  const sorted = (lines: number[]): number[] => [...new Set(lines)].sort((a, b) => a - b);
  const byPath = groupBy(
    parts.flatMap(({ files }) => files),
    ({ path }) => [path],
  );
  const files = [...byPath].map(([path, copies]): ChangedFile => {
    const run = new Set(copies.flatMap((copy) => copy.run));
    const lines = [
      ...groupBy(
        copies.flatMap((copy) => copy.lines),
        ({ line }) => [line],
      ).values(),
    ].map((same) => {
      const units = [...new Set(same.flatMap((each) => each.units ?? []))].slice(0, MAX_UNITS);
      return { ...(same[0] as ChangedLine), units: units.length ? units : undefined };
    });
    return {
      path,
      run: sorted([...run]),
      notRun: sorted(copies.flatMap(({ notRun }) => notRun).filter((line) => !run.has(line))),
      lines,
    };
  });
  const notMeasured = [...new Set(parts.flatMap((part) => part.notMeasured))].filter((path) => !byPath.has(path));
  const note = files.length ? undefined : parts.find((part) => part.note)?.note;
  return { files, notMeasured, note, whyAll: parts.find(({ whyAll }) => whyAll)?.whyAll };
}

/** The changed lines that some units ran. Those that the fewest others ran come first, and of these the last, where a handler ended. */
export function linesRunBy({ files }: ChangedCode, units: readonly string[]): SourceLocation[] {
  return files
    .flatMap(({ path, lines }) => lines.map(({ line, units: all = [] }) => ({ path, line, all })))
    .filter(({ all }) => all.length < MAX_UNITS && all.some((unit) => units.includes(unit)))
    .sort((a, b) => a.all.length - b.all.length || b.line - a.line)
    .map(({ path, line }) => ({ path, line }));
}
