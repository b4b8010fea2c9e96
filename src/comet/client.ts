import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { connect, type Socket } from 'node:net';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

import { VERSION } from '../model/version.ts';
import { type Config, socketPath, stateFolder } from './config.ts';
import { BridgeError, fromWire } from './errors.ts';
import { type Caller, privateFolder, receive, type Success, send, type ToClient } from './protocol.ts';

const START_DEADLINE_MS = 15_000;
/** Each call carries its own settings, so the daemon and its browser do not inherit the first caller's secrets. */
const KEPT_VARIABLES =
  /^(?:PATH|HOME|USER|LOGNAME|LANG|LANGUAGE|LC_\w+|TZ|TMPDIR|TEMP|TMP|XDG_\w+|CHROME_PATH|(?:HTTPS?|ALL|NO)_PROXY|NODE_EXTRA_CA_CERTS|SYSTEMROOT|WINDIR|USERPROFILE|(?:LOCAL)?APPDATA|PROGRAM\w+(?:\(X86\))?)$/i;

export interface CallOptions extends Partial<Omit<Caller, 'config'>> {
  signal?: AbortSignal;
  onProgress?(progress: Record<string, unknown>): void;
}

/** This code may be in an entry of the build, or in one of its chunks. */
export function programPath(name: 'cli' | 'comet-daemon' | 'comet-mcp' | 'comet-crawl'): string {
  return fileURLToPath(new URL(`${name}.js`, import.meta.url.replace(/chunks\/[^/]*$/, '')));
}

export function tryConnect(path: string): Promise<Socket | undefined> {
  const socket = connect(path);
  return once(socket, 'connect').then(
    () => socket,
    () => undefined,
  );
}

/** Waits for the greeting, as a daemon that is exiting still accepts connections. */
async function connectToDaemon(path: string): Promise<Socket | undefined> {
  const socket = await tryConnect(path);
  return new Promise((resolve) => {
    if (!socket) return resolve(undefined);
    socket.once('data', () => resolve(socket));
    for (const event of ['close', 'error']) socket.once(event, () => resolve(undefined));
  });
}

/** A connection to the daemon. It starts the daemon if none runs. */
export class Client {
  private socket?: Promise<Socket>;
  private readonly listeners = new Map<number, (message: ToClient | undefined) => void>();
  private lastId = 0;

  constructor(readonly config: Config) {}

  async call<Result = Record<string, unknown>>(
    operation: string,
    args: object = {},
    options: CallOptions = {},
  ): Promise<Success<Result>> {
    const { signal, onProgress, ...given } = options;
    const socket = await this.open();
    const id = ++this.lastId;
    const cancel = (): void => send(socket, { id, cancel: true });
    signal?.addEventListener('abort', cancel);
    const answer = await new Promise<ToClient | undefined>((resolve) => {
      this.listeners.set(id, (message) =>
        message && 'progress' in message ? onProgress?.(message.progress) : resolve(message),
      );
      const caller = { identity: {}, cwd: process.cwd(), ...given, config: this.config };
      send(socket, { id, version: VERSION, operation, args, caller });
      if (signal?.aborted) cancel();
      if (socket.destroyed) resolve(undefined);
    });
    signal?.removeEventListener('abort', cancel);
    this.listeners.delete(id);
    if (answer && 'error' in answer) throw fromWire(answer.error);
    if (answer) return answer as Success<Result>;
    // A new daemon closes the runs that the old one left open. The call is not repeated, as it may have had its effect.
    await this.open().catch(() => {});
    throw new BridgeError(
      'DISCONNECTED',
      `The daemon ended during ${operation}, which may or may not have been done. Check the page, then try again.`,
    );
  }

  async close(): Promise<void> {
    (await this.socket?.catch(() => undefined))?.end();
  }

  private open(): Promise<Socket> {
    this.socket ??= this.connectOrStart().then(
      (socket) => {
        receive<ToClient>(socket, (message) => this.listeners.get(message.id)?.(message));
        return socket.on('close', () => {
          this.socket = undefined;
          for (const listener of this.listeners.values()) listener(undefined);
        });
      },
      (error) => {
        this.socket = undefined;
        throw error;
      },
    );
    return this.socket;
  }

  private async connectOrStart(): Promise<Socket> {
    const { home, port } = this.config;
    const path = socketPath(this.config);
    const log = join(stateFolder(this.config), 'daemon.log');
    privateFolder(dirname(log));
    if (process.platform !== 'win32') privateFolder(dirname(path));
    let socket = await connectToDaemon(path);
    if (socket) return socket;
    const output = openSync(log, 'a', 0o600);
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => KEPT_VARIABLES.test(name)));
    const options = { env, cwd: home, detached: true, windowsHide: true };
    const child = spawn(process.execPath, [programPath('comet-daemon'), home, String(port)], {
      ...options,
      stdio: ['ignore', 'ignore', output],
    });
    child.unref();
    closeSync(output);
    for (const deadline = Date.now() + START_DEADLINE_MS; !socket; socket = await connectToDaemon(path)) {
      if (child.exitCode || Date.now() > deadline)
        throw new BridgeError('FAILED', `The daemon did not start. See ${log}.`);
      await sleep(15);
    }
    return socket;
  }
}
