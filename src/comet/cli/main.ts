#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { VERSION } from '../../model/version.ts';
import { plainText } from '../../report/plain-text.ts';
import { checkValues } from '../../settings/usage-errors.ts';
import { toWire } from '../errors.ts';
import { addInputCommands } from './input-commands.ts';
import { addNetwork } from './network.ts';
import { addPerfAudit } from './perf/command.ts';
import { addReadCommands } from './read-commands.ts';
import { addReadiness } from './readiness.ts';
import { addSearch } from './search.ts';
import { addSession } from './session.ts';
import { addWatchCommands } from './watch-commands.ts';

for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

const program = new Command('comet')
  .description('Gives agents a persistent, shared and audited browser.')
  .version(VERSION)
  .exitOverride()
  .hook('preAction', (_, command) => checkValues(command));
for (const add of [
  addSession,
  addReadCommands,
  addInputCommands,
  addNetwork,
  addWatchCommands,
  addPerfAudit,
  addSearch,
  addReadiness,
])
  add(program);
program
  .command('mcp')
  .description('serve the MCP tools on standard input and output')
  // Entry points may not import each other, so the built file is loaded by its URL.
  .action(() => import(new URL('comet-mcp.js', import.meta.url).href));

try {
  await program.parseAsync();
} catch (thrown) {
  const error = toWire(thrown);
  if (thrown instanceof CommanderError) process.exitCode = thrown.exitCode && 2;
  else {
    process.exitCode = error.code === 'BAD_INPUT' ? 2 : 1;
    if (process.argv.includes('--json')) process.stdout.write(`${JSON.stringify({ error }, null, 2)}\n`);
    process.stderr.write(
      `comet: ${error.name === 'OwnershipError' ? `${error.name}: ` : ''}${plainText(error.message)}\n`,
    );
  }
}
