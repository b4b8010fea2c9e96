// Builds dist/ and the third-party notices. Usage: node scripts/build.mjs [OUT_DIR]
// With OUT_DIR, nothing in the checkout changes.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const COMMANDS = ['cli.js', 'comet.js'];
const NOTICES = 'THIRD-PARTY-NOTICES.md';
// Bundled CommonJS packages require Node's own modules.
const BANNER =
  "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);";
const root = fileURLToPath(new URL('..', import.meta.url));
const [elsewhere] = process.argv.slice(2);
const outdir = elsewhere ? resolve(elsewhere) : join(root, 'dist');

if (elsewhere && existsSync(outdir) && readdirSync(outdir).length && !existsSync(join(outdir, 'cli.js'))) {
  console.error(`"${elsewhere}" holds other files, which the build would delete. Name an empty or new folder.`);
  process.exit(2);
}

// esbuild notes the working directory as it loads, and writes paths relative to it into the bundle.
process.chdir(root);
const { build, transformSync } = await import('esbuild');
const { inlineAssets } = await import('./inline-assets.mjs');
const { publicDeclarations } = await import('./declarations.mjs');
const { withStartUpChunks } = await import('./start-up.mjs');
const { thirdPartyNotices } = await import('./notices.mjs');

/** The artifact library unzips with this. We unzip its downloads ourselves, as some of those packages come with no licence. */
const withoutUnzip = {
  name: 'without-unzip',
  setup(builder) {
    builder.onResolve({ filter: /^unzip-stream$/ }, ({ path }) => ({ path, namespace: 'unused' }));
    builder.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: 'export default {}' }));
  },
};

const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
const { version, integrity } = packages['node_modules/@sparticuz/chromium'];

const browserMetafiles = [];
const { outputFiles, metafile } = await build({
  entryPoints: {
    cli: 'src/cli/main.ts',
    index: 'src/index.ts',
    action: 'src/ci/github/main.ts',
    lambda: 'lambda/handler.ts',
    comet: 'src/comet/cli/main.ts',
    'comet-library': 'src/comet/index.ts',
    'comet-mcp': 'src/comet/mcp/main.ts',
    'comet-daemon': 'src/comet/daemon/main.ts',
    'comet-crawl': 'src/comet/operations/crawl-process.ts',
    'desktop-child': 'src/drivers/desktop/child.ts',
  },
  outdir: 'dist',
  write: false,
  metafile: true,
  // A linked node_modules must give the same paths as a real one.
  preserveSymlinks: true,
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  // It only brings a browser, and is loaded when one is needed.
  external: ['playwright-core'],
  // What the action downloads. As a string, so that esbuild writes it in place and not into a shared chunk.
  define: { BROWSER_PIN: JSON.stringify(JSON.stringify({ version, integrity })) },
  banner: { js: BANNER },
  legalComments: 'none',
  plugins: [inlineAssets(browserMetafiles), withoutUnzip],
});

/** Our own code stays readable, for the sake of stack traces. */
function shrink(path, text) {
  const inputs = Object.keys(metafile.outputs[relative('.', path).replaceAll(sep, '/')].inputs);
  const isLibrary = inputs.length > 0 && !inputs.some((input) => /^(?:\w+:)?(?:src|lambda)\//.test(input));
  if (!isLibrary) return text;
  // Names stay, as libraries rely on them. `keepNames` would do that at run time, and halve ajv's speed.
  const options = { minifyWhitespace: true, minifySyntax: true, target: 'node20' };
  return `${BANNER}\n${transformSync(text.replace(BANNER, ''), options).code}`;
}

/** The files that an entry can load, itself included. */
function reachableFrom(entry) {
  const found = new Set([`dist/${entry}`]);
  for (const file of found) {
    for (const { path, external } of metafile.outputs[file].imports) if (!external) found.add(path);
  }
  return [...found].map((file) => file.slice('dist/'.length)).sort();
}

const files = new Map(outputFiles.map(({ path, text }) => [relative('dist', path), shrink(path, text)]));
for (const command of COMMANDS)
  files.set(
    command,
    (await withStartUpChunks(command, files, metafile, BANNER)).replace(/^(#!.*\n)?/, '#!/usr/bin/env node\n'),
  );
// dist/ is also run as a copy, with no package.json above it.
files.set('package.json', '{ "type": "module" }\n');
files.set(NOTICES, thirdPartyNotices([metafile, ...browserMetafiles]));
// What `comber package-lambda` puts in the zip.
files.set(
  'lambda-files.json',
  `${JSON.stringify([...reachableFrom('lambda.js'), 'package.json', NOTICES], null, 2)}\n`,
);
for (const [path, text] of publicDeclarations()) files.set(join('types', path), text);
// They name Node's types, which TypeScript loads only when asked.
for (const entry of ['index.d.ts', 'comet/index.d.ts'].map((name) => join('types', name)))
  files.set(entry, `/// <reference types="node" />\n${files.get(entry)}`);

rmSync(outdir, { recursive: true, force: true });
for (const [path, text] of files) {
  mkdirSync(dirname(join(outdir, path)), { recursive: true });
  writeFileSync(join(outdir, path), text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
}
if (!elsewhere) writeFileSync(NOTICES, files.get(NOTICES));
