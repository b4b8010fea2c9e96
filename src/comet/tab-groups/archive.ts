import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { stableHash } from '../../model/hash.ts';
import { readJsonFile } from '../../settings/json-file.ts';
import { isRecord } from '../../settings/parse-value.ts';
import { writeState } from '../daemon/state-file.ts';
import { BridgeError } from '../errors.ts';

const FORMAT_VERSION = 1;

/** A saved tab group. Its URLs are not redacted, so only the user can read the file. */
export interface Archive {
  formatVersion: typeof FORMAT_VERSION;
  taskThreadId: string;
  /** Empty for a single agent's. */
  owner: string;
  status: 'saved' | 'archived';
  savedAt: string;
  title: string;
  color: string;
  tabs: { url: string; title: string }[];
}

function folderOf(home: string): string {
  return join(home, 'archives');
}

/** Each owner has its own archive for a task thread, so that none can replace another's. */
function fileOf(home: string, { owner, taskThreadId }: Pick<Archive, 'owner' | 'taskThreadId'>): string {
  const readable = taskThreadId.replace(/[^a-z\d]+/gi, '-').slice(0, 60);
  return join(folderOf(home), `${readable}-${stableHash(JSON.stringify([owner, taskThreadId]))}.json`);
}

async function read(file: string): Promise<Archive> {
  const content = await readJsonFile(file, 'tab group archive');
  if (isRecord(content) && Number(content.formatVersion) > FORMAT_VERSION)
    throw new BridgeError('FAILED', `The archive ${file} was written by a newer version. Upgrade comet.`);
  const isValid =
    isRecord(content) && Array.isArray(content.tabs) && content.tabs.every((tab) => typeof tab?.url === 'string');
  if (!isValid) throw new BridgeError('FAILED', `The archive ${file} is damaged. Repair or remove it.`);
  return content as unknown as Archive;
}

export function saveArchive(home: string, content: Omit<Archive, 'formatVersion' | 'savedAt'>): Archive {
  const archive: Archive = { formatVersion: FORMAT_VERSION, savedAt: new Date().toISOString(), ...content };
  writeState(fileOf(home, archive), archive, { isDurable: true });
  return archive;
}

export function findArchive(home: string, owner: string, taskThreadId: string): Promise<Archive> {
  const file = fileOf(home, { owner, taskThreadId });
  if (existsSync(file)) return read(file);
  throw new BridgeError(
    'BAD_INPUT',
    `You have no archive for ${JSON.stringify(taskThreadId)}. list_archived shows them.`,
  );
}

/** An archive that cannot be read gives a warning, and the others are still listed. */
export async function listArchives(home: string, warn: (message: string) => void): Promise<Archive[]> {
  const folder = folderOf(home);
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.json')) : [];
  const archives: Archive[] = [];
  for (const name of names.sort())
    await read(join(folder, name)).then(
      (archive) => archives.push(archive),
      (error) => warn(error.message),
    );
  return archives;
}
