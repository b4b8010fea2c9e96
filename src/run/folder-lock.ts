import { readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { refuse } from '../model/errors.ts';

const REFRESH_MS = 5000;
/** A process id may be used again, so a lock also has to be fresh. */
const STALE_MS = 60_000;

const held = new Set<string>();

/** The lock of a killed run does not count, nor does one that a CI cache brought from another machine. */
function isLive(path: string): boolean {
  try {
    const { host, pid, id } = JSON.parse(readFileSync(path, 'utf8'));
    if (host !== hostname() || Date.now() - statSync(path).mtimeMs > STALE_MS) return false;
    return pid === process.pid ? held.has(id) : process.kill(pid, 0);
  } catch {
    return false;
  }
}

function attempt(work: () => void): boolean {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}

/** Keeps two runs from mixing their files in one folder. Gives the function that unlocks it. */
export function lockFolder(folder: string, id: string): () => void {
  const path = join(folder, '.comber.lock');
  const owner = JSON.stringify({ host: hostname(), pid: process.pid, id });
  if (!attempt(() => writeFileSync(path, owner, { flag: 'wx' }))) {
    if (isLive(path)) refuse(`Another run is writing to ${JSON.stringify(folder)}. Give each run its own --out.`);
    // On a full disk the run goes on without a lock.
    attempt(() => {
      rmSync(path, { force: true });
      writeFileSync(path, owner, { flag: 'wx' });
    });
  }
  held.add(id);
  const timer = setInterval(() => attempt(() => utimesSync(path, new Date(), new Date())), REFRESH_MS).unref();
  return () => {
    clearInterval(timer);
    held.delete(id);
    attempt(() => rmSync(path));
  };
}
