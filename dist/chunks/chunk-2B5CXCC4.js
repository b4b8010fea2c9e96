import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  launch
} from "./chunk-EDFZWUBE.js";
import {
  connectTo,
  hasProxy,
  startTls
} from "./chunk-UJLCMHMR.js";
import {
  guardRequests
} from "./chunk-Q6GIX3JY.js";
import {
  hostAndPort,
  isListedHost,
  resolvePublic
} from "./chunk-Q5K6HAXC.js";

// src/browser/egress-proxy.ts
import { once as once2 } from "node:events";
import { createServer, isIPv6 } from "node:net";

// src/browser/network/socket-handshake.ts
import { once } from "node:events";
var TLS_RECORD = 22;
var END_OF_HEAD = "\r\n\r\n";
async function nextChunk(socket) {
  for (; ; ) {
    const chunk = socket.read();
    if (chunk) return chunk;
    if (socket.readableEnded || socket.destroyed) throw new Error("The browser closed the connection");
    await once(socket, "readable");
  }
}
async function startsWithTls(client) {
  const first = await nextChunk(client);
  client.unshift(first);
  return first[0] === TLS_RECORD;
}
async function handshakeWith(client, headers) {
  let text = "";
  while (!text.includes(END_OF_HEAD)) text += (await nextChunk(client)).toString("latin1");
  const end = text.indexOf(END_OF_HEAD);
  const head = text.slice(0, end);
  const added = headers.filter(([name]) => !head.toLowerCase().includes(`\r
${name.toLowerCase()}:`)).map(([name, value]) => `\r
${name}: ${value}`);
  return Buffer.concat([
    Buffer.from(head, "latin1"),
    Buffer.from(added.join("")),
    Buffer.from(text.slice(end), "latin1")
  ]);
}

// src/browser/network/tls-bridge.ts
import { createSecureContext as createSecureContext2, TLSSocket } from "node:tls";

// src/browser/network/extra-certificates.ts
import { readFileSync } from "node:fs";
import { rootCertificates } from "node:tls";
var compact = (pem) => pem.replace(/\s/g, "");
function extraCertificates(path = process.env.NODE_EXTRA_CA_CERTS) {
  if (!path) return [];
  try {
    const all = readFileSync(path, "utf8").match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g) ?? [];
    const known = new Set(rootCertificates.map(compact));
    return all.filter((pem) => !known.has(compact(pem)));
  } catch {
    return [];
  }
}

