import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/browser/server-actions.ts
var SERVER_REFERENCE = /\(\\?"([\da-f]{40,42})\\?",(?:(?![\da-f]{40})[^;]){0,1500}?findSourceMapURL[\\"\]]*,\s*\\?"([\w$]+)\\?"\)/g;
var UNNAMED = /^(?:default$|\$\$)/;
var MAX_UNREAD = 2e3;
var ServerActions = class {
  constructor(fetchScript) {
    this.fetchScript = fetchScript;
  }
  fetchScript;
  names = /* @__PURE__ */ new Map();
  unread = /* @__PURE__ */ new Set();
  reads = /* @__PURE__ */ new Map();
  /** Scripts are fetched only once an action is called. */
  noteScript(url) {
    if (url.includes("/_next/") && !this.reads.has(url) && this.unread.size < MAX_UNREAD) this.unread.add(url);
  }
  async nameOf(id) {
    if (!this.names.has(id)) {
      for (const url of this.unread) this.reads.set(url, this.read(url));
      this.unread.clear();
      await Promise.all(this.reads.values());
    }
    return this.names.get(id);
  }
  async read(url) {
    const source = await this.fetchScript(url);
    if (source === void 0) this.reads.delete(url);
    for (const [, id = "", name = ""] of source?.matchAll(SERVER_REFERENCE) ?? []) {
      if (!UNNAMED.test(name)) this.names.set(id, name);
    }
  }
};

export {
  SERVER_REFERENCE,
  ServerActions
};
