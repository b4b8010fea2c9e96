import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';

const RELATIVE_IMPORT = /(?:from |import\(?\s?)['"](\.[^'"]*)\.ts['"]/g;

/** The type declarations of the two library entries and of all that they refer to, as text by path. */
export function publicDeclarations() {
  const folder = mkdtempSync(join(tmpdir(), 'comber-types-'));
  try {
    const flags = '-p . --noEmit false --noCheck --declaration --emitDeclarationOnly --newLine lf --rootDir src';
    execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', ...flags.split(' '), '--outDir', folder], {
      stdio: 'inherit',
    });
    const declarations = new Map();
    const wanted = new Set(['index.d.ts', 'comet/index.d.ts']);
    for (const path of wanted) {
      const text = readFileSync(join(folder, path), 'utf8');
      declarations.set(path, text);
      for (const [, name] of text.matchAll(RELATIVE_IMPORT)) wanted.add(posix.join(path, '..', `${name}.d.ts`));
    }
    return declarations;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
