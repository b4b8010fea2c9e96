import { EventEmitter } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import type { ProtocolMapping } from 'devtools-protocol/types/protocol-mapping.js';

type Commands = ProtocolMapping.Commands;
type Events = { [Name in keyof ProtocolMapping.Events]: ProtocolMapping.Events[Name] } & { detached: [] };

interface Message {
  id?: number;
  sessionId?: string;
  method?: string;
  params?: { sessionId?: string };
  result?: unknown;
  error?: { message: string };
}

interface Call {
  resolve(result: never): void;
  reject(error: Error): void;
}

/** The browser refused a command, or its target has gone. */
export class ProtocolError extends Error {}

/** Commands to, and events from, one target: the browser, a page or a worker. */
export class Session extends EventEmitter<Events> {
  readonly calls = new Map<number, Call>();
  detached = false;

  constructor(
    private readonly connection: Connection,
    readonly id?: string,
  ) {
    super();
  }

  send<Name extends keyof Commands>(
    method: Name,
    ...[params]: Commands[Name]['paramsType']
  ): Promise<Commands[Name]['returnType']> {
    if (this.detached) return Promise.reject(new ProtocolError(`${method}: the target has closed`));
    return new Promise((resolve, reject) =>
      this.calls.set(this.connection.write(method, params, this.id), { resolve, reject }),
    );
  }

  /** Sends a command whose answer does not matter, because it can fail only when its subject has gone. */
  post<Name extends keyof Commands>(method: Name, ...[params]: Commands[Name]['paramsType']): void {
    if (!this.detached) this.connection.write(method, params, this.id);
  }

  child(id: string): Session {
    return this.connection.session(id);
  }

  /** Fails every call under way. */
  detach(): void {
    if (this.detached) return;
    this.detached = true;
    for (const call of this.calls.values()) call.reject(new ProtocolError('The target has closed'));
    this.calls.clear();
    this.emit('detached');
  }
}

/** The DevTools protocol over Chromium's pipes, so that no port is open to other programs. */
export class Connection {
  readonly root: Session = new Session(this);
  private readonly sessions = new Map<string, Session>();
  private lastId = 0;
  private partial = '';
  private readonly inbox: Message[] = [];
  /** A reply was delivered, and the code that awaits it has yet to run. */
  private isAnswering = false;

  constructor(
    private readonly output: Writable,
    input: Readable,
  ) {
    input.setEncoding('utf8').on('data', (chunk: string) => this.read(chunk));
    for (const stream of [input, output]) stream.on('error', () => this.close()).on('close', () => this.close());
  }

  session(id: string): Session {
    const session = this.sessions.get(id) ?? new Session(this, id);
    this.sessions.set(id, session);
    return session;
  }

  write(method: string, params: unknown, sessionId?: string): number {
    // Commands sent together leave in one write, and wake the browser once.
    if (!this.output.writableCorked) {
      this.output.cork();
      process.nextTick(() => this.output.uncork());
    }
    this.output.write(`${JSON.stringify({ id: ++this.lastId, method, params, sessionId })}\0`);
    return this.lastId;
  }

  private read(chunk: string): void {
    const parts = chunk.split('\0');
    parts[0] = this.partial + parts[0];
    this.partial = parts.pop() as string;
    for (const part of parts) this.inbox.push(JSON.parse(part));
    this.deliver();
  }

  /** Holds back the events that follow a reply until its caller has resumed, so that the caller sees both in protocol order. */
  private deliver(): void {
    while (this.inbox.length && !(this.isAnswering && this.inbox[0]?.method)) {
      const message = this.inbox.shift() as Message;
      if (!message.method && !this.isAnswering) {
        this.isAnswering = true;
        // A tick that a microtask asks for comes after all the other microtasks.
        queueMicrotask(() =>
          process.nextTick(() => {
            this.isAnswering = false;
            this.deliver();
          }),
        );
      }
      this.route(message);
    }
  }

  private route({ id, sessionId, method, params, result, error }: Message): void {
    const session = sessionId ? this.sessions.get(sessionId) : this.root;
    if (method === 'Target.detachedFromTarget' && params?.sessionId) {
      this.sessions.get(params.sessionId)?.detach();
      this.sessions.delete(params.sessionId);
    }
    if (method) return void (session as EventEmitter | undefined)?.emit(method, params);
    const call = session?.calls.get(id as number);
    session?.calls.delete(id as number);
    if (error) call?.reject(new ProtocolError(error.message));
    else call?.resolve(result as never);
  }

  private close(): void {
    for (const session of [this.root, ...this.sessions.values()]) session.detach();
  }
}
