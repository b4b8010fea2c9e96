import { join, resolve } from 'node:path';
import { ComberError } from '../../model/errors.ts';
import { stableHash } from '../../model/hash.ts';
import { coverageOf } from '../../model/ledger.ts';
import { type FleetUse, FORMAT_VERSION, type Result } from '../../model/result.ts';
import { newRunId } from '../../model/run-id.ts';
import { baselineOf, markedAs } from '../../model/targets.ts';
import { VERSION } from '../../model/version.ts';
import { RunFolder } from '../../report/run-folder.ts';
import { readBaseline } from '../../settings/baseline-file.ts';
import { worstFirst } from '../../verdict/judge.ts';
import { readPieces } from './folders.ts';
import { badMerge, clashesBetween, type Group, groupByTarget } from './groups.ts';
import { copyRecords, extrasOf } from './records.ts';
import { copyPictures, llmUseOf } from './remarks.ts';
import { failureOf, type Joined, joinTarget, type MergeJob } from './target.ts';

export { settingsOfMerge } from './target.ts';

/** Joins the runs in some folders into one result, and writes its folder. `expected` are parts that must be there. */
export async function mergeRuns(
  dirs: readonly string[],
  expected: readonly string[],
  job: MergeJob,
): Promise<{ result: Result; out: string }> {
  const { settings, redactor } = job;
  const began = new Date();
  const runId = newRunId(began.toISOString());
  const out = settings.out ?? join('runs', runId);
  if (!dirs.length) throw new ComberError('bad-input', 'There is nothing to merge. Name the folders of the runs.');
  if (dirs.some((dir) => resolve(dir) === resolve(out)))
    throw new ComberError(
      'bad-input',
      `The merge cannot write into ${JSON.stringify(out)}, which it reads. Name another --out.`,
    );
  const stored = settings.baseline ? await readBaseline(settings.baseline) : undefined;
  const { pieces, problems } = await readPieces(dirs, out);
  const folder = new RunFolder(out);
  const groups = groupByTarget(pieces);
  const absent = [...new Set(expected)].filter((name) => !groups.some(({ part }) => part === name));
  const failures = [
    ...absent.map((name) =>
      badMerge(`The part ${JSON.stringify(name)} is missing. Check that its jobs ran and kept their folders.`),
    ),
    ...problems.sort().map(badMerge),
    ...clashesBetween(groups),
  ];

  const joined: Joined[] = [];
  // One at a time, as each may start a browser.
  for (const group of groups) {
    const { target } = group.pieces[0].result;
    const rivals = groups
      .filter((other) => other !== group && other.pieces[0].result.target.kind === target.kind)
      .map(({ part }) => part);
    const past = {
      isAsked: !!settings.baseline,
      stored: stored && baselineOf(stored, target, group.part, rivals),
      lacksTarget: !!stored,
    };
    joined.push(
      await joinTarget(group, past, { folder, plan: groups.length > 1 ? planName(group) : 'plan.json' }, job),
    );
  }

  const results = groups.flatMap((group) => group.pieces.map(({ result }) => result));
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
    startedAt: new Date(start).toISOString(),
    durationMs: end - start + (Date.now() - +began),
    strict: settings.strict || joined.some(({ strict }) => strict),
    exitCode: error ? 2 : rows.some(({ exitCode }) => exitCode === 1) ? 1 : 0,
    stoppedBy: rows.find(({ stoppedBy }) => stoppedBy)?.stoppedBy,
    exhaustive: !error && rows.every(({ exhaustive }) => exhaustive),
    coverage: coverageOf(ledger),
    counts: { pages: total('pages'), states: total('states'), actions: total('actions') },
    ...redactor.deep({
      error,
      targets: rows,
      baseline: (rows.find(({ baseline }) => baseline && baseline.kind !== 'missing') ?? rows[0])?.baseline,
      findings: contents.flatMap(({ findings }) => findings).sort(worstFirst),
      baselineOnly: contents.flatMap(({ baselineOnly }) => baselineOnly),
    }),
    suggestedFlags: [...new Set(joined.flatMap(({ suggestedFlags }) => suggestedFlags))],
    missing: joined.flatMap(({ missing }) => missing),
    screenshots: contents.flatMap(({ screenshots }) => screenshots),
    pictures: copyPictures(
      groups.flatMap((group) => group.pieces),
      folder,
      job.warn,
    ),
    extra: { ...extraOf(results), ...llmUseOf(results) },
    exhaustivenessLedger: ledger,
  };
  copyRecords(
    groups.flatMap((group) => group.pieces),
    out,
    job.warn,
  );
  if (stored && settings.baseline) folder.rescueBaseline(settings.baseline, stored, result, job.warn);
  folder.finish(result);
  return { result, out };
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
