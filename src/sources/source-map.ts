import { decodedMappings, type EncodedSourceMap, isIgnored, TraceMap, traceSegment } from '@jridgewell/trace-mapping';
import type { LineAndColumn } from '../model/stack.ts';
import { isLibrary, sourcePath } from './source-path.ts';

/** A decoded line or segment takes some fifty times the room of its text. */
const MAX_SEGMENTS = 3_000_000;

interface IndexMap {
  sections: { offset: { line: number; column: number }; map: SourceMap }[];
}

export type SourceMap = EncodedSourceMap | IndexMap;

export interface Source {
  path: string;
  /** The file as it was built, where the map has it. */
  content?: string;
}

export type Original = Source & LineAndColumn;

/** Gives nothing for other text, such as the page that a single-page app serves at any URL. */
export function parseSourceMap(text: string): SourceMap | undefined {
  // Some servers put a guard against script inclusion on the first line.
  const json = text.replace(/^\)\]\}.*/, '').trimStart();
  const map = json.startsWith('{') ? JSON.parse(json) : {};
  return 'mappings' in map || 'sections' in map ? map : undefined;
}

const traced = new WeakMap<EncodedSourceMap, TraceMap>();

function tracerOf(map: EncodedSourceMap): TraceMap {
  const known = traced.get(map);
  if (known) return known;
  let segments = 0;
  for (const character of map.mappings) if (character === ',' || character === ';') segments++;
  if (segments > MAX_SEGMENTS) throw new RangeError('The source map has too many segments.');
  // Resolving the sources as URLs would mangle the bundlers' own schemes.
  const tracer = new TraceMap({ ...map, sourceRoot: undefined, sources: map.sources.map((_, index) => `${index}`) });
  traced.set(map, tracer);
  return tracer;
}

/** Counts from 0, as maps do. An index map is not flattened, since that allots every line up to a section's offset. */
function lookUp(map: SourceMap, line: number, column: number): Original | undefined {
  if ('sections' in map) {
    const section = map.sections.findLast(({ offset }) => (offset.line - line || offset.column - column) <= 0);
    if (!section) return undefined;
    const { offset } = section;
    return lookUp(section.map, line - offset.line, line === offset.line ? column - offset.column : column);
  }
  const tracer = tracerOf(map);
  const segment = traceSegment(tracer, line, column);
  if (!segment || segment.length === 1) return undefined;
  const [, index, sourceLine, sourceColumn] = segment;
  const source = sourceAt(map, index);
  return source && { ...source, line: sourceLine + 1, column: sourceColumn + 1 };
}

function sourceAt(map: EncodedSourceMap, index: number): Source | undefined {
  const source = map.sources[index];
  if (!source) return undefined;
  const isRooted = map.sourceRoot && !/^[\w-]+:/.test(source);
  const path = sourcePath(isRooted ? `${map.sourceRoot}/${source}` : source);
  const isOwn = !isLibrary(path) && !isIgnored(tracerOf(map), `${index}`);
  return isOwn ? { path, content: map.sourcesContent?.[index] ?? undefined } : undefined;
}

/** A position in a script, and the place in a file that it was built from. All count from 0. */
export interface Mapping<File> {
  line: number;
  column: number;
  file: File;
  sourceLine: number;
  sourceColumn: number;
}

function inSections<Position extends { line: number; column: number }>(
  { sections }: IndexMap,
  positionsOf: (map: SourceMap) => Position[],
): Position[] {
  return sections.flatMap(({ offset, map }) =>
    positionsOf(map).map((each) => ({
      ...each,
      line: each.line + offset.line,
      column: each.column + (each.line ? 0 : offset.column),
    })),
  );
}

/** Where a script passes from one file to the next. Libraries and the bundler's own code have no `file`. */
export function fileStartsOf(map: SourceMap): { line: number; column: number; file?: string }[] {
  if ('sections' in map) return inSections(map, fileStartsOf);
  const files = map.sources.map((_, index) => sourceAt(map, index)?.path);
  const starts: ReturnType<typeof fileStartsOf> = [{ line: 0, column: 0 }];
  for (const [line, segments] of (files.some(Boolean) ? decodedMappings(tracerOf(map)) : []).entries()) {
    for (const [column, index = -1] of segments)
      if (files[index] !== starts.at(-1)?.file) starts.push({ line, column, file: files[index] });
  }
  return starts;
}

/** The mappings of those of the app's own sources that `choose` takes. A map with none of them is not decoded. */
export function mappingsOf<File>(map: SourceMap, choose: (source: Source) => File | undefined): Mapping<File>[] {
  if ('sections' in map) return inSections(map, (inner) => mappingsOf(inner, choose));
  const files = map.sources.map((_, index) => {
    const source = sourceAt(map, index);
    return source && choose(source);
  });
  return (files.some(Boolean) ? decodedMappings(tracerOf(map)) : []).flatMap((segments, line) =>
    segments.flatMap(([column, index = -1, sourceLine = 0, sourceColumn = 0]) => {
      const file = files[index];
      return file ? { line, column, file, sourceLine, sourceColumn } : [];
    }),
  );
}

/** Where the app's own code at a position came from: nothing for a library's or the bundler's. Throws for a broken map. */
export function originalOf(map: SourceMap, { line, column }: LineAndColumn): Original | undefined {
  return lookUp(map, line - 1, column - 1);
}
