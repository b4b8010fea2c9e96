import { refuse } from '../model/errors.ts';
import { deviceKindOf } from './device-target.ts';
import type { Settings } from './schema.ts';

/** Whoever names it, a fork's app is the fork's code, and so may be any file that a trusted program is given. */
export function refuseUntrustedApp(settings: Partial<Settings>): void {
  if (!deviceKindOf(settings)) return;
  refuse(
    'This commit may come from a fork, and this job has secrets, so it starts no mobile or desktop app. Push the commit to a branch, or use a job that has no secrets.',
  );
}
