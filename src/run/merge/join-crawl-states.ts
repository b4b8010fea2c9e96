import { CrawlState } from '../../engine/crawl-state.ts';
import type { Finding } from '../../model/finding.ts';
import { emptyOutcome, type Outcome } from '../../model/outcome.ts';
import type { RunFiles } from './read-runs.ts';

/** The runs of one target, merged as the outcomes of tasks are: in any order, any number of times. */
export function crawlStateOf(runs: readonly RunFiles[]): CrawlState {
  const crawlState = new CrawlState();
  for (const run of runs) crawlState.merge(outcomeOf(run));
  return crawlState;
}

function outcomeOf({ result, plan }: RunFiles): Outcome {
  const { runId: task, part, counts, findings } = result;
  const numbered = (length: number): string[] => Array.from({ length }, (_, index) => String(index));
  return {
    ...emptyOutcome(task),
    actions: counts.actions,
    pages: part?.pages ?? numbered(counts.pages),
    states: part?.states ?? numbered(counts.states),
    ledger: result.exhaustivenessLedger,
    occurrences: findings.flatMap((finding) =>
      finding.places.map(({ message = finding.message, ...place }) => ({
        signature: finding.signature,
        signal: signalOf({ ...finding, message }),
        place,
        steps: part?.routes[finding.signature]?.[place.unit] ?? finding.steps,
      })),
    ),
    rechecks: findings.flatMap(({ signature, confirmation, steps }) => {
      if (confirmation === 'confirmed') return [{ task, signature, reproducedBy: steps }];
      return confirmation === 'not-reproduced' ? [{ task, signature }] : [];
    }),
    visits: plan.visits.map(({ steps, auditAfter }) => ({
      id: JSON.stringify([steps, auditAfter]),
      route: steps,
      auditAfter,
    })),
    missing: result.missing,
    suggestedFlags: result.suggestedFlags,
    learning: part?.learning ?? {},
  };
}

/** A fail that one shard could not reproduce is raised again, as another may have. */
function signalOf({
  kind,
  severity,
  message,
  stack,
  callStack,
  related,
  confirmation,
  replay,
  aliases,
  messagePattern,
  needsRecords,
}: Finding) {
  return {
    aliases,
    messagePattern,
    needsRecords,
    kind,
    severity: confirmation ? ('fail' as const) : severity,
    message,
    stack,
    callStack,
    related,
    command: replay,
  };
}
