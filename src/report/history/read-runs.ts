import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { RunRecord } from '../../model/connector.ts';
import { refuse, toFailure } from '../../model/errors.ts';
import { encodingOf } from '../../settings/json-file.ts';
import { isFolder } from '../../settings/run-file.ts';
import { problemOfRun } from '../../settings/stored-run.ts';
import { type StoredRun, storedRunOf } from './stored-run.ts';

const RECORDS_FILE = /\.(?:jsonl|ndjson|json)$/i;

/** A record, or `undefined` where the text is no JSON. `where` names it within its file. */
interface Entry {
  where: string;
  value: unknown;
}

/** A run's folder has other JSON files too, such as its plan and its audit. */
function filesIn(path: string): string[] {
  if (!isFolder(path)) return [path];
  if (existsSync(join(path, 'result.json'))) return [join(path, 'result.json')];
  return readdirSync(path, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .filter((entry) => entry.isDirectory() || RECORDS_FILE.test(entry.name))
    .map(({ name }) => join(path, name))
    .sort()
    .flatMap(filesIn);
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The parser's message quotes the text.
    return undefined;
  }
}

function* entriesIn(file: string, text: string): Generator<Entry> {
  // One value that spreads over lines is damaged as a whole, and not in each of them.
  if (basename(file) === 'result.json' || /^\s*(?:\[|\{\s*\n)/.test(text)) {
    const value = parse(text);
    if (!Array.isArray(value)) return yield { where: '', value };
    return yield* value.map((each, index) => ({ where: `, item ${index + 1},`, value: each }));
  }
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    // `trim` also takes the byte-order marks of files that were joined.
    if (line.trim()) yield { where: `, line ${index + 1},`, value: parse(line.trim()) };
  }
}

/** A write that was cut short may end within a character, which must cost only its own line. */
function readText(file: string): string {
  try {
    const bytes = readFileSync(file);
    return new TextDecoder(encodingOf(bytes)).decode(bytes);
  } catch (error) {
    return refuse(`${JSON.stringify(file)} cannot be read (${toFailure(error).message}).`);
  }
}

const hasPages = ({ targets }: StoredRun): boolean => targets.some(({ paths }) => paths);

/** Each run once, oldest first. What is damaged is named to `warn` and skipped. */
export function readRuns(paths: readonly string[], warn: (message: string) => void): StoredRun[] {
  const missing = paths.find((path) => !existsSync(path));
  if (missing !== undefined)
    refuse(`${JSON.stringify(missing)} does not exist. Name a sink file, a run's folder, or a folder of those.`);
  const runs = new Map<string, StoredRun>();
  for (const file of new Set(paths.flatMap(filesIn))) {
    for (const { where, value } of entriesIn(file, readText(file))) {
      const problem = value === undefined ? 'is not valid JSON' : problemOfRun(value);
      if (problem) {
        warn(`${JSON.stringify(file)}${where} ${problem}, and is skipped.`);
        continue;
      }
      const run = storedRunOf(value as RunRecord);
      const held = runs.get(run.runId);
      if (!held || hasPages(run) || !hasPages(held)) runs.set(run.runId, run);
    }
  }
  return [...runs.values()].sort((a, b) => Date.parse(a.startedAt) - Date.parse(b.startedAt));
}
