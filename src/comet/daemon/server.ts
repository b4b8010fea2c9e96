import { once } from 'node:events';
import { chmodSync, existsSync, rmSync } from 'node:fs';
import { createServer, type Server, type Socket } from 'node:net';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { VERSION } from '../../model/version.ts';
import { tryConnect } from '../client.ts';
import { type Config, socketPath, stateFolder } from '../config.ts';
import { BridgeError, toWire } from '../errors.ts';
import type { Operations } from '../operations/operation.ts';
import { type Request, receive, send, type ToDaemon } from '../protocol.ts';
import { Dispatcher } from './dispatcher.ts';
import { DaemonState } from './state.ts';

const IDLE_MS = 30 * 60_000;
const WATCH_MS = 2000;

/** Callers that find no daemon each start one. Only the first to take the lock listens. */
async function listenExclusively(server: Server, path: string, folder: string, prepare: () => void): Promise<boolean> {
  const retries = { retries: 200, factor: 1, minTimeout: 30 };
  const release = await lock(folder, { lockfilePath: join(folder, 'starting'), stale: 5000, retries });
  try {
    const otherDaemon = await tryConnect(path);
    otherDaemon?.destroy();
    if (otherDaemon) return false;
    prepare();
    if (process.platform !== 'win32') rmSync(path, { force: true });
    await once(server.listen(path), 'listening');
    if (process.platform !== 'win32') chmodSync(path, 0o600);
    return true;
  } finally {
    await release();
  }
}

function serve(socket: Socket, dispatcher: Dispatcher, onAnswered: () => void): void {
  socket.write('\n');
  const disconnected = new AbortController();
  const calls = new Map<number, AbortController>();
  async function answer({ id, version, ...call }: Request): Promise<void> {
    const cancel = new AbortController();
    calls.set(id, cancel);
    try {
      if (version !== VERSION && call.operation !== 'session.kill')
        throw new BridgeError(
          'FAILED',
          `The daemon runs version ${VERSION}, not ${version}. End it with \`comet session kill\`.`,
        );
      const channel = {
        signal: cancel.signal,
        disconnected: disconnected.signal,
        progress: (progress: Record<string, unknown>) => send(socket, { id, progress }),
      };
      send(socket, { id, ...(await dispatcher.call(call, channel)) });
    } catch (error) {
      send(socket, { id, error: toWire(error) });
    }
    calls.delete(id);
    onAnswered();
  }
  receive<ToDaemon>(socket, (message) => ('cancel' in message ? calls.get(message.id)?.abort() : void answer(message)));
  socket.on('close', () => {
    disconnected.abort();
    for (const cancel of calls.values()) cancel.abort();
  });
}

/** Serves until it is stopped, has long been idle, or its state folder is deleted. */
export async function runDaemon(config: Pick<Config, 'home' | 'port'>, operations: Operations): Promise<void> {
  const folder = stateFolder(config);
  const daemon = new DaemonState(folder);
  const dispatcher = new Dispatcher(daemon, operations);
  const sockets = new Set<Socket>();
  let usedAt = Date.now();
  async function stop(): Promise<void> {
    if (!server.listening) return;
    server.close();
    await daemon.close();
    await Promise.all([...sockets].map((socket) => new Promise<void>((resolve) => socket.write('', () => resolve()))));
    process.exit(0);
  }

  const server = createServer((socket) => {
    sockets.add(socket.on('close', () => sockets.delete(socket)));
    serve(socket, dispatcher, () => {
      usedAt = Date.now();
      if (daemon.shouldExit) void stop();
    });
  });
  if (!(await listenExclusively(server, socketPath(config), folder, () => daemon.runs.closeAbandoned()))) return;
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, stop);
  // An unhandled rejection in one call must not crash the daemon for every other agent.
  process.on('unhandledRejection', (error) =>
    console.error(daemon.redactor.forAudit(String((error as Error)?.stack ?? error))),
  );
  setInterval(() => {
    if (!existsSync(folder)) process.exit(0);
    const isNeeded = sockets.size || daemon.runs.size || daemon.connection.dependent;
    if (!isNeeded && Date.now() - usedAt > IDLE_MS) void stop();
  }, WATCH_MS);
}
