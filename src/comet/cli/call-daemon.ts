// What every command of `comet` shares: its flags, its call to the daemon, and how the answer is printed.
import type { Command } from 'commander';
import { identityIn } from '../../audit/lifecycle.ts';
import { plainText } from '../../report/plain-text.ts';
import { type CallOptions, Client } from '../client.ts';
import { readConfig } from '../config.ts';
import type { Success } from '../protocol.ts';

/** With `--json` it is not used. */
type Render<Result> = (result: Result) => string;

/** Adds a command that takes the lifecycle and gate flags. */
export function daemonCommand(parent: Command, name: string, description: string): Command {
  return parent
    .command(name)
    .description(description)
    .option('--json', 'print the result as JSON, with its lifecycle envelope')
    .option('--port <port>', "the browser's debugging port (env: COMET_CDP_PORT)")
    .option('--route <route>', 'mcp, cli or http, for the audit (env: COMET_RUN_ROUTE)')
    .option('--run-id <id>', 'the run to record it under (env: COMET_RUN_ID)')
    .option('--agent-id <id>', 'the agent that owns its tabs (env: COMET_AGENT_ID)')
    .option('--task-thread <id>', 'the task that it is part of (env: COMET_TASK_GROUP)')
    .option('--multi-agent', 'refuse to run without an identity')
    .option('--no-isolate-groups', 'do without a tab group, and so without the extension')
    .option('--skip-gate', 'skip the start-up gates; ownership still holds');
}

/** Calls an operation as the flags of a `daemonCommand` ask. Ctrl-C cancels it. */
export async function callDaemon<Result>(
  command: Command,
  operation: string,
  args: object,
  onProgress?: CallOptions['onProgress'],
): Promise<Success<Result>> {
  const { port, route, runId, agentId, taskThread, multiAgent, isolateGroups, skipGate } = command.opts();
  const config = readConfig(process.env, port);
  const given = Object.entries({ route, runId, agentId, taskThreadId: taskThread }).filter(([, value]) => value);
  const identity = { ...identityIn(process.env), ...Object.fromEntries(given) };
  const client = new Client({ ...config, isolateGroups: isolateGroups && config.isolateGroups });
  const interruption = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => interruption.abort());
  try {
    const answer = await client.call<Result>(operation, args, {
      identity,
      multiAgent,
      skipGate,
      onProgress,
      signal: interruption.signal,
    });
    for (const warning of answer.warnings) process.stderr.write(`${plainText(warning)}\n`);
    return answer;
  } finally {
    await client.close();
  }
}

/** Strips control characters, so that page text cannot send terminal escapes. */
export function printText(text: string, stream: NodeJS.WriteStream = process.stdout): void {
  if (text) stream.write(`${text.split('\n').map(plainText).join('\n')}\n`);
}

export function print<Result>(
  command: Command,
  { result, lifecycle }: Success<Result>,
  render: Render<Result>,
): Result {
  if (command.opts().json) process.stdout.write(`${JSON.stringify({ ...result, lifecycle }, null, 2)}\n`);
  else printText(render(result));
  return result;
}
