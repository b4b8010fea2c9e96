import { rmSync, writeFileSync } from 'node:fs';
import type { Browser } from '../browser/browser.ts';
import { loginFolder, noBrowser, portFile, readConfig } from '../config.ts';
import type { Call } from '../daemon/call.ts';
import { BridgeError } from '../errors.ts';
import { type Operation, type Operations, toggle } from './operation.ts';

async function statusOf(browser: Browser | undefined, { daemon, caller, callerKey }: Call): Promise<object> {
  const port = browser?.endpoint.pipe ? undefined : caller.config.port;
  const known = { running: !!browser, port, daemonPid: process.pid };
  if (!browser) return known;

  const { tabs } = browser;
  await Promise.all(tabs.all.map((tab) => tab.refreshInfo()));
  return {
    ...known,
    browser: browser.endpoint.product,
    browserPid: daemon.connection.pidOf(browser),
    tabs: tabs.all.map((tab) => ({
      ...tab.summary,
      owner: tab.owner,
      current: tab === tabs.currentTabOf(callerKey) || undefined,
    })),
  };
}

const start: Operation<{ rememberPort?: boolean; clean?: boolean }> = {
  description: 'Connect to the browser, starting it if none runs, and list its tabs.',
  args: {
    clean: toggle("Close the caller's own tabs first"),
    rememberPort: toggle('Make this port the default of later commands'),
  },
  isDiagnostic: true,
  async run({ rememberPort, clean }, call) {
    const { home, port, opensPort } = call.caller.config;
    const browser = await call.browser();
    if (browser.endpoint.pipe && opensPort)
      throw new BridgeError(
        'FAILED',
        'The browser runs with no port. End it with `comet session kill`, and start it again.',
      );
    if (rememberPort) writeFileSync(portFile(home), String(port));
    const own = clean ? browser.tabs.all.filter(({ owner }) => owner === call.owner) : [];
    await Promise.all(own.map((tab) => tab.close()));
    return statusOf(browser, call);
  },
};

export const SESSION: Operations = {
  'session.start': start,
  'session.status': {
    description: 'Say whether a browser runs, and list its tabs.',
    args: {},
    isDiagnostic: true,
    run: async (_, call) => statusOf(await call.daemon.connection.find(call.caller.config), call),
  },
  'session.connect': {
    description: 'Check that the browser answers.',
    args: {},
    isDiagnostic: true,
    async run(_, call) {
      const { config } = call.caller;
      const browser = await call.daemon.connection.find(config);
      if (browser) return statusOf(browser, call);
      throw new BridgeError('NO_BROWSER', `${noBrowser(config)}. Start one with \`comet session start\`.`);
    },
  },
  'session.kill': {
    description: 'Stop the daemon, and the browser if comet started it.',
    args: {},
    isDiagnostic: true,
    async run(_, { daemon, caller: { config } }) {
      const browser = await daemon.connection.find(config).catch(() => undefined);
      const stopped = !!browser && (await daemon.connection.stop(browser));
      if (readConfig({ COMET_HOME: config.home }).port === config.port) rmSync(portFile(config.home), { force: true });
      rmSync(loginFolder(config), { recursive: true, force: true });
      daemon.shouldExit = true;
      return { stopped, running: !!browser && !stopped, port: config.port };
    },
  },
};
