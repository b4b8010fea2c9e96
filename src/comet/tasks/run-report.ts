// Reads the state of a run or a task thread from the audit files, which outlast the run and the daemon.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Envelope, ID_FORM, isOver } from '../../audit/lifecycle.ts';
import { threadFile } from '../config.ts';
import type { Call } from '../daemon/call.ts';
import { readState, writeState } from '../daemon/state-file.ts';
import { BridgeError } from '../errors.ts';

const LISTED_RUNS = 50;
const SEARCHED_RUNS = 2000;

/** Its `content`, if it has one, is long text. */
export type TaskResult = object;

export type RunReport = Envelope & { task_id: string; result?: object; content?: string };

const auditOf = ({ caller }: Call): string => join(caller.config.outputBase, 'audit');
const resultFile = (call: Call, runId: string): string => join(auditOf(call), `result-${runId}.json`);
const linesOf = (file: string): string[] =>
  existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : [];

export function saveResult(call: Call, result: TaskResult): void {
  writeState(resultFile(call, call.run.audit.envelope.runId), call.daemon.redactor.forAudit(result));
}

export function withResult(envelope: Envelope, given?: TaskResult): RunReport {
  const { content, ...result }: { content?: string } = given ?? {};
  return { task_id: envelope.runId, ...envelope, result: given && result, content };
}

function envelopeOf(call: Call, runId: string): Envelope | undefined {
  const open = call.daemon.runs.find(runId);
  if (open || !ID_FORM.test(runId)) return open?.audit.masked;
  const line = linesOf(join(auditOf(call), `${runId}.jsonl`)).findLast((each) =>
    each.startsWith('{"event":"lifecycle_'),
  );
  if (!line) return undefined;
  const { event: _event, timestamp: _timestamp, ...envelope } = JSON.parse(line);
  return envelope;
}

export function runReport(call: Call, runId: string): RunReport | undefined {
  const envelope = envelopeOf(call, runId);
  return envelope && withResult(envelope, readState(resultFile(call, runId)));
}

/** A thread's status comes from its delegated and named runs, or from its single calls if it has none. */
export function threadReport(call: Call, taskThreadId: string): object | undefined {
  const ids = [...new Set(linesOf(threadFile(call.caller.config.outputBase, taskThreadId)))].slice(-SEARCHED_RUNS);
  const all = ids
    .flatMap((id) => envelopeOf(call, id) ?? [])
    .filter(({ metadata }) => metadata.operation !== 'task.status');
  const tasks = all.filter(({ metadata }) => !metadata.operation);
  const runs = tasks.length ? tasks : all;
  if (!runs.length) return undefined;
  return {
    taskThreadId,
    status: (runs.findLast((run) => !isOver(run)) ?? runs.at(-1))?.status,
    total: runs.length,
    runs: runs.slice(-LISTED_RUNS).map((run) => withResult(run, readState(resultFile(call, run.runId)))),
  };
}

export function unknownTask(id: string): never {
  throw new BridgeError('BAD_INPUT', `The audit has no run or task thread ${JSON.stringify(id.slice(0, 140))}.`);
}
