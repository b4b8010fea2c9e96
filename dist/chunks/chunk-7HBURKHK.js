import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  InvalidArgumentError
} from "./chunk-3VQAMBGP.js";
import {
  plainText
} from "./chunk-3ZZ7Z6LU.js";
import {
  Client,
  readConfig
} from "./chunk-FELF2OBV.js";
import {
  identityIn
} from "./chunk-6MZZPJC2.js";

// src/comet/cli/call-daemon.ts
function daemonCommand(parent, name, description) {
  return parent.command(name).description(description).option("--json", "print the result as JSON, with its lifecycle envelope").option("--port <port>", "the browser's debugging port (env: COMET_CDP_PORT)").option("--route <route>", "mcp, cli or http, for the audit (env: COMET_RUN_ROUTE)").option("--run-id <id>", "the run to record it under (env: COMET_RUN_ID)").option("--agent-id <id>", "the agent that owns its tabs (env: COMET_AGENT_ID)").option("--task-thread <id>", "the task that it is part of (env: COMET_TASK_GROUP)").option("--multi-agent", "refuse to run without an identity").option("--no-isolate-groups", "do without a tab group, and so without the extension").option("--skip-gate", "skip the start-up gates; ownership still holds");
}
async function callDaemon(command, operation, args, onProgress) {
  const { port, route, runId, agentId, taskThread, multiAgent, isolateGroups, skipGate } = command.opts();
  const config = readConfig(process.env, port);
  const given = Object.entries({ route, runId, agentId, taskThreadId: taskThread }).filter(([, value]) => value);
  const identity = { ...identityIn(process.env), ...Object.fromEntries(given) };
  const client = new Client({ ...config, isolateGroups: isolateGroups && config.isolateGroups });
  const interruption = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => interruption.abort());
  try {
    const answer = await client.call(operation, args, {
      identity,
      multiAgent,
      skipGate,
      onProgress,
      signal: interruption.signal
    });
    for (const warning of answer.warnings) process.stderr.write(`${plainText(warning)}
`);
    return answer;
  } finally {
    await client.close();
  }
}
function printText(text, stream = process.stdout) {
  if (text) stream.write(`${text.split("\n").map(plainText).join("\n")}
`);
}
function print(command, { result, lifecycle }, render) {
  if (command.opts().json) process.stdout.write(`${JSON.stringify({ ...result, lifecycle }, null, 2)}
`);
  else printText(render(result));
  return result;
}

// src/comet/cli/flags.ts
function number(text) {
  if (!/^\d*\.?\d+$/.test(text)) throw new InvalidArgumentError("Expected a number.");
  return Number(text);
}
function repeated(value, earlier = []) {
  return [...earlier, value];
}
function pairOf(text) {
  const left = /^(?:\\.|\[(?:"[^"]*"|'[^']*'|[^\]"'])*\]|\([^)]*\)|[^=[(\\])+(?==)/s.exec(text)?.[0];
  if (!left) throw new InvalidArgumentError("Expected two parts with = between them.");
  return [left, text.slice(left.length + 1)];
}
function pageCommand(parent, name, description) {
  return daemonCommand(parent, name, description).argument("[url]", "the page to open (default: the one in the current tab)").option("--url <url>", "the same as the argument").option("--tab <id>", "another tab than the current one");
}
function withWaiting(command) {
  return command.option("--wait-for <selector>", "first wait until this is in view").option("--timeout <ms>", "how long to wait for a selector (default: 10000)", number);
}
function argsOf(command, ...names) {
  const options = command.opts();
  const flags = ["tab", "waitFor", "timeout", ...names].map((name) => [name, options[name]]);
  return { url: command.args[0] ?? options.url, ...Object.fromEntries(flags) };
}
function note(text) {
  printText(text, process.stderr);
}

export {
  daemonCommand,
  callDaemon,
  printText,
  print,
  number,
  repeated,
  pairOf,
  pageCommand,
  withWaiting,
  argsOf,
  note
};
