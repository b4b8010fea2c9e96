import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  percentDecode
} from "./chunk-H344RJXK.js";

// src/model/app-url.ts
var PLATFORMS = { native: ["android", "ios"], desktop: ["windows", "macos", "linux"] };
function isDevice(kind) {
  return kind === "native" || kind === "desktop";
}
function kindOf(platform) {
  return ["native", "desktop"].find((kind) => PLATFORMS[kind].some((each) => each === platform));
}
function appAddress(platform, app) {
  return `${platform}://${encodeURIComponent(app)}/`;
}
function appAt(address) {
  const [, platform = "", app = ""] = /^([a-z]+):\/\/([^/]+)\//.exec(address) ?? [];
  const kind = kindOf(platform);
  return kind && { kind, platform, app: percentDecode(app) };
}

export {
  PLATFORMS,
  isDevice,
  kindOf,
  appAddress,
  appAt
};
