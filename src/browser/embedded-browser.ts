import { existsSync, lstatSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { homedir, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { ComberError, toFailure } from '../model/errors.ts';
import type { ReadArchive } from './unpack-browser.ts';

export const BROWSER_PACKAGE = '@sparticuz/chromium';

/** Where the Lambda function's zip holds the script that starts its browser, beside the unpacked files. */
export const LAMBDA_LAUNCHER = 'browser/start';

/** The browsers that this process has found in a cache. */
const cached = new Set<string>();
let download: (() => Promise<string | undefined>) | undefined;

function homeCache(): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'comber');
}

/** For a user with no writable home. A folder that someone else made could hold any program, so it is refused. */
function temporaryCache(): string {
  const folder = join(tmpdir(), `comber-cache-${process.getuid?.()}`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const stats = lstatSync(folder);
  if (!stats.isDirectory() || stats.uid !== process.getuid?.() || stats.mode & 0o022)
    throw new Error(`others can write to ${folder}`);
  return folder;
}

function lambdaLauncher(): string | undefined {
  const root = process.env.LAMBDA_TASK_ROOT;
  return root && existsSync(join(root, LAMBDA_LAUNCHER)) ? join(root, LAMBDA_LAUNCHER) : undefined;
}

/** The folder of @sparticuz/chromium, if it is installed. */
export function browserPackage(): string | undefined {
  try {
    return join(dirname(createRequire(import.meta.url).resolve(BROWSER_PACKAGE)), '..');
  } catch {
    return undefined;
  }
}

function archivesIn(source: string): ReadArchive {
  return (name) => readFile(join(source, 'bin', name));
}

/** Says how to get the browser where its package is not installed. Without this, nothing is downloaded. */
export function setBrowserDownload(start: typeof download): void {
  download = start;
}

/** The headless shell that @sparticuz/chromium carries, unpacked once. Undefined where it cannot run or be had. */
export async function embeddedBrowser(): Promise<string | undefined> {
  if (process.platform !== 'linux' || process.arch !== 'x64') return undefined;
  const launcher = lambdaLauncher();
  if (launcher) return launcher;
  const source = browserPackage();
  if (!source) return download?.();
  const { version } = JSON.parse(readFileSync(join(source, 'package.json'), 'utf8'));
  return cachedBrowser(version, async () => archivesIn(source));
}

/** The executable in the first cache that has it or can take it. `open` is called at most once. */
export async function cachedBrowser(
  version: string,
  open: () => Promise<ReadArchive>,
  firstRoot?: string,
): Promise<string> {
  let opened: Promise<ReadArchive> | undefined;
  const openOnce = (): Promise<ReadArchive> => (opened ??= open());
  const problems: string[] = [];
  for (const cacheFolder of [...(firstRoot ? [() => join(firstRoot, 'comber')] : []), homeCache, temporaryCache]) {
    try {
      const folder = join(cacheFolder(), `chromium-${version}`);
      if (!existsSync(folder)) await unpackToCache(openOnce, folder);
      cached.add(folder);
      return join(folder, 'chromium');
    } catch (error) {
      problems.push(toFailure(error).message);
    }
  }
  // A failed download is not the fault of the caches.
  await opened;
  throw new ComberError(
    'no-browser',
    `The embedded browser cannot be unpacked (${problems.join('; ')}). Set XDG_CACHE_HOME to a writable folder, or name a browser with --browser.`,
  );
}

/** The browser with its fonts, and with the libraries that Amazon Linux lacks. */
export async function unpackForLambda(source: string, folder: string): Promise<void> {
  await (await import('./unpack-browser.ts')).unpackBrowser(archivesIn(source), folder, 'always');
}

/** The folder appears by a rename, so that a parallel run never finds half a file. */
async function unpackToCache(open: () => Promise<ReadArchive>, folder: string): Promise<void> {
  mkdirSync(dirname(folder), { recursive: true });
  const staging = mkdtempSync(`${folder}-`);
  const removeStaging = (): void => rmSync(staging, { recursive: true, force: true, maxRetries: 3 });
  // A job that turns out to need no browser exits without waiting for it.
  process.on('exit', removeStaging);
  try {
    const [read, { unpackBrowser }] = await Promise.all([open(), import('./unpack-browser.ts')]);
    await unpackBrowser(read, staging, 'if-needed');
    renameSync(staging, folder);
  } catch (error) {
    if (!existsSync(folder)) throw error;
  } finally {
    process.off('exit', removeStaging);
    removeStaging();
  }
}

/** What the embedded browser needs in its environment; nothing for any other. */
export function embeddedEnvironment(executable: string): NodeJS.ProcessEnv {
  const folder = dirname(executable);
  // Lambda's launcher sets its own. The cached browser may also have been named with --browser.
  if (!cached.has(folder) && !/[\\/]comber[\\/]chromium-[\d.]+$/.test(folder)) return {};
  const libraries = join(folder, 'al2023', 'lib');
  return { FONTCONFIG_PATH: join(folder, 'fonts'), ...(existsSync(libraries) && { LD_LIBRARY_PATH: libraries }) };
}
