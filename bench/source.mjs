import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/** Imports modules of the checkout as one. Node 20 cannot import TypeScript by itself. */
export async function importSource(name, ...paths) {
  const bundle = new URL(`../node_modules/.cache/comber/${name}.mjs`, import.meta.url);
  await build({
    stdin: {
      contents: paths.map((path) => `export * from './${path}';`).join(''),
      resolveDir: fileURLToPath(new URL('..', import.meta.url)),
    },
    outfile: fileURLToPath(bundle),
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
  });
  return import(bundle);
}

/** Comber's own choice of browser, unpacked before any clock runs. */
export async function browserEnvironment() {
  const { findBrowser, embeddedEnvironment } = await importSource(
    'browser',
    'src/browser/find-browser.ts',
    'src/browser/embedded-browser.ts',
  );
  const browser = await findBrowser();
  return { CHROME_PATH: browser, ...embeddedEnvironment(browser) };
}
