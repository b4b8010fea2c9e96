// How each browser tool is started, and asked to navigate, read and click.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { peer } from './comet-peers.mjs';

const playwrightRef = (line) => /ref=(\w+)/.exec(line)[1];
const cometRef = (line) => line.split(' ')[0];

export async function contestants({ comet, browser, folder, servers, connect, program }) {
  const command = (...args) => program(process.execPath, args);

  async function overMcp(args, tools) {
    const { call, close } = await connect(args);
    return { ...tools(call), close };
  }

  const playwright = (args) =>
    overMcp(args, (call) => ({
      navigate: (url) => call('browser_navigate', { url }),
      read: () => call('browser_snapshot', {}),
      click: (line) => call('browser_click', { target: playwrightRef(line) }),
    }));
  const config = join(folder, 'playwright.json');
  const launchOptions = { executablePath: browser, chromiumSandbox: false };
  writeFileSync(config, JSON.stringify({ browser: { browserName: 'chromium', launchOptions } }));
  await command(peer('playwright-cli'), 'open', '--config', config);

  return {
    '`comet mcp`': await overMcp(servers.comet, (call) => ({
      navigate: (url) => call('comet_navigate', { url }),
      read: () => call('comet_read_page', {}),
      click: (line) => call('comet_act', { ref: cometRef(line) }),
    })),
    '@playwright/mcp': await playwright(servers.playwright),
    '@playwright/mcp, tuned': await playwright(servers.tunedPlaywright),
    'chrome-devtools-mcp': await overMcp(servers.devtools, (call) => ({
      navigate: (url) => call('navigate_page', { pageId: 1, url }),
      read: () => call('take_snapshot', { pageId: 1 }),
      click: (line) => call('click', { pageId: 1, uid: /uid=(\S+)/.exec(line)[1] }),
    })),
    '`comet`, whole process': {
      navigate: (url) => command(comet, 'browse', url),
      read: () => command(comet, 'browse', '--tree'),
      click: (line) => command(comet, 'interact', '--click', cometRef(line)),
    },
    '@playwright/cli, whole process': {
      navigate: (url) => command(peer('playwright-cli'), 'goto', url),
      read: () => command(peer('playwright-cli'), 'snapshot'),
      click: (line) => command(peer('playwright-cli'), 'click', playwrightRef(line)),
      close: () => command(peer('playwright-cli'), 'close'),
    },
  };
}
