import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  writeAtomically
} from "./chunk-PZQ54OMC.js";
import {
  advance,
  isOver
} from "./chunk-6MZZPJC2.js";

// src/audit/run-audit.ts
import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
var POST_DEADLINE_MS = 2e3;
var RunAudit = class _RunAudit {
  /** Resumes a run whose audit exists. `begin` starts a new one. */
  constructor(envelope, output) {
    this.envelope = envelope;
    this.output = output;
  }
  envelope;
  output;
  /** Settles when every lifecycle event so far has been posted or has failed. */
  posted = Promise.resolve();
  lastStamp = 0;
  postQueue;
  static begin(envelope, output, detail = {}) {
    const audit = new _RunAudit(envelope, output);
    mkdirSync(output.runs, { recursive: true });
    audit.record("run_start", { ...detail, status: envelope.status });
    return audit;
  }
  get masked() {
    return this.output.redactor.forAudit(this.envelope);
  }
  get sessionFolder() {
    return join(this.output.sessions, this.envelope.auditSessionId);
  }
  /** Throws, and writes nothing, if the run's state does not allow the event. */
  transition(event, changes) {
    this.envelope = advance(this.envelope, event, changes);
    const { runId, status, startedAt } = this.envelope;
    const { masked } = this;
    this.lastStamp = Math.max(Date.now(), this.lastStamp + 1);
    const line = `${JSON.stringify({ event: `lifecycle_${event}`, timestamp: (/* @__PURE__ */ new Date()).toISOString(), ...masked })}
`;
    mkdirSync(this.sessionFolder, { recursive: true });
    appendFileSync(join(this.sessionFolder, "lifecycle.jsonl"), line);
    appendFileSync(this.runStream, line);
    writeFileSync(join(this.output.runs, `lifecycle-${event}-${runId}-${this.lastStamp}.json`), line);
    writeAtomically(join(this.sessionFolder, "metadata.json"), `${JSON.stringify(masked, null, 1)}
`);
    if (isOver(this.envelope)) this.record("run_end", { status, durationMs: Date.now() - Date.parse(startedAt) });
    this.postEvent(line);
    return masked;
  }
  /** An `action` of a started run goes into the session's stream too. */
  record(event, detail) {
    this.recordAll(event, [detail]);
  }
  recordAll(event, details) {
    if (!details.length) return;
    const head = { event, timestamp: (/* @__PURE__ */ new Date()).toISOString(), runId: this.envelope.runId };
    const lines = details.map((detail) => `${JSON.stringify({ ...head, ...this.output.redactor.forAudit(detail), ...head })}
`).join("");
    appendFileSync(this.runStream, lines);
    if (event === "action" && this.envelope.status !== "pending")
      appendFileSync(join(this.sessionFolder, "actions.jsonl"), lines);
  }
  get runStream() {
    return join(this.output.runs, `${this.envelope.runId}.jsonl`);
  }
  postEvent(body) {
    const { noticeUrl } = this.output;
    if (!noticeUrl) return;
    const signal = AbortSignal.timeout(POST_DEADLINE_MS);
    const request = {
      method: "POST",
      headers: { "content-type": "application/json" },
      body,
      signal,
      redirect: "error"
    };
    const post = async () => (await fetch(noticeUrl, request)).body?.cancel();
    this.postQueue ??= import("./p-limit-5LIBMS4K.js").then(({ default: pLimit }) => pLimit(1));
    this.posted = this.postQueue.then((queue) => queue(post)).catch(() => {
    });
  }
};

export {
  RunAudit
};
