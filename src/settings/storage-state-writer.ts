import { accessSync, constants, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { refuse, toFailure } from '../model/errors.ts';
import { writeAtomically } from './atomic-write.ts';
import type { StorageState } from './storage-state.ts';

function attempt(path: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    const message = `The session cannot be saved to ${JSON.stringify(path)}: ${toFailure(error).message}. Name another file.`;
    refuse(message);
  }
}

/** Call before the login, so that none is wasted. */
export function checkWritable(path: string): void {
  attempt(path, () => {
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) throw new Error('it is not a plain file');
    mkdirSync(dirname(path), { recursive: true });
    accessSync(dirname(path), constants.W_OK);
  });
}

/** Only its owner can read the file, even if it replaces one that others could. */
export function writeStorageState(path: string, { cookies, origins }: StorageState): void {
  attempt(path, () => writeAtomically(path, `${JSON.stringify({ cookies, origins }, null, 2)}\n`, { mode: 0o600 }));
}
