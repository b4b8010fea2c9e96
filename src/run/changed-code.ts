import type { ChangedCode } from '../model/changed-code.ts';
import { groupBy } from '../model/group-by.ts';
import type { VisitRecord } from '../model/records.ts';
import { type Reader, scriptOf } from '../model/script.ts';
import type { Settings } from '../settings/schema.ts';
import type { LineKey } from '../sources/changed-lines.ts';
import type { Diff } from '../sources/diff.ts';
import type { RunContext } from './run-context.ts';

const MAX_TRACED = 10;
const MAX_STEPS = 60;

/** Reads the diff. Coverage costs time, so the settings that it gives ask for none unless a changed file may run in a browser. */
export async function withDiff(settings: Settings): Promise<{ settings: Settings; diff?: Diff | string }> {
  const without = { ...settings, changedSince: undefined, diff: undefined };
  if (!(settings.changedSince ?? settings.diff) || (settings.target ?? 'web') !== 'web') return { settings: without };
  const { readDiff, mayRunInBrowser } = await import('../sources/diff.ts');
  const diff = await readDiff(settings);
  return { diff, settings: typeof diff !== 'string' && [...diff.keys()].some(mayRunInBrowser) ? settings : without };
}

/** A visit's id is its task's and a number. */
const taskOf = ({ id }: VisitRecord): string => id.slice(0, id.lastIndexOf(' '));

/** The visits of a few tasks that together ran all the lines. */
function visitsToTrace(tasks: readonly { visits: VisitRecord[]; lines: Set<LineKey> }[]): VisitRecord[] {
  const left = new Set(tasks.flatMap(({ lines }) => [...lines]));
  const chosen: VisitRecord[] = [];
  while (left.size && chosen.length < MAX_TRACED) {
    const scored = tasks.map((task) => ({ ...task, gain: [...task.lines].filter((line) => left.has(line)).length }));
    const stepsIn = ({ visits }: (typeof tasks)[number]): number => visits.flatMap(({ steps }) => steps).length;
    const [best] = scored.sort((a, b) => b.gain - a.gain || stepsIn(a) - stepsIn(b));
    for (const line of best?.lines ?? []) left.delete(line);
    chosen.push(...(best?.visits ?? []));
  }
  return chosen.slice(0, MAX_TRACED);
}

/**
 * The crawl's coverage says which lines ran. To say which control ran them, a few visits are repeated step by step,
 * and so is the way to each of `suspects`: the units that differ from the baseline.
 */
export async function changedCodeOf(
  { diff, settings, workerPool: { fetchText }, redactor }: RunContext,
  { visits, suspects, read }: { visits: readonly VisitRecord[]; suspects: readonly string[]; read: Reader },
  signal?: AbortSignal,
): Promise<ChangedCode | undefined> {
  if (!diff || !fetchText) return undefined;
  if (typeof diff === 'string') return { files: [], notMeasured: [], note: diff };
  const { ChangedLines } = await import('../sources/changed-lines.ts');
  const changed = await ChangedLines.open(diff, { fetchText, folder: settings.sourceMaps, signal });
  const tasks = await Promise.all(
    [...groupBy(visits, (visit) => [taskOf(visit)]).values()].map(async (own) => ({
      visits: own,
      lines: await changed.in(own.flatMap(({ steps }) => steps.flatMap(({ ran = [] }) => ran))),
    })),
  );
  const unitsByLine = new Map(tasks.flatMap(({ lines }) => [...lines].map((line): [LineKey, string[]] => [line, []])));

  const lastSteps = new Map(visitsToTrace(tasks).map((visit) => [visit, MAX_STEPS]));
  const telling = tasks.flatMap((task) => (task.lines.size ? task.visits : []));
  for (const suspect of suspects.slice(0, MAX_TRACED)) {
    const indexIn = ({ steps }: VisitRecord): number => steps.findIndex(({ unit }) => unit === suspect);
    const visit = telling.find((each) => indexIn(each) >= 0);
    if (visit) lastSteps.set(visit, Math.max(lastSteps.get(visit) ?? 0, indexIn(visit)));
  }
  const readings = await read(
    [...lastSteps].map(([visit, last]) => ({ visit: scriptOf(visit, last), tracesSteps: true })),
  );
  for (const { unit, ran = [] } of readings.flatMap(({ visit }) => visit?.steps ?? [])) {
    for (const line of await changed.in(ran)) {
      const units = unitsByLine.get(line) ?? [];
      unitsByLine.set(line, unit && !units.includes(unit) ? [...units, unit] : units);
    }
  }
  const summary = changed.summarise(unitsByLine);
  const files = summary.files.map((file) => ({
    ...file,
    lines: file.lines.map((each) => ({ ...each, text: redactor.text(each.text) })),
  }));
  return { ...summary, files };
}
