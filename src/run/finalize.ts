// The end of every run and merge: compare with the baseline, apply the ignore rules, write the plan, decide the gate.

import type { CrawlState } from '../engine/crawl-state.ts';
import { planOf } from '../engine/plan.ts';
import { CHANGE_KINDS } from '../model/change.ts';
import type { ChangedCode } from '../model/changed-code.ts';
import { deadlineIn } from '../model/deadline.ts';
import type { Behaviour } from '../model/difference.ts';
import type { Failure } from '../model/errors.ts';
import type { Finding } from '../model/finding.ts';
import { coverageOf } from '../model/ledger.ts';
import type { Plan } from '../model/plan.ts';
import type { Result, StopCause, Target } from '../model/result.ts';
import { withSeverities } from '../model/severity.ts';
import type { Replayer } from '../model/trial.ts';
import type { RunFolder } from '../report/run-folder.ts';
import type { Redactor } from '../safety/redact.ts';
import type { Settings } from '../settings/schema.ts';
import { assignStatuses, type BaselineSources, worstFirst } from '../verdict/assign-statuses.ts';
import type { CurrentRun } from '../verdict/baseline.ts';
import { infoOf, sortChanges, withRaised } from '../verdict/behaviour/apply-behaviour.ts';
import { changesOf, regressionsOf } from '../verdict/behaviour/fold-differences.ts';
import { newIfOnChangedLine, withChangedLines } from '../verdict/changed-lines.ts';
import { decide } from '../verdict/gate.ts';
import { applyIgnores, rulesInForce } from '../verdict/ignore-rules.ts';
import { withMissed } from '../verdict/missed-coverage.ts';

/** What was found on one target, by one run or by the shards of a merge. */
export interface FinishedCrawl {
  target: Target;
  crawlState: CrawlState;
  /** Those of `crawlState`, with their source lines. */
  findings: Finding[];
  /** Replays steps on the target. */
  replay: Replayer;
  stoppedBy?: StopCause;
  failure?: Failure;
  isShard?: boolean;
  /** A replay is as narrow as its plan, so it has not missed what the baseline tested. */
  isReplay: boolean;
}

export interface FinalizeOptions extends Pick<Settings, 'strict' | 'ignore' | 'severity'> {
  baselines: BaselineSources;
  behaviour?: Behaviour;
  changedCode?: ChangedCode;
  /** Adds what is no part of the verdict: a finding's note and replay command. */
  annotate(finding: Finding): Finding | Promise<Finding>;
  /** Where to write the plan, if anywhere. */
  plan?: { folder: RunFolder; name?: string; viewport: Plan['viewport'] };
  redactor: Redactor;
  signal?: AbortSignal;
  warn(message: string): void;
}

/** The fields of a result that a merge has for each target. */
export type TargetVerdict = Pick<
  Result,
  'target' | 'baseline' | 'exitCode' | 'error' | 'stoppedBy' | 'exhaustive' | 'coverage' | 'counts'
>;

/** The fields of a result that a merge joins across targets. */
export type TargetDetails = Pick<
  Result,
  'strict' | 'findings' | 'baselineOnly' | 'changes' | 'suggestedFlags' | 'missing' | 'exhaustivenessLedger'
>;

/** The signals that end the comparison's replays. A target that could not be tested gets none, so that nothing counts as fixed. */
export function comparisonSignals(
  { crawlState, failure }: Pick<FinishedCrawl, 'crawlState' | 'failure'>,
  ms: number,
  signal?: AbortSignal,
): { timeUp: AbortSignal; replays: AbortSignal } {
  const timeUp = deadlineIn(ms, signal);
  return { timeUp, replays: failure || !crawlState.pages.size ? AbortSignal.abort() : timeUp };
}

export function currentRunOf({ crawlState, findings, replay }: FinishedCrawl): CurrentRun {
  return { findings, ledger: crawlState.ledger, stepsTo: crawlState.stepsTo.bind(crawlState), replay };
}

/** A difference from an earlier baseline is no fault that a replay could look for. It is now the baseline's behaviour. */
function isOwnFinding({ expected, kind }: Finding): boolean {
  return !expected && !CHANGE_KINDS.some((each) => each === kind);
}

export async function finalize(
  crawl: FinishedCrawl,
  {
    baselines,
    behaviour,
    changedCode,
    strict,
    ignore,
    severity,
    annotate,
    plan,
    redactor,
    signal,
    warn,
  }: FinalizeOptions,
): Promise<{ verdict: TargetVerdict; details: TargetDetails }> {
  const { target, crawlState, failure, isShard } = crawl;
  const { differences = [] } = behaviour ?? {};
  const found = withSeverities(withRaised(crawl.findings, differences), severity);
  const current = currentRunOf({ ...crawl, findings: found.sort(worstFirst) });
  // The baseline may be older than the config. An old warning must not turn new by being raised.
  const stored = baselines.stored && {
    ...baselines.stored,
    findings: withSeverities(baselines.stored.findings.filter(isOwnFinding), severity),
  };
  const ledger = [...current.ledger];
  const comparison = redactor.deep(await assignStatuses(current, target.address, { ...baselines, stored }));
  const { changes, findings: gatedChanges } = sortChanges(changesOf(differences), severity);
  const all = [...withSeverities(regressionsOf(differences), severity), ...comparison.findings, ...gatedChanges].map(
    (finding) => withChangedLines(newIfOnChangedLine(finding, changedCode), changedCode),
  );
  const rules = rulesInForce(ignore, new Date().toISOString().slice(0, 10), warn);
  const findings = redactor.deep(await Promise.all(applyIgnores(all.sort(worstFirst), rules).map(annotate)));
  const baselineOnly = redactor.deep(await Promise.all(comparison.baselineOnly.map(annotate)));
  // The commands of these name this plan too. This run has neither confirmed nor compared them.
  const unseen = baselineOnly.map((finding) => ({ ...finding, confirmation: undefined, before: undefined }));
  plan?.folder.addPlan(
    planOf({ target, findings: [...findings, ...unseen] }, crawlState.visits, plan.viewport),
    plan.name,
  );

  const stoppedBy = signal?.aborted ? 'signal' : crawl.stoppedBy;
  const pages = crawlState.pages.size;
  const { baseline: info } = comparison;
  const baseline =
    info && behaviour && info.kind !== 'missing' ? { ...info, behaviour: redactor.deep(infoOf(behaviour)) } : info;
  return {
    verdict: {
      target,
      baseline: crawl.isReplay
        ? baseline
        : withMissed({ baseline, target, exhaustivenessLedger: ledger }, baselines.stored),
      ...redactor.deep(decide({ kind: target.kind, findings, ledger, pages, strict, stoppedBy, failure, isShard })),
      stoppedBy,
      coverage: coverageOf(isShard ? ledger.filter(({ reason }) => reason !== 'other-shard') : ledger),
      counts: { pages, states: crawlState.states.size, actions: crawlState.actions },
    },
    details: {
      strict,
      findings,
      baselineOnly,
      changes: redactor.deep(
        applyIgnores(
          changes.map((change) => withChangedLines(change, changedCode)),
          rules,
        ),
      ),
      suggestedFlags: redactor.deep(crawlState.suggestedFlags),
      missing: crawlState.missing,
      exhaustivenessLedger: ledger,
    },
  };
}
