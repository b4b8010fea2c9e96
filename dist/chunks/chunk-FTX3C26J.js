import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  renderTerminal
} from "./chunk-AMGPBR4V.js";
import {
  createProgress
} from "./chunk-AFYL52WQ.js";
import {
  commands_exports
} from "./chunk-PSNQHH73.js";
import {
  ComberError
} from "./chunk-JJJPUKCH.js";

// src/run/run-in-terminal.ts
var SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
async function runInTerminal(start) {
  const interruption = new AbortController();
  for (const signal of SIGNALS) process.on(signal, () => interruption.abort());
  const progress = createProgress(process.stderr);
  const { result, out } = await start(commands_exports, { signal: interruption.signal, listen: progress.listen }).finally(
    progress.stop
  );
  if (result.unfinished && result.error) throw new ComberError(result.error.code, result.error.message);
  process.exitCode = result.exitCode;
  const text = renderTerminal(result, { colour: process.stdout.hasColors?.() ?? false, outDir: out });
  process.stdout.write(text, () => process.exit());
}

export {
  runInTerminal
};
