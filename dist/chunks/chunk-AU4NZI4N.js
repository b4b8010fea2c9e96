import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  FAKE_DEVICE_SWITCHES
} from "./chunk-HNZH75F2.js";

// src/browser/chromium-switches.ts
var SLOW_FEATURES = [
  "BackForwardCache",
  "RenderDocument",
  "ProactivelySwapBrowsingInstance",
  "PaintHolding",
  "DeferRendererTasksAfterInput"
];
var DISABLED_FEATURES = [
  // Nothing may load that the guard does not see, or that a person did not ask for.
  "Prerender2",
  "PreconnectToSearch",
  "OptimizationHints",
  "AutofillServerCommunication",
  "MediaRouter",
  "DialMediaRouteProvider",
  "Translate",
  "Reporting",
  "NetworkErrorLogging",
  "HttpsUpgrades",
  // The guard has its own rule for private hosts, and nobody is there to answer a prompt.
  "LocalNetworkAccessChecks",
  ...SLOW_FEATURES,
  "SpareRendererForSitePerProcess",
  // Each window would start processes for an address bar.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup"
];
var ALWAYS = [
  "--remote-debugging-pipe",
  "--no-startup-window",
  "--no-first-run",
  "--no-default-browser-check",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-default-apps",
  "--disable-extensions",
  "--disable-component-extensions-with-background-pages",
  "--disable-sync",
  "--disable-breakpad",
  "--disable-domain-reliability",
  "--disable-field-trial-config",
  "--password-store=basic",
  "--use-mock-keychain",
  "--mute-audio",
  ...FAKE_DEVICE_SWITCHES,
  "--no-pings",
  "--disable-dev-shm-usage",
  // UDP would go round the proxy.
  "--disable-quic",
  "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--webrtc-ip-handling-policy=disable_non_proxied_udp",
  // Every tab works at full speed, from its first moment.
  "--disable-background-timer-throttling",
  "--disable-backgrounding-occluded-windows",
  "--disable-renderer-backgrounding",
  "--disable-ipc-flooding-protection",
  "--disable-hang-monitor",
  "--disable-popup-blocking",
  "--disable-smooth-scrolling",
  "--allow-pre-commit-input",
  // A document lives for seconds, so optimising its code costs more than it saves, unless that code is very hot.
  "--js-flags=--invocation-count-for-maglev=10000 --invocation-count-for-turbofan=50000",
  // The first feature spares each request a hop between processes.
  // Speculative loads pass the guard unseen. The second leaves them no slot; the page script also removes their rules.
  "--enable-features=NetworkServiceInProcess2,PrefetchSchedulerTesting:kPrefetchSchedulerTestingActiveSetSizeLimitForBase/0/kPrefetchSchedulerTestingActiveSetSizeLimitForBurst/0",
  `--disable-features=${DISABLED_FEATURES.join()}`
];
var HEADLESS = [
  "--headless",
  "--hide-scrollbars",
  // Without a mouse, `@media (hover: hover)` menus would never open.
  "--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4",
  // Pages are drawn by the processor, which is far cheaper than a simulated graphics card. WebGL still gets one.
  "--disable-gpu-compositing",
  "--disable-gpu-rasterization",
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader"
];
function chromiumSwitches(headed) {
  return headed ? ALWAYS : [...ALWAYS, ...HEADLESS];
}

export {
  SLOW_FEATURES,
  chromiumSwitches
};
