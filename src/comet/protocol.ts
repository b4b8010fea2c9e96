// The protocol of the daemon's socket: an empty line as its greeting, then one JSON object a line.
import { lstatSync, mkdirSync } from 'node:fs';
import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import type { Envelope, RunIdentity } from '../audit/lifecycle.ts';
import type { Config } from './config.ts';
import { BridgeError, type WireError } from './errors.ts';

/** Who makes a call, and from where. */
export interface Caller {
  config: Config;
  identity: RunIdentity;
  /** Asks for the multi-agent gates even with no identity. */
  multiAgent?: boolean;
  skipGate?: boolean;
  /** Relative paths start here. */
  cwd: string;
}

export interface Request {
  id: number;
  version: string;
  operation: string;
  args: object;
  caller: Caller;
}

export interface Success<Result = Record<string, unknown>> {
  result: Result;
  lifecycle: Envelope;
  warnings: string[];
}

export type ToDaemon = Request | { id: number; cancel: true };
export type ToClient = { id: number } & (Success | { error: WireError } | { progress: Record<string, unknown> });

export function send(socket: Socket, message: ToDaemon | ToClient): void {
  // JSON leaves these two as they are, and Node 24's readline ends a line at them.
  const line = JSON.stringify(message).replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029');
  if (socket.writable) socket.write(`${line}\n`);
}

export function receive<Message>(socket: Socket, onMessage: (message: Message) => void): void {
  // `close` follows an error, and is what both sides act on.
  socket.on('error', () => {});
  createInterface({ input: socket })
    .on('error', () => {})
    .on('line', (line) => {
      try {
        onMessage(JSON.parse(line));
      } catch {
        socket.destroy();
      }
    });
}

/** Makes a folder that only this user can enter, and refuses one that somebody else has put there. */
export function privateFolder(path: string): void {
  mkdirSync(path, { recursive: true, mode: 0o700 });
  const { uid, mode } = lstatSync(path);
  if (process.getuid && (uid !== process.getuid() || mode & 0o077))
    throw new BridgeError(
      'FAILED',
      `Other users can enter ${path}. Remove it, or set COMET_HOME to a folder of your own.`,
    );
}
