import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  describeProblems,
  describeWork,
  formatDuration,
  formatNumber
} from "./chunk-UGZOOBVR.js";
import {
  plainText
} from "./chunk-3ZZ7Z6LU.js";
import {
  clip
} from "./chunk-SYRTUALC.js";

// src/report/progress.ts
var LIVE_INTERVAL_MS = 100;
var LOG_INTERVAL_MS = 1e4;
var SPINNER = "\u280B\u2819\u2839\u2838\u283C\u2834\u2826\u2827\u2807\u280F";
var ERASE_LINE = "\r\x1B[K";
function createProgress(stream, env = process.env) {
  const live = stream.isTTY && !env.CI && env.TERM !== "dumb";
  const startedAt = Date.now();
  let latest;
  let kind = "web";
  let ticks = 0;
  const say = (text) => {
    stream.write(`${live ? ERASE_LINE : ""}${plainText(text)}
`);
  };
  const show = () => {
    if (!latest) return;
    const status = describeProgress(latest, kind, Date.now() - startedAt);
    if (!live) {
      say(status);
      return;
    }
    const width = (stream.columns || 80) - 1;
    stream.write(ERASE_LINE + `${SPINNER[ticks++ % SPINNER.length]} ${status}`.slice(0, width));
  };
  const timer = setInterval(show, live ? LIVE_INTERVAL_MS : LOG_INTERVAL_MS).unref();
  return {
    listen(event) {
      if (event.type === "progress") latest = event.progress;
      else if (event.type === "confirmed") say(`Confirmed fail (${event.kind}): ${clip(event.message)}`);
      else if (event.type === "warning") say(`Warning: ${event.message}`);
      else if (event.type === "start") {
        const { address, spec } = event.target;
        kind = event.target.kind;
        say(`Combing ${address}${spec ? ` with ${spec}` : ""} (concurrency ${event.concurrency})`);
      }
    },
    stop() {
      clearInterval(timer);
      if (live) stream.write(ERASE_LINE);
    }
  };
}
function describeProgress(progress, kind, elapsedMs) {
  const problems = describeProblems(progress.findings);
  const work = `${describeWork(progress, kind)}, ${formatNumber(progress.pending)} to do`;
  return `${formatDuration(elapsedMs)}: ${work}${problems && `; ${problems}`}`;
}

export {
  createProgress
};
