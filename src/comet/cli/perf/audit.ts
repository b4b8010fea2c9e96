// The daemon measures, and this process compares the figures and writes the run's folder.

import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { planOf } from '../../../engine/plan.ts';
import { precomputeReplays } from '../../../fleet/precomputed-replays.ts';
import { termsOf } from '../../../fleet/shard.ts';
import { ComberError } from '../../../model/errors.ts';
import { coverageOf } from '../../../model/ledger.ts';
import { resultsByTarget } from '../../../model/merged-targets.ts';
import { FORMAT_VERSION, type Result } from '../../../model/result.ts';
import { newRunId } from '../../../model/run-id.ts';
import { routeTo } from '../../../model/step.ts';
import type { Replayer } from '../../../model/trial.ts';
import { VERSION } from '../../../model/version.ts';
import { RunFolder } from '../../../report/run-folder.ts';
import { shellQuote } from '../../../safety/shell.ts';
import { readResult } from '../../../settings/baseline-file.ts';
import { resolveSettings } from '../../../settings/resolve.ts';
import { assignStatuses, type BaselineSources } from '../../../verdict/assign-statuses.ts';
import { decide } from '../../../verdict/gate.ts';
import { applyIgnores, rulesInForce } from '../../../verdict/ignore-rules.ts';
import type { Measurement } from '../../operations/measure.ts';
import { callDaemon, print } from '../call-daemon.ts';
import { argsOf, note } from '../flags.ts';
import { entryOf, findingsOf, type PerfReport, perfReportOf, tableOf } from './findings.ts';

/** A merge combines the `extra` of its runs, so each part has its own key there. */
const keyOf = (part: string): string => `perf:${part}`;

async function readPerfBaseline(
  path: string | undefined,
  part: string,
): Promise<BaselineSources & { perfReport?: PerfReport }> {
  if (!path || !existsSync(path)) return { isAsked: !!path };
  const fix = 'Delete it, or store a new one.';
  const baselineFile = await readResult(path, 'baseline', fix);
  const audit = baselineFile.extra?.[keyOf(part)] as PerfReport | undefined;
  if (!audit) return { isAsked: true, lacksTarget: true };
  const isValid = (route: PerfReport['routes'][number]): boolean =>
    URL.canParse(route?.url) && !!route.medians && Array.isArray(route.regressions);
  if (!URL.canParse(audit.address) || !Array.isArray(audit.routes) || !audit.routes.every(isValid))
    throw new ComberError(
      'bad-input',
      `The baseline ${JSON.stringify(path)} is damaged at extra.${keyOf(part)}. ${fix}`,
    );
  const stored = resultsByTarget(baselineFile).find(({ name = part }) => name === part)?.result;
  return { isAsked: true, stored, perfReport: baselineFile.exitCode === 2 ? undefined : audit };
}

/** Every route has just been measured, so an old finding at one of them that did not show again is fixed. */
function recheckIn({ routes }: PerfReport): Replayer {
  const measured = new Set(routes.flatMap(({ url, error, status = 0 }) => (error || status >= 400 ? [] : url)));
  return async (trials) => trials.map(({ steps }) => (measured.has(steps[0].url) ? 'clean' : 'incomplete'));
}

function describe({ findings, baselineOnly, baseline, error }: Result, audit: PerfReport, out: string): string {
  const lines = [...findings, ...baselineOnly].map(
    ({ severity, status, ignored, message }) =>
      `${severity.toUpperCase()} (${ignored ? 'ignored' : status}) ${message}`,
  );
  const compared =
    baseline?.kind === 'result' && !findings.length ? 'No route is worse than in the baseline.' : baseline?.note;
  const summary = [...lines, compared, error?.message, `Report: ${join(out, 'report.html')}`];
  return `${tableOf(audit)}\n\n${summary.filter(Boolean).join('\n')}`;
}

export async function audit(command: Command): Promise<void> {
  const { part, commit, baseline, strict, out: named, threshold = 20, timeThreshold = 50 } = command.opts();
  const given = {
    target: 'web' as const,
    url: 'http://perf.invalid/',
    sourceMaps: '.',
    part,
    commit,
    baseline,
    strict,
  };
  const settings = await resolveSettings(given, process.env);
  const baselineSources = await readPerfBaseline(settings.baseline, part);
  const startedAt = new Date().toISOString();
  const runId = newRunId(startedAt);
  const namedFolder = named ? new RunFolder(named) : undefined;
  const answer = await callDaemon<Measurement>(
    command,
    'measure',
    argsOf(command, 'routes', 'loads'),
    ({ round, loads }) => note(round ? `Load ${round} of ${loads}` : 'Warming up'),
  );
  const folder = namedFolder ?? new RunFolder(join('runs', runId));

  const current = perfReportOf(answer.result, baselineSources.perfReport, { size: threshold, time: timeThreshold });
  const { address, routes } = current;
  const replayOf = (url: string): string =>
    [
      'comet',
      'perf-audit',
      address,
      '--routes',
      url,
      ...(settings.baseline ? ['--baseline', settings.baseline, '--part', part] : []),
    ]
      .map(shellQuote)
      .join(' ');
  const ledger = routes.map(entryOf);
  const found = routes.flatMap((route) => findingsOf(route, replayOf(route.url)));
  const seen = { findings: found, ledger, stepsTo: () => routeTo(address), replay: recheckIn(current) };
  const withStatuses = await assignStatuses(seen, address, baselineSources);
  // Store the recheck results: a merge's own replay would only load the page, and take a slow one for fixed.
  const answers = (await precomputeReplays(seen, baselineSources.stored, address, undefined)) ?? {};
  const findings = applyIgnores(withStatuses.findings, rulesInForce(settings.ignore, startedAt.slice(0, 10), note));
  const pages = routes.flatMap(({ id, error }) => (error ? [] : id));
  const result: Result = {
    formatVersion: FORMAT_VERSION,
    comberVersion: VERSION,
    runId,
    command: 'check',
    target: { kind: 'web', address },
    part: { name: part, terms: termsOf(settings), pages, states: pages, routes: {}, answers },
    commit: settings.commit,
    startedAt,
    durationMs: Date.now() - Date.parse(startedAt),
    strict: settings.strict,
    ...decide({ kind: 'web', findings, ledger, pages: pages.length, strict: settings.strict }),
    coverage: coverageOf(ledger),
    counts: { pages: pages.length, states: pages.length, actions: 0 },
    ...withStatuses,
    findings,
    exhaustivenessLedger: ledger,
    suggestedFlags: [],
    missing: [],
    changes: [],
    screenshots: [],
    extra: { [keyOf(part)]: current },
  };
  folder.addPlan(planOf(result, [], answer.result.viewport));
  folder.finish(result);
  const { exitCode, baselineOnly, error } = result;
  const summary = {
    ...current,
    findings,
    baselineOnly,
    baseline: result.baseline,
    error,
    exitCode,
    out: resolve(folder.path),
  };
  print(command, { ...answer, result: summary }, () => describe(result, current, folder.path));
  process.exitCode = exitCode;
}
