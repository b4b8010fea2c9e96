import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  writeWhole
} from "./chunk-NXP6BJRQ.js";
import {
  advance,
  isOver
} from "./chunk-MUFWESZC.js";

// src/audit/run-audit.ts
import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
var NOTICE_DEADLINE_MS = 2e3;
var RunAudit = class _RunAudit {
  /** Takes up a run that is on record already. `begin` opens a new one. */
  constructor(envelope, place) {
    this.envelope = envelope;
    this.place = place;
  }
  envelope;
  place;
  /** Settles when the lifecycle events so far have been posted or given up on. */
  noticed = Promise.resolve();
  lastStamp = 0;
  static begin(envelope, place, detail = {}) {
    const audit = new _RunAudit(envelope, place);
    mkdirSync(place.runs, { recursive: true });
    audit.record("run_start", { ...detail, status: envelope.status });
    return audit;
  }
  get masked() {
    return this.place.redactor.forAudit(this.envelope);
  }
  get sessionFolder() {
    return join(this.place.sessions, this.envelope.auditSessionId);
  }
  /** Throws, and writes nothing, if the run's state does not allow the event. */
  move(event, changes) {
    this.envelope = advance(this.envelope, event, changes);
    const { runId, status, startedAt } = this.envelope;
    const { masked } = this;
    this.lastStamp = Math.max(Date.now(), this.lastStamp + 1);
    const line = `${JSON.stringify({ event: `lifecycle_${event}`, timestamp: (/* @__PURE__ */ new Date()).toISOString(), ...masked })}
`;
    mkdirSync(this.sessionFolder, { recursive: true });
    appendFileSync(join(this.sessionFolder, "lifecycle.jsonl"), line);
    appendFileSync(this.runStream, line);
    writeFileSync(join(this.place.runs, `lifecycle-${event}-${runId}-${this.lastStamp}.json`), line);
    writeWhole(join(this.sessionFolder, "metadata.json"), `${JSON.stringify(masked, null, 1)}
`);
    if (isOver(this.envelope)) this.record("run_end", { status, durationMs: Date.now() - Date.parse(startedAt) });
    this.notify(line);
    return masked;
  }
  /** An `action` of a started run goes into the session's stream too. */
  record(event, detail) {
    this.recordAll(event, [detail]);
  }
  recordAll(event, details) {
    if (!details.length) return;
    const head = { event, timestamp: (/* @__PURE__ */ new Date()).toISOString(), runId: this.envelope.runId };
    const lines = details.map((detail) => `${JSON.stringify({ ...head, ...this.place.redactor.forAudit(detail), ...head })}
`).join("");
    appendFileSync(this.runStream, lines);
    if (event === "action" && this.envelope.status !== "pending")
      appendFileSync(join(this.sessionFolder, "actions.jsonl"), lines);
  }
  get runStream() {
    return join(this.place.runs, `${this.envelope.runId}.jsonl`);
  }
  notify(body) {
    const { noticeUrl } = this.place;
    if (!noticeUrl) return;
    const signal = AbortSignal.timeout(NOTICE_DEADLINE_MS);
    const request = {
      method: "POST",
      headers: { "content-type": "application/json" },
      body,
      signal,
      redirect: "error"
    };
    this.noticed = this.noticed.then(async () => (await fetch(noticeUrl, request)).body?.cancel()).catch(() => {
    });
  }
};

export {
  RunAudit
};
