import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { stripVTControlCharacters } from 'node:util';
import type { Signal } from '../../model/finding.ts';
import { isRunning, statusOf } from '../../safety/processes.ts';

const KEPT_OF_STDERR = { characters: 4000, lines: 20 };
/** The end of stderr can arrive just after the exit event. */
const STDERR_FLUSH_MS = 100;
/** GTK warnings that our accessibility calls cause. They would push the app's own output out of the buffer. */
const GTK_WARNINGS = /^\n?.*(?:Screen coordinates not supported|impl_get_\w+: assertion 'ATK_IS_).*\n/gm;
const isWindows = process.platform === 'win32';

export interface Command {
  path: string;
  args: string[];
}

interface ProcessExit {
  code?: number | null;
  signal?: string | null;
}

/** A `crash`, unless the process exited with code 0 or never started. */
export function checkExit({ code, signal }: ProcessExit, stderr: string): Signal | undefined {
  if (!code && !signal) return undefined;
  // Windows gives the kind of fault as a status such as 0xC0000005.
  const how = signal ?? `exit code ${Number(code) > 0xffff ? `0x${code?.toString(16).toUpperCase()}` : code}`;
  return { kind: 'crash', severity: 'fail', message: `The app crashed (${how})`, stack: stderr || undefined };
}

function killTree(pid: number, isGroup: boolean): void {
  try {
    if (isWindows) execFileSync('taskkill', ['/PID', String(pid), '/T', '/F'], { stdio: 'ignore' });
    else process.kill(isGroup ? -pid : pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}

/** A program that Comber started, with whatever that starts in turn. */
export class AppProcess {
  /** Set once it has ended. `error`: it could not be started. */
  end?: ProcessExit & { error?: Error };
  readonly ended: Promise<void>;
  /** The process that it handed its window to. */
  delegatePid?: number;
  private readonly child: ChildProcess;
  private stderr = '';

  constructor({ path, args }: Command, env: NodeJS.ProcessEnv) {
    this.child = spawn(path, args, { env, detached: !isWindows, stdio: ['ignore', 'ignore', 'pipe'] });
    this.child.stderr?.setEncoding('utf8').on('data', (text) => {
      const all = (this.stderr + text).replace(GTK_WARNINGS, '');
      // Whole lines only, so that no secret is cut in two.
      this.stderr =
        all.length > KEPT_OF_STDERR.characters ? all.slice(-KEPT_OF_STDERR.characters).replace(/^.*/, '') : all;
    });
    this.ended = new Promise((resolve) => {
      this.child.on('error', (error) => {
        this.end = { error };
        resolve();
      });
      this.child.on('close', () => resolve());
      this.child.on('exit', (code, signal) => {
        this.end = { code, signal };
        setTimeout(resolve, STDERR_FLUSH_MS);
      });
    });
    process.on('exit', this.kill);
  }

  get pid(): number | undefined {
    return this.child.pid;
  }

  get stderrTail(): string {
    return stripVTControlCharacters(this.stderr).trim().split(/\r?\n/).slice(-KEPT_OF_STDERR.lines).join('\n');
  }

  /** It is this program, or one that a launcher script started. */
  includes(pid: number): boolean {
    try {
      return pid === this.pid || (process.platform === 'linux' && statusOf(pid)[3] === String(this.pid));
    } catch {
      return false;
    }
  }

  /** Undefined while it runs, and after a clean exit. */
  crash(): Signal | undefined {
    return this.end && checkExit(this.end, this.stderrTail);
  }

  async stop(): Promise<void> {
    this.kill();
    process.off('exit', this.kill);
    await this.ended;
    this.child.stderr?.destroy();
  }

  private readonly kill = (): void => {
    if (this.delegatePid && isRunning(this.delegatePid)) killTree(this.delegatePid, false);
    // Windows has no groups, and gives an ended process's id to the next.
    if (this.pid && !(isWindows && this.end)) killTree(this.pid, true);
  };
}
