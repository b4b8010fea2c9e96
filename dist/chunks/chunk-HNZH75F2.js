import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/browser/fake-devices.ts
var FAKE_DEVICE_SWITCHES = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"];
var DEVICE_PERMISSIONS = ["videoCapture", "audioCapture", "geolocation"];
var POSITION = { latitude: 51.4779, longitude: -15e-4, accuracy: 20 };
var ONLINE = { offline: false, latency: 1, downloadThroughput: -1, uploadThroughput: -1 };
function setFakeDevices(page) {
  page.post("Emulation.setGeolocationOverride", POSITION);
  page.post("Network.overrideNetworkState", ONLINE);
}

export {
  FAKE_DEVICE_SWITCHES,
  DEVICE_PERMISSIONS,
  setFakeDevices
};
