// Lets source import what runs in a browser as text: `x.ts?bundle` is bundled apart, `x?raw` is taken as it is.
import { readFile } from 'node:fs/promises';
import { relative, sep } from 'node:path';
import { build } from 'esbuild';

export async function bundleForBrowser(path, metafiles = []) {
  const { outputFiles, metafile } = await build({
    entryPoints: [path],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    preserveSymlinks: true,
    format: 'iife',
    target: 'chrome120',
    legalComments: 'none',
  });
  metafiles.push(metafile);
  return outputFiles[0].text;
}

/** `metafiles` receives esbuild's account of each browser bundle. */
export function inlineAssets(metafiles = []) {
  return {
    name: 'inline-assets',
    setup(builder) {
      builder.onResolve({ filter: /\?(bundle|raw)$/ }, async ({ path, resolveDir, kind }) => {
        const [file, namespace] = path.split('?');
        const resolved = await builder.resolve(file, { resolveDir, kind });
        // A relative path keeps the build the same in every checkout.
        return { path: relative('.', resolved.path).replaceAll(sep, '/'), namespace, errors: resolved.errors };
      });
      builder.onLoad({ filter: /./, namespace: 'bundle' }, async ({ path }) => ({
        contents: await bundleForBrowser(`./${path}`, metafiles),
        loader: 'text',
      }));
      builder.onLoad({ filter: /./, namespace: 'raw' }, async ({ path }) => ({
        // Git on Windows may check text out with CRLF.
        contents: (await readFile(path, 'utf8')).replaceAll('\r\n', '\n'),
        loader: 'text',
      }));
    },
  };
}
