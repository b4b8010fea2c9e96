// The built `comet` command, with a home, a port and a browser of its own.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { afterAll } from 'vitest';
import { embeddedBrowser } from '../../src/browser/embedded-browser.ts';
import { CLI, filesIn, tempFolder } from './app.ts';

export const COMET = join(dirname(CLI), 'comet.js');

const sandboxes = [];
const clients = [];
afterAll(async () => {
  await Promise.all(clients.splice(0).map((client) => client.close()));
  await Promise.all(sandboxes.splice(0).map(({ run }) => run(['session', 'kill'])));
});

/** `call` gives the first line of a tool's answer as an object, with the other lines as its `content`. */
async function connectMcp(env, cwd) {
  const client = new Client({ name: 'test', version: '1' });
  clients.push(client);
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [COMET, 'mcp'], env, cwd }));
  async function call(name, args = {}) {
    const { content, _meta } = await client.callTool({ name: `comet_${name}`, arguments: args });
    const [head, ...lines] = content[0].text.split('\n');
    return { ...JSON.parse(head), content: lines.join('\n'), image: content[1], lifecycle: _meta?.lifecycle };
  }
  return { client, call };
}

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** The embedded browser takes no extension, so tests of tab groups name a full one and live in test/runners. */
export async function cometSandbox({ browser = process.env.COMET_TEST_BROWSER, env: more } = {}) {
  const home = tempFolder();
  const output = join(home, 'output');
  const port = await freePort();
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('COMET_'))),
    COMET_HOME: home,
    COMET_OUTPUT_BASE: output,
    COMET_CDP_PORT: String(port),
    // No test may reach the real one. Those that ask it bring a stand-in.
    COMET_PERPLEXITY_URL: `http://127.0.0.1:${port}`,
    COMET_EXECUTABLE_PATH: browser ?? (await embeddedBrowser()),
    COMET_HEADLESS: 'true',
    ...more,
  };
  const run = (args, options = {}) =>
    new Promise((resolve) => {
      const settings = { cwd: home, env: { ...env, ...options.env }, maxBuffer: Infinity };
      const child = execFile(process.execPath, [COMET, ...args], settings, (_, stdout, stderr) =>
        resolve({ exitCode: child.exitCode, stdout, stderr }),
      );
      options.onStart?.(child);
    });
  const sandbox = {
    home,
    output,
    env,
    run,
    mcp: (variables) => connectMcp({ ...env, ...variables }, home),
    /** What a command prints with --json: its result, or `{ error }`. */
    json: async (args, options) => JSON.parse((await run([...args, '--json'], options)).stdout),
    /** Every line of the run-oriented audit stream. */
    audit: () =>
      filesIn(join(output, 'audit'))
        .filter((file) => dirname(file) === join(output, 'audit') && /(?<!telemetry-events)\.jsonl$/.test(file))
        .flatMap((file) =>
          readFileSync(file, 'utf8')
            .trim()
            .split('\n')
            .map((line) => JSON.parse(line)),
        ),
  };
  sandboxes.push(sandbox);
  return sandbox;
}
