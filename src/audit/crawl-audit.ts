import { join } from 'node:path';
import { toFailure } from '../model/errors.ts';
import { isCovered, type LedgerEntry } from '../model/ledger.ts';
import type { Result, Target } from '../model/result.ts';
import type { Redactor } from '../safety/redact.ts';
import { createEnvelope, identityIn, type RunIdentity } from './lifecycle.ts';
import { RunAudit } from './run-audit.ts';

/** A write for each action would slow the crawl. */
const FLUSH_MS = 200;

export interface Audited {
  /** The run's folder. */
  out: string;
  identity: RunIdentity;
  target: Target;
  redactor: Redactor;
  env: NodeJS.ProcessEnv;
}

/** Puts a crawl on record in its own folder. The crawl tells of ledger entries as they come, so a killed one leaves a trail too. */
export async function withAudit<Run extends { result: Result }>(
  { out, identity, target, redactor, env }: Audited,
  crawl: (onEntries: (entries: LedgerEntry[]) => void) => Promise<Run>,
): Promise<Run> {
  const runs = join(out, 'audit');
  const place = {
    runs,
    sessions: join(runs, 'browser-sessions'),
    redactor,
    noticeUrl: env.COMET_CC_LIFECYCLE_URL?.trim(),
  };
  const audit = RunAudit.begin(
    createEnvelope({ ...identityIn(env), ...identity, metadata: { ...identity.metadata, target } }),
    place,
  );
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
  let failure: unknown;
  const timer = setInterval(() => {
    try {
      flush();
    } catch (error) {
      failure = error;
    }
  }, FLUSH_MS).unref();
  audit.move('start');
  try {
    const run = await crawl((entries) => {
      for (const entry of entries) waiting.push(entry);
    }).finally(flush);
    if (failure) throw failure;
    conclude(audit, run.result);
    return run;
  } catch (error) {
    audit.record('error', { ...toFailure(error) });
    audit.move('fail', { failureReason: toFailure(error).message });
    throw error;
  } finally {
    clearInterval(timer);
    await audit.noticed;
  }
}

function conclude(audit: RunAudit, { exitCode, error, stoppedBy, counts, findings, screenshots }: Result): void {
  const files = ['result.json', 'report.html', ...screenshots.map(({ file }) => file)];
  for (const file of files) audit.record('artifact', { file });
  if (error) audit.record('error', { ...error });
  const event = stoppedBy === 'signal' ? 'abort' : error ? 'fail' : 'complete';
  audit.move(event, {
    failureReason: error?.message,
    metadata: { exitCode, stoppedBy, ...counts, findings: findings.length },
  });
}
