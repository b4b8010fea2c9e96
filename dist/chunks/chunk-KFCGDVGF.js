import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/browser/cdp.ts
import { EventEmitter } from "node:events";
var ProtocolError = class extends Error {
};
var Session = class extends EventEmitter {
  constructor(connection, id) {
    super();
    this.connection = connection;
    this.id = id;
  }
  connection;
  id;
  calls = /* @__PURE__ */ new Map();
  detached = false;
  send(method, ...[params]) {
    if (this.detached) return Promise.reject(new ProtocolError(`${method}: the target has closed`));
    return new Promise(
      (resolve, reject) => this.calls.set(this.connection.write(method, params, this.id), { resolve, reject })
    );
  }
  /** Sends a command whose answer does not matter, because it can fail only when its subject has gone. */
  post(method, ...[params]) {
    if (!this.detached) this.connection.write(method, params, this.id);
  }
  child(id) {
    return this.connection.session(id);
  }
  /** Fails every call under way. */
  detach() {
    if (this.detached) return;
    this.detached = true;
    for (const call of this.calls.values()) call.reject(new ProtocolError("The target has closed"));
    this.calls.clear();
    this.emit("detached");
  }
};
var Connection = class {
  constructor(output, input) {
    this.output = output;
    input.setEncoding("utf8").on("data", (chunk) => this.read(chunk));
    for (const stream of [input, output]) stream.on("error", () => this.close()).on("close", () => this.close());
  }
  output;
  root = new Session(this);
  sessions = /* @__PURE__ */ new Map();
  lastId = 0;
  partial = "";
  inbox = [];
  /** A reply was delivered, and the code that awaits it has yet to run. */
  isAnswering = false;
  session(id) {
    const session = this.sessions.get(id) ?? new Session(this, id);
    this.sessions.set(id, session);
    return session;
  }
  write(method, params, sessionId) {
    if (!this.output.writableCorked) {
      this.output.cork();
      process.nextTick(() => this.output.uncork());
    }
    this.output.write(`${JSON.stringify({ id: ++this.lastId, method, params, sessionId })}\0`);
    return this.lastId;
  }
  read(chunk) {
    const parts = chunk.split("\0");
    parts[0] = this.partial + parts[0];
    this.partial = parts.pop();
    for (const part of parts) this.inbox.push(JSON.parse(part));
    this.deliver();
  }
  /** Holds back the events that follow a reply until its caller has resumed, so that the caller sees both in protocol order. */
  deliver() {
    while (this.inbox.length && !(this.isAnswering && this.inbox[0]?.method)) {
      const message = this.inbox.shift();
      if (!message.method && !this.isAnswering) {
        this.isAnswering = true;
        queueMicrotask(
          () => process.nextTick(() => {
            this.isAnswering = false;
            this.deliver();
          })
        );
      }
      this.route(message);
    }
  }
  route({ id, sessionId, method, params, result, error }) {
    const session = sessionId ? this.sessions.get(sessionId) : this.root;
    if (method === "Target.detachedFromTarget" && params?.sessionId) {
      this.sessions.get(params.sessionId)?.detach();
      this.sessions.delete(params.sessionId);
    }
    if (method) return void session?.emit(method, params);
    const call = session?.calls.get(id);
    session?.calls.delete(id);
    if (error) call?.reject(new ProtocolError(error.message));
    else call?.resolve(result);
  }
  close() {
    for (const session of [this.root, ...this.sessions.values()]) session.detach();
  }
};

export {
  ProtocolError,
  Connection
};
