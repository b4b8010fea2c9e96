import type { Command } from 'commander';
import { addActing } from './input-commands.ts';
import { addNetwork } from './network.ts';
import { addPerfAudit } from './perf/command.ts';
import { addReading } from './read-commands.ts';
import { addWatching } from './watch-commands.ts';

export function addPageCommands(program: Command): void {
  for (const add of [addReading, addActing, addNetwork, addWatching, addPerfAudit]) add(program);
}
