import { type ChildProcess, fork } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Calls, ChildResponse } from './protocol.ts';

/** Windows and Android both call an app hung after five seconds. */
const RESPONSE_TIMEOUT_MS = 5000;
/** This code is in dist/chunks/, or in an entry beside the child. */
const CHILD = ['../desktop-child.js', './desktop-child.js'].map((path) =>
  fileURLToPath(new URL(path, import.meta.url)),
);

export class ChildTimeoutError extends Error {}

/** Calls the accessibility library in a child process, which is killed when a call times out. One call at a time. */
export class ChildClient {
  private child?: ChildProcess;
  private serial = 0;

  constructor(
    private readonly addon: string,
    private readonly env: NodeJS.ProcessEnv,
    private readonly timeoutMs = RESPONSE_TIMEOUT_MS,
  ) {}

  call<Name extends keyof Calls>(call: Name, ...args: Parameters<Calls[Name]>): ReturnType<Calls[Name]> {
    const isNew = !this.child;
    const child = this.child ?? this.start();
    const id = ++this.serial;
    return new Promise<unknown>((resolve, reject) => {
      let timer: NodeJS.Timeout | undefined;
      const finish = (error?: Error, answer?: unknown): void => {
        clearTimeout(timer);
        child.off('message', onMessage).off('exit', died);
        if (error) reject(error);
        else resolve(answer);
      };
      const wait = (ms: number): void => {
        clearTimeout(timer);
        timer = setTimeout(() => {
          finish(new ChildTimeoutError('There was no answer.'));
          this.end();
        }, ms);
      };
      const onMessage = (reply: ChildResponse): void => {
        if (reply.id === id) finish(reply.error ? new Error(reply.error) : undefined, reply.answer);
        else wait(this.timeoutMs);
      };
      const died = (): void => finish(new Error('The accessibility library has ended.'));
      child
        .on('message', onMessage)
        .on('exit', died)
        .send({ id, call, args }, (error) => error && finish(error));
      wait(this.timeoutMs + (isNew ? RESPONSE_TIMEOUT_MS : 0));
    }) as ReturnType<Calls[Name]>;
  }

  /** The next call starts a new child. */
  end(): void {
    this.child?.kill('SIGKILL');
    this.child = undefined;
  }

  private start(): ChildProcess {
    const child = fork(CHILD.find(existsSync) as string, [this.addon], {
      env: this.env,
      execArgv: [],
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    const forget = (): void => {
      if (this.child === child) this.child = undefined;
    };
    this.child = child.on('exit', forget).on('error', forget);
    return child;
  }
}
