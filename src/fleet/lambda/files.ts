// Specs, captures and seed files are on the coordinator's disk, so they are sent with each invocation.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { Settings } from '../../settings/schema.ts';

const NAMING_FILES = ['openapi', 'har', 'seed', 'roleSeed'] as const;

/** The same form on every system, so that files which refer to each other still can. */
function portable(path: string): string {
  return decodeURIComponent(pathToFileURL(path).pathname);
}

function withPaths(settings: Settings, move: (path: string) => string): Settings {
  const local = NAMING_FILES.filter((key) => settings[key] && !/^https?:/i.test(settings[key]));
  return { ...settings, ...Object.fromEntries(local.map((key) => [key, move(settings[key] as string)])) };
}

/** `others` are the files that those in the settings refer to. */
export function packFiles(given: Settings, others: readonly string[] = []): { settings: Settings; files?: string } {
  const paths = new Set(others);
  const settings = withPaths(given, (path) => {
    paths.add(path);
    return portable(path);
  });
  if (!paths.size) return { settings };
  const texts = Object.fromEntries([...paths].map((path) => [portable(path), readFileSync(path, 'utf8')]));
  return { settings, files: gzipSync(JSON.stringify(texts)).toString('base64') };
}

/** Lays the files out under an empty folder, and gives settings that name them there. */
export function unpackFiles(settings: Settings, files: string | undefined, folder: string): Settings {
  if (!files) return settings;
  const inside = (path: string): string => join(folder, resolve('/', path));
  // A spec may refer to any file of its repository.
  mkdirSync(join(folder, '.git'));
  for (const [path, text] of Object.entries<string>(JSON.parse(gunzipSync(Buffer.from(files, 'base64')).toString()))) {
    mkdirSync(dirname(inside(path)), { recursive: true });
    writeFileSync(inside(path), text);
  }
  return withPaths(settings, inside);
}
