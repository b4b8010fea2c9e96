// Writes action.yml, schemas/config.schema.json and docs/reference.md from the table of settings and the commands.
// Usage: node scripts/generate-reference.mjs [OUT_DIR]
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { code, commandReference, table } from './command-reference.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));
const { outputFiles } = await build({
  stdin: {
    contents: "export * from './schema.ts'; export * from './flags.ts'; export * from '../ci/github/manifest.ts';",
    resolveDir: join(root, 'src/settings'),
  },
  bundle: true,
  format: 'esm',
  platform: 'node',
  write: false,
});
const { SETTINGS, SELECTORS, SECRET_VARIABLES, FLAGS, ACTION_INPUTS, ACTION_OUTPUTS, shownDefault } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);

function configSchema() {
  const definitions = {};
  const properties = {};
  for (const [key, setting] of Object.entries(SETTINGS)) {
    definitions[key] = { description: setting.description, ...setting.kind.jsonSchema, default: setting.default };
    for (const name of [key, ...(setting.aliases ?? [])]) properties[name] = { $ref: `#/definitions/${key}` };
  }
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Comber config',
    type: 'object',
    properties: {
      $schema: { type: 'string' },
      ...properties,
      defaultProfile: { description: 'The profile to use without --profile', type: 'string' },
      profiles: {
        description: 'Named sets of settings, each laid over the top level',
        type: 'object',
        additionalProperties: { type: 'object', properties, additionalProperties: false },
      },
    },
    additionalProperties: false,
    definitions,
  };
}

function settingRow([key, setting]) {
  const flag = FLAGS.find((candidate) => candidate.key === key);
  const names = key in SETTINGS ? [key, ...(setting.aliases ?? [])] : [];
  const meaning = `${setting.description}${setting.kind.repeatable ? '. Repeatable' : ''}`;
  return [code(flag?.flags), names.map(code).join(', '), code(shownDefault(setting)), meaning];
}

/** A setting's `only` names the kinds of device that it is for. */
const GROUPS = [
  { title: 'General settings', only: '' },
  { title: 'Mobile settings', only: 'native' },
  { title: 'Desktop settings', only: 'desktop' },
  { title: 'Device settings', only: 'desktop,native' },
].map(({ title, only }) => {
  const belongs = (setting) => [...(setting.only ?? [])].sort().join() === only;
  return {
    title,
    link: `the [${title.toLowerCase()}](#${title.toLowerCase().replace(' ', '-')})`,
    options: FLAGS.filter(belongs),
    rows: Object.entries({ ...SETTINGS, ...SELECTORS })
      .filter(([, setting]) => belongs(setting))
      .map(settingRow),
  };
});

async function reference() {
  const settings = GROUPS.map(
    ({ title, rows }) => `## ${title}\n\n${table(['Flag', 'Config key and aliases', 'Default', 'Meaning'], rows)}`,
  );
  const variables = [
    ...Object.entries(SETTINGS).flatMap(([key, { env }]) => (env ? [[code(env), `Sets ${code(key)}`]] : [])),
    ...Object.entries(SECRET_VARIABLES).map(([name, meaning]) => [code(name), meaning]),
  ];
  return `<!-- Written by scripts/generate-reference.mjs from src/settings/schema.ts and src/cli/. Edit those, then run the script. -->

# Reference

[Settings](#general-settings), [variables](#environment), the [config file](#config-file), and the commands of [comber](#commands-of-comber) and [comet](#commands-of-comet).

Each setting comes from the first of these that gives it: a flag, the environment, the chosen profile, the top level of the config file, the default. Lists replace each other and are not merged.

${settings.join('\n\n')}

## URLs

A URL without a scheme gets \`http\` if it is local (\`localhost\`, an IP address, \`.test\`, \`.local\`, \`.internal\`) or names a port other than one such as 443 or 8443. Any other gets \`https\`. A \`user:password@\` in it is taken out and used for basic authentication.

In \`include\` and \`exclude\`, \`*\` stands for any text, slashes included. A glob is compared with the path, with and without its query, and covers everything below it: \`/admin\` covers \`/admin/users?page=2\` but not \`/administrators\`. \`exclude\` wins over \`include\`, and the start URL is always opened. For several globs, repeat the flag or give a list in the config.

[Safety](safety.md) explains \`allowReads\`, \`allowWrites\`, \`allowRequests\` and \`allowHosts\`.

## Environment

${table(['Variable', 'Meaning'], variables)}

An empty variable counts as unset. [Connectors and sinks](connectors.md), the [audit](audit.md), [runners](runners.md) and [comet](comet.md) have variables of their own.

## Config file

Comber reads \`comber.config.json\` from the working folder, or the file that \`--config\` names. It is JSON of up to 1 MB, in UTF-8 or in UTF-16 with a byte-order mark, and may have comments and trailing commas. A file under a near name, such as \`comber.config.yml\`, is an error. Paths in it are relative to the file, or start with \`~/\`. An unknown key at the top level or in the chosen profile is an error. [config.schema.json](../schemas/config.schema.json) gives editors completion through \`$schema\`.

\`\`\`json
{
  "exclude": ["/admin"],
  "defaultProfile": "local",
  "profiles": {
    "local": { "url": "localhost:3000", "allowHosts": ["localhost:8080"] },
    "preview": { "url": "https://preview.example.com", "storageState": "auth.json", "strict": true }
  }
}
\`\`\`

${await commandReference(GROUPS)}
`;
}

/** A JSON string is a YAML string too. */
function yamlEntry({ name, ...fields }) {
  return [`  ${name}:`, ...Object.entries(fields).map(([key, text]) => `    ${key}: ${JSON.stringify(text)}`)].join(
    '\n',
  );
}

function action() {
  const outputs = Object.entries(ACTION_OUTPUTS).map(([name, description]) => ({ name, description }));
  return `# Written by scripts/generate-reference.mjs from src/ci/github/manifest.ts. Edit that, then run the script.
name: Comber
description: Uses every safe control of a preview deploy, and tells the pull request what it broke
branding:
  icon: search
  color: blue
runs:
  using: node24
  main: dist/action.js
# A blank input is unset, so that the config file holds.
inputs:
${ACTION_INPUTS.map(yamlEntry).join('\n')}
outputs:
${outputs.map(yamlEntry).join('\n')}
`;
}

const files = {
  'action.yml': action(),
  'schemas/config.schema.json': `${JSON.stringify(configSchema(), null, 2)}\n`,
  'docs/reference.md': await reference(),
};
for (const [name, content] of Object.entries(files)) {
  const file = join(process.argv[2] ?? root, name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}
