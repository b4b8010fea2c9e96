// Locks a device for one job. A job writes its claim file and then checks for others, so two can never both get it.

import { randomUUID } from 'node:crypto';
import { chmodSync, mkdirSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { ComberError } from '../../model/errors.ts';
import { stableHash } from '../../model/hash.ts';
import { isRunning } from '../../safety/processes.ts';
import { type ListedDevice, type MobilePlatform, usableDevices } from './list-devices.ts';

const RENEW_MS = 10_000;
/** A dead job's process id may have gone to another process, so a claim also lapses unless it is renewed. */
const LAPSE_MS = 120_000;
const RETRY_MS = 1000;

export interface Lease {
  device: ListedDevice;
  release(): void;
}

/** Not TMPDIR, which differs between the users and jobs of one machine. */
function claimsFolder(env: NodeJS.ProcessEnv): string {
  const folder =
    env.COMBER_DEVICE_LOCKS || join(process.platform === 'win32' ? (env.ProgramData ?? '') : '/tmp', 'comber-devices');
  if (mkdirSync(folder, { recursive: true })) chmodSync(folder, 0o1777);
  return folder;
}

function holds(folder: string, claim: string): boolean {
  const renewed = statSync(join(folder, claim), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (isRunning(Number(claim.split('.')[1])) && Date.now() - renewed < LAPSE_MS) return true;
  ignoringErrors(() => rmSync(join(folder, claim)));
  return false;
}

/** A claim may be gone already, or another user's. */
function ignoringErrors(change: () => void): void {
  try {
    change();
  } catch {
    // Neither case keeps a device from being used.
  }
}

function claim(folder: string, resource: string): Lease['release'] | undefined {
  const prefix = `${stableHash(resource)}.`;
  const mine = `${prefix}${process.pid}.${randomUUID()}`;
  const path = join(folder, mine);
  writeFileSync(path, '', { flag: 'wx' });
  const renewal = setInterval(() => ignoringErrors(() => utimesSync(path, new Date(), new Date())), RENEW_MS).unref();
  const release = (): void => {
    clearInterval(renewal);
    rmSync(path, { force: true });
  };
  if (!readdirSync(folder).some((other) => other !== mine && other.startsWith(prefix) && holds(folder, other)))
    return release;
  release();
  return undefined;
}

export async function leaseDevice(
  platform: MobilePlatform,
  env: NodeJS.ProcessEnv,
  wanted: string | undefined,
  waitMs: number,
  signal?: AbortSignal,
): Promise<Lease> {
  const deadline = Date.now() + waitMs;
  for (;;) {
    if (signal?.aborted) throw new ComberError('interrupted', 'The run was stopped while it waited for a device.');
    const devices = await usableDevices(platform, env, wanted);
    for (const device of devices) {
      // Maestro reaches every simulator of a Mac on one fixed port, so they count as one.
      const release = claim(claimsFolder(env), platform === 'ios' ? platform : device.id);
      if (release) return { device, release };
    }
    if (Date.now() >= deadline) {
      throw new ComberError(
        'no-device',
        `Another Comber run still has ${devices.map(({ id }) => id).join(', ')} after ${waitMs / 1000} s. Add a device, or raise --device-wait-ms.`,
      );
    }
    // Random jitter, so that jobs that collided do not collide again.
    await pause(Math.min(RETRY_MS * (0.5 + Math.random()), deadline - Date.now()));
  }
}
