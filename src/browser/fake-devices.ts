// A test machine has no camera, microphone or position, and a developer's real ones must stay private.
import type { Protocol } from 'devtools-protocol';
import type { Session } from './cdp.ts';

export const FAKE_DEVICE_SWITCHES = ['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream'];
export const DEVICE_PERMISSIONS: Protocol.Browser.PermissionType[] = ['videoCapture', 'audioCapture', 'geolocation'];

/** Greenwich. */
const POSITION = { latitude: 51.4779, longitude: -0.0015, accuracy: 20 };

export function setFakePosition(page: Session): void {
  page.post('Emulation.setGeolocationOverride', POSITION);
}
