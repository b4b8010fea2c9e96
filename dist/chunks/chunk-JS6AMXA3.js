import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  renderTerminal
} from "./chunk-HSCGMJV4.js";
import {
  createProgress
} from "./chunk-OTU4EX4V.js";
import {
  run_exports
} from "./chunk-JMVGSY5B.js";

// src/cli/terminal-run.ts
var SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
async function runInTerminal(start) {
  const interruption = new AbortController();
  for (const signal of SIGNALS) process.on(signal, () => interruption.abort());
  const progress = createProgress(process.stderr);
  const { result, out } = await start(run_exports, { signal: interruption.signal, listen: progress.listen }).finally(
    progress.stop
  );
  process.exitCode = result.exitCode;
  const text = renderTerminal(result, { colour: process.stdout.hasColors?.() ?? false, outDir: out });
  process.stdout.write(text, () => process.exit());
}

export {
  runInTerminal
};
