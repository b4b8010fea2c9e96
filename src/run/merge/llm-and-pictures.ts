// A merge calls no LLM and compares no screenshots. It copies the results of both from its runs.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Result } from '../../model/result.ts';
import type { LlmUse } from '../../model/reviewer.ts';
import type { Picture } from '../../model/screenshots.ts';
import type { RunFolder } from '../../report/run-folder.ts';
import type { RunFiles } from './read-runs.ts';

export function llmUseOf(results: readonly Result[]): { llm?: LlmUse } {
  const uses = results.flatMap(({ extra }) => (extra.llm as LlmUse | undefined) ?? []);
  if (!uses.length) return {};
  const sum = (what: Exclude<keyof LlmUse, 'model' | 'note'>): number =>
    uses.reduce((total, use) => total + Number(use[what]), 0);
  return {
    llm: {
      model: [...new Set(uses.map(({ model }) => model))].join(', '),
      calls: sum('calls'),
      unanswered: sum('unanswered'),
      inputTokens: sum('inputTokens'),
      outputTokens: sum('outputTokens'),
      note: uses.find(({ note }) => note)?.note,
    },
  };
}

export function copyPictures(
  runs: readonly RunFiles[],
  folder: RunFolder,
  warn: (message: string) => void,
): Picture[] | undefined {
  const copies = new Map<string, Picture>();
  for (const { dir, result } of runs) {
    const copy = (file: string): string => folder.addPicture(readFileSync(join(dir, basename(file))));
    try {
      for (const { change, ...picture } of result.pictures ?? []) {
        // Every shard opens the pages that they share.
        const id = JSON.stringify([picture.shows, picture.address, picture.control]);
        if (copies.has(id)) continue;
        const copied = change && { ...change, before: copy(change.before), diff: copy(change.diff) };
        copies.set(id, { ...picture, file: copy(picture.file), change: copied });
      }
    } catch {
      warn(`The pictures in ${JSON.stringify(dir)} could not be copied.`);
    }
  }
  return copies.size ? [...copies.values()] : undefined;
}
