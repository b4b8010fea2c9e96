// What Android and iOS share as a `Device`: aiming a gesture, and waiting until the screen can be read.
import { setTimeout as pause } from 'node:timers/promises';
import { ComberError } from '../../model/errors.ts';
import type { Signal } from '../../model/finding.ts';
import type { Device, DeviceReading, Gesture } from '../device/device.ts';
import type { Maestro } from './maestro.ts';
import { type Input, inputsFor } from './touch.ts';

export const POLL_MS = 100;
const LONGEST_POLL_MS = 2000;
/** How many more readings the app gets to come to the foreground before it counts as `left`. */
const FOREGROUND_RETRIES = 4;
const MAX_TIMEOUTS = 3;

export interface Phone extends Pick<Device, 'backLeaves' | 'screenshot' | 'stop'> {
  start(link: string | undefined, signal: AbortSignal): Promise<DeviceReading | undefined>;
  /** Undefined while the screen cannot be read, as between two windows or when the app hangs. */
  sendAndRead(inputs: Input[], signal: AbortSignal): Promise<DeviceReading | undefined>;
  /** Throws where the device, and not the app, has stopped answering. */
  diagnose(signal: AbortSignal): Promise<Signal[]>;
}

export function deviceOf(phone: Phone, actMs: number, maestro?: Maestro): Device {
  let latest: DeviceReading = { state: 'gone', layers: [] };
  let timeouts = 0;
  let hasAnswered = false;

  async function readable(
    first: Promise<DeviceReading | undefined>,
    signal: AbortSignal,
    retries = 0,
  ): Promise<DeviceReading> {
    let reading = await first;
    const signals = [...(reading?.signals ?? [])];
    for (let ms = POLL_MS; !signal.aborted && (!reading || (reading.state === 'left' && retries-- > 0)); ms *= 2) {
      await pause(Math.min(ms, LONGEST_POLL_MS), undefined, { signal }).catch(() => {});
      if (signal.aborted) break;
      reading = await phone.sendAndRead([], signal);
      signals.push(...(reading?.signals ?? []));
    }
    if (!reading || signal.aborted) return { state: 'frozen', layers: [], signals };
    if (reading.state === 'shown') timeouts = 0;
    hasAnswered = true;
    latest = reading;
    return { ...reading, signals };
  }

  return {
    backLeaves: phone.backLeaves,
    deadlines: { actMs, launchMs: actMs * 2 },
    launch: (link, signal) => readable(phone.start(link, signal), signal, FOREGROUND_RETRIES),
    look: (signal) => readable(phone.sendAndRead([], signal), signal),
    async act(gesture: Gesture, signal) {
      const inputs = inputsFor(gesture, latest.layers.at(-1)?.root);
      if (!inputs) return { state: 'missed', layers: latest.layers };
      const reading = await readable(phone.sendAndRead(inputs, signal), signal);
      return reading.state === 'shown' && maestro?.hasMissed ? { ...reading, state: 'missed' } : reading;
    },
    async diagnose(signal) {
      const signals = await phone.diagnose(signal);
      if (hasAnswered && ++timeouts < MAX_TIMEOUTS) return signals;
      throw new ComberError(
        'unreachable',
        'The app does not answer after it is started. Check that it opens by hand, restart the device, or raise --device-timeout-ms.',
      );
    },
    screenshot: async (signal) => phone.screenshot?.(signal),
    stop: () => phone.stop(),
  };
}
