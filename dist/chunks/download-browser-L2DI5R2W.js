import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  dispatcherFor,
  require_undici
} from "./chunk-RXNJ7TS6.js";
import {
  createUnpacker,
  isBodyless,
  transformHeader
} from "./chunk-UIDT2XT2.js";
import "./chunk-UJLCMHMR.js";
import {
  deadlineIn
} from "./chunk-DS6WREYV.js";
import {
  BROWSER_PACKAGE,
  cachedBrowser,
  embeddedEnvironment
} from "./chunk-64ZYSH2D.js";
import "./chunk-Q5K6HAXC.js";
import "./chunk-ULGSF627.js";
import {
  percentDecode
} from "./chunk-H344RJXK.js";
import "./chunk-JJJPUKCH.js";
import {
  __toESM
} from "./chunk-6DG7BXTN.js";

// src/browser/download-browser.ts
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { promisify } from "node:util";
import { gunzip } from "node:zlib";

// node_modules/modern-tar/dist/web/index.js
async function streamToBuffer(stream) {
  const chunks = [];
  const reader = stream.getReader();
  let totalLength = 0;
  try {
    while (true) {
      const { done, value } = await reader.read();
      if (done) break;
      chunks.push(value);
      totalLength += value.length;
    }
    const result = new Uint8Array(totalLength);
    let offset = 0;
    for (const chunk of chunks) {
      result.set(chunk, offset);
      offset += chunk.length;
    }
    return result;
  } finally {
    reader.releaseLock();
  }
}
var drain = (stream) => stream.pipeTo(new WritableStream());
var BUFFER_LIMIT = 1048576;
var RESUME_LIMIT = BUFFER_LIMIT / 2;
function createTarDecoder(options = {}) {
  const unpacker = createUnpacker(options);
  const strict = options.strict ?? false;
  let controller = null;
  let bodyController = null;
  let pumping = false;
  let blocked = false;
  let resume = null;
  let abortHooked = false;
  let eofReached = false;
  let sourceEnded = false;
  let closed = false;
  const unblock = () => {
    resume?.();
    resume = null;
  };
  const closeBody = () => {
    try {
      bodyController?.close();
    } catch {
    }
    bodyController = null;
  };
  const fail = (reason) => {
    if (closed) return;
    closed = true;
    try {
      bodyController?.error(reason);
    } catch {
    }
    bodyController = null;
    try {
      controller.error(reason);
    } catch {
    }
    controller = null;
    unblock();
  };
  const finish = () => {
    if (closed) return;
    closed = true;
    closeBody();
    try {
      controller.close();
    } catch {
    }
    controller = null;
    unblock();
  };
  const truncateOrFinish = () => {
    if (strict) throw new Error("Tar archive is truncated.");
    finish();
  };
  const pump = () => {
    if (pumping || closed || !controller) return;
    blocked = false;
    pumping = true;
    try {
      while (true) {
        if (eofReached) {
          if (sourceEnded) finish();
          break;
        }
        if (unpacker.isEntryActive()) {
          if (sourceEnded && !unpacker.canFinish()) {
            truncateOrFinish();
            break;
          }
          if (bodyController) {
            if ((bodyController.desiredSize ?? 1) <= 0) {
              blocked = true;
              break;
            }
            if (unpacker.streamBody((c) => (bodyController.enqueue(c), (bodyController.desiredSize ?? 1) > 0)) === 0 && !unpacker.isBodyComplete()) {
              if (sourceEnded) truncateOrFinish();
              break;
            }
          } else if (!unpacker.skipEntry()) {
            if (sourceEnded) truncateOrFinish();
            break;
          }
          if (unpacker.isBodyComplete()) {
            closeBody();
            if (!unpacker.skipPadding()) {
              if (sourceEnded) truncateOrFinish();
              break;
            }
          }
        } else {
          if ((controller.desiredSize ?? 0) < 0) {
            blocked = true;
            break;
          }
          const header = unpacker.readHeader();
          if (header === null) {
            if (sourceEnded) finish();
            break;
          }
          if (header === void 0) {
            if (sourceEnded) {
              unpacker.finish();
              finish();
              break;
            }
            eofReached = true;
            break;
          }
          controller.enqueue({
            header,
            body: new ReadableStream({
              start(c) {
                if (header.size === 0) c.close();
                else bodyController = c;
              },
              pull: pump,
              cancel() {
                bodyController = null;
                pump();
              }
            })
          });
        }
      }
    } catch (error) {
      fail(error);
      throw error;
    } finally {
      pumping = false;
    }
    if (resume && (!blocked || unpacker.available() < RESUME_LIMIT)) unblock();
  };
  return {
    readable: new ReadableStream({
      start(c) {
        controller = c;
      },
      pull: pump,
      cancel(reason) {
        unpacker.end();
        if (reason !== void 0) fail(reason);
        else finish();
      }
    }, { highWaterMark: 2 }),
    writable: new WritableStream({
      write(chunk, controller2) {
        try {
          unpacker.write(chunk);
          pump();
          if (blocked && unpacker.available() >= BUFFER_LIMIT) {
            if (!abortHooked) {
              controller2.signal.onabort = unblock;
              abortHooked = true;
            }
            return new Promise((resolve) => resume = resolve);
          }
        } catch (error) {
          fail(error);
          throw error;
        }
      },
      close() {
        try {
          sourceEnded = true;
          unpacker.end();
          pump();
        } catch (error) {
          fail(error);
          throw error;
        }
      },
      abort(reason) {
        fail(reason);
      }
    })
  };
}
async function unpackTar(archive, options = {}) {
  if (!(archive instanceof ReadableStream)) return unpackTarBuffer(archive instanceof Uint8Array ? archive : new Uint8Array(archive), options);
  const results = [];
  const reader = archive.pipeThrough(createTarDecoder(options)).getReader();
  try {
    while (true) {
      const { done, value: entry } = await reader.read();
      if (done) break;
      let processedHeader;
      try {
        processedHeader = transformHeader(entry.header, options);
      } catch (error) {
        await entry.body.cancel();
        throw error;
      }
      if (processedHeader === null) {
        await drain(entry.body);
        continue;
      }
      if (isBodyless(processedHeader)) {
        await drain(entry.body);
        results.push({ header: processedHeader });
      } else results.push({
        header: processedHeader,
        data: await streamToBuffer(entry.body)
      });
    }
  } catch (error) {
    await reader.cancel(error).catch(() => {
    });
    throw error;
  } finally {
    reader.releaseLock();
  }
  return results;
}
function unpackTarBuffer(archive, options) {
  const unpacker = createUnpacker(options);
  const strict = options.strict ?? false;
  const results = [];
  unpacker.write(archive);
  unpacker.end();
  while (true) {
    const header = unpacker.readHeader();
    if (header === void 0) break;
    if (header === null) {
      if (strict) throw new Error("Tar archive is truncated.");
      break;
    }
    const processedHeader = transformHeader(header, options);
    if (processedHeader === null) {
      const skipped = unpacker.skipEntry();
      if (!skipped && strict) throw new Error("Tar archive is truncated.");
      if (!skipped) break;
      continue;
    }
    if (isBodyless(processedHeader)) {
      const skipped = unpacker.skipEntry();
      if (!skipped && strict) throw new Error("Tar archive is truncated.");
      results.push({ header: processedHeader });
      if (!skipped) break;
      continue;
    }
    let size = header.size;
    if (size < 0 || !unpacker.canFinish()) {
      if (strict) throw new Error("Tar archive is truncated.");
      size = unpacker.bodyBytes();
    }
    const data = new Uint8Array(size);
    let offset = 0;
    unpacker.streamBody((chunk) => {
      data.set(chunk, offset);
      offset += chunk.length;
      return true;
    });
    const bodyComplete = unpacker.isBodyComplete();
    let paddingComplete = true;
    if (bodyComplete) {
      paddingComplete = unpacker.skipPadding();
      if (!paddingComplete && strict) throw new Error("Tar archive is truncated.");
    }
    results.push({
      header: processedHeader,
      data
    });
    if (!bodyComplete || !paddingComplete) break;
  }
  unpacker.finish();
  return results;
}

