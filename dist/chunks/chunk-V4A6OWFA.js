import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  didYouMean,
  quote
} from "./chunk-C6NQXAS7.js";
import {
  ComberError,
  refuse
} from "./chunk-JJJPUKCH.js";

// src/settings/usage-errors.ts
var optionOf = (command, word) => command.options.find(({ long }) => long === String(word).split("=")[0]);
function commandPathOf(command) {
  return command.parent ? `${commandPathOf(command.parent)} ${command.name()}` : command.name();
}
var UsageError = class extends ComberError {
  constructor(command, message) {
    super("bad-input", message);
    this.command = command;
  }
  command;
};
function refuseUse(command, problem) {
  throw new UsageError(command, `${problem} See \`${commandPathOf(command)} --help\`.`);
}
function explain(command, error) {
  if (error.exitCode === 0) throw error;
  const word = /^error: unknown option '(.*)'/.exec(error.message)?.[1];
  const known = optionOf(command, word);
  if (known) refuseUse(command, `${known.long} takes no value. Give it alone, or leave it out.`);
  const [, problem, hint = ""] = /^error: (.*?)\.?(?:\n\((.*)\))?$/s.exec(error.message) ?? [];
  return refuseUse(command, `${problem}. ${hint}`.trim());
}
function checkCommand(program, command) {
  const [word = ""] = command.args;
  if (program.args[0] === command.name() || !/^[a-z-]+$/i.test(word) || word === "localhost") return;
  const names = program.commands.map((each) => each.name());
  if (names.includes(word)) refuse(`The command goes before its flags, as in "comber ${word} --flag".`);
  refuse(`${quote(word)} is neither a command nor a URL. ${didYouMean(word, names)}`);
}
function checkValues(command) {
  for (const option of command.options) {
    if (option.flags.endsWith("<text>")) continue;
    const values = [command.getOptionValue(option.attributeName())].flat();
    const taken = values.map((value) => optionOf(command, value)).find(Boolean);
    if (taken) refuseUse(command, `${option.long} has no value: ${taken.long} follows it.`);
  }
}
function checkArguments(command) {
  const { args, registeredArguments: wanted } = command;
  const extra = wanted.at(-1)?.variadic ? void 0 : args[wanted.length];
  if (extra === void 0) return;
  const fix = /^(?:true|false)$/i.test(extra) ? "A switch takes no value." : "Is a flag missing before it, or are quotes missing around a space?";
  const shown = command.name() === "login" ? "The last argument" : quote(extra);
  refuseUse(command, `${shown} is one argument too many. ${fix}`);
}
function withUsageErrors(program) {
  for (const command of program.commands)
    command.allowExcessArguments().exitOverride((error) => explain(command, error));
  return program.hook("preAction", (_, command) => {
    checkCommand(program, command);
    checkValues(command);
    checkArguments(command);
  });
}

export {
  UsageError,
  checkValues,
  withUsageErrors
};
