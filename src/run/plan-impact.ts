// Works out what a change affects, and whether the baseline's coverage is proof enough to leave the rest out.
import { ChangeImpact, isAffected } from '../engine/change-impact.ts';
import { moverOf } from '../engine/plan.ts';
import type { ScriptRanges } from '../model/changed-code.ts';
import { deadlineIn } from '../model/deadline.ts';
import type { VisitRecord } from '../model/records.ts';
import { type Reader, type Reading, scriptOf } from '../model/script.ts';
import { routeTo } from '../model/step.ts';
import { changedLinesIn } from '../sources/changed-lines.ts';
import { type ChangeSet, mayRunInBrowser } from '../sources/diff.ts';
import type { ScriptIndex } from '../sources/script-index.ts';
import { isSameSource } from '../sources/source-path.ts';
import type { BaselineRecords } from './baseline-records.ts';
import { accessTo } from './pool-access.ts';
import type { RunContext } from './run-context.ts';

const MAX_READINGS = 10;
const READING_MS = 60_000;

export interface ImpactPlan {
  impact?: ChangeImpact;
  /** As in `ChangedCode`. */
  whyAll?: string;
}

export async function planImpact(
  { change, settings, workerPool, redactor }: RunContext,
  baseline: BaselineRecords | undefined,
  openIndex: () => Promise<ScriptIndex>,
  signal?: AbortSignal,
): Promise<ImpactPlan> {
  const { urlScope, target } = workerPool;
  const all = (why: string): ImpactPlan => ({ whyAll: settings.onlyChanged ? why : undefined });
  if (typeof change !== 'object') return {};
  const { visits = [], sourceFiles } = baseline?.records ?? {};
  if (!baseline || !sourceFiles)
    return all('no stored baseline says which files each page runs. One does once it is crawled with source maps.');

  const namesOf = (path: string): string[] => sourceFiles.named.filter((source) => isSameSource(path, source));
  const changedFiles = new Set(change.paths.flatMap(namesOf));
  const moveRoute = moverOf(baseline.address, target.address);
  const findReason = async (): Promise<string | undefined> => {
    // A new file is not in the baseline's maps, so the preview's are asked below.
    const unnamed = change.paths.find(
      (path) => !namesOf(path).length && !(mayRunInBrowser(path) && change.lines.has(path)),
    );
    if (unnamed) return `no source map names ${unnamed}.`;
    if (settings.codeCoverage === 'off' && change.lines.size) return 'code coverage is off.';
    const isCommon = (path: string): boolean => namesOf(path).some((name) => sourceFiles.common.includes(name));
    const shortened = change.shortened.find(isCommon);
    if (shortened)
      return `${shortened} runs on every page, and the diff does not show new lines for all of its change.`;
    const moved = visits.map((visit) => ({ ...visit, route: moveRoute(visit.route) }));
    const { read } = accessTo(workerPool, redactor, deadlineIn(READING_MS, signal));
    return checkOnPreview(change, moved, { changedFiles, isCommon, read, index: await openIndex() });
  };
  const whyAll = settings.onlyChanged ? await findReason() : undefined;
  const leavesOut = settings.onlyChanged && !whyAll;
  const move = (url: string): string => moveRoute(routeTo(url))[0].url;
  return {
    whyAll,
    impact: new ChangeImpact({ visits, ledger: baseline.ledger, changedFiles, urlScope, move, leavesOut }),
  };
}

/** For each changed file, the shortest way to a step that ran it. */
function waysTo(changedFiles: ReadonlySet<string>, visits: readonly VisitRecord[]): Map<VisitRecord, number> {
  const ways = new Map<VisitRecord, number>();
  for (const file of changedFiles) {
    const [way] = visits
      .map((visit) => ({ visit, last: visit.steps.findLastIndex(({ files }) => files?.includes(file)) }))
      .map((each) => (each.visit.steps[0]?.files?.includes(file) ? { ...each, last: 0 } : each))
      .filter(({ last }) => last >= 0)
      .sort((a, b) => a.last - b.last);
    if (way && ways.size < MAX_READINGS) ways.set(way.visit, Math.max(way.last, ways.get(way.visit) ?? 0));
  }
  return ways;
}

/**
 * Two things that the baseline cannot tell: whether the preview's scripts hold each changed file, and not only one of
 * its name, and whether a changed line is in the common code, which any page that is not affected shows.
 */
async function checkOnPreview(
  { lines }: ChangeSet,
  visits: readonly VisitRecord[],
  known: { changedFiles: ReadonlySet<string>; isCommon(path: string): boolean; read: Reader; index: ScriptIndex },
): Promise<string | undefined> {
  const { changedFiles, isCommon, read, index } = known;
  const others = visits.filter(({ steps: [opening] }) => opening && !isAffected(opening, changedFiles));
  if (!others.length || !lines.size) return undefined;
  const other =
    others.find(({ route, steps }) => route.length === 1 && !steps[0]?.signals) ?? (others[0] as VisitRecord);
  const ways: [VisitRecord, number][] = [[other, 0], ...waysTo(changedFiles, visits)];
  const readings = await read(ways.map(([visit, last]) => ({ visit: scriptOf(visit, last), tracesSteps: true })));
  const ranIn = (some: Reading[]): ScriptRanges[] =>
    some.flatMap(({ visit }) => visit?.steps.flatMap(({ ran = [] }) => ran) ?? []);
  const filesIn = async (ran: ScriptRanges[]): Promise<Set<string>> =>
    new Set((await index.get(ran.map(([url]) => url))).flatMap(({ changedFiles: held }) => held));
  const common = ranIn(readings.slice(0, 1));
  const [inCommon, inAny] = await Promise.all([filesIn(common), filesIn(ranIn(readings))]);
  const unheld = [...lines.keys()].find((path) => !(isCommon(path) ? inCommon : inAny).has(path));
  if (unheld) return `no source map that was loaded holds ${unheld} as the diff has it.`;
  const [line] = await changedLinesIn(common, index);
  return line && `line ${line.replace(' ', ' of ')} runs as soon as a page opens.`;
}
