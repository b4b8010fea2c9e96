import { appAddress, type DeviceKind, kindOf, PLATFORMS, type Platform } from '../model/app-url.ts';
import { refuse } from '../model/errors.ts';
import type { Settings } from './schema.ts';

const THIS_PLATFORM: Partial<Record<NodeJS.Platform, Platform>> = { win32: 'windows', darwin: 'macos' };
const WEB_ONLY_OVERRIDES = { lambda: undefined, baselineUrl: undefined, storageState: undefined, concurrency: 1 };

/** The kind of app that settings name, if it is a mobile or desktop one. */
export function deviceKindOf(settings: Partial<Settings>): DeviceKind | undefined {
  const { target, app, appPath, bundleId, processName, processId, windowTitle } = settings;
  if (target) return target === 'native' || target === 'desktop' ? target : undefined;
  if (app) return 'native';
  return appPath || bundleId || processName || processId || windowTitle ? 'desktop' : undefined;
}

/** A config's top level and a workflow's inputs serve all targets, so what is for the web is dropped, not refused. */
export function deviceTarget(target: DeviceKind, settings: Partial<Settings>): Partial<Settings> {
  const usual = target === 'native' ? 'android' : (THIS_PLATFORM[process.platform] ?? 'linux');
  const { platform = usual, app, appPath, bundleId, processName, processId, windowTitle } = settings;
  if (kindOf(platform) !== target)
    refuse(
      `--platform ${platform} is for "comber ${kindOf(platform)}". Here it is one of ${PLATFORMS[target].join(', ')}.`,
    );
  const name = target === 'native' ? app : (appPath ?? bundleId ?? processName ?? windowTitle ?? processId?.toString());
  if (!name) {
    refuse(
      target === 'native'
        ? 'There is no app to crawl. Name its id or file with --app.'
        : 'There is no app to crawl. Launch one with --app-path or --bundle-id, or attach with --process-id, --process-name or --window-title.',
    );
  }
  // The driver replaces this URL once it knows the app's real id.
  return { ...WEB_ONLY_OVERRIDES, target, platform, url: appAddress(platform, name) };
}
