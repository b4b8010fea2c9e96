// Maps what a crawl ran of its scripts onto the lines of a diff.
import { posix } from 'node:path';
import pLimit from 'p-limit';
import { type ChangedCode, type ChangedFile, MAX_UNITS, type ScriptRanges } from '../model/changed-code.ts';
import { deadlineIn } from '../model/deadline.ts';
import { groupBy } from '../model/group-by.ts';
import { percentDecode } from '../model/route-template.ts';
import { type Diff, mayRunInBrowser } from './diff.ts';
import { loadScript, type MapOptions, type ScriptSources, scriptSourcesOf } from './load-script.ts';
import { linesOf } from './repository.ts';
import { type Mapping, mappingsOf, type Source } from './source-map.ts';
import { endsWithPath, isLibrary } from './source-path.ts';

const DEADLINE_MS = 60_000;
const SCRIPTS_AT_ONCE = 6;
const LONGEST_LINE = 200;
/** Brackets, comments and imports. A bundler maps them to wherever their neighbours went. */
const NO_CODE =
  /^(?:[\s(){}[\];,<>/]|else|try|finally)*(?:\/\/.*)?$|^\s*(?:\{?\/\*.*\*\/\}?\s*$|\/\*[^/]*$|\*[ /]|import [^(]|<\/[\w.]*>[\s);,}]*$)/;
const NO_MAPS = 'no script of the app has a source map. Build with maps, and serve them or pass --source-maps.';

/** Where the code of a changed line starts in a script. */
interface Probe {
  path: string;
  line: number;
  offset: number;
}

/** Finds the changed file that a source is. Where its text is known, it must have the diff's lines. */
function matcherOf(diff: Diff): (source: Source, isServed?: boolean) => string | undefined {
  const byName = groupBy(diff.keys(), (path) => [posix.basename(path)]);
  return ({ path, content }, isServed) => {
    const near = (byName.get(posix.basename(path)) ?? []).filter(
      (file) => isServed || endsWithPath(file, path) || endsWithPath(path, file),
    );
    const built = near.length && content !== undefined ? linesOf(content) : undefined;
    const [file, rival] = near.filter(
      (each) => !built || [...(diff.get(each) ?? [])].every(([line, text]) => built[line - 1]?.trim() === text.trim()),
    );
    return rival ? undefined : file;
  };
}

/** A line counts as run when its first piece of code ran, as with a statement. */
function probesOf(mappings: readonly Mapping<string>[], text: string, diff: Diff): Probe[] {
  const starts = mappings.length ? [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)] : [];
  const changed = mappings.filter(
    ({ file, sourceLine }) =>
      !NO_CODE.test(
        diff
          .get(file)
          ?.get(sourceLine + 1)
          ?.slice(0, LONGEST_LINE) ?? '',
      ),
  );
  return [...groupBy(changed, ({ file, sourceLine }) => [`${sourceLine} ${file}`]).values()].flatMap((all) => {
    const line = diff.get(all[0]?.file ?? '')?.get((all[0]?.sourceLine ?? 0) + 1) ?? '';
    // A closing bracket belongs to the block before it.
    const codeStart = /^[\s)}\]]*/.exec(line)?.[0].length ?? 0;
    const own = all.some(({ sourceColumn }) => sourceColumn >= codeStart)
      ? all.filter(({ sourceColumn }) => sourceColumn >= codeStart)
      : all;
    const first = own.reduce((least, { sourceColumn }) => Math.min(least, sourceColumn), Infinity);
    // A minifier may map the end of the statement before to this one too, so the last such position counts.
    const {
      file,
      sourceLine,
      line: at,
      column,
    } = own.findLast(({ sourceColumn }) => sourceColumn === first) as Mapping<string>;
    return { path: file, line: sourceLine + 1, offset: (starts[at] ?? Infinity) + column };
  });
}

