import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, mkdtempSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { ComberError, toFailure } from '../model/errors.ts';

/** Where the Lambda function's zip holds the script that starts its browser, beside the unpacked files. */
export const LAMBDA_LAUNCHER = 'browser/start';

const ESSENTIALS = ['chromium.br', 'fonts.tar.br', 'swiftshader.tar.br'];
const LIBRARIES = 'al2023.tar.br';

/** The browsers that this process has found in a cache. */
const cached = new Set<string>();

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
    return join(dirname(createRequire(import.meta.url).resolve('@sparticuz/chromium')), '..');
  } catch {
    return undefined;
  }
}

/** The headless shell that @sparticuz/chromium carries, unpacked once. Undefined where it cannot run or is not installed. */
export async function embeddedBrowser(): Promise<string | undefined> {
  if (process.platform !== 'linux' || process.arch !== 'x64') return undefined;
  const launcher = lambdaLauncher();
  if (launcher) return launcher;
  const source = browserPackage();
  if (!source) return undefined;
  const problems: string[] = [];
  for (const cacheFolder of [homeCache, temporaryCache]) {
    try {
      const folder = join(cacheFolder(), `chromium-${statSync(join(source, 'bin', 'chromium.br')).size}`);
      if (!existsSync(folder)) await unpackToCache(source, folder);
      cached.add(folder);
      return join(folder, 'chromium');
    } catch (error) {
      problems.push(toFailure(error).message);
    }
  }
  throw new ComberError(
    'no-browser',
    `The embedded browser cannot be unpacked (${problems.join('; ')}). Set XDG_CACHE_HOME to a writable folder, or name a browser with --browser.`,
  );
}

/** The package unpacks into the shared temporary folder, where a parallel run would find half a file. */
async function inflateInto(folder: string, source: string, archives: string[]): Promise<void> {
  const { inflate } = await import('@sparticuz/chromium');
  const variable = process.platform === 'win32' ? 'TEMP' : 'TMPDIR';
  const before = process.env[variable];
  process.env[variable] = folder;
  const inflating = archives.map((name) => inflate(join(source, 'bin', name)));
  if (before === undefined) delete process.env[variable];
  else process.env[variable] = before;
  await Promise.all(inflating);
}

/** On a machine without fonts, text has no width and links cannot be clicked. */
function pointAtFonts(folder: string): void {
  writeFileSync(
    join(folder, 'fonts', 'fonts.conf'),
    `<fontconfig><include ignore_missing="yes">/etc/fonts/fonts.conf</include><dir prefix="relative">.</dir><cachedir prefix="xdg">fontconfig</cachedir></fontconfig>`,
  );
}

/** The browser with its fonts, and with the libraries that Amazon Linux lacks. */
export async function unpackForLambda(source: string, folder: string): Promise<void> {
  await inflateInto(folder, source, [...ESSENTIALS, LIBRARIES]);
  pointAtFonts(folder);
}

async function unpackToCache(source: string, folder: string): Promise<void> {
  mkdirSync(dirname(folder), { recursive: true });
  const staging = mkdtempSync(`${folder}-`);
  try {
    await inflateInto(staging, source, ESSENTIALS);
    const lacksLibraries = spawnSync(join(staging, 'chromium'), ['--version']).status !== 0;
    if (lacksLibraries) await inflateInto(staging, source, [LIBRARIES]);
    pointAtFonts(staging);
    renameSync(staging, folder);
  } catch (error) {
    if (!existsSync(folder)) throw error;
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

/** What the embedded browser needs in its environment; nothing for any other. */
export function embeddedEnvironment(executable: string): NodeJS.ProcessEnv {
  const folder = dirname(executable);
  // Lambda's launcher sets its own. The cached browser may also have been named with --browser.
  if (!cached.has(folder) && !/[\\/]comber[\\/]chromium-\d+$/.test(folder)) return {};
  const libraries = join(folder, 'al2023', 'lib');
  return { FONTCONFIG_PATH: join(folder, 'fonts'), ...(existsSync(libraries) && { LD_LIBRARY_PATH: libraries }) };
}
