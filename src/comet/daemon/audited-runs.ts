import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createEnvelope, type Envelope, isOver, type RunIdentity } from '../../audit/lifecycle.ts';
import { type AuditOutput, RunAudit } from '../../audit/run-audit.ts';
import { toFailure } from '../../model/errors.ts';
import type { Redactor } from '../../safety/redact.ts';
import { telemetryFile, threadFile } from '../config.ts';
import { BridgeError } from '../errors.ts';
import type { Caller } from '../protocol.ts';
import { readState, writeState } from './state-file.ts';

export type EndEvent = 'complete' | 'abort' | 'fail';

interface Marker {
  envelope: Envelope;
  place: Omit<AuditOutput, 'redactor'>;
}

/** A run that has not ended. */
export class OpenRun {
  /** How many calls are in progress in it. */
  calls = 0;
  /** Opened by `lifecycle.start` or a task, so it stays open when its calls end. */
  isNamed = false;
  private readonly ending = new AbortController();
  /** Aborted when the run ends, which cancels the work still in progress. */
  readonly ended = this.ending.signal;
  private worst: [EndEvent, string?] = ['complete'];

  constructor(
    readonly audit: RunAudit,
    private readonly place: Marker['place'],
    private readonly onEnd: () => void,
  ) {}

  /** Adds an event to the telemetry. */
  recordTelemetry(type: 'route' | 'fallback' | 'ownership' | 'completion', detail: object): void {
    const event = { type, timestamp: new Date().toISOString(), runId: this.audit.envelope.runId, ...detail };
    appendFileSync(telemetryFile(join(this.place.runs, '..')), `${JSON.stringify(event)}\n`);
  }

  /** Called when a call ends. The last call ends the run, unless it is a named one. */
  finishCall(ending: EndEvent, reason?: string): Envelope {
    if (ending !== 'complete') this.worst = [ending, reason];
    if (!--this.calls && !this.isNamed && !isOver(this.audit.envelope)) this.end(...this.worst);
    return this.audit.masked;
  }

  end(ending: EndEvent, failureReason?: string): Envelope {
    try {
      const envelope = this.audit.transition(ending, { failureReason });
      this.recordTelemetry('completion', {
        status: envelope.status,
        durationMs: Date.now() - Date.parse(envelope.startedAt),
      });
      return envelope;
    } finally {
      this.onEnd();
      this.ending.abort();
    }
  }
}

/** An audit that cannot be written must not keep other runs open, nor a daemon from starting or ending. */
export function tryEndRun(run: OpenRun, ending: EndEvent, reason: string): void {
  try {
    run.end(ending, reason);
  } catch (error) {
    console.error(
      `The end of the run ${run.audit.envelope.runId} was not written to the audit: ${toFailure(error).message}`,
    );
  }
}

/** The open runs. Each has a marker file, so that the next daemon can end those that a killed one left open. */
export class Runs {
  private readonly open = new Map<string, OpenRun>();
  private readonly markers: string;

  constructor(
    folder: string,
    private readonly redactor: Redactor,
  ) {
    this.markers = join(folder, 'open-runs');
  }

  get size(): number {
    return this.open.size;
  }

  find(runId: string): OpenRun | undefined {
    return this.open.get(runId);
  }

  /** The open run that the caller names, else a new one for this call. */
  join(caller: Caller, operation: string): OpenRun {
    const { identity } = caller;
    const run = this.find(identity.runId ?? '') ?? this.begin(caller, { ...identity, metadata: { operation } });
    try {
      if (run.audit.envelope.status === 'pending') run.audit.transition('start');
    } catch (error) {
      tryEndRun(run, 'fail', toFailure(error).message);
      throw error;
    }
    run.calls++;
    return run;
  }

  /** Opens a pending run that lasts until it is ended by name. */
  openNamed(caller: Caller, identity: RunIdentity): OpenRun {
    if (this.find(identity.runId ?? ''))
      throw new BridgeError('BAD_INPUT', `The run ${identity.runId} is open already.`);
    return Object.assign(this.begin(caller, identity), { isNamed: true });
  }

  endNamed(ending: EndEvent, reason: string): void {
    for (const run of this.open.values()) if (run.isNamed) tryEndRun(run, ending, reason);
  }

  endAll(ending: EndEvent, reason: string): Promise<unknown> {
    const runs = [...this.open.values()];
    for (const run of runs) tryEndRun(run, ending, reason);
    return Promise.all(runs.map(({ audit }) => audit.posted));
  }

  closeAbandoned(): void {
    mkdirSync(this.markers, { recursive: true });
    for (const name of readdirSync(this.markers)) {
      const marker = name.endsWith('.json') ? readState<Marker>(join(this.markers, name)) : undefined;
      const stream = marker && join(marker.place.runs, `${marker.envelope.runId}.jsonl`);
      if (marker && stream && existsSync(stream) && !/"event":"run_end"[^\n]*\n$/.test(readFileSync(stream, 'utf8')))
        tryEndRun(
          this.track(new RunAudit(marker.envelope, { ...marker.place, redactor: this.redactor }), marker.place),
          'fail',
          'The daemon was killed.',
        );
      rmSync(join(this.markers, name), { force: true });
    }
  }

  private begin({ config }: Caller, identity: RunIdentity): OpenRun {
    const envelope = createEnvelope(identity);
    const place = { runs: join(config.outputBase, 'audit'), sessions: config.sessions, noticeUrl: config.lifecycleUrl };
    writeState(this.markerOf(envelope), { envelope: this.redactor.forAudit(envelope), place });
    const run = this.track(RunAudit.begin(envelope, { ...place, redactor: this.redactor }), place);
    if (identity.taskThreadId) {
      const thread = threadFile(config.outputBase, identity.taskThreadId);
      mkdirSync(dirname(thread), { recursive: true });
      appendFileSync(thread, `${envelope.runId}\n`);
    }
    run.recordTelemetry('route', { route: envelope.route });
    if (envelope.fallbackUsed) run.recordTelemetry('fallback', {});
    return run;
  }

  private track(audit: RunAudit, place: Marker['place']): OpenRun {
    const { envelope } = audit;
    const run = new OpenRun(audit, place, () => {
      this.open.delete(envelope.runId);
      rmSync(this.markerOf(envelope), { force: true });
    });
    this.open.set(envelope.runId, run);
    return run;
  }

  private markerOf({ runId }: Envelope): string {
    return join(this.markers, `${runId}.json`);
  }
}
