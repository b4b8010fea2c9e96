import { setTimeout as sleep } from 'node:timers/promises';
import { ComberError } from '../../model/errors.ts';
import type { Signal } from '../../model/finding.ts';
import { isRunning } from '../../safety/processes.ts';
import { quote } from '../../settings/parse-value.ts';
import { AppProcess, type Command } from './app-process.ts';
import type { ChildClient } from './child-client.ts';
import { type Attachment, isCalled } from './find-app.ts';

const WINDOW_WAIT_MS = 30_000;
/** How long to wait, after a program exits, for a process that it started to show a window. */
const HAND_OVER_MS = 3000;
const POLL_MS = 50;
const UNEXPECTED_EXIT: Signal = { kind: 'crash', severity: 'fail', message: 'The app ended unasked' };

/** Starts, monitors and stops the app's process. */
export interface Launcher {
  readonly isAttached: boolean;
  readonly pid: number;
  readonly otherTitles: string[];
  launch(signal: AbortSignal): Promise<void>;
  isRunning(): boolean;
  /** The crash, if the app's exit was one. */
  exitSignals(): Promise<Signal[]>;
  stop(): Promise<void>;
}

export function attachedTo({ pid, otherTitles }: Attachment): Launcher {
  return {
    isAttached: true,
    pid,
    otherTitles,
    launch: async () => {},
    isRunning: () => isRunning(pid),
    exitSignals: async () => [UNEXPECTED_EXIT],
    stop: async () => {},
  };
}

export class SpawningLauncher implements Launcher {
  readonly isAttached = false;
  readonly otherTitles = [];
  pid = 0;
  private program?: AppProcess;

  constructor(
    private readonly command: Command,
    private readonly childClient: ChildClient,
    private readonly env: NodeJS.ProcessEnv,
    /** The name of the process that the program hands its window to. */
    private readonly processName?: string,
  ) {}

  async launch(signal: AbortSignal): Promise<void> {
    await this.stop();
    const earlier = this.processName ? (await this.childClient.call('apps')).map(({ pid }) => pid) : [];
    if (signal.aborted) return;
    const program = new AppProcess(this.command, this.env);
    this.program = program;
    let deadline = Date.now() + WINDOW_WAIT_MS;
    while (Date.now() < deadline && !signal.aborted) {
      const pid = await this.ownerOfWindow(program, earlier).catch(() => undefined);
      if (pid) {
        this.pid = pid;
        program.delegatePid = pid === program.pid ? undefined : pid;
        return;
      }
      if (program.end?.error || program.crash()) break;
      if (program.end) deadline = Math.min(deadline, Date.now() + HAND_OVER_MS);
      await sleep(POLL_MS);
    }
    // A program that refuses its arguments has an exit code too, so only a fault counts as a crash on the first launch.
    const hasCrashed = program.crash() && (this.pid || program.end?.signal || Number(program.end?.code) > 0xffff);
    if (!signal.aborted && !hasCrashed) throw await this.failureOf(program);
  }

  isRunning(): boolean {
    const { program } = this;
    return (
      !!program &&
      (program.delegatePid ? isRunning(program.delegatePid) : !program.end && isRunning(program.pid as number))
    );
  }

  async exitSignals(): Promise<Signal[]> {
    const { program } = this;
    if (!program) return [];
    await Promise.race([program.ended, sleep(HAND_OVER_MS, undefined, { ref: false })]);
    const crash = program.crash() ?? (program.delegatePid && !program.includes(program.delegatePid) && UNEXPECTED_EXIT);
    return crash ? [crash] : [];
  }

  async stop(): Promise<void> {
    const { program } = this;
    this.program = undefined;
    await program?.stop();
  }

  private async ownerOfWindow(program: AppProcess, earlier: number[]): Promise<number | undefined> {
    const { processName, childClient, env } = this;
    const hasWindow = async (pid: number): Promise<boolean> => (await childClient.call('windows', pid)).length > 0;
    for (const app of await childClient.call('apps')) {
      const isDelegate = processName && !earlier.includes(app.pid) && (await isCalled(app, processName, env));
      if ((program.includes(app.pid) || isDelegate) && (await hasWindow(app.pid))) return app.pid;
    }
    return undefined;
  }

  private async failureOf(program: AppProcess): Promise<ComberError> {
    const { end } = program;
    await this.stop();
    const name = quote(this.command.path);
    const output = program.stderrTail && ` It said: ${program.stderrTail.split('\n').slice(-3).join(' ')}`;
    if (end?.error)
      return new ComberError(
        'bad-input',
        `${name} cannot be started (${end.error.message}). Check that it is a program, and may be run.`,
      );
    if (end) {
      const fix = end.code
        ? 'Check that it starts by hand, with the same arguments.'
        : 'If it runs already, close it or attach to it. If it hands over to another process, name that with --process-name.';
      return new ComberError(
        'unreachable',
        `${name} ended with exit code ${end.code} and showed no window. ${fix}${output}`,
      );
    }
    return new ComberError(
      'desktop-accessibility-unavailable',
      `${name} showed no window to accessibility in ${WINDOW_WAIT_MS / 1000} s. An Electron app needs --app-arg=--force-renderer-accessibility.${output}`,
    );
  }
}
