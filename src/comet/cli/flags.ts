// Flags that several commands of `comet` have.
import { type Command, InvalidArgumentError } from 'commander';
import { daemonCommand, printText } from './call-daemon.ts';

export function number(text: string): number {
  if (!/^\d*\.?\d+$/.test(text)) throw new InvalidArgumentError('Expected a number.');
  return Number(text);
}

export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** Splits at the first `=` outside brackets and quotes, as a selector such as `[name=q]` has its own. */
export function pairOf(text: string): [string, string] {
  const left = /^(?:\\.|\[(?:"[^"]*"|'[^']*'|[^\]"'])*\]|\([^)]*\)|[^=[(\\])+(?==)/s.exec(text)?.[0];
  if (!left) throw new InvalidArgumentError('Expected two parts with = between them.');
  return [left, text.slice(left.length + 1)];
}

/** Adds a command that works on a URL, or else on the caller's current tab. */
export function pageCommand(parent: Command, name: string, description: string): Command {
  return daemonCommand(parent, name, description)
    .argument('[url]', 'the page to open (default: the one in the current tab)')
    .option('--url <url>', 'the same as the argument')
    .option('--tab <id>', 'another tab than the current one');
}

export function withWaiting(command: Command): Command {
  return command
    .option('--wait-for <selector>', 'first wait until this is in view')
    .option('--timeout <ms>', 'how long to wait for a selector (default: 10000)', number);
}

/** The URL and tab of a `pageCommand`, and the flags that its operation takes under the same names. */
export function argsOf(command: Command, ...names: string[]): Record<string, unknown> {
  const options = command.opts();
  const flags = ['tab', 'waitFor', 'timeout', ...names].map((name) => [name, options[name]]);
  return { url: command.args[0] ?? options.url, ...Object.fromEntries(flags) };
}

/** Progress goes to stderr, so that stdout holds only the result. */
export function note(text: string): void {
  printText(text, process.stderr);
}
