// Maps what a crawl ran of its scripts onto the lines of a diff.
import { type ChangedCode, type ChangedFile, MAX_UNITS, type ScriptRanges } from '../model/changed-code.ts';
import { LONGEST_LINE, mayRunInBrowser } from './diff.ts';
import type { Probe, ScriptIndex } from './script-index.ts';
import { isLibrary } from './source-path.ts';

const NO_MAPS = 'no script of the app has a source map. Build with maps, and serve them or pass --source-maps.';

/** A line of the diff, as `LINE PATH`. */
export type LineKey = string;

const keyOf = ({ line, path }: Pick<Probe, 'line' | 'path'>): LineKey => `${line} ${path}`;

/** `probes` are in the order of their offsets. */
function probesIn(distances: readonly number[], probes: readonly Probe[]): Probe[] {
  let [index, edge] = [0, distances[0] ?? Infinity];
  return probes.filter(({ offset }) => {
    while (edge <= offset) edge += distances[++index] ?? Infinity;
    return index % 2 === 1;
  });
}

export async function changedLinesIn(ran: readonly ScriptRanges[], index: ScriptIndex): Promise<Set<LineKey>> {
  const scripts = await index.get(ran.map(([url]) => url));
  return new Set(ran.flatMap(([, distances], at) => probesIn(distances, scripts[at]?.probes ?? []).map(keyOf)));
}

/** `unitsByLine` has each line that ran. */
export async function summariseLines(
  unitsByLine: ReadonlyMap<LineKey, readonly string[]>,
  index: ScriptIndex,
): Promise<ChangedCode> {
  const scripts = await index.all();
  const measured = new Set(scripts.flatMap(({ changedFiles }) => changedFiles));
  const located = new Set(scripts.flatMap(({ probes }) => probes.map(keyOf)));
  const files = [...index.diff].flatMap(([path, changed]): ChangedFile | [] => {
    if (!measured.has(path)) return [];
    const unitsOf = (line: number): readonly string[] | undefined => unitsByLine.get(keyOf({ line, path }));
    const withCode = [...changed.keys()].filter((line) => located.has(keyOf({ line, path })));
    return {
      path,
      run: withCode.filter(unitsOf),
      notRun: withCode.filter((line) => !unitsOf(line)),
      lines: [...changed].map(([line, text]) => ({
        line,
        text: text.slice(0, LONGEST_LINE),
        units: unitsOf(line)?.slice(0, MAX_UNITS),
      })),
    };
  });
  const notMeasured = [...index.diff.keys()].filter((path) => !measured.has(path) && !isLibrary(path));
  const lacksMaps = scripts.length > 0 && !scripts.some(({ isKnown }) => isKnown) && notMeasured.some(mayRunInBrowser);
  return { files, notMeasured, note: lacksMaps ? NO_MAPS : undefined };
}
