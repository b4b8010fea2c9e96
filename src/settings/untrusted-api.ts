import { refuse } from '../model/errors.ts';
import { isUrl } from './addresses.ts';
import { quote } from './parse-value.ts';
import type { SettingsInput } from './schema.ts';

/**
 * An API's settings for a fork's commit in a job that has secrets. The roles' tokens are left out. A spec from the
 * checkout is refused: its references could put another file of the job into a request to the fork's own server.
 */
export function forUntrustedApi({ openapi, har }: SettingsInput, isTrusted: (path: string) => boolean): SettingsInput {
  const file = [isUrl(openapi) ? undefined : openapi, har].find((path) => path && !isTrusted(path));
  if (!file) return { apiAuthProfiles: undefined, ownerScoped: undefined, roleSeed: undefined };
  return refuse(
    `${quote(file)} may come from a fork, so this job does not read it. Name the spec by its address on the preview, or use a job that has no secrets.`,
  );
}
