import { withdrawVerdict } from '../run/publish-failure.ts';
import type { UsageError } from '../settings/usage-errors.ts';

const RUN_COMMANDS = ['check', 'api', 'native', 'desktop', 'replay', 'merge'];

/** After a usage error, replaces the previous run's outputs, so that they are not read as this run's verdict. */
export async function replaceStaleVerdict(error: UsageError): Promise<void> {
  const { command } = error;
  // A word that is not a URL may be another command, misspelt.
  const isMisspelt = command.name() === 'check' && /^(?!localhost$)[a-z][a-z-]*$/i.test(command.args[0] ?? '');
  if (!RUN_COMMANDS.includes(command.name()) || isMisspelt) return;
  await withdrawVerdict(error, command.opts(), command.name() === 'merge' ? command.args : undefined);
}
