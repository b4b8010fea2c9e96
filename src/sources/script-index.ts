// Reads each script's source map once, for what coverage needs of it: its files, and where its changed lines start.
import { posix } from 'node:path';
import pLimit from 'p-limit';
import { deadlineIn } from '../model/deadline.ts';
import { groupBy } from '../model/group-by.ts';
import { percentDecode } from '../model/route-template.ts';
import { type Diff, hasCode } from './diff.ts';
import { loadScript, type MapOptions, type ScriptSources, scriptSourcesOf } from './load-script.ts';
import { linesOf } from './repository.ts';
import { fileStartsOf, type Mapping, mappingsOf, type Source } from './source-map.ts';
import { isSameSource } from './source-path.ts';

const DEADLINE_MS = 60_000;
const SCRIPTS_AT_ONCE = 6;

/** Where the code of a changed line starts in a script. */
export interface Probe {
  path: string;
  line: number;
  offset: number;
}

/** A part of a script that was built from one of the app's files, by its name in the map. */
export interface FileSpan {
  file: string;
  start: number;
  end: number;
}

/** Its lists are in the order of their offsets. */
export interface IndexedScript {
  probes: Probe[];
  spans: FileSpan[];
  /** The changed files that it holds as the diff has them. */
  changedFiles: string[];
  /** It has a map, or is a changed file that is served as it is. */
  isKnown: boolean;
  /** Its map is broken, or did not arrive in time. */
  isUnreadable?: true;
}

const EMPTY: IndexedScript = { probes: [], spans: [], changedFiles: [], isKnown: false };

/** Finds the changed file that a source is. Where its text is known, it must have the diff's lines. */
function matcherOf(diff: Diff): (source: Source, isServed?: boolean) => string | undefined {
  const byName = groupBy(diff.keys(), (path) => [posix.basename(path)]);
  return ({ path, content }, isServed) => {
    const near = (byName.get(posix.basename(path)) ?? []).filter((file) => isServed || isSameSource(file, path));
    const built = near.length && content !== undefined ? linesOf(content) : undefined;
    const [file, rival] = near.filter(
      (each) => !built || [...(diff.get(each) ?? [])].every(([line, text]) => built[line - 1]?.trim() === text.trim()),
    );
    return rival ? undefined : file;
  };
}

/** A line counts as run when its first piece of code ran, as with a statement. */
function probesOf(mappings: readonly Mapping<string>[], starts: readonly number[], diff: Diff): Probe[] {
  const changed = mappings.filter(({ file, sourceLine }) => hasCode(diff.get(file)?.get(sourceLine + 1) ?? ''));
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

async function readScript(url: string, diff: Diff, sources: ScriptSources): Promise<IndexedScript> {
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
  const fileStarts = map ? fileStartsOf(map) : [];
  if (!mappings.length && !fileStarts.some(({ file }) => file)) return { ...EMPTY, isKnown: !!map };
  const text = known ?? (await sources.fetchText(url, sources.signal))?.text;
  if (text === undefined) throw new Error('The script could not be fetched.');
  const starts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  const offsets = fileStarts.map(({ line, column }) => (starts[line] ?? text.length) + column);
  return {
    probes: probesOf(mappings, starts, diff).sort((a, b) => a.offset - b.offset),
    spans: fileStarts.flatMap(({ file }, index) =>
      file ? { file, start: offsets[index] as number, end: offsets[index + 1] ?? text.length } : [],
    ),
    changedFiles: [...new Set(mappings.map(({ file }) => file))],
    isKnown: true,
  };
}

export class ScriptIndex {
  private readonly scripts = new Map<string, Promise<IndexedScript>>();
  private readonly limit = pLimit(SCRIPTS_AT_ONCE);

  private constructor(
    readonly diff: Diff,
    private readonly sources: Omit<ScriptSources, 'signal'>,
    private readonly signal?: AbortSignal,
  ) {}

  static async open(diff: Diff, options: MapOptions): Promise<ScriptIndex> {
    return new ScriptIndex(diff, await scriptSourcesOf(options), options.signal);
  }

  /** A broken map costs only its own script. */
  async get(urls: readonly string[]): Promise<IndexedScript[]> {
    const sources = { ...this.sources, signal: deadlineIn(DEADLINE_MS, this.signal) };
    return Promise.all(
      urls.map((url) => {
        const script =
          this.scripts.get(url) ??
          this.limit(readScript, url, this.diff, sources).catch(() => ({ ...EMPTY, isUnreadable: true as const }));
        this.scripts.set(url, script);
        return script;
      }),
    );
  }

  all(): Promise<IndexedScript[]> {
    return Promise.all(this.scripts.values());
  }
}
