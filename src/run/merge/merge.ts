import { joinChangedCode } from '../../model/changed-code.ts';
import { stableHash } from '../../model/hash.ts';
import { coverageOf } from '../../model/ledger.ts';
import { baselineOf, markedAs } from '../../model/merged-targets.ts';
import { type FleetUse, FORMAT_VERSION, type Result } from '../../model/result.ts';
import { VERSION } from '../../model/version.ts';
import type { RunFolder } from '../../report/run-folder.ts';
import { worstFirst } from '../../verdict/assign-statuses.ts';
import { copyExtraFiles, extrasOf } from './extras.ts';
import { badMerge, clashesBetween, type Group, groupByTarget } from './group-by-target.ts';
import { failureOf, type JoinedTarget, joinTarget, type MergeContext } from './join-target.ts';
import { copyPictures, llmUseOf } from './llm-and-pictures.ts';
import { readRuns } from './read-runs.ts';
import { staleAmong } from './stale-runs.ts';

export { settingsOfMerge } from './join-target.ts';

interface MergeOutput {
  folder: RunFolder;
  runId: string;
  baselineFile?: Result;
}

/** Joins the runs in some folders into one result, and copies their files. `expected` are parts that must be there. */
export async function mergeRuns(
  dirs: readonly string[],
  expected: readonly string[],
  { folder, runId, baselineFile }: MergeOutput,
  context: MergeContext,
): Promise<Result> {
  const { settings, redactor } = context;
  const began = new Date();
  const out = folder.path;
  const { runs, problems } = await readRuns(dirs, out);
  const groups = groupByTarget(runs);
  const absent = [...new Set(expected)].filter((name) => !groups.some(({ part }) => part === name));
  const failures = [
    ...absent.map((name) =>
      badMerge(`The part ${JSON.stringify(name)} is missing. Check that its jobs ran and kept their folders.`),
    ),
    ...problems.sort().map(badMerge),
    ...clashesBetween(groups),
    ...staleAmong(groups, settings.commit),
  ];

  const joined: JoinedTarget[] = [];
  // One at a time, as each may start a browser.
  for (const group of groups) {
    const { target } = group.runs[0].result;
    const otherNames = groups
      .filter((other) => other !== group && other.runs[0].result.target.kind === target.kind)
      .map(({ part }) => part);
    const baselines = {
      isAsked: !!settings.baseline,
      stored: baselineFile && baselineOf(baselineFile, target, group.part, otherNames),
      lacksTarget: !!baselineFile,
    };
    const files = { folder, plan: groups.length > 1 ? planName(group) : 'plan.json' };
    joined.push(await joinTarget(group, baselines, files, context));
  }

  const results = groups.flatMap((group) => group.runs.map(({ result }) => result));
  const rows = joined.map(({ row }) => row);
  const contents = joined.map((each) => (joined.length > 1 ? markedAs(each.row.name, each) : each));
  const ledger = contents.flatMap(({ exhaustivenessLedger }) => exhaustivenessLedger);
  const error = failureOf([...failures, ...rows.flatMap((row) => row.error ?? [])]);
  const total = (what: keyof Result['counts']): number => rows.reduce((sum, { counts }) => sum + counts[what], 0);
  const start = Math.min(+began, ...results.map(({ startedAt }) => Date.parse(startedAt)));
  const end = Math.max(start, ...results.map(({ startedAt, durationMs }) => Date.parse(startedAt) + durationMs));
  const result: Result = {
    formatVersion: FORMAT_VERSION,
    comberVersion: VERSION,
    runId,
    command: results.length && results.every(({ command }) => command === 'replay') ? 'replay' : 'check',
    target: rows[0]?.target ?? { kind: 'web', address: '' },
    commit: results.find(({ commit }) => commit)?.commit ?? settings.commit,
    branch: results.find(({ branch }) => branch)?.branch,
    pullRequest: results.find(({ pullRequest }) => pullRequest)?.pullRequest,
    startedAt: new Date(start).toISOString(),
    durationMs: end - start + (Date.now() - +began),
    strict: settings.strict || joined.some(({ strict }) => strict),
    exitCode: error ? 2 : rows.some(({ exitCode }) => exitCode === 1) ? 1 : 0,
    stoppedBy: rows.find(({ stoppedBy }) => stoppedBy)?.stoppedBy,
    exhaustive: !error && rows.every(({ exhaustive }) => exhaustive),
    coverage: coverageOf(ledger),
    counts: { pages: total('pages'), states: total('states'), actions: total('actions') },
    error: redactor.deep(error),
    targets: redactor.deep(rows),
    baseline: (rows.find(({ baseline }) => baseline && baseline.kind !== 'missing') ?? rows[0])?.baseline,
    findings: contents.flatMap(({ findings }) => findings).sort(worstFirst),
    baselineOnly: contents.flatMap(({ baselineOnly }) => baselineOnly),
    changes: contents.flatMap(({ changes }) => changes),
    changedCode: joinChangedCode(results.map(({ changedCode }) => changedCode)),
    suggestedFlags: [...new Set(joined.flatMap(({ suggestedFlags }) => suggestedFlags))],
    missing: joined.flatMap(({ missing }) => missing),
    screenshots: contents.flatMap(({ screenshots }) => screenshots),
    pictures: copyPictures(
      groups.flatMap((group) => group.runs),
      folder,
      context.warn,
    ),
    extra: { ...extraOf(results), ...llmUseOf(results) },
    exhaustivenessLedger: ledger,
    records: contents.flatMap(({ records = [] }) => records),
  };
  copyExtraFiles(
    groups.flatMap((group) => group.runs),
    out,
    context.warn,
  );
  return result;
}

function planName({ name }: Group): string {
  // Some file systems do not tell upper case from lower.
  return `plan-${/^[a-z\d_-]{1,40}$/.test(name) ? name : stableHash(name)}.json`;
}

function extraOf(results: readonly Result[]): Result['extra'] {
  const extra = extrasOf(results);
  const uses = results.flatMap((result) => (result.extra.fleet as FleetUse | undefined) ?? []);
  if (!uses.length) return extra;
  const sum = (what: 'invocations' | 'gbSeconds' | 'costUsd'): number =>
    Number(uses.reduce((total, use) => total + use[what], 0).toFixed(6));
  const distinct = (what: 'function' | 'note'): string[] => [...new Set(uses.flatMap((use) => use[what] ?? []))];
  const fleet: FleetUse = {
    function: distinct('function').join(', '),
    invocations: sum('invocations'),
    gbSeconds: sum('gbSeconds'),
    costUsd: sum('costUsd'),
    note: distinct('note').join(' ') || undefined,
  };
  return { ...extra, fleet };
}