// src/browser/download-browser.ts
var import_undici = __toESM(require_undici(), 1);

// src/browser/npm-registry.ts
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, posix } from "node:path";
var PUBLIC_REGISTRY = "https://registry.npmjs.org/";
var VARIABLE_PREFIX = /^npm_config_/i;
function entriesIn(file, env) {
  let text;
  try {
    text = file ? readFileSync(file, "utf8") : "";
  } catch {
    return [];
  }
  const expanded = text.replace(/\$\{(\w+)\??\}/g, (_, name) => env[name] ?? "");
  const lines = expanded.matchAll(/^[ \t]*([^\s;#=]+)[ \t]*=[ \t]*(?:"(.*)"|'(.*)'|([^\s;#]*))/gm);
  return [...lines].map(([, key = "", ...values]) => [key, values.join("")]);
}
function readNpmConfig(env) {
  const variables = /* @__PURE__ */ new Map();
  for (const [name, value] of Object.entries(env)) {
    const key = name.replace(VARIABLE_PREFIX, "");
    if (value && key !== name) variables.set(key.startsWith("//") ? key : key.toLowerCase(), value);
  }
  const files = [variables.get("globalconfig"), variables.get("userconfig") ?? join(env.HOME ?? homedir(), ".npmrc")];
  return new Map([...files.flatMap((file) => entriesIn(file, env)), ...variables]);
}
var basic = (login) => `Basic ${Buffer.from(login).toString("base64")}`;
function authorizationFor({ host, pathname, username, password }, config) {
  for (let path = pathname; path !== "/"; ) {
    path = posix.dirname(path);
    const bare = `//${host}${path}`.replace(/\/$/, "");
    const [token, auth, user, secret] = ["_authToken", "_auth", "username", "_password"].map(
      (key) => config.get(`${bare}/:${key}`) ?? config.get(`${bare}:${key}`)
    );
    if (token) return `Bearer ${token}`;
    if (auth) return `Basic ${auth}`;
    if (user && secret) return basic(`${user}:${Buffer.from(secret, "base64")}`);
  }
  return username ? basic(percentDecode(`${username}:${password}`)) : void 0;
}
function tarballRequest(name, version, env) {
  const config = readNpmConfig(env);
  const [scope, bareName] = name.split("/");
  const registry = config.get(`${scope}:registry`) || config.get("registry") || PUBLIC_REGISTRY;
  const url = URL.parse(`${registry.replace(/\/+$/, "")}/${name}/-/${bareName}-${version}.tgz`);
  if (!url || !/^https?:$/.test(url.protocol)) throw new Error("npm's registry setting is not an http or https URL");
  return { url: new URL(url.pathname, url.origin), authorization: authorizationFor(url, config) };
}

// src/browser/download-browser.ts
var DEADLINE_MS = 3e4;
var MAX_BYTES = 2 ** 28;
async function fetchTarball({ url, authorization }, integrity) {
  const dispatcher = new import_undici.Agent({ factory: (origin) => dispatcherFor({ url: new URL(origin) }) });
  try {
    const headers = authorization ? { authorization } : void 0;
    const { ok, status, body } = await (0, import_undici.fetch)(url, { headers, dispatcher, signal: deadlineIn(DEADLINE_MS) });
    if (!ok) throw new Error(`HTTP ${status}`);
    const hash = createHash("sha512");
    const chunks = [];
    let size = 0;
    for await (const chunk of body ?? []) {
      size += chunk.length;
      if (size > MAX_BYTES) throw new Error("the file is too large");
      hash.update(chunk);
      chunks.push(chunk);
    }
    if (`sha512-${hash.digest("base64")}` !== integrity) throw new Error("the file has the wrong checksum");
    return Buffer.concat(chunks);
  } catch (error) {
    const { cause, message } = error;
    throw new Error(`${url.origin}: ${cause?.code ?? cause?.message ?? message}`, { cause: error });
  } finally {
    await dispatcher.destroy();
  }
}
async function downloadArchives({ version, integrity }) {
  const tarball = await fetchTarball(tarballRequest(BROWSER_PACKAGE, version, process.env), integrity);
  const entries = await unpackTar(await promisify(gunzip)(tarball, { chunkSize: tarball.length }));
  return async (name) => {
    const data = entries.find(({ header }) => header.name === `package/bin/${name}`)?.data;
    if (!data) throw new Error(`the package has no ${name}`);
    return data;
  };
}
async function downloadBrowser(pin, cacheRoot) {
  const executable = await cachedBrowser(pin.version, () => downloadArchives(pin), cacheRoot);
  const env = { ...process.env, ...embeddedEnvironment(executable) };
  if (spawnSync(executable, ["--version"], { env }).status !== 0) throw new Error("it does not start on this system");
  return executable;
}
export {
  downloadBrowser
};
