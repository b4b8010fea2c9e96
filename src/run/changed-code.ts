import type { ChangedCode } from '../model/changed-code.ts';
import { groupBy } from '../model/group-by.ts';
import { taskOf, type VisitRecord } from '../model/records.ts';
import { type Reader, scriptOf } from '../model/script.ts';
import type { Settings } from '../settings/schema.ts';
import type { LineKey } from '../sources/changed-lines.ts';
import type { ChangeSet } from '../sources/diff.ts';
import type { ScriptIndex } from '../sources/script-index.ts';
import type { RunContext } from './run-context.ts';

const MAX_TRACED = 10;
const MAX_STEPS = 60;

/** Reads the diff. Coverage costs time, so the settings that it gives ask for none if no changed file may run in a browser. */
export async function withChange(
  given: Settings,
  warn: (message: string) => void,
): Promise<{ settings: Settings; change?: ChangeSet | string }> {
  if ((given.target ?? 'web') !== 'web') return { settings: given };
  const unlessChosen = (mode: Settings['codeCoverage']): Settings => ({
    ...given,
    codeCoverage: given.codeCoverage === 'auto' ? mode : given.codeCoverage,
  });
  const settings = unlessChosen(given.sourceMaps ? 'on' : 'auto');
  if (!(given.changedSince ?? given.diff)) {
    if (given.onlyChanged) warn('--only-changed needs --changed-since or --diff, so every page is tested.');
    return { settings };
  }
  const { readDiff, mayRunInBrowser } = await import('../sources/diff.ts');
  const change = await readDiff(given);
  if (typeof change === 'string' || !change.paths.length) return { settings, change };
  return { settings: unlessChosen(change.paths.some(mayRunInBrowser) ? 'on' : 'off'), change };
}

/** Opens the run's index of scripts when it is first needed. */
export function indexOpener(
  { change, settings, workerPool }: RunContext,
  signal?: AbortSignal,
): () => Promise<ScriptIndex> {
  const { fetchText = async () => undefined } = workerPool;
  const diff = typeof change === 'object' ? change.lines : new Map();
  let index: Promise<ScriptIndex> | undefined;
  return () => {
    index ??= import('../sources/script-index.ts').then(({ ScriptIndex }) =>
      ScriptIndex.open(diff, { fetchText, folder: settings.sourceMaps, signal }),
    );
    return index;
  };
}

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
  { change, redactor }: RunContext,
  { visits, suspects, read }: { visits: readonly VisitRecord[]; suspects: readonly string[]; read: Reader },
  openIndex: () => Promise<ScriptIndex>,
): Promise<ChangedCode | undefined> {
  if (!change) return undefined;
  if (typeof change === 'string') return { files: [], notMeasured: [], note: change };
  const { changedLinesIn, summariseLines } = await import('../sources/changed-lines.ts');
  const index = await openIndex();
  const tasks = await Promise.all(
    [...groupBy(visits, (visit) => [taskOf(visit)]).values()].map(async (own) => ({
      visits: own,
      lines: await changedLinesIn(
        own.flatMap(({ steps }) => steps.flatMap(({ ran = [] }) => ran)),
        index,
      ),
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
    for (const line of await changedLinesIn(ran, index)) {
      const units = unitsByLine.get(line) ?? [];
      unitsByLine.set(line, unit && !units.includes(unit) ? [...units, unit] : units);
    }
  }
  const summary = await summariseLines(unitsByLine, index);
  const files = summary.files.map((file) => ({
    ...file,
    lines: file.lines.map((each) => ({ ...each, text: redactor.text(each.text) })),
  }));
  return { ...summary, files };
}
