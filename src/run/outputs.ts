// The files of one run. However it ends, none of an earlier run is left to pass for its verdict.
import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { hasDeliveries } from '../deliver/has-deliveries.ts';
import { unlessAborted } from '../model/deadline.ts';
import { type Failure, refuse, toFailure } from '../model/errors.ts';
import { type Result, unfinishedResult } from '../model/result.ts';
import { newRunId } from '../model/run-id.ts';
import { HTML_MARK } from '../report/html-document.ts';
import { RunFolder } from '../report/run-folder.ts';
import { writeReports } from '../report/write-reports.ts';
import { Redactor } from '../safety/redact.ts';
import { flagOf } from '../settings/flags.ts';
import { isForeign } from '../settings/foreign-file.ts';
import { type OutputSettings, REPORT_KEYS } from '../settings/output-settings.ts';
import { isFolder } from '../settings/run-file.ts';
import { SETTINGS } from '../settings/schema.ts';
import { isUrl } from '../settings/urls.ts';
import { branchOf } from './branch.ts';
import { lockFolder } from './folder-lock.ts';
import type { Run, RunOptions } from './run-context.ts';

/** A run that failed early may have no folder. */
export type Outcome = Pick<Run, 'result'> & Partial<Run>;

/** Other tools use these names too. Ours have this near their start. */
const MARKS = { 'result.json': '"formatVersion"', 'plan.json': '"formatVersion"', 'report.html': HTML_MARK };
const UNFINISHED: Failure = {
  code: 'interrupted',
  message: 'The run has not finished: it is still going, or it was killed. See its log.',
};

/** Whether an earlier run may have left a report there. /dev/stdout can lead to a file too. */
function hasContent(path: string | undefined): path is string {
  try {
    return !!path && !/^\/(?:dev\/(?:std|fd)|proc\/)/.test(path) && statSync(path).isFile() && statSync(path).size > 0;
  } catch {
    return false;
  }
}

export class Outputs {
  readonly startedAt = new Date().toISOString();
  readonly runId = newRunId(this.startedAt);
  readonly redactor = new Redactor([]);
  private folder?: RunFolder;
  private unlock?: () => void;

  /** `inputs` are the folders that a merge reads. */
  constructor(
    private readonly settings: OutputSettings,
    private readonly options: RunOptions,
    private readonly inputs: readonly string[] = [],
  ) {}

  readonly warn = (message: string): void =>
    this.options.listen?.({ type: 'warning', message: this.redactor.text(message) });

  /** Refuses an output path that is unusable or holds another tool's files, and replaces the earlier verdict. */
  async open(): Promise<void> {
    for (const key of REPORT_KEYS) {
      const path = this.settings[key];
      if (path && (/[\\/]$/.test(path) || isFolder(path)))
        refuse(`${flagOf(key, SETTINGS[key])} ${JSON.stringify(path)} is a folder. Name a file in it.`);
    }
    if (this.settings.out) await this.openFolder();
    // A run that is killed gets no chance to do this at its end.
    await this.replaceEarlier(UNFINISHED);
  }

  async openFolder(): Promise<RunFolder> {
    if (this.folder) return this.folder;
    const { out = join('runs', this.runId) } = this.settings;
    if (this.inputs.some((input) => [resolve(out), resolve(out, 'result.json')].includes(resolve(input))))
      refuse(`The merge cannot write into ${JSON.stringify(out)}, which it reads. Name another --out.`);
    for (const [name, mark] of Object.entries(MARKS)) {
      const path = join(out, name);
      if (await isForeign(path, mark))
        refuse(`${JSON.stringify(path)} is not Comber's, and would be replaced. Move it, or name another --out.`);
    }
    const folder = new RunFolder(out);
    this.unlock = lockFolder(out, this.runId);
    this.folder = folder;
    return folder;
  }

  /** Has the files that exist already say that there is no verdict, and makes no new ones. */
  async replaceEarlier(failure: Failure): Promise<Result> {
    const { settings } = this;
    const result = this.unfinished(failure);
    const { out, connectors = [] } = settings;
    if (out && ['result.json', 'report.html'].some((name) => hasContent(join(out, name))))
      (await this.openFolder().catch(() => undefined))?.finish(result);
    const ofConnectors = connectors
      .filter(({ use }) => use.toLowerCase() === 'junit')
      .map(({ outFile = out && join(out, 'junit.xml') }) => ['junit', outFile as string | undefined] as const);
    for (const [key, path] of [...REPORT_KEYS.map((key) => [key, settings[key]] as const), ...ofConnectors]) {
      // The write at the run's end reports a failure.
      if (hasContent(path)) await writeReports(result, { [key]: path }).catch(() => {});
    }
    return result;
  }

  /** Writes a finished run. One whose result or CI reports cannot be written keeps its findings, but has no verdict. */
  async write(finished: Result): Promise<Run> {
    const placed = { ...finished, ...branchOf(this.options) };
    const result = (await this.options.amend?.(placed)) ?? placed;
    const folder = await this.openFolder();
    const reason = folder.finish(result);
    const problem = reason
      ? `The result cannot be written to ${JSON.stringify(folder.path)} (${reason}). Free some space, or name another --out.`
      : await writeReports(result, this.settings).catch((error) => toFailure(error).message);
    if (!problem) return { result, out: folder.path };
    const message = [result.error?.message, this.redactor.text(problem)].filter(Boolean).join(' ');
    const error: Failure = { code: result.error?.code ?? 'not-written', message };
    const failed: Result = { ...result, exitCode: 2, exhaustive: false, error };
    // A result with no findings may still fit.
    if (folder.finish(failed)) folder.finish(this.unfinished(error));
    await writeReports(failed, this.settings).catch(() => {});
    return { result: failed, out: folder.path };
  }

  /** Writes what can be written of a run that threw. It never throws, as that would hide the cause. */
  async writeFailure(failure: Failure): Promise<Outcome> {
    const result = this.unfinished(failure);
    // For a mistake in the settings, make no folder unless --out names one.
    if (this.settings.out || failure.code !== 'bad-input')
      await this.openFolder()
        .then((folder) => folder.finish(result))
        .catch(() => {});
    await writeReports(result, this.settings).catch(() => {});
    return { result, out: this.folder?.path };
  }

  async deliver({ result, out }: Outcome): Promise<void> {
    const { signal, env = process.env } = this.options;
    const { shard, part, connectors = [] } = this.settings;
    if (shard || part || !hasDeliveries({ connectors }, env)) return;
    const deliver = await (await import('../deliver/deliver.ts')).prepareDeliveries({ connectors }, env);
    // A run that a signal has ended is still delivered.
    const late = signal?.aborted ? undefined : signal;
    await unlessAborted(deliver(result, out ?? join('runs', this.runId), this.warn), late).catch((error) => {
      if (!late?.aborted) throw error;
      this.warn('A signal came during the deliveries, so some may not have arrived.');
    });
  }

  close(result: Result): void {
    this.unlock?.();
    this.folder?.close(result, this.warn);
  }

  private unfinished(failure: Failure): Result {
    const { url, target: kind = 'web', har, commit } = this.settings;
    // The redactor may not know the URL's secrets yet, so only its origin is named.
    const target = isUrl(url) && !har ? { kind, address: `${new URL(url as string).origin}/` } : undefined;
    const { runId, startedAt } = this;
    return unfinishedResult(this.redactor.deep(failure), {
      runId,
      startedAt,
      commit,
      ...branchOf(this.options),
      target,
    });
  }
}
