import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { LimitFunction } from 'p-limit';
import type { Redactor } from '../safety/redact.ts';
import { writeAtomically } from '../settings/atomic-write.ts';
import { advance, type Changes, type Envelope, isOver, type LifecycleEvent } from './lifecycle.ts';

const POST_DEADLINE_MS = 2000;

export interface AuditOutput {
  /** Gets RUN_ID.jsonl, and a file for each lifecycle event. */
  runs: string;
  /** Gets a folder for each audit session. */
  sessions: string;
  redactor: Redactor;
  /** Lifecycle events are also posted here. Its failure never fails a run. */
  noticeUrl?: string;
}

type RunEvent = 'run_start' | 'step' | 'action' | 'error' | 'artifact' | 'run_end';
type Detail = Record<string, unknown>;

/**
 * Tracks the lifecycle of one run, and writes both of its audit streams. Each event is on disk, masked, when its call
 * returns.
 */
export class RunAudit {
  /** Settles when every lifecycle event so far has been posted or has failed. */
  posted: Promise<unknown> = Promise.resolve();
  private lastStamp = 0;
  private postQueue?: Promise<LimitFunction>;

  /** Resumes a run whose audit exists. `begin` starts a new one. */
  constructor(
    public envelope: Envelope,
    private readonly output: AuditOutput,
  ) {}

  static begin(envelope: Envelope, output: AuditOutput, detail: Detail = {}): RunAudit {
    const audit = new RunAudit(envelope, output);
    mkdirSync(output.runs, { recursive: true });
    audit.record('run_start', { ...detail, status: envelope.status });
    return audit;
  }

  get masked(): Envelope {
    return this.output.redactor.forAudit(this.envelope);
  }

  get sessionFolder(): string {
    return join(this.output.sessions, this.envelope.auditSessionId);
  }

  /** Throws, and writes nothing, if the run's state does not allow the event. */
  transition(event: LifecycleEvent, changes?: Changes): Envelope {
    this.envelope = advance(this.envelope, event, changes);
    const { runId, status, startedAt } = this.envelope;
    const { masked } = this;
    // Two events of one millisecond must not share a file.
    this.lastStamp = Math.max(Date.now(), this.lastStamp + 1);
    const line = `${JSON.stringify({ event: `lifecycle_${event}`, timestamp: new Date().toISOString(), ...masked })}\n`;
    mkdirSync(this.sessionFolder, { recursive: true });
    appendFileSync(join(this.sessionFolder, 'lifecycle.jsonl'), line);
    appendFileSync(this.runStream, line);
    writeFileSync(join(this.output.runs, `lifecycle-${event}-${runId}-${this.lastStamp}.json`), line);
    writeAtomically(join(this.sessionFolder, 'metadata.json'), `${JSON.stringify(masked, null, 1)}\n`);
    if (isOver(this.envelope)) this.record('run_end', { status, durationMs: Date.now() - Date.parse(startedAt) });
    this.postEvent(line);
    return masked;
  }

  /** An `action` of a started run goes into the session's stream too. */
  record(event: RunEvent, detail: Detail): void {
    this.recordAll(event, [detail]);
  }

  recordAll(event: RunEvent, details: Detail[]): void {
    if (!details.length) return;
    const head = { event, timestamp: new Date().toISOString(), runId: this.envelope.runId };
    const lines = details
      .map((detail) => `${JSON.stringify({ ...head, ...this.output.redactor.forAudit(detail), ...head })}\n`)
      .join('');
    appendFileSync(this.runStream, lines);
    if (event === 'action' && this.envelope.status !== 'pending')
      appendFileSync(join(this.sessionFolder, 'actions.jsonl'), lines);
  }

  private get runStream(): string {
    return join(this.output.runs, `${this.envelope.runId}.jsonl`);
  }

  private postEvent(body: string): void {
    const { noticeUrl } = this.output;
    if (!noticeUrl) return;
    const signal = AbortSignal.timeout(POST_DEADLINE_MS);
    const request = {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
      signal,
      redirect: 'error',
    } as const;
    const post = async (): Promise<void> => (await fetch(noticeUrl, request)).body?.cancel();
    // Events are posted in order. Most crawls post none, so the library is loaded on demand.
    this.postQueue ??= import('p-limit').then(({ default: pLimit }) => pLimit(1));
    this.posted = this.postQueue.then((queue) => queue(post)).catch(() => {});
  }
}
