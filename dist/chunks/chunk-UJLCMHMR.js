import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  hostAndPort,
  isLocalhost,
  isLoopback,
  portOf,
  require_ipaddr,
  withoutBrackets
} from "./chunk-Q5K6HAXC.js";
import {
  percentDecode
} from "./chunk-H344RJXK.js";
import {
  refuse
} from "./chunk-JJJPUKCH.js";
import {
  __toESM
} from "./chunk-6DG7BXTN.js";

// src/browser/network/connect.ts
import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import { connect, isIP as isIP2 } from "node:net";
import { pipeline } from "node:stream";
import tls from "node:tls";

// src/browser/network/pinned-lookup.ts
import { isIP } from "node:net";
function pinnedLookup(addresses) {
  const entries = addresses.map((address) => ({ address, family: isIP(address) }));
  return (_host, _options, answer) => process.nextTick(answer, null, entries);
}

// src/browser/network/proxy-settings.ts
var import_ipaddr = __toESM(require_ipaddr(), 1);
function variable(name, env) {
  return (env[name.toLowerCase()] || env[name] || "").trim();
}
function proxyIn(name, env) {
  const value = variable(name, env);
  if (!value) return void 0;
  const proxy = URL.parse(value.includes("://") ? value : `http://${value}`);
  if (proxy && /^https?:$/.test(proxy.protocol)) return proxy;
  return refuse(`${name} cannot be used. Expected an http or https URL, such as http://proxy.example.com:3128.`);
}
function isExempt(url, entry) {
  const host = withoutBrackets(url.hostname);
  if (import_ipaddr.default.isValidCIDR(entry)) {
    const [range, bits] = import_ipaddr.default.parseCIDR(entry);
    const address = import_ipaddr.default.isValid(host) ? import_ipaddr.default.parse(host) : void 0;
    return address?.kind() === range.kind() && address.match(range, bits);
  }
  const name = entry.replace(/^\*?\./, "");
  const forms = [host, url.hostname, hostAndPort(url)];
  return entry === "*" || forms.some((form) => form === name || form.endsWith(`.${name}`));
}
function hasProxy(env = process.env) {
  return !!(variable("HTTPS_PROXY", env) || variable("HTTP_PROXY", env));
}
function proxyFor(url, env = process.env) {
  if (!hasProxy(env) || isLoopback(url.hostname)) return void 0;
  const exemptions = variable("NO_PROXY", env).toLowerCase().match(/[^\s,]+/g) ?? [];
  if (exemptions.some((entry) => isExempt(url, entry))) return void 0;
  return proxyIn(url.protocol === "https:" ? "HTTPS_PROXY" : "HTTP_PROXY", env);
}

// src/browser/network/connect.ts
var TUNNEL_DEADLINE_MS = 3e4;
var maxHeaderSize = 256 * 1024;
function askProxy(proxy, options) {
  const login = proxy.username && Buffer.from(percentDecode(`${proxy.username}:${proxy.password}`)).toString("base64");
  const headers = { ...options.headers, ...login && { "proxy-authorization": `Basic ${login}` } };
  const servername = serverNameOf(proxy) ?? "";
  const { request } = proxy.protocol === "https:" ? https : http;
  return request(proxy.origin, { ...options, headers, servername, maxHeaderSize, agent: false });
}
function serverNameOf({ hostname }) {
  return isIP2(withoutBrackets(hostname)) ? void 0 : hostname;
}
async function tunnel(proxy, host, port) {
  const path = `${isIP2(host) === 6 ? `[${host}]` : host}:${port}`;
  const request = askProxy(proxy, { method: "CONNECT", path, headers: { host: path } }).end();
  const deadline = setTimeout(() => request.destroy(new Error("no answer")), TUNNEL_DEADLINE_MS).unref();
  try {
    const [{ statusCode }, socket] = await once(request, "connect");
    if (statusCode === 200) return socket;
    socket.destroy();
    throw new Error(`HTTP ${statusCode}`);
  } catch (cause) {
    const { code, message } = cause;
    throw new Error(`the proxy ${proxy.host} failed: ${code ?? message}`, { cause });
  } finally {
    clearTimeout(deadline);
  }
}
async function forwardingSocket(proxy, { origin }) {
  const relay = http.createServer({ maxHeaderSize, keepAliveTimeout: 0 }, (request, response) => {
    const { method, headers, url } = request;
    const sent = askProxy(proxy, { method, headers, path: origin + url });
    response.on("close", () => sent.destroy());
    sent.on("error", () => response.destroy());
    sent.on("response", (answer) => {
      response.writeHead(answer.statusCode ?? 502, answer.rawHeaders).flushHeaders();
      pipeline(answer, response, () => {
      });
    });
    request.pipe(sent);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const socket = connect({ host: "127.0.0.1", port: relay.address().port, noDelay: true });
  socket.once("close", () => relay.close());
  relay.maxConnections = 1;
  await once(socket, "connect");
  return socket;
}
function lookupFor({ url, addresses }) {
  const pinned = addresses ?? (isLocalhost(url.hostname) ? ["127.0.0.1", "::1"] : void 0);
  return pinned && pinnedLookup(pinned);
}
async function connectTo(destination) {
  const { url, addresses, isWebSocket } = destination;
  const [host, port, proxy] = [withoutBrackets(url.hostname), portOf(url), proxyFor(url)];
  if (proxy && url.protocol === "http:" && !addresses && !isWebSocket) return forwardingSocket(proxy, url);
  if (proxy) return tunnel(proxy, addresses?.find((address) => isIP2(address) === 4) ?? addresses?.[0] ?? host, port);
  const socket = connect({ host, port, lookup: lookupFor(destination), noDelay: true });
  await once(socket, "connect");
  return socket;
}
async function startTls(socket, url, options) {
  const host = withoutBrackets(url.hostname);
  const secure = tls.connect({ ...options, socket, host, servername: serverNameOf(url), rejectUnauthorized: true });
  await once(secure, "secureConnect");
  return secure;
}
function proxyConnector(destination) {
  const { url } = destination;
  if (!proxyFor(url)) return void 0;
  return (_options, done) => {
    connectTo(destination).then(async (socket) => url.protocol === "https:" ? startTls(socket, url) : socket).then(
      (socket) => done(null, socket),
      (error) => done(error, null)
    );
  };
}
function agentFor(destination, options) {
  const { url } = destination;
  const { Agent } = url.protocol === "https:" ? https : http;
  const agent = new Agent({ ...options, lookup: lookupFor(destination) });
  const createConnection = proxyConnector(destination);
  return Object.assign(agent, createConnection && { createConnection });
}

export {
  hasProxy,
  lookupFor,
  connectTo,
  startTls,
  proxyConnector,
  agentFor
};
