// Mobile and desktop apps get URLs such as android://com.example.shop/, so that the engine can treat them as it does sites.
import { percentDecode } from './route-template.ts';

export const PLATFORMS = { native: ['android', 'ios'], desktop: ['windows', 'macos', 'linux'] } as const;

export type DeviceKind = keyof typeof PLATFORMS;
export type Platform = (typeof PLATFORMS)[DeviceKind][number];

export function isDevice(kind: string | undefined): kind is DeviceKind {
  return kind === 'native' || kind === 'desktop';
}

export function kindOf(platform: string): DeviceKind | undefined {
  return (['native', 'desktop'] as const).find((kind) => PLATFORMS[kind].some((each) => each === platform));
}

export function appAddress(platform: Platform, app: string): string {
  return `${platform}://${encodeURIComponent(app)}/`;
}

/** The parts of an app's URL. Undefined for any other URL. */
export function appAt(address: string): { kind: DeviceKind; platform: Platform; app: string } | undefined {
  const [, platform = '', app = ''] = /^([a-z]+):\/\/([^/]+)\//.exec(address) ?? [];
  const kind = kindOf(platform);
  return kind && { kind, platform: platform as Platform, app: percentDecode(app) };
}
