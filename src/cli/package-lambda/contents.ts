import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix, sep } from 'node:path';
import LICENCE from '../../../LICENSE?raw';
import BROWSER_NOTICES from '../../../lambda/browser-notices.md?raw';
import LAUNCHER from '../../../lambda/start-browser.sh?raw';
import { browserPackage, LAMBDA_LAUNCHER, unpackForLambda } from '../../browser/embedded-browser.ts';
import { ComberError } from '../../model/errors.ts';
import type { Entry } from './archive.ts';

/** This module is built into dist/chunks/. */
const DIST = new URL('..', import.meta.url);
const BROWSER = posix.dirname(LAMBDA_LAUNCHER);

function code(): Entry[] {
  const read = (path: string): Buffer => readFileSync(new URL(path, DIST));
  // The build lists the chunks that the handler can reach.
  const paths: string[] = JSON.parse(String(read('lambda-files.json')));
  return [...paths.map((path) => ({ path, bytes: read(path) })), { path: 'LICENSE', bytes: Buffer.from(LICENCE) }];
}

/** It ships unpacked: inflating it would cost every cold start seconds, and half of /tmp. */
async function browser(): Promise<Entry[]> {
  const source = browserPackage();
  if (!source) {
    throw new ComberError(
      'no-browser',
      "The function's browser comes from @sparticuz/chromium, which is not installed. Run `npm ci --omit=dev` in Comber's folder.",
    );
  }
  const folder = mkdtempSync(join(tmpdir(), 'comber-browser-'));
  try {
    await unpackForLambda(source, folder);
    const unpacked = readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((path) => statSync(join(folder, path)).isFile())
      .map((path) => ({
        path: `${BROWSER}/${path.replaceAll(sep, '/')}`,
        bytes: readFileSync(join(folder, path)),
        executable: path === 'chromium',
      }));
    return [
      ...unpacked,
      { path: LAMBDA_LAUNCHER, bytes: Buffer.from(LAUNCHER), executable: true },
      { path: `${BROWSER}/LICENSE`, bytes: readFileSync(join(source, 'LICENSE')) },
      { path: `${BROWSER}/NOTICES.md`, bytes: Buffer.from(BROWSER_NOTICES) },
    ];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export async function functionContents(): Promise<Entry[]> {
  return [...code(), ...(await browser())];
}
