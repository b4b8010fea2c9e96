import type { Failure } from '../model/errors.ts';
import type { Finding } from '../model/finding.ts';
import { type LedgerEntry, REASONS } from '../model/ledger.ts';
import type { Result, StopCause, Target } from '../model/result.ts';
import { CAPABILITIES } from '../model/target-kinds.ts';

export interface GateInput {
  findings: readonly Finding[];
  ledger: readonly LedgerEntry[];
  pages: number;
  kind: Target['kind'];
  strict: boolean;
  stoppedBy?: StopCause;
  failure?: Failure;
  /** A shard may get little or nothing to test, so only the merge can tell that too little was tested. */
  isShard?: boolean;
}

/** A run that was cut short by a signal, or that saw no page, is never green. */
export function decide(facts: GateInput): Pick<Result, 'exitCode' | 'error' | 'exhaustive'> {
  const error = facts.failure ?? noVerdictError(facts);
  const gated =
    facts.strict &&
    facts.findings.some(({ severity, status, ignored }) => severity === 'fail' && status === 'new' && !ignored);
  const exhaustive = !error && !facts.stoppedBy && !facts.ledger.some(({ reason }) => REASONS[reason].gap);
  return { exitCode: error ? 2 : gated ? 1 : 0, error, exhaustive };
}

function noVerdictError({ stoppedBy, pages, ledger, kind, isShard }: GateInput): Failure | undefined {
  if (stoppedBy === 'signal')
    return { code: 'interrupted', message: 'The run was interrupted. The files hold what it had found by then.' };
  if (isShard && (pages || CAPABILITIES[kind].unitsAreStarts)) return undefined;
  const controls = ledger.filter(({ role }) => role !== 'page' && role !== 'check');
  const fault = controls.find(({ reason }) => reason === 'fault');
  if (fault && !controls.some(({ reason }) => reason === 'used' || reason === 'revealed' || REASONS[reason].tried)) {
    return {
      code: 'nothing-tested',
      message: `The browser failed on every control${fault.detail ? ` (${fault.detail})` : ''}. Try another with --browser.`,
    };
  }
  if (pages) return undefined;
  return { code: 'nothing-tested', message: CAPABILITIES[kind].nothingTested(stoppedBy === 'max-ms') };
}
