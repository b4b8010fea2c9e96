// Usage errors that commander reports vaguely or not at all.
import type { Command, CommanderError } from 'commander';
import { ComberError, refuse } from '../model/errors.ts';
import { didYouMean, quote } from './parse-value.ts';

const optionOf = (command: Command, word: unknown) =>
  command.options.find(({ long }) => long === String(word).split('=')[0]);

function commandPathOf(command: Command): string {
  return command.parent ? `${commandPathOf(command.parent)} ${command.name()}` : command.name();
}

export class UsageError extends ComberError {
  constructor(
    readonly command: Command,
    message: string,
  ) {
    super('bad-input', message);
  }
}

function refuseUse(command: Command, problem: string): never {
  throw new UsageError(command, `${problem} See \`${commandPathOf(command)} --help\`.`);
}

function explain(command: Command, error: CommanderError): never {
  if (error.exitCode === 0) throw error;
  const word = /^error: unknown option '(.*)'/.exec(error.message)?.[1];
  const known = optionOf(command, word);
  if (known) refuseUse(command, `${known.long} takes no value. Give it alone, or leave it out.`);
  const [, problem, hint = ''] = /^error: (.*?)\.?(?:\n\((.*)\))?$/s.exec(error.message) ?? [];
  return refuseUse(command, `${problem}. ${hint}`.trim());
}

/** An unknown command, or a command after its flags, reaches the default command as an argument. */
function checkCommand(program: Command, command: Command): void {
  const [word = ''] = command.args;
  if (program.args[0] === command.name() || !/^[a-z-]+$/i.test(word) || word === 'localhost') return;
  const names = program.commands.map((each) => each.name());
  if (names.includes(word)) refuse(`The command goes before its flags, as in "comber ${word} --flag".`);
  refuse(`${quote(word)} is neither a command nor a URL. ${didYouMean(word, names)}`);
}

/** An unset variable turns `--baseline $BASE --strict` into a baseline named "--strict", and a run without its gate. */
export function checkValues(command: Command): void {
  for (const option of command.options) {
    // Free text, such as another program's arguments, may look like a flag of ours.
    if (option.flags.endsWith('<text>')) continue;
    const values = [command.getOptionValue(option.attributeName())].flat();
    const taken = values.map((value) => optionOf(command, value)).find(Boolean);
    if (taken) refuseUse(command, `${option.long} has no value: ${taken.long} follows it.`);
  }
}

function checkArguments(command: Command): void {
  const { args, registeredArguments: wanted } = command;
  const extra = wanted.at(-1)?.variadic ? undefined : args[wanted.length];
  if (extra === undefined) return;
  const fix = /^(?:true|false)$/i.test(extra)
    ? 'A switch takes no value.'
    : 'Is a flag missing before it, or are quotes missing around a space?';
  // It may be a password, put where the environment should give it.
  const shown = command.name() === 'login' ? 'The last argument' : quote(extra);
  refuseUse(command, `${shown} is one argument too many. ${fix}`);
}

/** Call once all commands are there. */
export function withUsageErrors(program: Command): Command {
  for (const command of program.commands)
    command.allowExcessArguments().exitOverride((error) => explain(command, error));
  return program.hook('preAction', (_, command) => {
    checkCommand(program, command);
    checkValues(command);
    checkArguments(command);
  });
}
