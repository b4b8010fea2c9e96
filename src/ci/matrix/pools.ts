import type { Platform } from '../../model/devices.ts';
import { deviceKindOf } from '../../settings/device-target.ts';
import type { Settings } from '../../settings/schema.ts';

/** The plan is not drawn on the app's machine, so a desktop app that names no platform is known by its file. */
export function platformOf(settings: Partial<Settings>): Platform | undefined {
  const kind = deviceKindOf(settings);
  if (!kind) return undefined;
  const { platform, bundleId, appPath, processName } = settings;
  if (platform) return platform;
  if (kind === 'native') return 'android';
  const program = appPath ?? processName ?? '';
  if (bundleId || /\.app\/?$/i.test(program)) return 'macos';
  return /\.exe$/i.test(program) ? 'windows' : 'linux';
}

/** The label or tag that the scripts in runners/ give. */
export function poolOf(platform: Platform): string {
  return `comber-${platform}`;
}