async function readScript(
  url: string,
  diff: Diff,
  sources: ScriptSources,
): Promise<{ probes: Probe[]; files: string[]; isKnown: boolean }> {
  const match = matcherOf(diff);
  const { map, text: known } = await loadScript(url, sources);
  const served =
    !map && known !== undefined && match({ path: percentDecode(new URL(url).pathname), content: known }, true);
  const unbundled = (file: string): Mapping<string>[] =>
    [...(diff.get(file) ?? [])].map(([line, text]) => {
      const column = /^[\s)}\]]*(?:else\s*)?/.exec(text)?.[0].length ?? 0;
      return { line: line - 1, column, file, sourceLine: line - 1, sourceColumn: column };
    });
  const mappings = map ? mappingsOf(map, match) : served ? unbundled(served) : [];
  const text = mappings.length ? (known ?? (await sources.fetchText(url, sources.signal))?.text) : undefined;
  if (text === undefined) return { probes: [], files: [], isKnown: !!map };
  return {
    probes: probesOf(mappings, text, diff),
    files: [...new Set(mappings.map(({ file }) => file))],
    isKnown: true,
  };
}

/** `probes` are in the order of their offsets. */
function probesIn(distances: readonly number[], probes: readonly Probe[]): Probe[] {
  let [index, edge] = [0, distances[0] ?? Infinity];
  return probes.filter(({ offset }) => {
    while (edge <= offset) edge += distances[++index] ?? Infinity;
    return index % 2 === 1;
  });
}

/** A line of the diff, as `LINE PATH`. */
export type LineKey = string;

/** Reads each script's map once, and then tells which changed lines some ranges hold. */
export class ChangedLines {
  private readonly scripts = new Map<string, Promise<Probe[]>>();
  private readonly limit = pLimit(SCRIPTS_AT_ONCE);
  private readonly withCode = new Set<LineKey>();
  private readonly measured = new Set<string>();
  private hasMaps = false;

  private constructor(
    private readonly diff: Diff,
    private readonly sources: ScriptSources,
  ) {}

  static async open(diff: Diff, options: MapOptions): Promise<ChangedLines> {
    return new ChangedLines(diff, await scriptSourcesOf(options, deadlineIn(DEADLINE_MS, options.signal)));
  }

  async in(ran: readonly ScriptRanges[]): Promise<Set<LineKey>> {
    const found = await Promise.all(ran.map(async ([url, distances]) => probesIn(distances, await this.probesOf(url))));
    return new Set(found.flat().map(({ line, path }) => `${line} ${path}`));
  }

  /** `unitsByLine` has each line that ran. */
  summarise(unitsByLine: ReadonlyMap<LineKey, readonly string[]>): ChangedCode {
    const files = [...this.diff].flatMap(([path, changed]): ChangedFile | [] => {
      if (!this.measured.has(path)) return [];
      const unitsOf = (line: number): readonly string[] | undefined => unitsByLine.get(`${line} ${path}`);
      const withCode = [...changed.keys()].filter((line) => this.withCode.has(`${line} ${path}`));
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
    const notMeasured = [...this.diff.keys()].filter((path) => !this.measured.has(path) && !isLibrary(path));
    const lacksMaps = this.scripts.size > 0 && !this.hasMaps && notMeasured.some(mayRunInBrowser);
    return { files, notMeasured, note: lacksMaps ? NO_MAPS : undefined };
  }

  private probesOf(url: string): Promise<Probe[]> {
    const read = async (): Promise<Probe[]> => {
      const { probes, files, isKnown } = await readScript(url, this.diff, this.sources);
      this.hasMaps ||= isKnown;
      for (const file of files) this.measured.add(file);
      for (const { line, path } of probes) this.withCode.add(`${line} ${path}`);
      return probes.sort((a, b) => a.offset - b.offset);
    };
    // A broken map costs only its own script.
    const probes = this.scripts.get(url) ?? this.limit(read).catch(() => []);
    this.scripts.set(url, probes);
    return probes;
  }
}
