import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { toFailure } from '../../model/errors.ts';
import { extensionFolder } from '../browser/extension.ts';
import { findExecutable } from '../browser/launch.ts';
import { programPath } from '../client.ts';
import { noBrowser } from '../config.ts';
import { OUTPUT_FOLDERS } from '../daemon/call.ts';
import type { Check } from '../readiness.ts';
import type { Operation } from './operation.ts';

async function runCheck(name: Check['name'], otherwise: Check['status'], probe: () => Promise<string>): Promise<Check> {
  return probe().then(
    (detail) => ({ name, status: 'pass', detail }),
    (error) => ({ name, status: otherwise, detail: toFailure(error).message }),
  );
}

function fail(fix: string): never {
  throw new Error(fix);
}

export const bootstrap: Operation = {
  description: 'Check the browser, its connection, the MCP server, the extension, the settings and the output folders.',
  args: {},
  isDiagnostic: true,
  async run(_, { daemon, caller: { config } }) {
    const connecting = daemon.connection.find(config);
    const checks = await Promise.all([
      runCheck('comet-app', 'fail', () => findExecutable(config)),
      runCheck(
        'cdp',
        'fail',
        async () => (await connecting)?.endpoint.product ?? fail(`${noBrowser(config)}. Run \`comet session start\`.`),
      ),
      runCheck('comet-mcp', 'warn', async () =>
        existsSync(programPath('comet-mcp'))
          ? programPath('comet-mcp')
          : fail('It is missing. Install the package again.'),
      ),
      runCheck('extension-bridge', 'warn', async () => {
        const browser =
          (await connecting.catch(() => undefined)) ?? fail('It cannot be looked for until a browser runs.');
        return (await browser.extension())
          ? 'It is loaded.'
          : fail(`Load ${extensionFolder(config.home)} unpacked on the browser's extensions page.`);
      }),
      runCheck(
        'config',
        'fail',
        async () => `${config.opensPort ? `Port ${config.port}` : 'No port'}, profile ${config.profile}`,
      ),
      runCheck('output-dirs', 'fail', async () => {
        for (const folder of OUTPUT_FOLDERS.map((name) => join(config.outputBase, name))) {
          mkdirSync(folder, { recursive: true, mode: 0o700 });
          accessSync(folder, constants.W_OK);
        }
        return config.outputBase;
      }),
    ]);
    return { checks };
  },
};
