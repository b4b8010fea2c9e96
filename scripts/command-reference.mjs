// The commands of `comber` and `comet` as Markdown, read from the programs' own definitions.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));

// comet's entry parses its arguments as it loads, which is where its program is caught.
const PROGRAMS = `
  import { Command } from 'commander';
  import { createProgram } from './program.ts';
  export const programs = [createProgram()];
  Command.prototype.parseAsync = async function () { programs.push(this); };
  await import('../comet/cli/main.ts');`;

/** What a command loads only when it runs is left out. */
const withoutActions = {
  name: 'without-actions',
  setup(builder) {
    builder.onResolve({ filter: /./ }, ({ kind, path }) =>
      kind === 'dynamic-import' && path !== '../comet/cli/main.ts' ? { path, external: true } : undefined,
    );
  },
};

async function loadPrograms() {
  const { outputFiles } = await build({
    stdin: { contents: PROGRAMS, resolveDir: join(root, 'src/cli') },
    bundle: true,
    format: 'esm',
    platform: 'node',
    write: false,
    banner: { js: `const require = (await import('node:module')).createRequire(${JSON.stringify(root)});` },
    plugins: [withoutActions],
  });
  return (await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`)).programs;
}

export const code = (text) => (text ? `\`${text}\`` : '');
const cell = (text) => text.replace(/[|*]/g, (mark) => (mark === '*' && text.startsWith('`') ? mark : `\\${mark}`));

export function table(headings, rows) {
  const lines = [headings, headings.map(() => '---'), ...rows];
  return lines.map((cells) => `| ${cells.map(cell).join(' | ')} |`).join('\n');
}

const sentence = (text) => text[0].toUpperCase() + text.slice(1);
const leavesOf = (command) => (command.commands.length ? command.commands.flatMap(leavesOf) : [command]);
const nameOf = (command) => (command.parent ? `${nameOf(command.parent)} ${command.name()}` : command.name());
const isSame = (one, other) => one.flags === other.flags && one.description === other.description;
const has = (command, option) => command.options.some((own) => isSame(own, option));

function argumentText(argument) {
  const name = argument.name() + (argument.variadic ? '...' : '');
  return argument.required ? `<${name}>` : `[${name}]`;
}

function optionRow(command, option) {
  const meaning = command.createHelp().optionDescription(option);
  return [code(option.flags), meaning + (option.mandatory ? '. Required' : '')];
}

/** Each group of `shared` flags stands once elsewhere, so a command only names it. */
function section(command, shared) {
  const groups = shared.filter(({ options }) => options.every((option) => has(command, option)));
  const own = command.options.filter((option) => !option.hidden && !groups.some((group) => has(group, option)));
  const rows = [
    ...command.registeredArguments.map((argument) => [code(argumentText(argument)), argument.description]),
    ...own.map((option) => optionRow(command, option)),
  ];
  const about = [
    sentence(command.description()),
    command.alias() && `Also called ${code(command.alias())}`,
    groups.length && `It takes ${new Intl.ListFormat('en-GB').format(groups.map(({ link }) => link))}`,
  ];
  return [
    `### ${nameOf(command)}`,
    `${about.filter(Boolean).join('. ')}.`,
    rows.length && table(['Argument or flag', 'Meaning'], rows),
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** `settings` are groups of comber's flags that have a table already, each as `{ link, options }`. */
export async function commandReference(settings) {
  const [comber, comet] = (await loadPrograms()).map(leavesOf);
  const [first] = comet;
  const common = first.options.filter((option) => comet.every((each) => !each.options.length || has(each, option)));
  const cometFlags = { link: 'the [common flags](#commands-of-comet)', options: common };
  return [
    '## Commands of comber',
    ...comber.map((command) => section(command, settings)),
    '## Commands of comet',
    '[comet](comet.md) lists its variables and MCP tools. These are its common flags:',
    table(
      ['Flag', 'Meaning'],
      common.map((option) => optionRow(first, option)),
    ),
    ...comet.map((command) => section(command, [cometFlags])),
  ].join('\n\n');
}
