import { join } from 'node:path';
import { toFailure } from '../model/errors.ts';
import { isCovered, type LedgerEntry } from '../model/ledger.ts';
import type { Result, Target } from '../model/result.ts';
import type { Redactor } from '../safety/redact.ts';
import { createEnvelope, identityIn, type RunIdentity } from './lifecycle.ts';
import { RunAudit } from './run-audit.ts';

/** A write for each action would slow the crawl. */
const FLUSH_MS = 200;

export interface CrawlAuditOptions {
  /** The run's folder. */
  out: string;
  identity: RunIdentity;
  target: Target;
  redactor: Redactor;
  env: NodeJS.ProcessEnv;
  warn(message: string): void;
}

/**
 * Writes the audit of a crawl into its folder. Ledger entries are written as they come, so a killed crawl has a
 * partial audit.
 */
export async function withAudit<Run extends { result: Result }>(
  { out, identity, target, redactor, env, warn }: CrawlAuditOptions,
  crawl: (onEntries: (entries: LedgerEntry[]) => void) => Promise<Run>,
): Promise<Run> {
  const runs = join(out, 'audit');
  const output = {
    runs,
    sessions: join(runs, 'browser-sessions'),
    redactor,
    noticeUrl: env.COMET_CC_LIFECYCLE_URL?.trim(),
  };
  const envelope = createEnvelope({ ...identityIn(env), ...identity, metadata: { ...identity.metadata, target } });
  let failure: unknown;
  /** A write error, such as a full disk, leaves the audit incomplete but does not fail the crawl. */
  function attempt<Value>(write: () => Value): Value | undefined {
    try {
      return write();
    } catch (error) {
      failure ??= error;
      return undefined;
    }
  }
  const audit = attempt(() => RunAudit.begin(envelope, output)) ?? new RunAudit(envelope, output);
  const waiting: LedgerEntry[] = [];
  function flush(): void {
    const taken = waiting.splice(0).filter((entry) => isCovered(entry) || entry.outcome === 'blocked');
    const described = taken.map(({ id, address, role, name, outcome, reason, detail }) => ({
      unit: id,
      address,
      role,
      name,
      outcome,
      reason,
      detail,
    }));
    audit.recordAll(
      'step',
      described.filter(({ role }) => role === 'page'),
    );
    audit.recordAll(
      'action',
      described.filter(({ role }) => role !== 'page'),
    );
  }
  const timer = setInterval(() => attempt(flush), FLUSH_MS).unref();
  attempt(() => audit.transition('start'));
  try {
    const run = await crawl((entries) => {
      for (const entry of entries) waiting.push(entry);
    }).finally(() => attempt(flush));
    attempt(() => recordResult(audit, run.result));
    return run;
  } catch (error) {
    attempt(() => audit.record('error', { ...toFailure(error) }));
    attempt(() => audit.transition('fail', { failureReason: toFailure(error).message }));
    throw error;
  } finally {
    clearInterval(timer);
    if (failure) warn(`The audit is incomplete: ${toFailure(failure).message}`);
    await audit.posted;
  }
}

function recordResult(audit: RunAudit, { exitCode, error, stoppedBy, counts, findings, screenshots }: Result): void {
  const files = ['result.json', 'report.html', ...screenshots.map(({ file }) => file)];
  for (const file of files) audit.record('artifact', { file });
  if (error) audit.record('error', { ...error });
  const event = stoppedBy === 'signal' ? 'abort' : error ? 'fail' : 'complete';
  audit.transition(event, {
    failureReason: error?.message,
    metadata: { exitCode, stoppedBy, ...counts, findings: findings.length },
  });
}
