import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  PLATFORMS,
  appAddress,
  kindOf
} from "./chunk-M2UMXTTF.js";
import {
  refuse
} from "./chunk-JJJPUKCH.js";

// src/settings/device-target.ts
var THIS_PLATFORM = { win32: "windows", darwin: "macos" };
var WEB_ONLY_OVERRIDES = { lambda: void 0, baselineUrl: void 0, storageState: void 0, concurrency: 1 };
function deviceKindOf(settings) {
  const { target, app, appPath, bundleId, processName, processId, windowTitle } = settings;
  if (target) return target === "native" || target === "desktop" ? target : void 0;
  if (app) return "native";
  return appPath || bundleId || processName || processId || windowTitle ? "desktop" : void 0;
}
function deviceTarget(target, settings) {
  const usual = target === "native" ? "android" : THIS_PLATFORM[process.platform] ?? "linux";
  const { platform = usual, app, appPath, bundleId, processName, processId, windowTitle } = settings;
  if (kindOf(platform) !== target)
    refuse(
      `--platform ${platform} is for "comber ${kindOf(platform)}". Here it is one of ${PLATFORMS[target].join(", ")}.`
    );
  const name = target === "native" ? app : appPath ?? bundleId ?? processName ?? windowTitle ?? processId?.toString();
  if (!name) {
    refuse(
      target === "native" ? "There is no app to crawl. Name its id or file with --app." : "There is no app to crawl. Launch one with --app-path or --bundle-id, or attach with --process-id, --process-name or --window-title."
    );
  }
  return { ...WEB_ONLY_OVERRIDES, target, platform, url: appAddress(platform, name) };
}

export {
  deviceKindOf,
  deviceTarget
};
