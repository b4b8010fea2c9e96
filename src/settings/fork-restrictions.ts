import { refuse } from '../model/errors.ts';
import { deviceKindOf } from './device-target.ts';
import { quote } from './parse-value.ts';
import type { Settings, SettingsInput } from './schema.ts';
import { isUrl } from './urls.ts';

/**
 * An API's settings for a fork's commit in a job that has secrets. The roles' tokens are left out. A spec from the
 * checkout is refused: its references could put another file of the job into a request to the fork's own server.
 */
export function forUntrustedApi({ openapi, har }: SettingsInput, isTrusted: (path: string) => boolean): SettingsInput {
  const file = [isUrl(openapi) ? undefined : openapi, har].find((path) => path && !isTrusted(path));
  if (!file) return { apiAuthProfiles: undefined, ownerScoped: undefined, roleSeed: undefined };
  return refuse(
    `${quote(file)} may come from a fork, so this job does not read it. Name the spec by its URL on the preview, or use a job that has no secrets.`,
  );
}

/** A fork's app is untrusted code whoever configures it, and so is any of its files that a trusted program is given. */
export function refuseUntrustedApp(settings: Partial<Settings>): void {
  if (!deviceKindOf(settings)) return;
  refuse(
    'This commit may come from a fork, and this job has secrets, so it starts no mobile or desktop app. Push the commit to a branch, or use a job that has no secrets.',
  );
}
