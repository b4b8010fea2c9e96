// Which of the app's source files each step of a crawl ran.
import type { ScriptRanges } from '../model/changed-code.ts';
import { groupBy } from '../model/group-by.ts';
import { type Records, type StepRecord, taskOf, type VisitRecord } from '../model/records.ts';
import type { FileSpan, IndexedScript, ScriptIndex } from './script-index.ts';

/** The starts and ends of some ranges of a script, in order. */
type Edges = number[];

function edgesOf(distances: readonly number[]): Edges {
  let offset = 0;
  return distances.map((distance) => {
    offset += distance;
    return offset;
  });
}

/** The ranges in which `keeps` holds, given whether an offset is in `a` and in `b`. */
export function combineRanges(a: Edges, b: Edges, keeps: (inA: boolean, inB: boolean) => boolean): Edges {
  const edges: Edges = [];
  for (let [i, j] = [0, 0]; i < a.length || j < b.length; ) {
    const offset = Math.min(a[i] ?? Infinity, b[j] ?? Infinity);
    while (a[i] === offset) i++;
    while (b[j] === offset) j++;
    if (keeps(i % 2 === 1, j % 2 === 1) !== (edges.length % 2 === 1)) edges.push(offset);
  }
  return edges;
}

function filesIn(edges: Edges, spans: readonly FileSpan[] = []): string[] {
  let index = 0;
  return spans.flatMap(({ file, start, end }) => {
    while ((edges[index + 1] ?? Infinity) <= start) index += 2;
    return (edges[index] ?? Infinity) < end ? file : [];
  });
}

/** A script that was loaded twice is listed twice. */
function edgesByScript(ran: readonly ScriptRanges[]): Map<string, Edges> {
  const byScript = new Map<string, Edges>();
  for (const [url, distances] of ran)
    byScript.set(
      url,
      combineRanges(byScript.get(url) ?? [], edgesOf(distances), (a, b) => a || b),
    );
  return byScript;
}

/** What ran in each of the openings. */
function commonCodeOf([first = new Map(), ...others]: readonly Map<string, Edges>[]): Map<string, Edges> {
  return new Map(
    [...first].map(([url, edges]) => [
      url,
      others.reduce((left, other) => combineRanges(left, other.get(url) ?? [], (a, b) => a && b), edges),
    ]),
  );
}

/** Coverage is read after several steps, which then share its files. A lost tab takes its coverage with it. */
function filesBySteps(
  visits: readonly VisitRecord[],
  filesOf: (ran: ScriptRanges[]) => string[] | undefined,
): [StepRecord, string[] | undefined][] {
  const found = new Map<StepRecord, string[] | undefined>();
  const unread: StepRecord[] = [];
  for (const step of visits.flatMap(({ steps }) => steps)) {
    unread.push(step);
    if (!step.ran) continue;
    const files = unread.some(({ problem }) => problem === 'lost') ? undefined : filesOf(step.ran);
    for (const each of unread.splice(0)) found.set(each, files);
  }
  // A reload runs what the first opening ran.
  const [opening, ...reloads] = visits.map(({ steps }) => steps[0] as StepRecord);
  for (const reload of reloads) found.set(reload, opening?.ran && found.get(opening));
  return [...found];
}

/** A bundle's top level runs on every page, so code that every opening ran is counted for none of them. */
export async function withFilesRun(
  visits: readonly VisitRecord[],
  index: ScriptIndex,
): Promise<Pick<Records, 'visits' | 'sourceFiles'>> {
  const urls = [...new Set(visits.flatMap(({ steps }) => steps.flatMap(({ ran = [] }) => ran.map(([url]) => url))))];
  const indexed = await index.get(urls);
  const scripts = new Map(urls.map((url, at) => [url, indexed[at] as IndexedScript]));
  const named = [...new Set(indexed.flatMap(({ spans }) => spans.map(({ file }) => file)))].sort();
  if (!named.length) return { visits: [...visits] };

  const tasks = [...groupBy(visits, (visit) => [taskOf(visit)]).values()];
  const isMapped = ([url]: ScriptRanges): boolean => !!scripts.get(url)?.spans.length;
  const openings = tasks.map(([first]) => edgesByScript(first?.steps[0]?.ran?.filter(isMapped) ?? []));
  const common = commonCodeOf(openings.filter(({ size }) => size));
  const filesOfScripts = (byScript: [string, Edges][]): string[] =>
    [...new Set(byScript.flatMap(([url, edges]) => filesIn(edges, scripts.get(url)?.spans)))].sort();
  const filesOf = (ran: ScriptRanges[]): string[] | undefined =>
    ran.some(([url]) => scripts.get(url)?.isUnreadable)
      ? undefined
      : filesOfScripts(
          [...edgesByScript(ran.filter(isMapped))].map(([url, edges]) => [
            url,
            combineRanges(edges, common.get(url) ?? [], (a, b) => a && !b),
          ]),
        );
  const files = new Map(tasks.flatMap((task) => filesBySteps(task, filesOf)));
  return {
    sourceFiles: { named, common: filesOfScripts([...common]) },
    visits: visits.map((visit) => ({
      ...visit,
      steps: visit.steps.map((step) => ({ ...step, files: files.get(step) })),
    })),
  };
}
