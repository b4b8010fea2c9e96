// A test machine has no camera, microphone or position, and a developer's real ones must stay private.
import type { Protocol } from 'devtools-protocol';
import type { Session } from './cdp.ts';

export const FAKE_DEVICE_SWITCHES = ['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream'];
export const DEVICE_PERMISSIONS: Protocol.Browser.PermissionType[] = ['videoCapture', 'audioCapture', 'geolocation'];

/** Greenwich. */
const POSITION = { latitude: 51.4779, longitude: -0.0015, accuracy: 20 };

/** Chromium ignores a state with no latency. This one delays nothing. */
const ONLINE = { offline: false, latency: 1, downloadThroughput: -1, uploadThroughput: -1 };

export function setFakeDevices(page: Session): void {
  page.post('Emulation.setGeolocationOverride', POSITION);
  // On a machine with loopback only, `navigator.onLine` is false, and libraries such as TanStack Query then fetch nothing.
  page.post('Network.overrideNetworkState', ONLINE);
}
