import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  stableHash
} from "./chunk-K6FXB4PK.js";
import {
  VERSION
} from "./chunk-NZUSZYSE.js";
import {
  ComberError,
  toFailure
} from "./chunk-JJJPUKCH.js";

// src/comet/errors.ts
var BridgeError = class extends Error {
  constructor(code, message) {
    super(message);
    this.code = code;
  }
  code;
  name = "BridgeError";
};
function refuse(message) {
  throw new BridgeError("BAD_INPUT", message);
}
function tabClosed() {
  return new BridgeError("NO_TAB", "The tab or the browser was closed.");
}
var OwnershipError = class extends Error {
  name = "OwnershipError";
  code = "OWNERSHIP_VIOLATION";
  constructor({ agentId, taskThreadId, pageUrl, action }) {
    const bare = URL.canParse(pageUrl) ? pageUrl.replace(/[?#].*/s, "").replace(/(?<=\/\/)[^/]*@/, "") : pageUrl;
    const who = agentId ?? taskThreadId ?? "A caller with no identity";
    super(`${who} does not own the tab at ${bare}, so ${action} is refused. Use a tab of your own.`);
    Object.assign(this, { agentId, taskThreadId, pageUrl: bare, action });
  }
};
function toWire(error) {
  const { message } = toFailure(error);
  if (error instanceof BridgeError || error instanceof OwnershipError) return { ...error, message };
  const known = {
    "bad-input": "BAD_INPUT",
    "no-browser": "NO_BROWSER",
    interrupted: "ABORTED"
  };
  return { name: "BridgeError", code: error instanceof ComberError && known[error.code] || "FAILED", message };
}
function fromWire(error) {
  if (error.code === "OWNERSHIP_VIOLATION") return new OwnershipError(error);
  return new BridgeError(error.code, error.message);
}

// src/comet/config.ts
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
var DEFAULT_PORT = 9222;
var LONGEST_SOCKET_PATH = 100;
var SCREEN_VARIABLES = ["DISPLAY", "WAYLAND_DISPLAY", "XAUTHORITY", "XDG_RUNTIME_DIR", "DBUS_SESSION_BUS_ADDRESS"];
function refuse2(name, value, expected) {
  throw new BridgeError("BAD_INPUT", `${name} is ${JSON.stringify(value)}. Expected ${expected}.`);
}
function telemetryFile(outputBase) {
  return join(outputBase, "audit", "telemetry-events.jsonl");
}
function threadFile(outputBase, taskThreadId) {
  return join(outputBase, "audit", "threads", stableHash(taskThreadId));
}
function portFile(home) {
  return join(home, "port");
}
function readConfig(env, givenPort) {
  const variable = (name) => env[name]?.trim() || void 0;
  const folder = (name) => {
    const path = variable(name);
    return path && resolve(path.replace(/^~(?=$|[\\/])/, homedir()));
  };
  const toggle = (name) => {
    const value = variable(name);
    if (value && !/^(?:1|0|true|false|yes|no)$/i.test(value)) refuse2(name, value, "true or false");
    return value ? /^[1ty]/i.test(value) : void 0;
  };
  const home = folder("COMET_HOME") ?? folder("COMET_BRIDGE_ROOT") ?? join(homedir(), ".claude", "comet-browser");
  const remembered = existsSync(portFile(home)) ? readFileSync(portFile(home), "utf8").trim() : void 0;
  const askedPort = givenPort ?? variable("COMET_CDP_PORT") ?? remembered;
  const port = askedPort ?? String(DEFAULT_PORT);
  if (!/^\d+$/.test(port) || Number(port) < 1 || Number(port) > 65535)
    refuse2(givenPort ? "--port" : "COMET_CDP_PORT", port, "a port from 1 to 65535");
  const host = variable("COMET_CDP_HOST") ?? "127.0.0.1";
  if (!/^(?:localhost|127(?:\.\d{1,3}){3}|\[?::1\]?)$/i.test(host))
    refuse2("COMET_CDP_HOST", host, "a loopback address, since whoever reaches the port has every login in the browser");
  const perplexity = variable("COMET_PERPLEXITY_URL") ?? "https://www.perplexity.ai";
  if (!/^https?:\/\//i.test(perplexity) || !URL.canParse(perplexity))
    refuse2("COMET_PERPLEXITY_URL", perplexity, "an http or https URL");
  const outputBase = folder("COMET_OUTPUT_BASE");
  return {
    home,
    host: host.includes(":") ? "[::1]" : host,
    port: Number(port),
    opensPort: askedPort !== void 0,
    executable: variable("COMET_EXECUTABLE_PATH") ?? variable("COMET_PATH"),
    profile: folder("COMET_PROFILE_DIR") ?? join(home, "profile"),
    headless: toggle("COMET_HEADLESS") ?? (process.platform === "linux" && !env.DISPLAY && !env.WAYLAND_DISPLAY),
    screen: Object.fromEntries(SCREEN_VARIABLES.flatMap((name) => env[name] ? [[name, env[name]]] : [])),
    outputBase: outputBase ?? join(home, "output"),
    sessions: join(outputBase ?? join(homedir(), "equabot"), "audit", "browser-sessions"),
    isolateGroups: toggle("COMET_ISOLATE_GROUPS") ?? true,
    lifecycleUrl: variable("COMET_CC_LIFECYCLE_URL"),
    perplexityUrl: new URL(perplexity).origin
  };
}
function stateFolder({ home, port }) {
  return join(home, "state", String(port));
}
function loginFolder(config) {
  return join(stateFolder(config), "logins");
}
function noBrowser({ port, opensPort }) {
  return opensPort ? `No browser answers on port ${port}` : "No browser runs";
}
function socketPath(config) {
  const folder = stateFolder(config);
  if (process.platform === "win32") return `\\\\.\\pipe\\comet-${stableHash(folder)}`;
  const path = join(folder, "socket");
  return path.length <= LONGEST_SOCKET_PATH ? path : join("/tmp", `comet-${process.getuid?.()}-${stableHash(folder)}`, "socket");
}

// src/comet/client.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { connect } from "node:net";
import { dirname, join as join2 } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

// src/comet/protocol.ts
import { lstatSync, mkdirSync } from "node:fs";
import { createInterface } from "node:readline";
function send(socket, message) {
  const line = JSON.stringify(message).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029");
  if (socket.writable) socket.write(`${line}
`);
}
function receive(socket, onMessage) {
  socket.on("error", () => {
  });
  createInterface({ input: socket }).on("error", () => {
  }).on("line", (line) => {
    try {
      onMessage(JSON.parse(line));
    } catch {
      socket.destroy();
    }
  });
}
function privateFolder(path) {
  mkdirSync(path, { recursive: true, mode: 448 });
  const { uid, mode } = lstatSync(path);
  if (process.getuid && (uid !== process.getuid() || mode & 63))
    throw new BridgeError(
      "FAILED",
      `Other users can enter ${path}. Remove it, or set COMET_HOME to a folder of your own.`
    );
}

// src/comet/client.ts
var START_DEADLINE_MS = 15e3;
var KEPT_VARIABLES = /^(?:PATH|HOME|USER|LOGNAME|LANG|LANGUAGE|LC_\w+|TZ|TMPDIR|TEMP|TMP|XDG_\w+|CHROME_PATH|(?:HTTPS?|ALL|NO)_PROXY|NODE_EXTRA_CA_CERTS|SYSTEMROOT|WINDIR|USERPROFILE|(?:LOCAL)?APPDATA|PROGRAM\w+(?:\(X86\))?)$/i;
function programPath(name) {
  return fileURLToPath(new URL(`${name}.js`, import.meta.url.replace(/chunks\/[^/]*$/, "")));
}
function tryConnect(path) {
  const socket = connect(path);
  return once(socket, "connect").then(
    () => socket,
    () => void 0
  );
}
async function connectToDaemon(path) {
  const socket = await tryConnect(path);
  return new Promise((resolve2) => {
    if (!socket) return resolve2(void 0);
    socket.once("data", () => resolve2(socket));
    for (const event of ["close", "error"]) socket.once(event, () => resolve2(void 0));
  });
}
var Client = class {
  constructor(config) {
    this.config = config;
  }
  config;
  socket;
  listeners = /* @__PURE__ */ new Map();
  lastId = 0;
  async call(operation, args = {}, options = {}) {
    const { signal, onProgress, ...given } = options;
    const socket = await this.open();
    const id = ++this.lastId;
    const cancel = () => send(socket, { id, cancel: true });
    signal?.addEventListener("abort", cancel);
    const answer = await new Promise((resolve2) => {
      this.listeners.set(
        id,
        (message) => message && "progress" in message ? onProgress?.(message.progress) : resolve2(message)
      );
      const caller = { identity: {}, cwd: process.cwd(), ...given, config: this.config };
      send(socket, { id, version: VERSION, operation, args, caller });
      if (signal?.aborted) cancel();
      if (socket.destroyed) resolve2(void 0);
    });
    signal?.removeEventListener("abort", cancel);
    this.listeners.delete(id);
    if (answer && "error" in answer) throw fromWire(answer.error);
    if (answer) return answer;
    await this.open().catch(() => {
    });
    throw new BridgeError(
      "DISCONNECTED",
      `The daemon ended during ${operation}, which may or may not have been done. Check the page, then try again.`
    );
  }
  async close() {
    (await this.socket?.catch(() => void 0))?.end();
  }
  open() {
    this.socket ??= this.connectOrStart().then(
      (socket) => {
        receive(socket, (message) => this.listeners.get(message.id)?.(message));
        return socket.on("close", () => {
          this.socket = void 0;
          for (const listener of this.listeners.values()) listener(void 0);
        });
      },
      (error) => {
        this.socket = void 0;
        throw error;
      }
    );
    return this.socket;
  }
  async connectOrStart() {
    const { home, port } = this.config;
    const path = socketPath(this.config);
    const log = join2(stateFolder(this.config), "daemon.log");
    privateFolder(dirname(log));
    if (process.platform !== "win32") privateFolder(dirname(path));
    let socket = await connectToDaemon(path);
    if (socket) return socket;
    const output = openSync(log, "a", 384);
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => KEPT_VARIABLES.test(name)));
    const options = { env, cwd: home, detached: true, windowsHide: true };
    const child = spawn(process.execPath, [programPath("comet-daemon"), home, String(port)], {
      ...options,
      stdio: ["ignore", "ignore", output]
    });
    child.unref();
    closeSync(output);
    for (const deadline = Date.now() + START_DEADLINE_MS; !socket; socket = await connectToDaemon(path)) {
      if (child.exitCode || Date.now() > deadline)
        throw new BridgeError("FAILED", `The daemon did not start. See ${log}.`);
      await sleep(15);
    }
    return socket;
  }
};

export {
  BridgeError,
  refuse,
  tabClosed,
  OwnershipError,
  toWire,
  fromWire,
  telemetryFile,
  threadFile,
  portFile,
  readConfig,
  stateFolder,
  loginFolder,
  noBrowser,
  socketPath,
  send,
  receive,
  privateFolder,
  programPath,
  tryConnect,
  Client
};
