// A comet of its own, with a home and a port that nothing else uses.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';

export async function freePort() {
  const spare = createServer();
  await once(spare.listen(0, '127.0.0.1'), 'listening');
  const port = String(spare.address().port);
  spare.close();
  return port;
}

export async function openComet(dist, home, variables = {}) {
  const program = resolve(dist, 'comet.js');
  const port = await freePort();
  // Extra certificates add tens of milliseconds to any Node's start.
  const { NODE_EXTRA_CA_CERTS: _, ...inherited } = process.env;
  const env = { ...inherited, ...variables, COMET_HOME: home, COMET_OUTPUT_BASE: home, COMET_CDP_PORT: port };
  const options = { env, cwd: home, maxBuffer: Infinity };
  const cli = (...args) => promisify(execFile)(process.execPath, [program, ...args], options);
  const client = new Client({ name: 'bench', version: '1' });
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [program, 'mcp'], ...options }));

  async function mcp(tool, args) {
    const call = { name: `comet_${tool}`, arguments: args };
    const { content, isError } = await client.callTool(call, undefined, { timeout: 600_000 });
    if (isError) throw new Error(content[0].text);
    return JSON.parse(content[0].text.split('\n')[0]);
  }

  return { env, cli, mcp, close: () => client.close().then(() => cli('session', 'kill')) };
}
