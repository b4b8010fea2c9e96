// Installs the browser tools that comet is compared with, and says how each is started.
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { freePort } from './comet-client.mjs';
import { importSource } from './source.mjs';

const PEERS = [
  '@playwright/mcp@0.0.88',
  'chrome-devtools-mcp@1.13.0',
  '@playwright/cli@0.1.22',
  'agent-browser@0.41.2',
];
const PEER_FOLDER = fileURLToPath(new URL('../node_modules/.cache/comet-peers', import.meta.url));
/** These keep the peers from calling home. */
const QUIET = {
  CI: '1',
  NO_UPDATE_NOTIFIER: '1',
  CHROME_DEVTOOLS_MCP_NO_USAGE_STATISTICS: '1',
  CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS: '1',
  AGENT_BROWSER_NO_VERSION_CHECK: '1',
};

const run = promisify(execFile);
export const peer = (name) => join(PEER_FOLDER, 'node_modules', '.bin', name);

export async function setUpPeers(dist = 'dist') {
  mkdirSync(PEER_FOLDER, { recursive: true });
  await run('npm', ['install', '--prefix', PEER_FOLDER, '--prefer-offline', '--no-audit', '--no-fund', ...PEERS]);
  const comet = resolve(dist, 'comet.js');
  const folder = mkdtempSync(join(tmpdir(), 'comet-bench-'));
  const browser = await (await importSource('find', 'src/browser/find-browser.ts')).findBrowser({ headed: true });
  // Extra certificates add tens of milliseconds to any Node's start.
  const { NODE_EXTRA_CA_CERTS: _, ...inherited } = process.env;
  const env = {
    ...inherited,
    ...QUIET,
    HOME: folder,
    COMET_HOME: folder,
    COMET_OUTPUT_BASE: folder,
    COMET_CDP_PORT: await freePort(),
    COMET_EXECUTABLE_PATH: browser,
    COMET_HEADLESS: 'true',
    AGENT_BROWSER_EXECUTABLE_PATH: browser,
    AGENT_BROWSER_ARGS: '--no-sandbox',
  };
  const options = { cwd: folder, env };
  const program = async (file, args) => (await run(file, args, options)).stdout;

  async function connect(args) {
    const client = new Client({ name: 'bench', version: '1' });
    await client.connect(new StdioClientTransport({ command: process.execPath, args, ...options, stderr: 'ignore' }));
    async function call(name, given) {
      const { content, isError } = await client.callTool({ name, arguments: given });
      if (isError) throw new Error(`${name}: ${content[0].text}`);
      return content.map(({ text }) => text).join('');
    }
    return { call, close: () => client.close() };
  }

  const playwright = [peer('playwright-mcp'), '--headless', '--isolated', '--no-sandbox', '--executable-path', browser];
  const devtools = ['--headless', '--isolated', '--no-performance-crux', '--chromeArg=--no-sandbox', '-e', browser];
  return {
    comet,
    browser,
    folder,
    program,
    connect,
    agentBrowserPath: join(
      PEER_FOLDER,
      'node_modules/agent-browser/bin',
      `agent-browser-${process.platform}-${process.arch}`,
    ),
    servers: {
      comet: [comet, 'mcp'],
      playwright,
      tunedPlaywright: [...playwright, '--timeout-settle', '0', '--snapshot-mode', 'none'],
      devtools: [peer('chrome-devtools-mcp'), ...devtools],
    },
    async close() {
      await program(process.execPath, [comet, 'session', 'kill']);
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
