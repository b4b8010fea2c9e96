import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  launch
} from "./chunk-XZ46KRJV.js";
import {
  guardRequests
} from "./chunk-7N3OFQ5M.js";
import {
  pinnedLookup
} from "./chunk-Y35TUZ6O.js";
import {
  resolvePublic
} from "./chunk-R54ICRKF.js";

// src/browser/egress-proxy.ts
import { once } from "node:events";
import { connect, createServer } from "node:net";
var NO_AUTHENTICATION = Buffer.from([5, 0]);
var reply = (code) => Buffer.from([5, code, 0, 1, 0, 0, 0, 0, 0, 0]);
var SUCCEEDED = reply(0);
var UNREACHABLE = reply(4);
async function startEgressProxy(resolve) {
  const refused = /* @__PURE__ */ new Set();
  const clients = /* @__PURE__ */ new Set();
  async function serve(client) {
    await once(client, "data");
    client.write(NO_AUTHENTICATION);
    const [request] = await once(client, "data");
    const end = 5 + request.readUInt8(4);
    const host = request.toString("latin1", 5, end);
    const addresses = await resolve(host);
    if (!addresses.length) refused.add(host);
    if (!addresses.length || client.destroyed) return void client.end(UNREACHABLE);
    const server = connect({ host, port: request.readUInt16BE(end), lookup: pinnedLookup(addresses), noDelay: true });
    client.on("close", () => server.destroy());
    await once(server, "connect");
    server.on("error", () => client.destroy());
    client.write(SUCCEEDED);
    client.pipe(server).pipe(client);
  }
  const proxy = createServer({ noDelay: true }, (client) => {
    clients.add(client);
    client.on("error", () => client.destroy()).on("close", () => clients.delete(client));
    serve(client).catch(() => client.end(UNREACHABLE));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return {
    port: proxy.address().port,
    refused,
    close() {
      proxy.close();
      for (const client of clients) client.destroy();
    }
  };
}

// src/browser/browser-process-host.ts
var BrowserHost = class {
  user;
  proxy;
  running;
  /** The hosts that the running browser reaches without the proxy. */
  direct = "";
  async process(user) {
    this.user = user;
    const direct = ["<-loopback>", ...user.policy.trustedHosts].join(";");
    this.running ??= this.start(user, direct);
    const { running } = this;
    const browser = await running;
    if (this.running !== running) return this.running;
    if (browser.root.detached || this.direct !== direct)
      this.running = browser.kill().then(() => this.start(user, direct));
    return this.running;
  }
  /** Whether a host's name turned out to mean a private address. */
  hasRefused(url) {
    return this.proxy?.refused.has(URL.parse(url)?.hostname ?? "") ?? false;
  }
  /** Leaves the browser running for the next run. */
  async release() {
    this.user = void 0;
    this.proxy?.refused.clear();
    const browser = await this.running?.catch(() => void 0);
    if (!browser) this.running = void 0;
    await browser?.root.send("Browser.getVersion").catch(() => {
    });
  }
  async close() {
    await (await this.running?.catch(() => void 0))?.kill();
    this.proxy?.close();
  }
  async start({ findExecutable, headed }, direct) {
    this.direct = direct;
    this.proxy ??= await startEgressProxy(resolvePublic);
    const switches = [`--proxy-server=socks5://127.0.0.1:${this.proxy.port}`, `--proxy-bypass-list=${direct}`];
    const browser = await launch({ executable: await findExecutable(), headed, switches });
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
