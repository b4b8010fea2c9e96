import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import {
  CallToolRequestSchema,
  type CallToolResult,
  ListToolsRequestSchema,
  type Tool,
} from '@modelcontextprotocol/sdk/types.js';
import { identityIn, ROUTES, type RunIdentity } from '../../audit/lifecycle.ts';
import { VERSION } from '../../model/version.ts';
import { Client } from '../client.ts';
import { readConfig } from '../config.ts';
import { BridgeError, toWire } from '../errors.ts';
import { OPERATIONS } from '../operations/index.ts';
import { type Operation, schemaOf } from '../operations/operation.ts';
import type { Success } from '../protocol.ts';

/** Each MCP tool, and the operation that it calls. */
const TOOLS: Record<string, string> = {
  comet_connect: 'session.start',
  comet_navigate: 'navigate',
  comet_read_page: 'readPage',
  comet_act: 'act',
  comet_logs: 'logs',
  comet_screenshot: 'screenshot',
  comet_wait_for_idle: 'waitForIdle',
  comet_ask: 'perplexity.ask',
  comet_poll: 'perplexity.poll',
  comet_stop: 'perplexity.stop',
  comet_mode: 'perplexity.mode',
  comet_shortcut: 'perplexity.shortcut',
  comet_delegate: 'task.delegate',
  comet_task_status: 'task.status',
  comet_crawl: 'crawl',
  comet_tab_groups: 'tabGroups',
  comet_lifecycle_start: 'lifecycle.start',
  comet_lifecycle_complete: 'lifecycle.complete',
  comet_lifecycle_abort: 'lifecycle.abort',
  comet_lifecycle_update: 'lifecycle.update',
};

/** Every tool takes these, as every command has flags for them. */
const IDENTITY = { agentId: { type: 'string' }, taskThreadId: { type: 'string' }, runId: { type: 'string' } };
const ORIGIN = { route: { enum: ROUTES }, fallbackUsed: { type: 'boolean' } };
const INSTRUCTIONS =
  'A persistent browser that agents share. Each has a current tab, and may change only its own. Any tool takes agentId and taskThreadId to say who calls, and the runId of comet_lifecycle_start to be recorded in that run.';

const operationOf = (tool: string): Operation | undefined =>
  Object.hasOwn(TOOLS, tool) ? OPERATIONS[TOOLS[tool] as string] : undefined;
const identityArgs = (tool: string): object => ({ ...IDENTITY, ...(tool === 'comet_lifecycle_start' && ORIGIN) });

/** A model pays for each character of a schema. The daemon checks the limits itself, and `actions` repeats the tool's own arguments. */
const withoutLimits = (key: string, value: unknown): unknown =>
  /^(?:(?:min|max)(?:imum|Items|Length)|additionalProperties)$/.test(key)
    ? undefined
    : key === 'actions'
      ? { ...(value as object), items: { type: 'object' } }
      : value;

function describe(name: string): Tool {
  const operation = operationOf(name) as Operation;
  const given = Object.entries(operation.args).filter(([arg]) => !operation.prepared?.adds.includes(arg));
  const args = { ...identityArgs(name), ...Object.fromEntries(given) };
  return {
    name,
    description: operation.description,
    inputSchema: JSON.parse(JSON.stringify(schemaOf({ ...operation, args }), withoutLimits)),
  };
}

/** Long text is given as it is, since JSON's escapes cost a model tokens. */
function contentOf({ result: { content, image, ...facts }, warnings, lifecycle }: Success): CallToolResult {
  const head = JSON.stringify({ ...facts, notices: warnings.length ? warnings : undefined }, (_, value) =>
    Array.isArray(value) && !value.length && value === facts.dialogs ? undefined : value,
  );
  return {
    content: [
      { type: 'text', text: [head, content].filter(Boolean).join('\n') },
      ...(image ? [{ type: 'image' as const, ...(image as { data: string; mimeType: string }) }] : []),
    ],
    _meta: { lifecycle },
  };
}

/** An identity that the server was started with cannot be changed by a call. */
function splitIdentity(tool: string, given: Record<string, unknown>, env: NodeJS.ProcessEnv): [RunIdentity, object] {
  const started = identityIn(env);
  // If the operation has an argument of that name, it names the operation's object, not the caller.
  const isIdentity = ([name]: [string, unknown]): boolean =>
    name in identityArgs(tool) && !(name in (operationOf(tool)?.args ?? {}));
  const identityEntries = Object.entries(given).filter(isIdentity);
  for (const [name, value] of identityEntries) {
    if (typeof value !== (name === 'fallbackUsed' ? 'boolean' : 'string'))
      throw new BridgeError('BAD_INPUT', `The argument "${name}" has the wrong type.`);
    if (name === 'agentId' && started.agentId && value !== started.agentId)
      throw new BridgeError('BLOCKED', `This server is the agent ${started.agentId}, and cannot call as another.`);
  }
  const own = Object.entries(given).filter((entry) => !isIdentity(entry));
  return [{ ...started, route: 'mcp', ...Object.fromEntries(identityEntries) }, Object.fromEntries(own)];
}

/** Serves on standard input and output, until they close. */
export async function serveMcp(env = process.env): Promise<void> {
  const client = new Client(readConfig(env));
  const server = new Server(
    { name: 'comet', version: VERSION },
    { capabilities: { tools: {} }, instructions: INSTRUCTIONS },
  );
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: Object.keys(TOOLS).map(describe) }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal, sendNotification }) => {
    const progressToken = params._meta?.progressToken;
    let progress = 0;
    const onProgress = ({ message }: { message?: string }): void => {
      if (progressToken !== undefined)
        void sendNotification({
          method: 'notifications/progress',
          params: { progressToken, progress: ++progress, message },
        });
    };
    try {
      if (!operationOf(params.name))
        throw new BridgeError('BAD_INPUT', `There is no tool ${JSON.stringify(params.name)}.`);
      const [identity, given] = splitIdentity(params.name, params.arguments ?? {}, env);
      const args = (await operationOf(params.name)?.prepared?.by(given as never, env)) ?? given;
      return contentOf(await client.call(TOOLS[params.name] as string, args, { identity, signal, onProgress }));
    } catch (error) {
      return { isError: true, content: [{ type: 'text', text: JSON.stringify({ error: toWire(error) }) }] };
    }
  });
  // The transport does not notice that its client has gone.
  process.stdin.on('end', () => process.exit(0));
  await server.connect(new StdioServerTransport());
}
