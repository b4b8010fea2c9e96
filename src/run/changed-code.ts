import type { ChangedCode } from '../model/changed-code.ts';
import type { VisitRecord } from '../model/records.ts';
import type { Settings } from '../settings/schema.ts';
import type { Diff } from '../sources/diff.ts';
import type { RunContext } from './run-context.ts';

/** Reads the diff. Coverage costs time, so the settings that it gives ask for none unless a changed file may run in a browser. */
export async function withDiff(settings: Settings): Promise<{ settings: Settings; diff?: Diff | string }> {
  const without = { ...settings, changedSince: undefined, diff: undefined };
  if (!(settings.changedSince ?? settings.diff) || (settings.target ?? 'web') !== 'web') return { settings: without };
  const { readDiff, mayRunInBrowser } = await import('../sources/diff.ts');
  const diff = await readDiff(settings);
  return { diff, settings: typeof diff !== 'string' && [...diff.keys()].some(mayRunInBrowser) ? settings : without };
}

export async function changedCodeOf(
  { diff, settings, workerPool: { fetchText }, redactor }: RunContext,
  visits: readonly VisitRecord[],
  signal?: AbortSignal,
): Promise<ChangedCode | undefined> {
  if (!diff || !fetchText) return undefined;
  if (typeof diff === 'string') return { files: [], notMeasured: [], note: diff };
  const { measureChangedCode } = await import('../sources/changed-lines.ts');
  const measured = await measureChangedCode(diff, visits, { fetchText, folder: settings.sourceMaps, signal });
  const files = measured.files.map((file) => ({
    ...file,
    lines: file.lines.map((each) => ({ ...each, text: redactor.text(each.text) })),
  }));
  return { ...measured, files };
}