// src/browser/network/local-certificate.ts
import { createHash, generateKeyPairSync, sign } from "node:crypto";
import { createSecureContext } from "node:tls";
var [INTEGER, BIT_STRING, UTF8_STRING, UTC_TIME, SEQUENCE, SET] = [2, 3, 12, 23, 48, 49];
var ECDSA_WITH_SHA256 = Buffer.from("300a06082a8648ce3d040302", "hex");
var COMMON_NAME = Buffer.from("0603550403", "hex");
function der(tag, ...parts) {
  const content = Buffer.concat(parts);
  const size = content.length;
  const length = size < 128 ? [size] : size < 256 ? [129, size] : [130, size >> 8, size & 255];
  return Buffer.concat([Buffer.from([tag, ...length]), content]);
}
function createLocalCertificate() {
  const { publicKey, privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const spki = publicKey.export({ type: "spki", format: "der" });
  const name = der(SEQUENCE, der(SET, der(SEQUENCE, COMMON_NAME, der(UTF8_STRING, Buffer.from("Comber")))));
  const validity = der(SEQUENCE, ...["200101000000Z", "491231235959Z"].map((time) => der(UTC_TIME, Buffer.from(time))));
  const fields = der(SEQUENCE, der(INTEGER, Buffer.of(1)), ECDSA_WITH_SHA256, name, validity, name, spki);
  const signature = der(BIT_STRING, Buffer.of(0), sign("sha256", fields, privateKey));
  const encoded = der(SEQUENCE, fields, ECDSA_WITH_SHA256, signature).toString("base64");
  return {
    context: createSecureContext({
      key: privateKey.export({ type: "pkcs8", format: "pem" }),
      cert: `-----BEGIN CERTIFICATE-----
${encoded.replace(/.{64}(?!$)/g, "$&\n")}
-----END CERTIFICATE-----
`
    }),
    keyHash: createHash("sha256").update(spki).digest("base64")
  };
}

// src/browser/network/tls-bridge.ts
var TlsBridge = class {
  authorities = extraCertificates();
  extraContext;
  local;
  /** The origins that Node could not verify. The browser checks these itself. */
  unverified = /* @__PURE__ */ new Set();
  get hasAuthorities() {
    return this.authorities.length > 0;
  }
  get certificate() {
    this.local ??= createLocalCertificate();
    return this.local;
  }
  /** Whether a connection is worth trying. `mustRead`: we need its plain text, whoever has signed its certificate. */
  applies({ origin }, mustRead) {
    return mustRead || this.hasAuthorities && !this.unverified.has(origin);
  }
  /** Both sides in plain text. If the server is not verified, its socket is spent and the client's is untouched. */
  async open(client, server, url, options) {
    const settings = { ALPNProtocols: options.isWebSocket ? ["http/1.1"] : ["h2", "http/1.1"] };
    if (!options.mustRead) {
      this.extraContext ??= createSecureContext2({ ca: this.authorities });
      settings.secureContext = this.extraContext;
    }
    const verified = await startTls(server, url, settings).catch(({ code = "" }) => {
      if (/CERT|SIGNATURE|ISSUER/.test(code)) this.unverified.add(url.origin);
    });
    if (!verified) return void 0;
    const ALPNProtocols = [verified.alpnProtocol || "http/1.1"];
    const secureContext = this.certificate.context;
    return { client: new TLSSocket(client, { isServer: true, secureContext, ALPNProtocols }), server: verified };
  }
};

// src/browser/egress-proxy.ts
var NO_AUTHENTICATION = Buffer.from([5, 0]);
var reply = (code) => Buffer.from([5, code, 0, 1, 0, 0, 0, 0, 0, 0]);
var SUCCEEDED = reply(0);
var UNREACHABLE = reply(4);
var CHANNELS = ["http", "https", "socks"];
var EgressProxy = class {
  constructor(resolve, rules = () => void 0) {
    this.resolve = resolve;
    this.rules = rules;
  }
  resolve;
  rules;
  ports = { http: 0, https: 0, socks: 0 };
  /** The names that resolved to a private address. */
  refused = /* @__PURE__ */ new Set();
  /** Why a named `host:port` could not be connected to. The browser learns only that it failed. */
  failures = /* @__PURE__ */ new Map();
  listeners = [];
  clients = /* @__PURE__ */ new Set();
  tls = new TlsBridge();
  async start() {
    for (const channel of CHANNELS) {
      const listener = createServer({ noDelay: true }, (client) => {
        this.clients.add(client);
        client.on("error", () => client.destroy()).on("close", () => this.clients.delete(client));
        this.serve(client, channel).catch(() => client.end(UNREACHABLE));
      });
      this.listeners.push(listener);
      await once2(listener.listen(0, "127.0.0.1"), "listening");
      this.ports[channel] = listener.address().port;
    }
    return this;
  }
  /** The browser's switches for a run. */
  switchesFor({ policy, headers }) {
    const isBridged = this.tls.hasAuthorities || Object.keys(headers).length > 0;
    const schemes = ["http", ...this.tls.hasAuthorities ? [] : ["https"], ...isBridged ? [] : ["ws", "wss"]];
    const direct = hasProxy() ? [] : policy.trustedHosts.flatMap((host) => schemes.map((each) => `${each}://${host}`));
    return [
      `--proxy-server=${CHANNELS.map((channel) => `${channel}=socks5://127.0.0.1:${this.ports[channel]}`).join(";")}`,
      // `<-loopback>` stops Chromium from bypassing the proxy for loopback and link-local addresses.
      `--proxy-bypass-list=${["<-loopback>", ...direct].join(";")}`,
      ...isBridged ? [`--ignore-certificate-errors-spki-list=${this.tls.certificate.keyHash}`] : []
    ];
  }
  close() {
    for (const listener of this.listeners) listener.close();
    for (const client of this.clients) client.destroy();
  }
  async serve(client, channel) {
    await once2(client, "data");
    client.write(NO_AUTHENTICATION);
    const [request] = await once2(client, "data");
    client.pause();
    const end = 5 + request.readUInt8(4);
    const host = request.toString("latin1", 5, end);
    const authority = `${isIPv6(host) ? `[${host}]` : host}:${request.readUInt16BE(end)}`;
    const isNamed = isListedHost(new URL(`http://${authority}`), this.rules()?.policy.trustedHosts ?? []);
    const addresses = isNamed ? void 0 : await this.resolve(host);
    if (addresses?.length === 0) this.refused.add(host);
    if (addresses?.length === 0 || client.destroyed) return void client.end(UNREACHABLE);
    const isWebSocket = channel === "socks";
    if (isWebSocket) client.write(SUCCEEDED);
    const isSecure = isWebSocket ? await startsWithTls(client) : channel === "https";
    const destination = { url: new URL(`${isSecure ? "https" : "http"}://${authority}`), addresses, isWebSocket };
    const server = await this.connect(client, destination);
    if (!isWebSocket) client.write(SUCCEEDED);
    await this.carry(client, server, destination).catch(() => client.destroy());
  }
  async connect(client, destination) {
    const server = await connectTo(destination).catch((error) => {
      if (!destination.addresses)
        this.failures.set(hostAndPort(destination.url), error.syscall ? error.code : error.message || error.code);
      throw error;
    });
    if (client.destroyed) server.destroy();
    client.on("close", () => server.destroy());
    return server;
  }
  async carry(client, server, destination) {
    const { url, isWebSocket } = destination;
    const rules = this.rules();
    const headers = isWebSocket && rules?.policy.isTarget(url.href) ? Object.entries(rules.headers) : [];
    const mustRead = headers.length > 0;
    if (url.protocol === "http:") return join(client, server, headers);
    if (!this.tls.applies(url, mustRead)) return join(client, server);
    server.on("error", () => {
    });
    const plain = await this.tls.open(client, server, url, { isWebSocket, mustRead });
    return plain ? join(plain.client, plain.server, headers) : join(client, await this.connect(client, destination));
  }
};
async function join(client, server, headers = []) {
  server.on("error", () => client.destroy());
  client.on("error", () => client.destroy()).on("close", () => server.destroy());
  if (headers.length) server.write(await handshakeWith(client, headers));
  client.pipe(server).pipe(client);
}

// src/browser/browser-process-host.ts
var BrowserHost = class {
  user;
  proxy = new EgressProxy(resolvePublic, () => this.user);
  listening;
  running;
  /** Those of the running browser. They say which hosts it reaches without the proxy. */
  switches = [];
  async process(user) {
    this.user = user;
    this.running ??= this.start(user);
    const { running } = this;
    const browser = await running;
    if (this.running !== running) return this.running;
    if (browser.root.detached || this.switches.join() !== this.proxy.switchesFor(user).join())
      this.running = browser.kill().then(() => this.start(user));
    return this.running;
  }
  /** Whether a host's name turned out to mean a private address. */
  hasRefused(url) {
    return this.proxy.refused.has(URL.parse(url)?.hostname ?? "");
  }
  /** The cause behind the browser's error, where the egress proxy could not connect. */
  explain(url, error) {
    return error.includes("ERR_SOCKS_") && this.proxy.failures.get(hostAndPort(new URL(url))) || error;
  }
  /** Leaves the browser running for the next run. */
  async release() {
    this.user = void 0;
    this.proxy.refused.clear();
    this.proxy.failures.clear();
    const browser = await this.running?.catch(() => void 0);
    if (!browser) this.running = void 0;
    await browser?.root.send("Browser.getVersion").catch(() => {
    });
  }
  async close() {
    await (await this.running?.catch(() => void 0))?.kill();
    this.proxy.close();
  }
  async start(user) {
    this.listening ??= this.proxy.start();
    await this.listening;
    const switches = this.proxy.switchesFor(user);
    this.switches = switches;
    const browser = await launch({ executable: await user.findExecutable(), headed: user.headed, switches });
    const { root } = browser;
    root.on("Target.attachedToTarget", ({ sessionId, targetInfo }) => {
      const session = root.child(sessionId);
      if (!this.user?.adopt(session, targetInfo)) session.post("Runtime.runIfWaitingForDebugger");
    });
    await Promise.all([
      guardRequests(root, () => this.user),
      root.send("Target.setAutoAttach", { autoAttach: true, waitForDebuggerOnStart: true, flatten: true })
    ]).catch(() => root.detach());
    return browser;
  }
};

export {
  BrowserHost
};
